"""lib/api/markdown_uploads.rb, generic_packages.rb and release/links.rb."""

import hashlib
import re
from email import message_from_bytes
from email.policy import HTTP
from urllib.parse import quote

from starlette.responses import JSONResponse, Response

from features.people.standin_namespaces import visible_group
from standin.state import DEVELOPER, REPORTER
from standin.web import Refusal, route

SHOWN_INLINE = (".png", ".jpg", ".jpeg", ".gif")


def _file(name, data):
    disposition = f"""attachment; filename="{quote(name.encode("ascii", "replace"))}"; filename*=UTF-8''{quote(name)}"""
    return Response(data, headers={"content-disposition": disposition}, media_type="application/octet-stream")


def _stored(files, *address):
    """The newest, since a package can hold a name twice."""
    for *place, data in reversed(files):
        if tuple(place) == address:
            return _file(address[-1], data)
    raise Refusal(404, "404 Not found")


def _from_17_4(request):
    if request.state.is_before(17, 4):
        raise Refusal(404, "404 Not Found", "error")


@route("GET", "/projects/{id}/uploads/{secret}/{filename}")
def download_upload(request, key, secret, filename):
    _from_17_4(request)
    return _stored(request.project(key).store["uploads"], secret, filename)


@route("GET", "/groups/{id}/uploads/{secret}/{filename}")
def download_group_upload(request, key, secret, filename):
    _from_17_4(request)
    return _stored(request.state.store["group_uploads"], visible_group(request, key).full_path, secret, filename)


@route("POST", "/projects/{id}/uploads")
def upload_file(request, key):
    project = request.project(key)
    form = message_from_bytes(
        f"content-type: {request.headers['content-type']}\n\n".encode() + request.body, policy=HTTP
    )
    (part,) = (part for part in form.iter_parts() if part.get_param("name", header="content-disposition") == "file")
    name, data = re.sub(r"[^\w.+-]", "_", part.get_filename()), part.get_payload(decode=True)
    secret = hashlib.sha256(data).hexdigest()[:32]
    project.store["uploads"].append((secret, name, data))
    url = f"/uploads/{secret}/{name}"
    markdown = f"![{name.rpartition('.')[0]}]({url})" if name.endswith(SHOWN_INLINE) else f"[{name}]({url})"
    return {
        "id": next(request.state.ids),
        "url": url,
        "full_path": f"/-/project/{project.id}{url}",
        "markdown": markdown,
    }


def _packages(request, key, level):
    if request.state.store["packages_are_off"]:
        raise Refusal(404, "404 Not Found")
    project = request.project(key, level)
    if project.attributes.get("package_registry_access_level") == "disabled":
        raise Refusal(403, "403 Forbidden")
    return project.store["package_files"]


@route("PUT", "/projects/{id}/packages/generic/{package}/{version}/{name}")
def upload_package_file(request, key, package, version, name):
    if not re.fullmatch(r"(?!.*\.\.)[\w+.-]+", version, re.ASCII) or not re.fullmatch(r"[\w.+~@-]+", name, re.ASCII):
        raise Refusal(400, "package_version is invalid, or file_name is invalid", "error")
    _packages(request, key, DEVELOPER).append((package, version, name, request.body))
    return JSONResponse({"message": "201 Created"}, 201)


@route("GET", "/projects/{id}/packages/generic/{package}/{version}/{name}")
def download_package_file(request, key, package, version, name):
    return _stored(_packages(request, key, REPORTER), package, version, name)


def _release(project, tag):
    if release := next((each for each in project.store["releases"] if each["tag_name"] == tag), None):
        return release
    raise Refusal(404, "404 Not found")


@route("GET", "/projects/{id}/releases/{tag_name}/assets/links")
def list_release_links(request, key, tag):
    project = request.project(key)
    _release(project, tag)
    return request.paged([link for of_tag, link in project.store["release_links"] if of_tag == tag])


@route("POST", "/projects/{id}/releases/{tag_name}/assets/links")
def create_release_link(request, key, tag):
    project = request.project(key, DEVELOPER)
    name, url = request.require("name", "url")
    shown = _release(project, tag)["assets"]["links"]
    if any(link["name"] == name or link["url"] == url for link in shown):
        raise Refusal(400, ["Name has already been taken"])
    shown.append({"name": name, "url": url})
    path = request.params.get("direct_asset_path")
    direct = f"{request.site}/{project.full_path}/-/releases/{quote(tag, safe='')}/downloads{path}" if path else url
    link = {"id": next(request.state.ids), "name": name, "url": url, "direct_asset_url": direct}
    project.store["release_links"].append((tag, link))
    return link


@route("PUT", "/projects/{id}/releases/{tag_name}/assets/links/{link_id}")
def update_release_link(request, key, tag, link_id):
    """lib/api/release/links.rb"""
    project = request.project(key, DEVELOPER)
    link = next(link for _, link in project.store["release_links"] if link["id"] == int(link_id))
    for each in (
        link,
        *(shown for shown in _release(project, tag)["assets"]["links"] if shown["name"] == link["name"]),
    ):
        each["url"] = request.params["url"]
    link["link_type"] = request.params.get("link_type", "other")
    return link
