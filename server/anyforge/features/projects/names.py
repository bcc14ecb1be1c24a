"""Find a second project that an argument names, such as a template or the source of a copy."""

from anyforge.engine.context import Context
from anyforge.errors import ToolError, or_not_found
from anyforge.features.projects.port.projects import ProjectDetail
from anyforge.forges.locations import Location, locate
from anyforge.text.names import quoted


async def project_named(ctx: Context, text: str) -> tuple[ProjectDetail, Location]:
    """Return the project on the call's forge that a path, id or URL names, and what else the text names in it."""
    location, projects = locate(text, ctx.settings.instances), ctx.ports.projects
    if not location.project or (location.instance or ctx.instance).url != ctx.instance.url:
        raise ToolError(f"{quoted(text)} names no project on {ctx.instance.url}, and a copy works within one forge.")
    missing = f"Project {location.project} not found, or the token cannot see it."
    project = await or_not_found(projects.addressable(location.project), missing)
    return await or_not_found(projects.get_project(project), missing), location
