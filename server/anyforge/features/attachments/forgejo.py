import re
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from anyforge import limits
from anyforge.client.allowlist import NO_PROJECT
from anyforge.client.redirects import StorageRedirect
from anyforge.concurrency import together
from anyforge.errors import ForgeError, NotFound, ToolError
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
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge.text.names import quoted
from anyforge_api.call import Call, Upload
from anyforge_api.forgejo import calls, models

REFUSED_TYPE = re.compile(r"type is not allowed|file type|extension", re.IGNORECASE)


class ForgejoAttachments(BaseAdapter, Attachments):
    async def download(self, address: AttachmentAddress, limit: int) -> Attachment:
        project, uuid = address.project, address.secret
        if of_release := RELEASE_FILE.fullmatch(uuid):
            uuid = await self._uuid_in_release(project, of_release["tag"], address.filename)
        elif self.sender.allowlist:
            await self._require_inside(project, uuid)
        # Under an allowlist the project is known to hold it, and the URL is taken back only with the project.
        url = self._url(project if self.sender.allowlist else None, uuid)
        # On Forgejo a release's attachment can be a link to anywhere, which also answers with a redirect.
        call, storage = calls.download_attachment(uuid), StorageRedirect(key=uuid)
        return await download(self.sender, call, NO_PROJECT, storage, name=address.filename, url=url, limit=limit)

    def _url(self, project: Project | None, uuid: str) -> str:
        return "/".join(filter(None, (self.sender.site, project, "attachments", quote(uuid, safe=""))))

    async def attach_to_ticket(self, project: Project, kind: TicketKind, number: int, file: NewFile) -> UploadReceipt:
        _, found = await together(
            self.ports.projects.require_feature(project, "issues" if kind == "issue" else "merge_requests"),
            self.find(calls.get_issue(project, number)),
        )
        if not found:
            raise port.no_such_ticket(kind, number)
        # One series numbers both, and one route serves them.
        if bool(found.pull_request) != (kind == "merge_request"):
            what, argument = ("a pull request", "merge_request") if found.pull_request else ("an issue", "number")
            raise ToolError(f"#{number} is {what}, so nothing was attached. Give it as {argument}.")
        body = models.AttachToIssueBody(attachment=Upload(file.name, file.content, file.mime_type))
        made = await self._upload(calls.attach_to_issue(project, number, body, name=file.name), file, kind)
        url = made.uuid and self._url(project, made.uuid)
        target = f"{'#' if kind == 'issue' else '!'}{number}"
        return UploadReceipt(name=made.name or file.name, size=file.size, attached_to=target, url=url)

    async def attach_to_release(self, project: Project, tag: str, file: NewFile, *, overwrite: bool) -> UploadReceipt:
        _, release = await together(
            self.ports.projects.require_feature(project, "releases"), self.find(calls.get_release(project, tag))
        )
        if not release or not release.id:
            raise port.no_such_release(tag)
        # The forge would keep both, and serve only one of them under that name.
        taken = [asset.id for asset in release.assets or () if asset.name == file.name and asset.id]
        if taken and not overwrite:
            raise port.taken_in_the_release(tag, file.name)
        body = models.AttachToReleaseBody(attachment=Upload(file.name, file.content, file.mime_type))
        made = await self._upload(calls.attach_to_release(project, release.id, body, name=file.name), file, "release")
        for asset_id in taken:
            await self.send(calls.delete_release_asset(project, release.id, asset_id), step="the earlier file deleted")
        name = made.name or file.name
        url = f"{self.sender.site}/{project}/releases/download/{quote(tag, safe='')}/{quote(name, safe='')}"
        return UploadReceipt(
            name=name, size=file.size, attached_to=f"release {tag}", url=url, replaced=bool(taken) or None
        )

    async def _upload(self, call: Call[models.Attachment], file: NewFile, holder: str) -> models.Attachment:
        try:
            with self.sender.journal.step() as step:
                return await self.send(call)
        except NotFound:
            raise ToolError("This forge has attachments turned off, so nothing was attached.") from None
        except ForgeError as error:
            if not REFUSED_TYPE.search(error.detail):
                raise
        # Older versions say it with a 500.
        step.settle("refused")
        # Releases have a list of their own, which the API does not tell.
        settings = None if holder == "release" else await self.find(calls.get_attachment_settings(), NO_PROJECT)
        allowed = f"It takes: {settings.allowed_types}" if settings else "Its administrator sets which it takes"
        suffix = PurePath(file.name).suffix
        kind = f"the type {quoted(suffix)}" if suffix else "a name with no extension"
        raise ToolError(f"The forge refuses {kind}, so {quoted(file.name)} was not attached. {allowed}.")

    async def _uuid_in_release(self, project: Project | None, tag: str | None, filename: str | None) -> str:
        if not (project and tag and filename):
            raise ToolError("Give the whole URL of a release's file, as browse_refs release shows it.")
        release = await self.find(calls.get_release(project, tag))
        asset = next((asset for asset in (release and release.assets) or () if asset.name == filename), None)
        if not asset or not asset.uuid:
            raise port.not_in_the_release(tag, filename)
        if asset.type == "external":
            raise port.links_elsewhere(asset.browser_download_url)
        return asset.uuid

    async def _require_inside(self, project: Project | None, uuid: str) -> None:
        """Refuse an attachment that this project's own lists do not name, since the download's route serves any
        project's.
        """
        if not project:
            raise ToolError("Under ANYFORGE_PROJECTS, also give project_id: the project that holds the attachment.")
        holders: tuple[Call[list[Any]], ...] = (
            calls.list_issues(project, state="all"),
            calls.list_repo_comments(project),
            calls.list_releases(project),
        )
        for call in holders:
            rows = self.rows(call).where(lambda holder: any(asset.uuid == uuid for asset in holder.assets or ()))
            try:
                if (await rows.first(1))[0]:
                    return
            except NotFound:
                # The project has this feature turned off.
                continue
        raise ToolError(
            f"That attachment is not among those of the first {limits.SCANNED_ROWS:,} issues, comments and releases "
            f"of {project}, so ANYFORGE_PROJECTS does not allow it."
        )
