"""Star a project, and take a star back."""

from anyforge.engine.context import Context
from anyforge.engine.declare import Effect
from anyforge.engine.parameters import WholeProject
from anyforge.features.projects.tools.creating import manage_repository
from anyforge.results import Result

STARRED = "browse_projects list"


class Starred(Result):
    project: str
    starred: bool


# A star carries no text, so it cannot publish anything.
@manage_repository.action(
    Effect.WRITE, check=STARRED, exclusive=False, shows_content=False, replaces="POST P/star|PUT /user/starred/*/*"
)
async def star(ctx: Context, project: WholeProject) -> Starred:
    await ctx.ports.repositories.set_star(project, starred=True)
    return Starred(project, starred=True)


@manage_repository.action(
    Effect.DESTRUCTIVE, check=STARRED, shows_content=False, replaces="POST P/unstar|DELETE /user/starred/*/*"
)
async def unstar(ctx: Context, project: WholeProject) -> Starred:
    await ctx.ports.repositories.set_star(project, starred=False)
    return Starred(project, starred=False)
