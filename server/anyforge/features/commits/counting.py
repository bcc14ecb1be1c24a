"""Count commits by author, file or month, so that the caller need not read them to add them up."""

from collections import Counter
from collections.abc import Sequence
from contextlib import aclosing
from typing import Literal

from anyforge.engine.context import Context
from anyforge.features.commits.log import FilteredLog, filtered_log
from anyforge.features.commits.port import CommitFilter, CountRow
from anyforge.git.history import Edge
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.text.paths import is_within

Grouping = Literal["author", "file", "month"]
COMMITS_AT_ONCE = 2000


class Counts(Listing[CountRow], kw_only=True):
    commits: int


async def count_commits(
    ctx: Context, project: Project, wanted: CommitFilter, by: Grouping, last: int | None, paging: Paging
) -> Counts:
    counts, total, edges = Counter[str](), 0, list[Edge]()
    async with filtered_log(ctx, project, wanted) as log:
        if by == "file":
            await log.mirror.fetch_history(*log.tips, *log.without, trees=True)
        async with aclosing(log.commits()) as commits:
            async for commit in commits:
                if not log.matches(commit):
                    continue
                total += 1
                if by == "author":
                    counts[log.mailmap.author(commit.author, commit.email)[0]] += 1
                elif by == "month":
                    counts[(commit.committed or "unknown")[:7]] += 1
                elif log.has_own_changes(commit):
                    edges.append(commit.edges[0])
                if total == last:
                    break
        for start in range(0, len(edges), COMMITS_AT_ONCE):
            counts.update(await _changed_files(log, edges[start : start + COMMITS_AT_ONCE]))
    page = page_of(sorted(counts, key=lambda name: (-counts[name], name)), paging)
    rows = [CountRow(commits=counts[name], **{by: name}) for name in page.items]
    return Counts(**page.page_fields(log.note), items=rows, commits=total)


async def _changed_files(log: FilteredLog, edges: Sequence[Edge]) -> list[str]:
    paths = log.paths
    names = [change.path for step in await log.mirror.steps(edges) for change in step]
    return [name for name in names if any(is_within(name, path) for path in paths)] if paths else names
