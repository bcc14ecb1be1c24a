import hashlib
import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote, urljoin, urlsplit

from anyforge.client.redirects import StorageRedirect
from anyforge.concurrency import together
from anyforge.errors import Feature, FeatureOff, NotFound, ToolError, if_found
from anyforge.features.attachments import port
from anyforge.features.attachments.downloads import download
from anyforge.features.attachments.port import (
    RELEASE_FILE,
    Attachment,
    AttachmentAddress,
    Attachments,
    NewFile,
    TicketKind,
    UploadReceipt,
)
from anyforge.features.people.namespaces import existing_namespace
from anyforge.forges.capabilities import DOWNLOAD_ATTACHMENTS
from anyforge.forges.gitlab.adapter import GitLabAdapter
from anyforge.forges.locations import locate
from anyforge.results import Project
from anyforge.structs import replace
from anyforge.text.names import quoted
from anyforge_api.call import Call, Upload
from anyforge_api.gitlab import calls, models

# The generic package that holds the files of releases, with the tag as its version.
PACKAGE = "release-assets"
NOT_IN_A_PACKAGE = re.compile(r"[^\w.+-]+|\.{2,}", re.ASCII)


class GitLabAttachments(GitLabAdapter, Attachments):
    async def download(self, address: AttachmentAddress, limit: int) -> Attachment:
        project, group, secret, filename = address.project, address.group, address.secret, address.filename
        if not (holder := project or group) or not filename:
            missing = "filename" if holder else "project_id"
            raise ToolError(f"Missing {missing}. GitLab needs project_id, secret and filename, or the whole URL.")
        if of_release := RELEASE_FILE.fullmatch(secret):
            if not project or of_release["tag"]:
                raise ToolError("Give the whole URL of a release's file, as browse_refs release shows it.")
            if tag := of_release["gitlab_tag"]:
                return await self.download(await self._linked(project, tag, filename), limit)
            package, version = secret.split("/")[-2:]
            call = calls.download_package_file(project, package, version, filename)
            return await self._fetch(call, filename, self._package_url(project, package, version, filename), limit)
        upload = calls.download_group_upload if group else calls.download_upload
        file = f"uploads/{quote(secret, safe='')}/{quote(filename, safe='')}"
        in_the_api = f"{self.sender.site}/api/v4/{'groups' if group else 'projects'}/{quote(holder, safe='')}/{file}"
        with suppress(NotFound):
            found = await self._fetch(upload(holder, secret, filename), filename, in_the_api, limit)
            # One that is too large is left to a browser.
            return (
                replace(found, url=f"{await self._home_by_id(project, group)}/{file}") if found.data is None else found
            )
        return await self._from_the_wiki(address, filename, limit)

    async def _fetch(self, call: Call[Any], name: str, url: str, limit: int) -> Attachment:
        return await download(self.sender, call, None, StorageRedirect(), name=name, url=url, limit=limit)

    async def _home_by_id(self, project: Project | None, group: str | None) -> str:
        """Return the URL below which uploads are served. Below a path, only those from before 17.1 are."""
        key = project or group or ""
        if not key.isdigit():
            found = await (
                self.ports.projects.get_project(project) if project else existing_namespace(self.ports.namespaces, key)
            )
            key = str(found.id)
        return f"{self.sender.site}/-/{'project' if project else 'group'}/{key}"

    def _package_url(self, project: Project, package: str, version: str, name: str) -> str:
        encoded = [quote(part, safe="") for part in (project, package, version, name)]
        return "{}/api/v4/projects/{}/packages/generic/{}/{}/{}".format(self.sender.site, *encoded)

    async def _from_the_wiki(self, address: AttachmentAddress, name: str, limit: int) -> Attachment:
        """Read an upload from the wiki's git repository, where it lies although its link looks like any other
        upload's.
        """
        folder, trouble = f"uploads/{address.secret}", ""
        try:
            holder = await self._path_of_holder(address)
            async with self.ports.mirrors.open(Project(holder), wiki=True) as wiki:
                path = f"{folder}/{name}"
                files = await wiki.tree(wiki.head, path) if wiki.head else []
                if wiki.head and (entry := next((file for file in files if file.path == path and file.is_file), None)):
                    sizes = await wiki.fetch_small_blobs([entry.sha], limit, within=[wiki.head])
                    data = await wiki.blob(entry.sha) if entry.sha in sizes else None
                    home = f"{self.sender.site}/{'groups/' if address.group else ''}{holder}"
                    url = f"{home}/-/wikis/{quote(path)}"
                    return Attachment(name, url, None, sizes.get(entry.sha), data)
        except ToolError as error:
            trouble = "" if isinstance(error, NotFound) else f" The wiki's uploads could not be searched: {error}"
        await self.connection.require(DOWNLOAD_ATTACHMENTS)
        raise NotFound(
            f"Not found (404): {address.project or address.group} has no upload {quoted(name)} with that secret. "
            f"If the link is from another project or from a group, give its whole URL.{trouble}"
        )

    async def _path_of_holder(self, address: AttachmentAddress) -> str:
        if address.project:
            return await self.path_of(address.project)
        group = address.group or ""
        found = await self.ports.namespaces.find_namespace(group) if group.isdigit() else None
        return found.path if found else group

    async def _linked(self, project: Project, tag: str, filename: str) -> AttachmentAddress:
        """Return the file that a release's permanent link leads to."""
        links = await self._links(project, tag) or []
        ending = f"/downloads/{filename}"
        link = next((each for each in links if unquote(each.direct_asset_url or "").endswith(ending)), None)
        if not link:
            raise port.not_in_the_release(tag, filename)
        with suppress(ToolError):
            place = locate(link.url or "", [self.sender.session.instance])
            if place.kind == "attachment" and not place.parts["secret"].startswith("releases/"):
                return AttachmentAddress(
                    place.project, place.parts.get("group"), place.parts["secret"], place.parts["filename"]
                )
        raise port.links_elsewhere(link.url)

    async def _links(self, project: Project, tag: str) -> list[models.ReleasesLink] | None:
        return await if_found(self.rows(calls.list_release_links(project, tag)).all())

    async def attach_to_ticket(self, project: Project, kind: TicketKind, number: int, file: NewFile) -> UploadReceipt:
        """Upload a file and post a comment that shows it, since an upload shows only where a text links to it."""
        is_issue = kind == "issue"
        ticket: Call[object] = (
            calls.get_issue(project, number) if is_issue else calls.get_merge_request(project, number)
        )
        _, found = await together(
            self.ports.projects.require_feature(project, "issues" if is_issue else "merge_requests"), self.find(ticket)
        )
        if not found:
            raise port.no_such_ticket(kind, number)
        url, markdown = await self._upload(project, file)
        comment = await self.send(
            calls.create_issue_note(project, number, models.CreateIssueNoteBody(body=markdown))
            if is_issue
            else calls.comment_on_merge_request(project, number, models.CommentOnMergeRequestBody(body=markdown))
        )
        name, target = unquote(urlsplit(url).path.rpartition("/")[2]), f"{'#' if is_issue else '!'}{number}"
        return UploadReceipt(name=name, size=file.size, attached_to=target, url=url, comment_id=comment.id)

    async def attach_to_release(self, project: Project, tag: str, file: NewFile, *, overwrite: bool) -> UploadReceipt:
        """Store a file and link it from the release.

        It goes into a package if it can, since a token can download those.
        """
        turned_off, links = await together(self._turned_off_besides_releases(project), self._links(project, tag))
        if links is None:
            raise port.no_such_release(tag)
        version, name = _for_a_package(tag), _for_a_package(file.name)
        # A second file of that name would take the place of the first.
        path = f"/packages/generic/{PACKAGE}/{version}/{name}"
        taken = [link for link in links if link.name == file.name or unquote(link.url or "").endswith(path)]
        if taken and not overwrite:
            raise port.taken_in_the_release(tag, file.name)
        url = None if "packages" in turned_off else await self._upload_to_package(project, version, name, file)
        url = url or (await self._upload(project, file))[0]
        if not taken:
            await self.send(
                calls.create_release_link(project, tag, models.CreateReleaseLinkBody(name=file.name, url=url))
            )
        elif all(link.url != url for link in taken):
            # Without its type, a link would become "other".
            moved = models.UpdateReleaseLinkBody(url=url, link_type=taken[0].link_type)
            await self.send(calls.update_release_link(project, tag, taken[0].id or 0, moved))
        return UploadReceipt(
            name=file.name, size=file.size, attached_to=f"release {tag}", url=url, replaced=bool(taken) or None
        )

    async def _turned_off_besides_releases(self, project: Project) -> frozenset[Feature]:
        """Return the features that are off, but refuse at once if releases are, before their routes give a bare 403."""
        if "releases" in (turned_off := await self.ports.projects.turned_off(project)):
            raise FeatureOff(project, "releases")
        return turned_off

    async def _upload_to_package(self, project: Project, version: str, name: str, file: NewFile) -> str | None:
        """Store a file in the generic package and return its URL, or None if the whole site has packages turned off."""
        url = self._package_url(project, PACKAGE, version, name)
        call = calls.upload_package_file(project, PACKAGE, version, name, Upload(name, file.content))
        with suppress(NotFound):
            await self.send(call, step=f"the file is stored at {url}")
            return url
        return None

    async def _upload(self, project: Project, file: NewFile) -> tuple[str, str]:
        """Upload a file to the project, and return its URL and the Markdown that shows it."""
        body = models.UploadFileBody(file=Upload(file.name, file.content, file.mime_type))
        with self.sender.journal.step() as step:
            made = await self.send(calls.upload_file(project, body))
        if not made.full_path or not made.markdown:
            raise ToolError("GitLab did not say where it stored the file, so nothing shows it. Send it again.")
        step.name = f"the file is stored, and a text in this project can show it as {made.markdown}"
        # From 17.1 an upload is served only below the project's id, which `full_path` has, after any sub-path.
        return urljoin(self.sender.site, quote(unquote(made.full_path))), made.markdown


def _for_a_package(name: str) -> str:
    """Reduce a name to the few characters that a package takes, with a digest that keeps different names apart."""
    plain = NOT_IN_A_PACKAGE.sub("-", name)
    return name if plain == name else f"{hashlib.sha256(name.encode()).hexdigest()[:8]}-{plain}"
