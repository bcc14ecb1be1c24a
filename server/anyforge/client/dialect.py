"""Describe the few facts about a forge family that the sender needs."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from anyforge_api.call import Call


class Dialect(Struct, frozen=True):
    title: str
    api_root: str
    auth_scheme: str
    page_size_name: str
    largest_page: int
    page_cap_is_a_setting: bool
    # A pattern for a path below the API's root. Its last matching group is the project's path or id.
    project_in_route: re.Pattern[str]
    # It takes a path too.
    project_by_id: Callable[[str], Call[Any]]
    path_of_project: Callable[[Any], str | None]
    # Their reply is HTML, and not a login page.
    routes_that_render: tuple[str, ...] = ()
    # Many adapters read these, so a call asks once, and again only after a write or a pause.
    shared_routes: tuple[str, ...] = ()
    # A moved project is redirected to its id, in a URL whose other parts cannot be trusted.
    moves_to_ids: bool = False
