"""A project that has one of everything, and a valid call of every action on it."""

from anyforge.tools import all_tools
from harness.ci import finish, project_with_ci
from harness.merge_requests import open_merge_request
from harness.tracker import Tracker

ACTIONS = {tool.label(action): (tool, action) for tool in all_tools() for action in tool.actions.values()}


async def sample_calls(forge):
    """The project, and each action's arguments by its label, in an order in which all of them succeed."""
    project = await project_with_ci(forge, "test", files={"README.md": "hello\n", "app.py": "a = 1\n"})
    finish(forge, project, test=("failed", ["error: no"]))
    agent = await forge.agent()
    tracker = Tracker(forge, agent, project)
    issue = await tracker.issue(body="text")
    comment = await tracker.comment(issue, "first")
    request = await open_merge_request(forge, project, {"app.py": "a = 2\n"}, update=["app.py"])
    number = {"number": request.number}
    inline = {"verdict": "comment", "comments": [{"path": "app.py", "line": 1, "body": "why?"}], **number}
    await agent.call("manage_merge_request", action="review", projectId=project, **inline)
    threads = await agent.call("browse_merge_requests", action="threads", projectId=project, **number)
    thread = {"thread_id": threads["items"][0]["thread_id"], **number}
    pipeline = await agent.call("browse_pipelines", action="get", projectId=project, ref="main")
    page = {"page_name": "Home"}
    if forge.is_gitlab:
        forge.standin.state.store["iterations"] = []
        forge.standin.state.project(project).store["uploads"].append((secret := "a" * 32, "a.txt", b"text"))
    else:
        files = {"attachment": ("a.txt", b"text")}
        secret = (await forge.api("POST", f"/repos/{project}/issues/{issue}/assets", files=files))["uuid"]
    hooks = "/projects/{id}/hooks" if forge.is_gitlab else "/repos/{owner}/{repo}/hooks"
    label_route = hooks.replace("hooks", "labels")
    in_project = {
        "browse_projects get": {},
        "browse_projects overview": {},
        "browse_commits list": {},
        "browse_commits get": {"sha": request.sha},
        "browse_commits diff": {"sha": request.sha},
        "browse_commits compare": {"base": "main", "head": "feature"},
        "browse_events project": {},
        "list_project_members": {},
        "download_attachment": {"secret": secret, "filename": "a.txt"},
        "manage_repository fork": {"namespace_path": "acme"},
        "create_wiki_page": {"title": "Home", "content": "hello"},
        "list_wiki_pages": {},
        "get_wiki_page": page,
        "get_wiki_revisions": page,
        "update_wiki_page": {"content": "bye", **page},
        "search": {"scope": "code", "query": "hello"},
        "delete_wiki_page": page,
        "get_file_content": {"path": "README.md"},
        "browse_pipelines list": {},
        "browse_pipelines get": {"ref": "main"},
        "browse_pipelines diagnose": {"ref": "main"},
        "browse_pipelines log": {"job_id": pipeline["items"][0]["job_id"]},
        "manage_pipeline retry": {"pipeline_id": pipeline["pipeline_id"]},
        "manage_pipeline cancel": {"pipeline_id": pipeline["pipeline_id"]},
        "manage_pipeline run": {"ref": "main"},
        "create_branch": {"branch": "topic", "ref": "main"},
        "commit_files": {"branch": "topic", "message": "Add", "files": [{"op": "create", "path": "b", "content": "b"}]},
        "manage_refs create_tag": {"tag": "v1"},
        "manage_refs create_release": {"tag": "v1"},
        "manage_refs update_release": {"tag": "v1", "title": "One"},
        "browse_refs branches": {},
        "browse_refs tags": {},
        "browse_refs releases": {},
        "browse_refs release": {"tag": "v1"},
        "manage_refs delete_release": {"tag": "v1"},
        "manage_refs delete_tag": {"tag": "v1"},
        "manage_planning create_label": {"name": "bug"},
        "manage_planning update_label": {"name": "bug", "description": "Broken"},
        "manage_planning create_milestone": {"name": "next"},
        "manage_planning update_milestone": {"name": "next", "description": "Soon"},
        "manage_issue create": {"title": "Slow"},
        "manage_issue update": {"number": issue, "add_labels": ["bug"], "milestone": "next", "comment": "Seen"},
        "manage_issue edit_comment": {"number": issue, "comment_id": comment, "comment": "second"},
        "browse_issues list": {},
        "browse_issues get": {"number": issue},
        "browse_issues labels": {},
        "browse_issues milestones": {},
        "manage_planning delete_label": {"name": "bug"},
        "manage_planning delete_milestone": {"name": "next"},
        "manage_merge_request create": {"title": "Topic", "source_branch": "topic"},
        "manage_merge_request update": {"title": "Renamed", **number},
        "manage_merge_request review": inline,
        "manage_merge_request reply": {"comment": "because", **thread},
        "manage_merge_request resolve": thread,
        "browse_merge_requests list": {},
        "browse_merge_requests get": number,
        "browse_merge_requests diff": number,
        "browse_merge_requests threads": number,
        "manage_merge_request merge": {"sha": request.sha, **number},
        "manage_refs delete_branch": {"branch": "topic"},
        "browse_api call": {"operation": f"GET {hooks}"},
        "manage_api": {"operation": f"POST {label_route}", "arguments": '{"name": "raw", "color": "#112233"}'},
    }
    anywhere = {
        "browse_projects search": {"search": forge.unique},
        "browse_projects list": {},
        "browse_events user": {},
        "browse_events inbox": {},
        "browse_namespaces list": {},
        "browse_namespaces get": {"namespaceId": "acme"},
        "browse_namespaces verify": {"namespaceId": "acme"},
        "get_users": {"search": "bob"},
        "list_group_iterations": {"group_id": "acme"},
        "manage_repository create": {"name": f"{forge.unique}-made"},
        "browse_api find": {"query": "webhooks"},
        "browse_api describe": {"operation": f"GET {hooks}"},
    }
    calls = {label: {"projectId": project, **arguments} for label, arguments in in_project.items()} | anywhere
    assert calls.keys() == ACTIONS.keys(), "a new action needs a sample call here"
    for label, (tool, action) in ACTIONS.items():
        calls[label] |= {"action": action.name} if tool.has_actions else {}
    return project, calls
