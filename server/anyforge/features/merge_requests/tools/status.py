"""Add CI, approvals and blockers to the rows of a list of merge requests."""

from collections.abc import Sequence
from contextlib import suppress

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.ci.selection import checked_status
from anyforge.features.merge_requests.blockers import HIDDEN_RULE, verdict_on
from anyforge.features.merge_requests.port.merging import DeadTarget, MergeStatus, TrialMerge
from anyforge.features.merge_requests.pushes import READ_IN_DOUBT_SECONDS, wait_for_push
from anyforge.features.merge_requests.tools.conflicts import conflicts_of, looks_clean, with_gits_answer
from anyforge.features.merge_requests.tools.stacks import dead_targets
from anyforge.features.tickets.listing import MergeRequestRow
from anyforge.features.tickets.port import Ticket
from anyforge.results import Project

ROWS_WITH_STATUS = 100
STATUS_COLUMNS = ("ci", "approved_by", "changes_requested_by", "mergeable", "blocked_by")

Shown = tuple[Ticket, MergeRequestRow]


async def add_status(
    ctx: Context, project: Project | None, tickets: Sequence[Ticket], rows: list[MergeRequestRow]
) -> None:
    """Fill in the merge status of the rows. `rows` shows `tickets`, in their order."""
    by_project: dict[Project, list[Shown]] = {}
    for ticket, row in zip(tickets, rows, strict=True):
        by_project.setdefault(project or Project(ticket.project or ""), []).append((ticket, row))
    if len(rows) > ROWS_WITH_STATUS:
        raise ToolError(f"with_status covers at most {ROWS_WITH_STATUS} rows. Give a smaller per_page.")
    await together(*(_fill(ctx, place, shown) for place, shown in by_project.items()))


async def _fill(ctx: Context, project: Project, shown: list[Shown]) -> None:
    merging = ctx.ports.merging
    try:
        tickets = [ticket for ticket, _ in shown]
        statuses, targets = await together(
            merging.merge_statuses(project, tickets), dead_targets(ctx, project, tickets)
        )
        dead = {ticket.number: target for ticket, target in zip(tickets, targets, strict=True)}
        of_open = [one for ticket, one in zip(tickets, statuses, strict=True) if ticket.state == "open"]
        if not all(one.is_complete for one in of_open):
            ctx.omissions.remark(HIDDEN_RULE)
        conflicts, _ = await together(_hidden_conflicts(ctx, project, of_open), _add_ci(ctx, project, shown, statuses))
        # A push to the target branch leaves every merge request to be checked again.
        wait = wait_for_push(ctx, writing=False)
        if all(one.check != "running" for one in of_open) and not conflicts:
            wait.seconds = READ_IN_DOUBT_SECONDS
        if shown := _still_checking(shown, statuses, conflicts, dead):
            await merging.start_checks(project, [ticket for ticket, _ in shown])
        while shown and await wait.pause():
            # A bare ticket is read anew.
            bare = [Ticket(number=one.number, project=one.project, target_branch=one.target_branch) for one, _ in shown]
            statuses = await merging.merge_statuses(project, bare)
            await _add_ci(ctx, project, shown, statuses)
            shown = _still_checking(shown, statuses, conflicts, dead)
    except ToolError as error:
        for _, row in shown:
            row.blocked_by = row.blocked_by or f"not known: {error}"


async def _add_ci(ctx: Context, project: Project, shown: list[Shown], statuses: list[MergeStatus]) -> None:
    async def add(row: MergeRequestRow, status: MergeStatus) -> None:
        row.ci = await checked_status(ctx, project, status.ci, status.head_sha) if status.ci else None

    await together(*(add(row, status) for (_, row), status in zip(shown, statuses, strict=True)))


async def _hidden_conflicts(ctx: Context, project: Project, statuses: list[MergeStatus]) -> dict[TrialMerge, list[str]]:
    """Ask git for the conflicts that the forge does not tell. Without git, the rows say that a conflict is in doubt."""
    if trials := [merge_status.hidden_conflict for merge_status in statuses if merge_status.hidden_conflict]:
        with suppress(ToolError):
            return await conflicts_of(ctx, project, trials, only_confirms=all(map(looks_clean, statuses)))
    return {}


def _still_checking(
    shown: list[Shown],
    statuses: list[MergeStatus],
    conflicts: dict[TrialMerge, list[str]],
    dead: dict[int, DeadTarget | None],
) -> list[Shown]:
    """Fill in each row, and return those that the forge has yet to check."""
    unsettled = []
    for (ticket, row), found in zip(shown, statuses, strict=True):
        paths = conflicts.get(found.hidden_conflict) if found.hidden_conflict else None
        merge_status = found if paths is None else with_gits_answer(found, paths)
        row.approved_by, row.changes_requested_by = merge_status.approved_by, merge_status.changes_requested_by
        if ticket.state != "open":
            continue
        row.mergeable, row.blocked_by = verdict_on(merge_status, dead[ticket.number])
        if merge_status.check not in ("done", "not_started"):
            unsettled.append((ticket, row))
    return unsettled
