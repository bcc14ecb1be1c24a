"""lib/api/environments.rb, and `merge_base` in lib/api/repositories.rb."""

from features.ci.standin import with_ci
from standin.web import Refusal, not_found, route


def add_environment(state, project, /, name, tier, *deployments, **fields):
    """Each deployment is (ref, status), oldest first."""
    made = [
        {"id": next(state.ids), "ref": ref, "sha": project.repository.resolve(ref) or ref, "status": status}
        for ref, status in deployments
    ]
    environment = {"id": next(state.ids), "name": name, "tier": tier, "state": "available", "deployments": made}
    project.store["environments"].append(environment | fields)


def _listed(environment):
    return {name: value for name, value in environment.items() if name != "deployments"}


@route("GET", "/projects/{id}/environments")
def list_environments(request, key):
    rows = with_ci(request, key).store["environments"]
    return request.paged([_listed(row) for row in rows if request.params.get("states") in (None, row["state"])])


@route("GET", "/projects/{id}/environments/{environment_id}")
def get_environment(request, key, number):
    """`last_deployment` in app/models/environment.rb is the last that succeeded."""
    environment = next(row for row in with_ci(request, key).store["environments"] if str(row["id"]) == number)
    good = [row for row in environment["deployments"] if row["status"] == "success"]
    details = {"user": {"username": "alice"}, "deployable": {"id": 881, "finished_at": "2026-01-05T10:00:42.300Z"}}
    return _listed(environment) | {"last_deployment": good[-1] | details if good else None}


@route("GET", "/projects/{id}/repository/merge_base")
def merge_base(request, key):
    repository, refs = request.project(key).repository, request.params["refs"]
    if unknown := [ref for ref in refs if not repository.resolve(ref)]:
        raise Refusal(400, f"Could not find ref: {', '.join(unknown)}")
    if not (base := repository.run("merge-base", *refs)):
        raise not_found("Merge Base")
    return {"id": base.decode().strip()}
