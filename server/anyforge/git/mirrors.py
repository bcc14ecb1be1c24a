"""Provide the port to a project's mirror, which is the same on every forge."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from anyforge.forges.connection import Connection
from anyforge.results import Project

if TYPE_CHECKING:
    from anyforge.git.mirror import Mirror


class Mirrors:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @asynccontextmanager
    async def open(
        self, project: Project, *refs: str | None, wiki: bool = False, most_wait: float = math.inf
    ) -> AsyncIterator["Mirror"]:
        """Open a project's mirror, after asking the forge as the caller for HEAD and `refs`.

        A ref is a short name, a full name, or a prefix such as refs/heads/. A fetch is awaited for as long as the call
        has time, or for `most_wait` seconds.
        """
        from anyforge.git.mirror import opened

        connection = self._connection
        path = (await connection.ports.projects.get_project(project)).path if project.isdigit() else project
        confirm = partial(connection.ports.refs.commit_of, project)
        sender, settings = connection.sender, connection.settings
        async with opened(sender, settings, path, refs, confirm, wiki=wiki, most_wait=most_wait) as mirror:
            yield mirror
