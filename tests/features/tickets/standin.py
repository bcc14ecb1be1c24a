"""What issues and merge requests share: app/services/issuable_base_service.rb, issuable_finder.rb, lib/api/notes.rb.

A record is a dict in `project.store["issues"]` or `project.store["merge_requests"]`, with its notes under "notes".
"""

from datetime import datetime

from features.planning.standin import group_of, labels_of, milestones_of, new_label
from features.tickets import standin_quick_actions as quick_actions
from standin.state import REPORTER, now
from standin.web import Refusal, fuzzy_match, not_found, route


def find(project, kind, iid):
    for record in project.store[kind]:
        if str(record["iid"]) == str(iid):
            return record
    raise Refusal(404, "404 Not found")


def blank(request, store, kind, **fields):
    return {
        "id": next(request.state.ids),
        "iid": len(store) + 1,
        "kind": kind,
        "description": None,
        "state": "opened",
        "author": request.user,
        "created_at": now(),
        **dict.fromkeys(("milestone_id", "closed_at", "closed_by")),
        **{name: [] for name in ("label_ids", "assignees", "reviewers", "notes", "commands")},
        **fields,
    }


def new(request, project, kind, **fields):
    request.require("title")
    record = blank(request, project.store[kind], kind, **fields)
    edit(request, project, record)
    project.store[kind].append(record)
    return record


def edit(request, project, record):
    params = request.params
    may_administer = project.access_of(request.user) >= REPORTER
    if not may_administer and record["author"] is not request.user:
        raise Refusal(403, "403 Forbidden")
    record |= {"updated_at": now()} | {name: params[name] for name in ("title", "target_branch") if name in params}
    if "description" in params:
        record["description"] = quick_actions.run(record, params["description"])
    if "state_event" in params and record["state"] != "merged":
        change_state(request, record, params["state_event"])
    # Without the right to set them, these are dropped and the rest succeeds.
    if may_administer:
        _edit_metadata(request, project, record)


def change_state(request, record, event):
    closes = {"close": True, "reopen": False}[event]
    record["state"] = "closed" if closes else "opened"
    record["closed_at"], record["closed_by"] = (now(), request.user) if closes else (None, None)


def _edit_metadata(request, project, record):
    params, known = request.params, {label["name"]: label["id"] for label in labels_of(request, project)}
    kept = [] if "labels" in params else record["label_ids"]
    # An unknown name makes a new label.
    added = [
        known.get(name) or new_label(request, project.store["labels"], name)["id"]
        for name in request.listed("labels") + request.listed("add_labels")
    ]
    removed = {known.get(name) for name in request.listed("remove_labels")}
    record["label_ids"] = [number for number in dict.fromkeys(kept + added) if number not in removed]
    kinds = {"milestone_id": int, "due_date": str}
    record |= {name: kind(params[name]) if params[name] else None for name, kind in kinds.items() if name in params}
    for role in ("assignee", "reviewer"):
        if f"{role}_ids" in params:
            # The free tier keeps the first.
            kept = None if request.state.edition == "premium" else 1
            users = filter(None, map(request.state.user, params[f"{role}_ids"][:kept]))
            record[f"{role}s"] = [user for user in users if project.is_visible_to(user)]


def shown(request, project, record):
    reference = f"{'#' if record['kind'] == 'issues' else '!'}{record['iid']}"
    plain = ("id", "iid", "title", "description", "state", "created_at", "updated_at", "closed_at")
    return {name: record[name] for name in plain} | {
        "project_id": project.id,
        "author": request.person(record["author"]),
        "closed_by": record["closed_by"] and request.person(record["closed_by"]),
        "assignees": [request.person(user) for user in record["assignees"]],
        "labels": sorted(label["name"] for label in labels_of(request, project) if label["id"] in record["label_ids"]),
        "milestone": next((m for m in milestones_of(request, project) if m["id"] == record["milestone_id"]), None),
        "user_notes_count": sum(not note["system"] for note in record["notes"]),
        "references": {"short": reference, "relative": reference, "full": project.full_path + reference},
        "web_url": f"{request.site}/{project.full_path}/-/{record['kind']}/{record['iid']}",
    }


