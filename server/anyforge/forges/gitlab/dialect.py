"""Describe how to speak to GitLab."""

import re

from anyforge.client.dialect import Dialect
from anyforge_api.gitlab import calls

DIALECT = Dialect(
    title="GitLab",
    api_root="/api/v4",
    auth_scheme="Bearer",
    page_size_name="per_page",
    largest_page=100,
    page_cap_is_a_setting=False,
    project_in_route=re.compile(r"/projects/([0-9]+|[^/?]*%2[Ff][^/?]*)(?:[/?]|$)"),
    project_by_id=calls.get_project,
    path_of_project=lambda project: project.path_with_namespace,
    shared_routes=("/user", "/projects/{id}", "/projects/{id}/merge_requests/{merge_request_iid}/versions"),
    moves_to_ids=True,
)
