"""Open a project's mirror for one call."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from anyforge.client.sender import Sender
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.git.blame import Blaming
from anyforge.git.conflicts import ConflictReading
from anyforge.git.divergence import Diverging
from anyforge.git.program import GitFailed, GitUnavailable, git_version
from anyforge.git.remote import Remote, RemoteRefs
from anyforge.git.store import Store
from anyforge.settings import Settings
from anyforge.text.names import quoted
from anyforge.text.shas import MAYBE_A_SHA, split_steps

BRANCHES, TAGS = "refs/heads/", "refs/tags/"


class Mirror(ConflictReading, Blaming, Diverging):
    """Answer one call's git questions about a project. It keeps no refs on disk: `refs` is what the forge just said.

    Its methods take full shas. Give them only shas that came from the forge, since the mirror may hold commits that the
    project no longer has.
    """

    def __init__(self, remote: Remote, store: Store, folder: Path, refs: RemoteRefs, most_wait: float) -> None:
        super().__init__(remote, store, folder, most_wait)
        self.remote = remote
        # Commits by full ref name: the refs that the mirror was opened with, and any others that start like them.
        self.refs = refs.commits
        # None in an empty repository.
        self.head = refs.commits.get("HEAD")
        # What the forge's API said of the shas that it was opened with.
        self.confirmed: dict[str, str | None] = {}
        self.default_branch = refs.head_name and refs.head_name.removeprefix(BRANCHES)

    def named(self, prefix: str) -> dict[str, str]:
        """Return the commits of the refs under a prefix, by short name.

        The mirror must have been opened with that prefix.
        """
        return {name.removeprefix(prefix): sha for name, sha in self.refs.items() if name.startswith(prefix)}

    async def tips(self, *, trees: bool) -> list[str]:
        """Fetch the history of all `refs`, and return their commits. A tag of a file or folder is dropped from them."""
        await self.fetch_history(*self.refs.values(), trees=trees)
        commits = dict.fromkeys(await self.commits_among(list(self.refs.values())))
        self.refs = {name: sha for name, sha in self.refs.items() if sha in commits}
        return list(commits)

    async def damaged(self, sign: str) -> ToolError:
        """Rule out first that git was given a tag of a file or folder, of which it complains in the same words."""
        used = {sha for _, sha in self._whole}
        with suppress(GitFailed):
            kinds = await self._kinds([sha for sha in self.refs.values() if sha in used])
            for name, sha in self.refs.items():
                if kinds.get(sha) in ("blob", "tree"):
                    return ToolError(f"The tag {quoted(name.removeprefix(TAGS))} names a {kinds[sha]}, not a commit.")
        return await super().damaged(sign)


@asynccontextmanager
async def opened(
    sender: Sender,
    settings: Settings,
    project: str,
    refs: Sequence[str | None],
    confirm: Callable[[str], Awaitable[str | None]],
    *,
    wiki: bool,
    most_wait: float,
) -> AsyncIterator[Mirror]:
    await git_version()
    if project.casefold().endswith(".wiki") and not wiki:
        raise GitUnavailable(f"This needs git over HTTP, where the name {project} stands for another project's wiki.")
    refs = [ref and split_steps(ref)[0] for ref in refs]
    prefixes = [
        prefix
        for ref in refs
        if ref and ref.isprintable()
        for prefix in ([ref] if ref.startswith("refs/") else [BRANCHES + ref, TAGS + ref])
    ]
    remote = Remote(sender, project, wiki=wiki)
    typed = list(dict.fromkeys(ref for ref in refs if ref and MAYBE_A_SHA.fullmatch(ref)))
    found, shas = await together(remote.greet(list(dict.fromkeys(["HEAD", *prefixes]))), _each(confirm, typed))
    store = Store(settings)
    async with store.folder_for(sender.site, remote.name.casefold(), remote.offer.object_format) as folder:
        mirror = Mirror(remote, store, folder, found, most_wait)
        mirror.confirmed = shas
        yield mirror


async def _each(confirm: Callable[[str], Awaitable[str | None]], refs: list[str]) -> dict[str, str | None]:
    return dict(zip(refs, await together(*map(confirm, refs)), strict=True))