def listed(request, kind, key, show, group=None):
    """One project's rows, or with no `key` those of every visible project, perhaps of a group."""
    visible = [project for project in request.state.projects if project.is_visible_to(request.user)]
    if group:
        visible = [project for project in visible if project.full_path.startswith(f"{group.full_path}/")]
    if (group or kind == "issues") and request.params.get("non_archived") != "false":
        visible = [project for project in visible if not project.attributes["archived"]]
    projects = [request.project(key)] if key else visible
    rows = [show(request, project, record) for project in projects for record in project.store[kind]]
    if not key and not group and request.params.get("scope") != "all":
        rows = [row for row in rows if row["author"]["id"] == request.user.id]
    rows = [row for row in rows if _matches(request, row)]
    field, descending = request.params.get("order_by", "created_at"), request.params.get("sort") != "asc"
    dated = sorted((row for row in rows if row[field]), key=lambda row: (row[field], row["id"]), reverse=descending)
    return request.paged(dated + [row for row in rows[::-1] if not row[field]])


def _matches(request, row):
    params, labels = request.params, request.listed("labels")
    exact = {
        "author_username": row["author"]["username"],
        "milestone": row["milestone"]["title"] if row["milestone"] else "None",
        "source_branch": row.get("source_branch"),
        "target_branch": row.get("target_branch"),
        "issue_type": row.get("issue_type"),
        "confidential": str(row.get("confidential")).lower(),
    }
    if request.state.edition == "premium":
        # ee/app/finders/ee/issues_finder.rb. Other editions ignore these.
        exact |= {"iteration_id": str((row.get("iteration") or {}).get("id")), "weight": str(row.get("weight"))}
    return (
        params.get("state", "all") in ("all", row["state"])
        and all(params.get(name, value) == value for name, value in exact.items())
        and (not row["labels"] if labels == ["None"] else set(labels) <= set(row["labels"]))
        and not (params.get("milestone_id") == "None" and row["milestone"])
        and not (params.get("assignee_id") == "None" and row["assignees"])
        and set(request.listed("assignee_username")) <= {user["username"] for user in row["assignees"]}
        and set(request.listed("reviewer_username")) <= {user["username"] for user in row.get("reviewers", ())}
        and fuzzy_match(params.get("search", ""), row["title"], row["description"])
        and str(row["iid"]) in (request.listed("iids") or [str(row["iid"])])
        and all(_is_between(params, event, row[f"{event}_at"]) for event in ("created", "updated"))
    )


def _is_between(params, event, time):
    earliest, latest = (datetime.fromisoformat(params.get(f"{event}_{side}", time)) for side in ("after", "before"))
    return earliest <= datetime.fromisoformat(time) <= latest


@route("GET", "/groups/{id}/merge_requests")
def list_group_merge_requests(request, key):
    from features.merge_requests.standin import basic

    return listed(request, "merge_requests", None, basic, group_of(request, key))


def add_note(request, record, body, **fields):
    """Runs the quick actions in `body`. Returns the note in its API shape."""
    if not body.strip():
        raise Refusal(400, '400 Bad request - Note {:note=>["can\'t be blank"]}')
    if not (text := quick_actions.run(record, body)):
        raise Refusal(202, {}, "commands_changes")
    number = next(request.state.ids)
    note = {
        "id": number,
        "type": None,
        "body": text,
        "author": request.person(request.user),
        "created_at": now(),
        "updated_at": now(),
        "system": False,
        "noteable_iid": record["iid"],
        "resolvable": False,
    }
    record["notes"].append(note | fields)
    return record["notes"][-1]


def paged_notes(request, record):
    # Like releases that lack it, this ignores activity_filter.
    return request.paged(record["notes"] if request.params.get("sort") == "asc" else record["notes"][::-1])


def find_note(record, note_id):
    for note in record["notes"]:
        if str(note["id"]) == note_id:
            return note
    raise not_found("Note")
