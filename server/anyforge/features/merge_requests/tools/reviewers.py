"""Resolve the names that a caller types to reviewers, who may be teams."""

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import ToolError
from anyforge.features.people.names import find_people
from anyforge.features.people.port.lookup import Person
from anyforge.forges.capabilities import TEAM_REVIEWERS
from anyforge.results import Project
from anyforge.text.names import nearest, quoted


async def find_reviewers(ctx: Context, project: Project, names: list[str] | None) -> list[Person] | None:
    """Return the reviewers of these names. A team is organisation/team, or its bare name where no person has that."""
    if not names:
        return None
    spelt_as_teams = [name for name in names if "/" in name]
    if spelt_as_teams:
        await ctx.connection.require(TEAM_REVIEWERS)
    others = [name for name in names if name not in spelt_as_teams]
    people, teams = await together(
        _people_or_teams(ctx, project, others), ctx.ports.merging.teams(project) if spelt_as_teams else together()
    )
    return list(dict.fromkeys([*people, *(_team(name, list(teams)) for name in spelt_as_teams)]))


async def _people_or_teams(ctx: Context, project: Project, names: list[str]) -> list[Person]:
    try:
        return await find_people(ctx, project, "reviewer", names) or []
    except ToolError as refusal:
        try:
            by_name = {
                team.username.partition("/")[2].casefold(): team for team in await ctx.ports.merging.teams(project)
            }
        except ToolError:
            raise refusal from None
        people = [name for name in names if name.removeprefix("@").casefold() not in by_name]
        if people == names:
            raise
    teams = [by_name[name.removeprefix("@").casefold()] for name in names if name not in people]
    return [*(await find_people(ctx, project, "reviewer", people) or []), *teams]


def _team(name: str, teams: list[Person]) -> Person:
    if found := next((team for team in teams if team.is_called(name.removeprefix("@"))), None):
        return found
    known = ", ".join(map(quoted, nearest(name, (team.username for team in teams))))
    raise ToolError(f"No team {quoted(name)} has access here." + (f" Nearest: {known}." if known else ""))
