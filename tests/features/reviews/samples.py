from features.merge_requests.helpers import open_merge_request


async def samples(world):
    forge, project = world.forge, world.project
    request = await open_merge_request(forge, project, {"app.py": "a = 2\n"}, update=["app.py"])
    number = {"number": request.number}
    inline = {"verdict": "comment", "comments": [{"path": "app.py", "line": 1, "body": "why?"}], **number}
    await world.agent.call("manage_merge_request", action="review", projectId=project, **inline)
    threads = await world.agent.call("browse_merge_requests", action="threads", projectId=project, **number)
    (first,) = threads["items"]
    thread = {"thread_id": first["thread_id"], **number}
    plain = await world.agent.call("manage_merge_request", action="update", projectId=project, comment="hm", **number)
    other = await open_merge_request(forge, project, {"new.py": "b = 1\n"}, branch="suggested")
    suggesting = {"number": other.number, "comments": [{"path": "new.py", "line": 1, "suggestion": "b = 2"}]}
    await world.agent.call("manage_merge_request", action="review", projectId=project, verdict="comment", **suggesting)
    return world.here(
        {
            "manage_merge_request review": inline,
            "manage_merge_request reply": {"comment": "because", **thread},
            "manage_merge_request resolve": thread,
            "manage_merge_request unresolve": {"comment": "not yet", **thread},
            "manage_merge_request edit_comment": {"comment_id": first["comment_id"], "comment": "why so?", **number},
            "manage_merge_request delete_comment": {"comment_id": plain["comment_id"], **number},
            "manage_merge_request apply_suggestions": {"number": other.number},
            "browse_merge_requests diff": number,
            "browse_merge_requests files": number,
            "browse_merge_requests commits": number,
            "browse_merge_requests threads": number,
        }
    )
