"""Describe how to speak to Forgejo and Gitea."""

import re

from anyforge.client.dialect import Dialect
from anyforge_api.forgejo import calls

DIALECT = Dialect(
    title="The forge",
    api_root="/api/v1",
    auth_scheme="token",
    page_size_name="limit",
    largest_page=50,
    page_cap_is_a_setting=True,
    project_in_route=re.compile(r"/repos/(?!issues/search(?:\?|$))([^/?]+/[^/?]+)|/repositories/([0-9]+)"),
    project_by_id=lambda key: calls.get_repo_by_id(int(key)) if key.isdecimal() else calls.get_repo(key),
    path_of_project=lambda repo: repo.full_name,
    routes_that_render=("/markdown", "/markup"),
    shared_routes=("/user", "/repos/{owner}/{repo}", "/repos/{owner}/{repo}/pulls/{index}/reviews"),
)
