"""lib/api/ci/pipelines.rb, lib/api/ci/jobs.rb and lib/api/commit_statuses.rb."""

import re

from starlette.responses import JSONResponse, Response

from standin.state import DEVELOPER, REPORTER, now
from standin.web import Refusal, not_found, route

BASIC = ("id", "iid", "project_id", "sha", "ref", "status", "source", "created_at", "updated_at")
ACTIVE = ("created", "pending", "running")
UNSHOWN = ("log", "kind", "retried", "downstream", "files", "cases", "variables")
OF_ONE_PIPELINE = ("yaml_errors", "started_at", "duration", "queued_duration", "coverage")


def add_pipeline(state, project, ref, status="pending", **fields):
    """`fields` override the pipeline's own, as `sha` and `source` do."""
    pipeline = {
        "id": next(state.ids),
        "iid": len(project.store["pipelines"]) + 1,
        "project_id": project.id,
        "sha": fields.get("sha") or project.repository.resolve(ref),
        "ref": ref,
        "status": status,
        "source": "push",
        "created_at": now(),
        "updated_at": now(),
    }
    project.store["pipelines"].append(pipeline | fields)
    return project.store["pipelines"][-1]


def add_job(state, project, pipeline, name, status, *, log=b"", kind="build", **fields):
    """`kind` is build, bridge (with `downstream`, a pipeline) or external."""
    job = {
        "id": next(state.ids),
        "name": name,
        "status": status,
        "stage": "test",
        "allow_failure": False,
        "started_at": "2026-01-05T10:00:00.120Z",
        "finished_at": None if status in ACTIVE else "2026-01-05T10:00:42.300Z",
        "failure_reason": "script_failure" if status == "failed" else None,
    }
    project.store["jobs"].append(job | {"pipeline": pipeline, "log": log, "kind": kind, "retried": False} | fields)
    return project.store["jobs"][-1]


def may_read_pipelines(user, project):
    """app/policies/project_policy.rb"""
    is_public = project.attributes.get("public_jobs", True)
    return project.is_visible_to(user) and (is_public or project.access_of(user) >= REPORTER)


def with_ci(request, key, level=REPORTER):
    project = request.project(key, level)
    if project.attributes.get("builds_access_level") == "disabled" or not may_read_pipelines(request.user, project):
        raise Refusal(403, "403 Forbidden")
    return project


def shown(request, project, pipeline):
    fields = {name: value for name, value in pipeline.items() if name in (*BASIC, *OF_ONE_PIPELINE)}
    return fields | {"web_url": f"{request.site}/{project.full_path}/-/pipelines/{pipeline['id']}"}


def basic(request, pipeline):
    return shown(request, request.state.project(pipeline["project_id"]), {name: pipeline[name] for name in BASIC})


def shown_job(request, project, job, *, is_basic=False):
    fields = {name: value for name, value in job.items() if name not in UNSHOWN}
    if job["kind"] == "build" and not is_basic:
        left = [kind for kind, field in (("archive", "files"), ("junit", "cases")) if job.get(field)]
        fields["artifacts"] = [{"file_type": kind, "size": 200} for kind in left]
    if job["kind"] == "bridge" and not is_basic:
        fields["downstream_pipeline"] = job.get("downstream") and basic(request, job["downstream"])
    return fields | {
        "ref": job["pipeline"]["ref"],
        "pipeline": basic(request, job["pipeline"]),
        "project": {"ci_job_token_scope_enabled": False},
        "web_url": f"{request.site}/{project.full_path}/-/jobs/{job['id']}",
    }


def _one(project, kind, number):
    if found := next((row for row in project.store[kind] if str(row["id"]) == number), None):
        return found
    raise Refusal(404, "404 Not found")


def build_of(project, number):
    if (job := _one(project, "jobs", number))["kind"] != "build":
        raise Refusal(404, "404 Not found")
    return job


def _latest_jobs(project, pipeline):
    return [job for job in reversed(project.store["jobs"]) if job["pipeline"] is pipeline and not job["retried"]]


def _retried(request, project, job):
    job["retried"], job["pipeline"]["status"] = True, "running"
    return add_job(request.state, project, job["pipeline"], job["name"], "pending", kind=job["kind"])


@route("GET", "/projects/{id}/pipelines")
def list_pipelines(request, key):
    project, params = with_ci(request, key, 0), request.params
    # From a branch's name, the refs of its merge requests are found too.
    requests = [row["iid"] for row in project.store["merge_requests"] if row["source_branch"] == params.get("ref")]
    refs = [params.get("ref"), *(f"refs/merge-requests/{iid}/{end}" for iid in requests for end in ("head", "merge"))]
    rows = [
        basic(request, pipeline)
        for pipeline in reversed(project.store["pipelines"])
        if all(params.get(name, pipeline[name]) == pipeline[name] for name in ("sha", "status", "source"))
        and ("ref" not in params or pipeline["ref"] in refs)
        and (pipeline["source"] != "parent_pipeline" or "source" in params)
    ]
    return request.paged(rows)


@route("GET", "/projects/{id}/pipelines/{pipeline_id}")
def get_pipeline(request, key, number):
    project = with_ci(request, key, 0)
    return shown(request, project, _one(project, "pipelines", number))


