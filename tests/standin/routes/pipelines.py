"""lib/api/ci/pipelines.rb."""

from standin.state import REPORTER, now
from standin.web import Refusal, route


def add_pipeline(state, project, ref, status="pending", **fields):
    """`fields` override the pipeline's own, as `sha` and `source` do."""
    pipeline = {
        "id": next(state.ids),
        "iid": len(project.store["pipelines"]) + 1,
        "project_id": project.id,
        "sha": project.repository.resolve(ref),
        "ref": ref,
        "status": status,
        "source": "push",
        "created_at": now(),
        "updated_at": now(),
    }
    project.store["pipelines"].append(pipeline | fields)
    return project.store["pipelines"][-1]


def with_ci(request, key, level=REPORTER):
    project = request.project(key, level)
    if project.attributes.get("builds_access_level") == "disabled":
        raise Refusal(403, "403 Forbidden")
    return project


def shown(request, project, pipeline):
    return pipeline | {"web_url": f"{request.site}/{project.full_path}/-/pipelines/{pipeline['id']}"}


@route("GET", "/projects/{id}/pipelines")
def list_pipelines(request, key):
    project, params = with_ci(request, key, 0), request.params
    rows = [
        shown(request, project, pipeline)
        for pipeline in reversed(project.store["pipelines"])
        if all(params.get(name, pipeline[name]) == pipeline[name] for name in ("ref", "sha", "status", "source"))
        and (pipeline["source"] != "parent_pipeline" or "source" in params)
    ]
    return request.paged(rows)
