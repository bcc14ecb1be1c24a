"""Choose the release that a comparison starts from when the caller names none."""

import re
from contextlib import aclosing

from anyforge.features.refs.port.refs import CommitSha, ResolvedRef, split_ref
from anyforge.git.mirror import TAGS, Mirror
from anyforge.text.versions import version_in

# As many as `git describe` weighs.
CANDIDATES = 10
# A series is what stands before the version, such as `api-` in api-v1.1.0.
RELEASE = re.compile(r"(?P<series>.*?)v?(?P<version>[0-9]+\.[0-9].*|[0-9]+$)", re.IGNORECASE)
VERSION = re.compile(r"[0-9]\.[0-9]|\bv[0-9]", re.IGNORECASE)


async def previous_release(mirror: Mirror, head: ResolvedRef) -> ResolvedRef | None:
    """Return the tag in head's history that leaves the fewest commits, as `git describe` does.

    Tags with a version go before those with one number, such as build-17, and those before the rest.
    When head is such a tag, only those of its series count.
    """
    # When head is itself a tag, the question is what that release brought.
    tags = {name: sha for name, sha in mirror.named(TAGS).items() if sha != head.sha or head.kind != "tag"}
    releases = {name: sha for name, sha in tags.items() if _series(name) is not None}
    if head.kind == "tag" and (series := _series(split_ref(head.name)[1])) is not None:
        return await _nearest(mirror, head, {name: sha for name, sha in releases.items() if _series(name) == series})
    for candidates in ({name: sha for name, sha in releases.items() if VERSION.search(name)}, releases, tags):
        if found := await _nearest(mirror, head, candidates):
            return found
    return None


def _series(tag: str) -> str | None:
    return release["series"].casefold() if (release := RELEASE.fullmatch(tag)) else None


def _rank(tag: str) -> tuple[tuple[int, ...], int]:
    """Rank the tags of one commit: the highest version wins, and a release over its release candidate."""
    release = RELEASE.fullmatch(tag)
    return (version_in(release["version"]) if release else None) or (), -len(tag)


async def _nearest(mirror: Mirror, head: ResolvedRef, tags: dict[str, str]) -> ResolvedRef | None:
    if not (names := {tags[name]: name for name in sorted(tags, key=_rank)}):
        return None
    newest: list[str] = []
    async with aclosing(mirror.log(head.sha)) as log:
        async for commit in log:
            newest += [commit.sha] if commit.sha in names else []
            if len(newest) == min(CANDIDATES, len(names)):
                break
    if not newest:
        return None
    distances = {sha: int(await mirror.run("rev-list", "--count", head.sha, f"^{sha}")) for sha in newest}
    sha = min(newest, key=distances.__getitem__)
    return ResolvedRef(CommitSha(sha), "tag", names[sha])
