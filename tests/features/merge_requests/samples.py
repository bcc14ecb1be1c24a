from features.merge_requests.helpers import open_merge_request


async def samples(world):
    forge, project = world.forge, world.project
    await forge.commit(project, {"c": "c"}, branch="proposed", start="main")
    request = await open_merge_request(forge, project, {"d": "d"}, branch="merged")
    await forge.commit(project, {"e": "e"}, branch="moving", start="main")
    behind = await open_merge_request(forge, project, {"f": "f"}, branch="behind", target="moving")
    await forge.commit(project, {"g": "g"}, branch="moving")
    await forge.add_member(project)
    number = {"number": request.number}
    return world.here(
        {
            "manage_merge_request create": {"title": "Topic", "source_branch": "proposed"},
            "manage_merge_request update": {"title": "Renamed", **number},
            "manage_merge_request request_review": {"reviewers": ["bob"], **number},
            "browse_merge_requests conflicts": {"number": behind.number},
            "manage_merge_request update_branch": {"number": behind.number},
            "browse_merge_requests list": {},
            "browse_merge_requests get": number,
            "manage_merge_request merge": {"sha": request.sha, **number},
        }
    )
