import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, Literal

import pytest

from anyforge.engine.arguments.parsing import parse_call
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import FromUrl, MergeRequestNumber, Since, Until, Verbatim
from anyforge.errors import ToolError
from anyforge.results import Paging, Project
from anyforge.settings import Instance, Settings
from anyforge.text.lines import LineRange

LAB = Instance("lab", "gitlab", "https://lab.example.com")
JO = Instance("jo", "forgejo", "https://jo.example.com")
tool = Tool("sample", "core")


@dataclass
class Change:
    path: str
    content: Verbatim | None = None


@tool.action(Effect.READ)
async def list_(
    ctx,
    paging: Paging,
    project: Project | None = None,
    state: Literal["open", "closed"] = "open",
    labels: list[str] | None = None,
    draft: bool | None = None,
    since: Since | None = None,
    until: Until | None = None,
): ...


@tool.action(Effect.DESTRUCTIVE, check="list")
async def merge(ctx, project: Project, number: MergeRequestNumber, changes: list[Change] | None = None): ...


@tool.action(Effect.READ)
async def file(
    ctx,
    project: Project,
    lines: LineRange,
    path: Annotated[str, FromUrl("file", "path")],
    ref: Annotated[str, FromUrl("file", "ref")] = "",
): ...


def call(*instances, **arguments):
    return parse_call(tool, arguments, Settings(instances or (LAB,)))


def refusal(*instances, **arguments):
    with pytest.raises(ToolError) as caught:
        call(*instances, **arguments)
    return str(caught.value)


def test_untidy_input_means_the_same_as_clean_input():
    clean = call(action="list", projectId="a/b", per_page=5, state="open", labels=["x", "y z"], draft=True)
    assert call(Action="LIST", project_id="a%2Fb", limit="5", STATE="Opened", labels="x, y z", draft="True") == clean
    assert call(action="list", owner="a", repo="b", perPage=5.0, state="open", labels='["x","y z"]', draft=1) == clean


def test_filler_changes_nothing():
    filler = {"state": "", "labels": [], "page": 0, "draft": False, "since": None, "changes": [{"path": ""}]}
    assert call(action="merge", projectId="a/b", number=1, **filler) == call(action="merge", projectId="a/b", number=1)


def test_empty_text_is_kept_only_where_it_is_a_value():
    (values,) = call(action="merge", projectId="a/b", number=1, changes=[{"Path": "a", "content": ""}]).interpretations
    assert values["changes"] == [Change("a", "")]


def test_a_bare_date_covers_its_whole_day():
    (values,) = call(action="list", since="2026/1/31", until="2026-01-31").interpretations
    assert values["since"] == datetime(2026, 1, 31, tzinfo=UTC)
    assert values["until"] == datetime(2026, 1, 31, 23, 59, 59, tzinfo=UTC)
    assert call(action="list", since="2026-01-31 02:00+02:00").interpretations[0]["since"] == values["since"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({}, "needs action: use one of list, merge, file"),
        ({"action": "list", "colour": None}, "Unknown argument 'colour'"),
        ({"action": "list", "number": 3}, "sample list does not take number"),
        ({"action": "merge", "projectId": "a/b"}, "Missing number.\nsample merge needs projectId, number, and takes"),
        ({"action": "list", "since": "01/02/2026"}, "year first"),
        ({"action": "list", "page": -1}, "not negative"),
        ({"action": "list", "page": True}, "whole number"),
        ({"action": "list", "draft": "maybe"}, "true or false"),
        ({"action": "list", "limit": 5, "per_page": 6}, "given twice"),
        ({"action": "list", "per_page": 1001}, "at most 1000"),
        ({"action": "list", "projectId": "a/b", "owner": "a", "repo": "c"}, "contradict"),
        ({"action": "list", "projectId": "a/.."}, "is not a project"),
        ({"action": "list", "labels": ["\ud800"]}, "labels cannot be"),
        ({"action": "merge", "projectId": "a/b", "number": "#3"}, "names an issue"),
        ({"action": "merge", "projectId": f"{LAB.url}/a/b/-/issues/3"}, "names an issue"),
        ({"action": "merge", "projectId": f"{LAB.url}/a/b/-/merge_requests/3", "number": 4}, "the URL says 3"),
        ({"action": "merge", "projectId": "a/c", "number": f"{LAB.url}/a/b/-/merge_requests/3"}, "contradict"),
        ({"action": "merge", "projectId": "a/b", "number": 1, "changes": [{"path": "a", "mode": 1}]}, "'mode'"),
        ({"action": "list", "labels": ["x" * 11_000_000]}, "pass the limit"),
        ({"action": "list", "labels": json.loads("[" * 30 + "]" * 30)}, "nested"),
    ],
)
def test_bad_input_is_named(arguments, words):
    assert words in refusal(**arguments)


def test_a_sigil_is_read_as_its_forge_writes_it():
    assert call(action="merge", projectId="a/b!3").interpretations == [{"number": 3}]
    assert call(JO, action="merge", projectId="a/b", number="#3").interpretations == [{"number": 3}]


def test_a_file_url_gives_each_place_where_its_ref_could_end():
    url = f"{LAB.url}/a/b/-/blob/fix/login/app.py#L3-4"
    interpretations = call(action="file", projectId=url).interpretations
    assert [(values["ref"], values["path"]) for values in interpretations] == [
        ("fix", "login/app.py"),
        ("fix/login", "app.py"),
    ]
    assert interpretations[0]["lines"] == LineRange(3, 4)
    assert call(action="file", path=url, ref="fix/login").interpretations == interpretations[1:]


def test_the_default_project_yields_to_any_other():
    home = replace(LAB, default_project="team/app")
    default = call(home, action="list")
    assert (default.project, default.project_is_default) == ("team/app", True)
    assert call(home, action="list", projectId="a/b").project == "a/b"
    assert call(home, action="list", projectId="*").project is None
    assert "Missing projectId" in refusal(home, action="merge", projectId="*", number=1)


def test_with_several_forges_nothing_is_guessed():
    assert call(LAB, JO, action="list", projectId=f"{JO.url}/a/b").instance is JO
    assert call(LAB, JO, action="list", projectId="a/b", forge="JO").instance is JO
    assert "Pass forge (lab, jo)" in refusal(LAB, JO, action="list", projectId="a/b")
    assert "contradict" in refusal(LAB, JO, action="list", projectId=f"{JO.url}/a/b", forge="lab")


def test_with_no_forge_a_call_explains_the_set_up():
    with pytest.raises(ToolError, match="GITLAB_URL"):
        parse_call(tool, {"action": "list"}, Settings())


@pytest.mark.parametrize("filler", [0, False])
def test_zero_and_false_are_never_text_or_a_word(filler):
    assert call(action="list", state=filler, labels=filler, since=filler, projectId=filler) == call(action="list")
    (values,) = call(
        action="merge", projectId="a/b", number=1, changes=[{"path": "a", "content": filler}]
    ).interpretations
    assert values["changes"] == [Change("a")]


def test_a_merge_request_as_other_tools_name_it():
    clean = call(action="merge", projectId="a/b", number=3)
    assert call(action="merge", number="a/b!3") == clean
    assert call(action="merge", url=f"{LAB.url}/a/b/-/merge_requests/3") == clean
    assert call(action="merge", owner="a", repo="b", pullNumber=3) == clean


def test_an_object_stands_for_a_list_of_pairs():
    assert call(action="list", labels={"A": "x,y", "B": True}) == call(action="list", labels=["A=x,y", "B=true"])
