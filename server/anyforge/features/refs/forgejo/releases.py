from anyforge.errors import Unsupported
from anyforge.features.refs.port.releases import Asset, Release, ReleaseChange, Releases
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Listing, Paging, Project
from anyforge_api.forgejo import calls, models


class ForgejoReleases(BaseAdapter, Releases):
    async def list_releases(self, project: Project, paging: Paging) -> Listing[Release]:
        return await self.rows(calls.list_releases(project)).map(_release).page(paging)

    async def find_release(self, project: Project, tag: str) -> Release | None:
        found = await self.find(calls.get_release(project, tag))
        # The database looks a tag up in lower case, though git tells the two apart.
        return _release(found) if found and found.tag_name == tag else None

    async def create_release(self, project: Project, tag: str, sha: str, fields: ReleaseChange) -> Release:
        body = models.CreateReleaseOption(
            tag_name=tag,
            target_commitish=sha,
            name=fields.title,
            body=fields.description,
            draft=fields.draft,
            prerelease=fields.prerelease,
        )
        return _release(await self.send(calls.create_release(project, body)))

    async def twin_of(self, project: Project, tag: str) -> str | None:
        refs = await self.find(calls.list_git_refs(project, "tags"))
        names = [(ref.ref or "").removeprefix("refs/tags/") for ref in refs or ()]
        return next((name for name in names if name != tag and name.lower() == tag.lower()), None)

    async def update_release(self, project: Project, release: Release, change: ReleaseChange) -> Release:
        if change.description == "":
            raise Unsupported("Forgejo and Gitea ignore an empty release description. Leave some text in it.")
        body = models.EditReleaseOption(
            name=change.title, body=change.description, draft=change.draft, prerelease=change.prerelease
        )
        return _release(await self.send(calls.update_release(project, int(release.address), body)))

    async def delete_release(self, project: Project, release: Release) -> None:
        await self.send(calls.delete_release(project, int(release.address)))


def _release(found: models.Release) -> Release:
    return Release(
        address=str(found.id),
        tag=found.tag_name or "",
        title=found.name,
        description=found.body or "",
        published=found.published_at,
        author=found.author.login if found.author else None,
        draft=bool(found.draft),
        prerelease=bool(found.prerelease),
        url=found.html_url,
        assets=[Asset(asset.name, asset.browser_download_url) for asset in found.assets or ()],
    )
