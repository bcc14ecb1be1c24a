async def samples(world):
    forge = world.forge
    upstream = await forge.project({"a": "a"}, owner="acme")
    await forge.api("POST", f"{forge.route(upstream)}/{'fork' if forge.is_gitlab else 'forks'}", {})
    await forge.commit(upstream, {"b": "b"})
    retired = await forge.project({"a": "a"})
    await forge.commit(retired, {"b": "b"}, branch="next", start="main")
    settings = {"description": "An app", "name": f"{forge.unique}-old", "default_branch": "next", "archived": True}
    return world.here(
        {
            "browse_projects get": {},
            "browse_projects overview": {},
            "manage_repository star": {},
            "manage_repository unstar": {},
            "manage_repository fork": {"namespace_path": "acme"},
        }
    ) | {
        "browse_projects search": {"search": forge.unique},
        "browse_projects list": {},
        "manage_repository sync": {"projectId": upstream.replace("acme/", "alice/")},
        "manage_repository update": {"projectId": retired} | settings,
        "manage_repository create": {"name": f"{forge.unique}-made"},
    }
