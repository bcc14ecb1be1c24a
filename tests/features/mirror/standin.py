"""Git over HTTP (app/controllers/repositories/git_http_controller.rb, lib/gitlab/git_access.rb)."""

from starlette.responses import Response

from standin.state import DEVELOPER, REPORTER
from standin.web import Refusal, route


def repository_at(request, path):
    if not request.headers["authorization"].startswith("Basic "):
        raise Refusal(401, "HTTP Basic: Access denied.")
    if request.state.store["git_over_http_is_off"]:
        raise Refusal(403, "Git access over HTTP is not allowed")
    key = path.removesuffix(".wiki")
    # Git follows a move without a redirect.
    project = request.project(request.state.moved[key.lower()].id if key.lower() in request.state.moved else key)
    if path.endswith(".wiki"):
        if project.attributes["wiki_access_level"] == "disabled":
            raise Refusal(403, "You are not allowed to download files from this wiki.")
        return project.wiki
    is_a_guest = project.attributes["visibility"] == "private" and project.access_of(request.user) < REPORTER
    if is_a_guest or project.attributes.get("repository_access_level") == "disabled":
        raise Refusal(403, "You are not allowed to download code from this project.")
    return project.repository


@route("GET", "/{path*}.git/info/refs", root="")
def advertise(request, path):
    repository, service = repository_at(request, path), request.params["service"]
    if service == "git-receive-pack":
        refs = repository.receive_pack(None)
    else:
        refs = repository.upload_pack(request.headers.get("git-protocol"), None)
    opening = packet(f"# service={service}\n") + "0000"
    return Response(opening.encode() + refs, media_type=f"application/x-{service}-advertisement")


@route("POST", "/{path*}.git/git-receive-pack", root="")
def receive_pack(request, path):
    """A rule on a branch is checked in the pre-receive hook (lib/gitlab/checks/branch_check.rb), after the 200."""
    repository, project = repository_at(request, path), request.project(path.removesuffix(".wiki"))
    if project.access_of(request.user) < DEVELOPER:
        raise Refusal(403, "You are not allowed to push code to this project.")
    ref = request.body.partition(b"\0")[0].split()[-1].decode()
    if ref.removeprefix("refs/heads/") in project.store["closed_to_pushes"]:
        reply = _declined(ref, "You are not allowed to push code to protected branches on this project.")
    elif project.store["lacks_lfs_objects"]:
        # lib/gitlab/checks/lfs_integrity.rb counts only the project's own, not its upstream's.
        reply = _declined(ref, "LFS objects are missing.")
    else:
        reply = repository.receive_pack(request.body)
    return Response(reply, media_type="application/x-git-receive-pack-result")


def _declined(ref, reason):
    report = packet("unpack ok\n") + packet(f"ng {ref} pre-receive hook declined\n") + "0000"
    return packet(f"\2GitLab: {reason}\n") + packet(f"\1{report}") + "0000"


def packet(line):
    return f"{len(line) + 4:04x}{line}"


@route("POST", "/{path*}.git/git-upload-pack", root="")
def upload_pack(request, path):
    reply = repository_at(request, path).upload_pack(request.headers.get("git-protocol"), request.body)
    return Response(reply, media_type="application/x-git-upload-pack-result")
