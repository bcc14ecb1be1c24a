"""Check that a part of a project, such as its wiki or its code, is turned on.

A handler needs no check before a read, since the engine explains a denied request by the action's `features`.
"""

from collections.abc import Awaitable
from typing import TypeVar

from anyforge.concurrency import together
from anyforge.engine.context import Context
from anyforge.errors import Denied, Feature
from anyforge.features.projects.port.projects import Projects
from anyforge.forges.capabilities import DENY_WHAT_IS_OFF
from anyforge.results import Project

T = TypeVar("T")


async def before_writing(ctx: Context, project: Project, feature: Feature, reads: Awaitable[T]) -> T:
    """Make the reads that prepare a write, and refuse it if the feature is off."""
    if await ctx.connection.can(DENY_WHAT_IS_OFF):
        return await reads
    _, found = await together(ctx.ports.projects.require_feature(project, feature), reads)
    return found


async def unless_off(projects: Projects, project: Project, feature: Feature, read: Awaitable[T]) -> T | None:
    """Return what was read, or None if it was denied because the feature is off, so that there is nothing to read."""
    try:
        return await read
    except Denied:
        if feature in await projects.turned_off(project):
            return None
        raise
