"""lib/api/events.rb, project_events.rb and todos.rb, over the rows that a test puts in the state's store."""

from starlette.responses import JSONResponse

from standin.web import route

CLASSES = {"issue": "Issue", "merge_request": "MergeRequest", "milestone": "Milestone", "note": "Note"}


def _events(request, belongs):
    params = request.params
    rows = [
        event
        for event in reversed(request.state.store["events"])
        if belongs(event)
        and ("target_type" not in params or event["target_type"] == CLASSES.get(params["target_type"], "other"))
        and params.get("after", "0") < event["created_at"][:10] < params.get("before", "A")
    ]
    # Events that the user may not see are removed after paging and counting.
    headers = {name: value for name, value in request.paged(rows).headers.items() if name.startswith("x-")}
    page, size = int(headers["x-page"]), int(headers["x-per-page"])
    return JSONResponse([e for e in rows[(page - 1) * size : page * size] if not e.get("hidden")], headers=headers)


@route("GET", "/events")
def own_events(request):
    return _events(request, lambda event: event["author_username"] == request.user.username)


@route("GET", "/projects/{id}/events")
def project_events(request, key):
    project = request.project(key)
    return _events(request, lambda event: event["project_id"] == project.id)


@route("GET", "/todos")
def list_todos(request):
    rows = reversed(request.state.store["todos"])
    return request.paged([r for r in rows if request.params.get("type", r["target_type"]) == r["target_type"]])
