"""Find the branches or tags whose history holds a commit or a merge request."""

from anyforge.engine.context import Context
from anyforge.errors import or_not_found
from anyforge.features.refs.names import request_number
from anyforge.features.refs.port.refs import PREFIXES, RefKind, RefRow
from anyforge.features.refs.resolving import resolve_ref
from anyforge.git.mirror import Mirror
from anyforge.git.objects import lines
from anyforge.git.trees import records
from anyforge.results import Listing, Paging, Project, notes, page_of
from anyforge.text.shas import SHORT_SHA
from anyforge.text.versions import version_in


async def refs_containing(
    ctx: Context, project: Project, kind: RefKind, change: str, search: str | None, paging: Paging
) -> Listing[RefRow]:
    """List the refs of one kind that contain a change, with the newest commit first."""
    ref, note = await _commit_of(ctx, project, change)
    async with ctx.ports.mirrors.open(project, PREFIXES[kind], ref) as mirror:
        at = await resolve_ref(ctx, project, ref, mirror)
        tips = {
            name: sha
            for name, sha in mirror.named(PREFIXES[kind]).items()
            if (search or "").casefold() in name.casefold()
        }
        commits = {
            commit.sha: commit
            for commit in await mirror.commits(await _descendants(mirror, at.sha, set(tips.values())))
        }
    names = [name for name in tips if tips[name] in commits]
    names.sort(key=lambda name: (commits[tips[name]].committed_at, version_in(name) or ()), reverse=True)
    if kind == "branch":
        names.sort(key=lambda name: name != mirror.default_branch)
    page = page_of(names, paging)
    rows = [RefRow.of(name, tips[name], commits[tips[name]].committed) for name in page.items]
    for row in rows:
        row.default = (kind == "branch" and row.name == mirror.default_branch) or None
    is_of_all_tags = kind == "tag" and names and not search
    share = f"It is in {len(names)} of the {len(tips)} tags." if is_of_all_tags else None
    earliest = f"The earliest is {names[-1]}." if kind == "tag" and names else None
    page.note = notes(at.note, note, share, earliest)
    return page.with_items(rows)


async def _commit_of(ctx: Context, project: Project, change: str) -> tuple[str, str | None]:
    """Return the commit that stands for a change, and a note if that is an unmerged request's head."""
    if (number := request_number(change)) is None:
        return change, None
    read = ctx.ports.merge_requests.get(project, number)
    request = await or_not_found(read, f"Merge request {number} not found in {project}.")
    if request.state == "merged":
        return request.merge_commit_sha or request.head_sha, None
    return request.head_sha, f"It is not merged, so these hold its head, {request.head_sha[:SHORT_SHA]}."


async def _descendants(mirror: Mirror, commit: str, tips: set[str]) -> set[str]:
    """Return those of these tips that have `commit` in their history."""
    await mirror.fetch_history(commit, *tips)
    async with mirror.stream("rev-list", "--ancestry-path", "--stdin", stdin=lines([*tips, f"^{commit}"])) as output:
        return {sha async for sha in records(output, b"\n") if sha in tips} | (tips & {commit})
