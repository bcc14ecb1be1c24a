async def samples(world):
    forge, project = world.forge, world.project
    sha = await forge.commit(project, {"app.py": "a = 3\n"}, branch="compared", start="main", update=["app.py"])
    return world.here(
        {
            "browse_commits list": {},
            "browse_commits count": {},
            "browse_commits get": {"sha": sha},
            "browse_commits diff": {"sha": sha},
            "browse_commits compare": {"base": "main", "head": "compared"},
            "browse_commits blame": {"path": "app.py"},
        }
    )
