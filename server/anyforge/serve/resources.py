"""Offer files, wiki pages, issues and merge requests as resources. Each is one tool call, so every policy holds."""

import re
from collections.abc import Container
from urllib.parse import unquote

from msgspec import Struct

from anyforge.errors import ToolError
from anyforge.settings import Settings

URI = re.compile(r"anyforge://(?P<kind>[^/]+)/(?P<project>[^?]+?)/-/(?P<target>[^?]+)(?:\?(?P<query>.*))?")
LINES = ("start_line", "end_line", "offset")


class Template(Struct, frozen=True):
    kind: str
    title: str
    tool: str
    # The argument that the URI's last part supplies.
    target: str
    options: tuple[str, ...] = ()
    action: str | None = None

    def uri(self, settings: Settings) -> str:
        options = ",".join([*self.options, *(["forge"] if len(settings.instances) > 1 else [])])
        return f"anyforge://{self.kind}/{{project}}/-/{{{self.target}}}" + (f"{{?{options}}}" if options else "")


TEMPLATES = (
    Template("file", "File or folder", "get_file_content", "path", ("ref", *LINES)),
    Template("wiki", "Wiki page", "get_wiki_page", "page_name", LINES),
    Template("issue", "Issue", "browse_issues", "number", action="get"),
    Template("merge-request", "Merge request", "browse_merge_requests", "number", action="get"),
)


def offered_templates(tools: Container[str]) -> list[Template]:
    return [template for template in TEMPLATES if template.tool in tools]


def call_for(uri: str, settings: Settings) -> tuple[str, dict[str, str]]:
    """Return the tool and arguments that read `uri`. Slashes in a project or path may be encoded or not."""
    parts = URI.fullmatch(uri)
    template = next((template for template in TEMPLATES if parts and template.kind == parts["kind"].lower()), None)
    if not parts or not template:
        raise ToolError(f"No such resource. The forms are {', '.join(t.uri(settings) for t in TEMPLATES)}.")
    arguments = {"projectId": unquote(parts["project"]), template.target: unquote(parts["target"])}
    if template.action:
        arguments["action"] = template.action
    # Not read as a form, where the + of a tag such as v1+build would become a space.
    for name, _, value in (pair.partition("=") for pair in (parts["query"] or "").split("&") if pair):
        if name in arguments:
            raise ToolError(f"The resource's URI gives {name} twice.")
        arguments[name] = unquote(value)
    return template.tool, arguments
