"""House rules, over all tools."""

import re

import pytest

from anyforge.serve.server import INSTRUCTIONS

KEYWORDS = {"type", "properties", "required", "items", "enum", "description"}
READING = re.compile(r"(browse|get|list)_\w+|search|download_attachment")


@pytest.fixture
def listed(mock):
    async def tools(**settings):
        return (await (await mock("gitlab", {}, **settings)).client.list_tools()).tools

    return tools


def check_schema(schema):
    assert schema.keys() <= KEYWORDS
    assert schema["type"] in ("object", "array", "string", "integer", "number", "boolean")
    if "enum" in schema:
        assert schema["type"] == "string"
        assert all(isinstance(word, str) for word in schema["enum"])
    if schema["type"] == "array":
        check_schema(schema["items"])
    if schema["type"] == "object":
        assert schema["properties"]
        assert set(schema.get("required", ())) <= schema["properties"].keys()
        for part in schema["properties"].values():
            check_schema(part)


async def test_every_schema_loads_in_every_client(listed):
    tools = await listed(api_writes=True)
    assert 0 < len(tools) <= 33
    assert len(INSTRUCTIONS) < 2048
    for tool in tools:
        assert tool.input_schema["type"] == "object"
        check_schema(tool.input_schema)
        assert 0 < len(tool.description) < 1024


async def test_hints_and_read_only_mode_follow_the_names(listed):
    tools = await listed(api_writes=True)
    for tool in tools:
        assert tool.annotations.read_only_hint == bool(READING.fullmatch(tool.name)), tool.name
    reading = [tool.name for tool in tools if tool.annotations.read_only_hint]
    assert [tool.name for tool in await listed(api_writes=True, read_only=True)] == reading


async def test_only_tools_that_never_overwrite_or_remove_are_hinted_as_additive(listed):
    writing = [tool for tool in await listed(api_writes=True) if not tool.annotations.read_only_hint]
    additive = {tool.name for tool in writing if not tool.annotations.destructive_hint}
    assert additive == {"create_branch", "create_wiki_page"}


async def test_the_wiki_tools_name_their_bounds(listed):
    tools = {tool.name: tool for tool in await listed(toolsets=("wiki",))}
    assert len(tools) == 6
    assert all({"owner", "repo"} <= set(tool.input_schema["required"]) for tool in tools.values())
    for name, words in {
        "list_wiki_pages": ("page", "limit"),
        "get_wiki_revisions": ("page", "limit"),
        "get_wiki_page": ("start_line", "end_line", "total_lines"),
        "create_wiki_page": ("page_name",),
        "update_wiki_page": ("last_commit_sha", "window"),
    }.items():
        assert all(word in tools[name].description for word in words)