@route("GET", "/projects/{id}/pipelines/{pipeline_id}/(jobs|bridges)")
def list_jobs(request, key, number, which):
    project = with_ci(request, key, 0)
    pipeline = _one(project, "pipelines", number)
    jobs = _latest_jobs(project, pipeline)
    # app/finders/ci/jobs_finder.rb. No field of a job says that it was retried.
    if request.params.get("include_retried") == "true":
        jobs = [job for job in reversed(project.store["jobs"]) if job["pipeline"] is pipeline]
    kind = "build" if which == "jobs" else "bridge"
    return request.paged([shown_job(request, project, job) for job in jobs if job["kind"] == kind])


@route("POST", "/projects/{id}/pipeline")
def create_pipeline(request, key):
    project, (ref,) = with_ci(request, key, DEVELOPER), request.require("ref")
    if not project.repository.resolve(ref):
        raise Refusal(400, {"base": ["Reference not found"]})
    given = {name: request.params.get(name) for name in ("variables", "inputs")}
    short, sha = re.sub("^refs/(heads|tags)/", "", ref), project.repository.resolve(ref)
    return basic(request, add_pipeline(request.state, project, short, "created", source="api", sha=sha, **given))


@route("POST", "/projects/{id}/pipelines/{pipeline_id}/retry")
def retry_pipeline(request, key, number):
    project = with_ci(request, key, DEVELOPER)
    pipeline = _one(project, "pipelines", number)
    # `retryable_builds` in app/models/ci/pipeline.rb holds no trigger job.
    for job in _latest_jobs(project, pipeline):
        if job["kind"] == "build" and job["status"] in ("failed", "canceled"):
            _retried(request, project, job)
    return shown(request, project, pipeline)


@route("POST", "/projects/{id}/pipelines/{pipeline_id}/cancel")
def cancel_pipeline(request, key, number):
    project = with_ci(request, key, DEVELOPER)
    pipeline = _one(project, "pipelines", number)
    # One that has ended is answered with 200 all the same.
    for record in (pipeline, *_latest_jobs(project, pipeline)):
        if record["status"] in ACTIVE:
            record["status"] = "canceled"
    return JSONResponse(shown(request, project, pipeline))


@route("GET", "/projects/{id}/jobs")
def list_project_jobs(request, key):
    """lib/api/ci/jobs.rb: every build, retried or in a child pipeline too. An old version ignores `ref`."""
    project, params = with_ci(request, key), request.params
    rows = [
        shown_job(request, project, job)
        for job in reversed(project.store["jobs"])
        if job["kind"] == "build"
        and job["status"] in params.get("scope", [job["status"]])
        and (params.get("ref") in (None, job["pipeline"]["ref"]) or request.state.is_before(18, 0))
    ]
    return request.paged(rows)


@route("GET", "/projects/{id}/jobs/{job_id}")
def get_job(request, key, number):
    project = with_ci(request, key)
    return shown_job(request, project, build_of(project, number))


@route("GET", "/projects/{id}/jobs/{job_id}/trace")
def get_log(request, key, number):
    headers = {"content-disposition": f'infile; filename="{number}.log"'}
    return Response(build_of(with_ci(request, key), number)["log"], headers=headers, media_type="text/plain")


@route("POST", "/projects/{id}/jobs/{job_id}/(retry|cancel|play)")
def change_job(request, key, number, deed):
    project = with_ci(request, key, DEVELOPER)
    job = build_of(project, number) if deed == "cancel" else _one(project, "jobs", number)
    if deed == "retry":
        if job["status"] in (*ACTIVE, "manual") or job["retried"]:
            raise Refusal(403, "403 Forbidden - Job is not retryable")
        job = _retried(request, project, job)
    elif deed == "play":
        if job["status"] != "manual":
            raise Refusal(400, "400 Bad request - Unplayable Job")
        job |= {"status": "pending", "variables": request.params.get("job_variables_attributes")}
    elif job["status"] in ACTIVE:
        job["status"] = "canceled"
    return shown_job(request, project, job, is_basic=deed == "play" or job["kind"] == "bridge")


@route("GET", "/projects/{id}/repository/commits/{sha}/statuses")
def list_statuses(request, key, sha):
    project = with_ci(request, key)
    if not project.repository.resolve(sha):
        raise not_found("Commit")
    fields = ("id", "name", "status", "allow_failure", "description", "target_url")
    rows = [
        {name: job.get(name) for name in fields} | {"sha": sha, "pipeline_id": pipeline["id"]}
        for pipeline in project.store["pipelines"]
        if pipeline["sha"] == sha and request.params.get("pipeline_id") in (None, str(pipeline["id"]))
        for job in _latest_jobs(project, pipeline)
    ]
    return request.paged(rows)


@route("POST", "/projects/{id}/statuses/{sha}")
def post_status(request, key, sha):
    project, params, (status,) = with_ci(request, key, DEVELOPER), request.params, request.require("state")
    pipeline = next((p for p in reversed(project.store["pipelines"]) if p["sha"] == sha), None)
    ref = params.get("ref", project.attributes["default_branch"])
    pipeline = pipeline or add_pipeline(request.state, project, ref, status, sha=sha, source="external")
    name, details = params.get("name") or params["context"], {k: params.get(k) for k in ("description", "target_url")}
    for earlier in _latest_jobs(project, pipeline):
        earlier["retried"] = earlier["kind"] == "external" and earlier["name"] == name
    job = add_job(request.state, project, pipeline, name, status, kind="external", **details)
    if status == "failed" or pipeline["source"] == "external":
        statuses = [job["status"] for job in _latest_jobs(project, pipeline)]
        pipeline["status"] = next((word for word in ("failed", "running", "pending") if word in statuses), status)
    return {"id": job["id"]}
