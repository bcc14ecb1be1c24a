"""Cross every action with every kind of URL. What the URL selects reaches the handler, or the call is refused."""

import dataclasses
from typing import Literal, get_args, get_origin

import pytest

from anyforge.engine.arguments.parsing import parse_call
from anyforge.engine.parameters import PROJECT, AnyPage
from anyforge.errors import ToolError
from anyforge.forges.locations import locate
from anyforge.forges.urls import UrlKind
from anyforge.settings import Instance, Settings
from samples import ACTIONS

LAB, JO = "https://lab.example.com/a/b/-", "https://jo.example.com/a/b"
SETTINGS = Settings(
    (Instance("lab", "gitlab", "https://lab.example.com"), Instance("jo", "forgejo", "https://jo.example.com")),
    default_instance="lab",
)
SHA, UUID = "7707" * 10, "77077707-0000-0000-0000-000000000000"
# Whatever a URL selects holds 7707, which nothing else in a call does.
URLS = [
    *("a/b#7707", "a/b!7707"),
    *(f"{LAB}/{page}" for page in ("issues/7707", "merge_requests/7707", "pipelines/7707", "jobs/7707")),
    *(f"{JO}/{page}" for page in ("issues/7707", "pulls/7707", "actions/runs/7707", "actions/runs/7707/jobs/0")),
    *(f"{LAB}/{page}" for page in ("issues?search=7707", "merge_requests?search=7707", "pipelines?ref=v7707")),
    *(f"{JO}/{page}" for page in ("issues?q=7707", "pulls?q=7707", "actions?branch=v7707", "search?q=7707")),
    *(f"{LAB}/{page}" for page in (f"commit/{SHA}", "compare/main...v7707", "tree/v7707", "blob/v7707/a.py#L3")),
    *(f"{JO}/{page}" for page in (f"commit/{SHA}", "compare/main...v7707", "src/tag/v7707/a.py", "commits/v7707")),
    *(f"{LAB}/{page}" for page in ("commits/v7707", "wikis/7707", "tags/v7707", f"uploads/{SHA[:32]}/a.png")),
    *(f"{JO}/{page}" for page in ("wiki/7707", "releases/tag/v7707", f"attachments/{UUID}", "milestone/7707")),
    *(f"{LAB}/{page}" for page in ("environments/7707", "pipeline_schedules/7707/edit", "branches?search=7707")),
]


def example(kind):
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    if get_origin(kind) is list:
        return [example(get_args(kind)[0])]
    return {"op": "delete", "path": "a"} if dataclasses.is_dataclass(kind) else {int: 1, bool: True}.get(kind, "a")


def parse(label, project, **more):
    """Parse a call that has the required arguments, less those that a URL could supply."""
    tool, action = ACTIONS[label]
    needed = [p for p in action.parameters.values() if p.required and not p.from_urls and p.name != PROJECT]
    arguments = {"action": action.name} if tool.has_actions else {}
    arguments |= {parameter.name: example(parameter.type) for parameter in needed}
    return parse_call(tool, arguments | {"projectId": project} | more, SETTINGS)


def test_every_kind_of_url_is_tried():
    assert {locate(url, SETTINGS.instances).kind for url in URLS} - {None} == set(get_args(UrlKind))


@pytest.mark.parametrize("label", [label for label, (_, action) in ACTIONS.items() if PROJECT in action.parameters])
def test_a_url_is_applied_or_refused(label):
    _, action = ACTIONS[label]
    for url in URLS:
        try:
            call = parse(label, url)
        except ToolError:
            continue
        is_applied = all("7707" in str(values) for values in call.interpretations)
        assert is_applied or action.marked(AnyPage), f"{label} ignores {url}"


def test_an_action_that_takes_any_page_has_no_ref_to_default():
    for label, (_, action) in ACTIONS.items():
        published = {name for name, parameter in action.parameters.items() if parameter.published}
        assert not (action.marked(AnyPage) and {"ref", "ref_name"} & published), label


@pytest.mark.parametrize("url", ["a/b!7707", f"{LAB}/pipelines/7707", f"{JO}/actions/runs/7707/jobs/0"])
@pytest.mark.parametrize("label", ["manage_refs create_tag", "manage_refs create_release"])
def test_no_default_branch_stands_in_for_a_page(label, url):
    with pytest.raises(ToolError, match=r"cannot apply. Give the project alone \(.a/b.\)"):
        parse(label, url, tag="v1")
    assert parse(label, url, tag="v1", ref="dev").interpretations == [{"tag": "v1", "ref": "dev"}]


@pytest.mark.parametrize("url", ["a/b!7707", f"{LAB}/pipelines/7707"])
def test_a_base_leaves_the_head_of_a_comparison_to_default(url):
    with pytest.raises(ToolError, match="cannot apply"):
        parse("browse_commits compare", url, base="v1")
    assert parse("browse_commits compare", url, head="dev").interpretations[0]["head"] == "dev"


def test_a_files_lines_are_not_taken_for_those_of_another_text():
    (values,) = parse("get_wiki_page", f"{LAB}/blob/main/a.py#L3", page_name="Home").interpretations[:1]
    assert "3" not in str(values)


@pytest.mark.parametrize(
    ("label", "url", "part"),
    [
        ("browse_commits list", f"{LAB}/blob/main/a.py#L3-9", "start line"),
        ("browse_pipelines diagnose", f"{JO}/actions/runs/4/attempts/1", "attempts/1"),
    ],
)
def test_a_part_that_would_narrow_the_answer_is_refused(label, url, part):
    with pytest.raises(ToolError, match=part):
        parse(label, url)
