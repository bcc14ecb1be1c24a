"""Declare the three tools for refs, and the receipt of their writes."""

from anyforge.engine.declare import Tool
from anyforge.results import Result

create_branch = Tool("create_branch", "core", project_names=("project_id",), features=("code",))
browse_refs = Tool(
    "browse_refs",
    "code",
    "List branches, tags (newest first) or releases. search (name) and contains (sha or !12) filter branches and tags.",
    features=("code",),
)
manage_refs = Tool("manage_refs", "code", "Write refs and releases.", features=("code",))


class RefReceipt(Result, kw_only=True):
    created: str | None = None
    updated: str | None = None
    deleted: str | None = None
    branch: str | None = None
    tag: str | None = None
    # What the branch or tag was made from.
    ref: str | None = None
    state: str | None = None
    sha: str | None = None
    url: str | None = None
    note: str | None = None
