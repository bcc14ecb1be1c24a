"""lib/api/ci/job_artifacts.rb, lib/api/lint.rb, and the GraphQL types of a pipeline."""

import yaml
from starlette.responses import JSONResponse, Response

from features.ci.standin import add_pipeline, basic, build_of, shown, with_ci
from features.merge_requests.standin import diff_head_pipeline, head_of, merge_request
from runner import zipped
from standin.state import DEVELOPER
from standin.web import Refusal, graphql, not_found, route

DOWNLOAD = {"content-disposition": "attachment"}
JOB_KEYS = {"script", "stage", "only"}


def _files(request, key, number):
    if not (files := build_of(with_ci(request, key), number).get("files")):
        raise Refusal(404, "404 Not found")
    return files


@route("GET", "/projects/{id}/jobs/{job_id}/artifacts")
def download(request, key, number):
    return Response(zipped(_files(request, key, number)), headers=DOWNLOAD, media_type="application/zip")


# lib/api/ci/job_artifacts.rb lets this route, unlike a file's, end in a format's extension.
@route("GET", r"/projects/{id}/jobs/{job_id}/artifacts/tree(?:\.[^/.]+)?")
def tree(request, key, number):
    """`children` in lib/gitlab/ci/build/artifacts/metadata/entry.rb is one level deep, whatever `recursive` says."""
    files, folder = _files(request, key, number), request.params.get("path", "")
    folder = folder and folder.removesuffix("/") + "/"
    if not (inside := [path.removeprefix(folder) for path in files if path.startswith(folder)]):
        raise not_found("Path")
    folders = sorted({name.partition("/")[0] for name in inside if "/" in name})
    rows = [{"path": f"{folder}{name}/", "type": "directory"} for name in folders]
    paths = [folder + name for name in inside if "/" not in name]
    return request.paged(rows + [{"path": path, "type": "file", "size": len(files[path])} for path in paths])


@route("GET", "/projects/{id}/jobs/{job_id}/artifacts/{path*}")
def get_file(request, key, number, path):
    if path not in (files := _files(request, key, number)):
        raise Refusal(404, "404 Not found")
    return Response(files[path], headers=DOWNLOAD, media_type="application/octet-stream")


def _linted(content, *later_errors):
    try:
        jobs = yaml.safe_load(content or "")
        unknown = {name: job.keys() - JOB_KEYS for name, job in (jobs or {}).items()}
        errors = [
            f"jobs:{name} config contains unknown keys: {', '.join(keys)}" for name, keys in unknown.items() if keys
        ]
    except yaml.YAMLError:
        errors = ["Invalid configuration format"]
    errors = errors if content else ["Please provide content of .gitlab-ci.yml"]
    errors = errors or list(later_errors)
    return JSONResponse({"valid": not errors, "errors": errors, "warnings": [], "merged_yaml": content})


@route("GET", "/projects/{id}/ci/lint")
def lint_stored(request, key):
    repository = request.project(key).repository
    if not (sha := repository.resolve(request.params.get("content_ref") or request.params.get("sha") or "HEAD")):
        raise not_found("Commit")
    return _linted((repository.run("show", f"{sha}:.gitlab-ci.yml") or b"").decode())


@route("POST", "/projects/{id}/ci/lint")
def lint_content(request, key):
    """A dry run goes through the chain of app/services/ci/create_pipeline_service.rb, as a push."""
    repository, (content,) = with_ci(request, key, DEVELOPER).repository, request.require("content")
    if not request.params.get("dry_run"):
        return _linted(content)
    ref = request.params["ref"]
    if not any(repository.resolve(prefix + ref) for prefix in ("refs/heads/", "refs/tags/")):
        return JSONResponse({"valid": False, "errors": ["Reference not found"], "warnings": []})
    if b"[skip ci]" in repository.run("log", "-1", "--format=%B", ref):
        return JSONResponse({"valid": True, "errors": [], "warnings": []})
    empty = "The resulting pipeline would have been empty. Review the rules configuration for the relevant jobs."
    return _linted(content, *[empty] * ("only: [merge_requests]" in content))


def _pipeline(request, variables):
    """app/finders/ci/pipelines_finder.rb leaves out child pipelines, unless it is given an iid."""
    project = request.project(variables["path"])
    return project, next(row for row in project.store["pipelines"] if str(row["iid"]) == variables["iid"])


@graphql(r"pipeline\(iid: \$iid\) \{ failureReason")
def pipeline_errors(request, variables):
    nodes = [{"content": message} for message in _pipeline(request, variables)[1].get("messages", ())]
    return {"data": {"project": {"pipeline": {"failureReason": None, "errorMessages": {"nodes": nodes}}}}}


@graphql(r"testSuite\(")
def failed_tests(request, variables):
    cases = build_of(_pipeline(request, variables)[0], variables["job"])["cases"]
    counts = {f"{word}Count": sum(case["status"] == word for case in cases) for word in ("failed", "error")}
    first = sorted(cases, key=lambda case: case["status"] == "success")[:20]
    suite = {"totalCount": len(cases), **counts, "testCases": {"nodes": first}}
    return {"data": {"project": {"pipeline": {"testSuite": suite}}}}


@graphql(r"\{ diffHeadSha headPipeline \{ id \} \}")
def head_pipeline(request, variables):
    _, record = merge_request(request, variables["path"], variables["iid"])
    found = diff_head_pipeline(record)
    reply = {
        "diffHeadSha": head_of(record),
        "headPipeline": found and {"id": f"gid://gitlab/Ci::Pipeline/{found['id']}"},
    }
    return {"data": {"project": {"mergeRequest": reply}}}


@route("GET", "/projects/{id}/merge_requests/{iid}/pipelines")
def list_of_request(request, key, iid):
    project, record = merge_request(request, key, iid)
    refs = (record["source_branch"], *(f"refs/merge-requests/{iid}/{end}" for end in ("head", "merge", "train")))
    return request.paged([basic(request, row) for row in reversed(project.store["pipelines"]) if row["ref"] in refs])


@route("POST", "/projects/{id}/merge_requests/{iid}/pipelines")
def create_for_request(request, key, iid):
    """app/services/merge_requests/create_pipeline_service.rb."""
    project, record = with_ci(request, key, DEVELOPER), merge_request(request, key, iid)[1]
    fields = {"sha": head_of(record), "source": "merge_request_event"}
    pipeline = add_pipeline(request.state, project, f"refs/merge-requests/{iid}/head", "created", **fields)
    return JSONResponse(shown(request, project, pipeline))
