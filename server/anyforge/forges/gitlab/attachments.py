from urllib.parse import quote

from anyforge.errors import NotFound, ToolError
from anyforge.forges.downloads import download
from anyforge.forges.gitlab.base import GitLabAdapter
from anyforge.forges.http.sender import Storage
from anyforge.ports.attachments import Attachment, Attachments
from anyforge.ports.common import Project
from anyforge_api.gitlab import calls


class Adapter(GitLabAdapter, Attachments):
    async def download(self, project: Project | None, secret: str, filename: str | None, limit: int) -> Attachment:
        if not project or not filename:
            missing = "filename" if project else "project_id"
            raise ToolError(f"Missing {missing}. GitLab needs project_id, secret and filename, or the whole URL.")
        place = f"-/project/{project}" if project.isdigit() else project
        url = f"{self.sender.site}/{place}/uploads/{quote(secret, safe='')}/{quote(filename, safe='')}"
        call = calls.download_upload(project, secret, filename)
        try:
            return await download(self.sender, call, None, Storage(), name=filename, url=url, limit=limit)
        except NotFound as error:
            raise NotFound(f"{error} GitLab serves attachments to tokens from version 17.4.") from None
