"""Whatever in a pasted URL selects something is applied or refused."""

from typing import Annotated

import pytest

from anyforge.engine.arguments.parsing import parse_call
from anyforge.engine.declare import Effect, Tool
from anyforge.engine.parameters import FromUrl
from anyforge.errors import ToolError
from anyforge.features.ci.tools.control import manage_pipeline
from anyforge.features.ci.tools.reading import browse_pipelines
from anyforge.features.merge_requests.tools.editing import manage_merge_request
from anyforge.forges.locations import locate
from anyforge.results import Paging, Project
from anyforge.settings import Instance, Settings

LAB, JO = "https://lab.example.com/a/b", "https://jo.example.com/a/b"
JO_API = "https://jo.example.com/api/v1/repos/a/b"
SETTINGS = Settings(
    (
        Instance("lab", "gitlab", "https://lab.example.com", default_project="x/y", aliases=("code.example.org",)),
        Instance("jo", "forgejo", "https://jo.example.com", aliases=("https://www.example.org/git",)),
    )
)
probe = Tool("probe", "core")


@probe.action(Effect.READ)
async def file(
    ctx,
    project: Project,
    ref: Annotated[str, FromUrl("file", "ref")] = "",
    path: Annotated[str, FromUrl("file", "path")] = "",
): ...


@probe.action(Effect.READ)
async def issues(
    ctx,
    project: Project,
    paging: Paging,
    state: Annotated[str, FromUrl("issues", "state")] = "",
    labels: Annotated[list[str], FromUrl("issues", "labels")] | None = None,
): ...


@probe.action(Effect.READ)
async def compare(
    ctx,
    project: Project,
    base: Annotated[str, FromUrl("compare", "base")] = "",
    head: Annotated[str, FromUrl("compare", "head")] = "",
    straight: Annotated[bool, FromUrl("compare", "straight")] = False,
): ...


@probe.action(Effect.READ)
async def request(ctx, project: Project, number: Annotated[int, FromUrl("merge_request", "number")]): ...


def read(action, url, **arguments):
    call = parse_call(probe, {"action": action, "projectId": url, **arguments}, SETTINGS)
    assert call.project == "a/b"
    return {name: value for name, value in call.interpretations[0].items() if name != "paging"}


@pytest.mark.parametrize(
    ("action", "url", "arguments"),
    [
        ("file", f"{JO}/src/branch/2.0/v.txt", {"ref": "refs/heads/2.0", "path": "v.txt"}),
        ("file", f"{JO}/raw/tag/2.0/v.txt", {"ref": "refs/tags/2.0", "path": "v.txt"}),
        ("file", f"{JO}/src/main/v.txt?display=source", {"ref": "main", "path": "v.txt"}),
        ("file", f"{JO}/src/commit/abc1234/d/v.txt", {"ref": "abc1234", "path": "d/v.txt"}),
        ("file", f"{JO}/releases/tag/2.0", {"ref": "refs/tags/2.0"}),
        ("file", f"{JO}/issues", {}),
        ("file", f"{JO}/commits/branch/dev/v.txt", {"ref": "refs/heads/dev", "path": "v.txt"}),
        ("file", f"{LAB}/-/blob/2.0/v.txt?ref_type=heads&plain=1", {"ref": "refs/heads/2.0", "path": "v.txt"}),
        ("file", f"{LAB}/blob/2.0/v.txt", {"ref": "2.0", "path": "v.txt"}),
        ("file", f"{LAB}/-/commits/dev?ref_type=heads", {"ref": "refs/heads/dev"}),
        (
            "issues",
            f"{JO}/issues?q=&type=all&state=closed&labels=&milestone=0&assignee=0&poster=0",
            {"state": "closed"},
        ),
        ("issues", f"{LAB}/-/issues/?label_name[]=a&label_name[]=b&first_page_size=20", {"labels": ["a", "b"]}),
        ("issues", f"{LAB}/-/issues?state=opened&utm_source=mail", {"state": "open"}),
        ("compare", f"{JO}/compare/main..work", {"base": "main", "head": "work", "straight": True}),
        ("compare", f"{JO}/compare/v1.0...v1.1", {"base": "v1.0", "head": "v1.1"}),
        ("compare", f"{JO}/compare/work", {"base": "HEAD", "head": "work"}),
        ("compare", f"{LAB}/-/compare?from=v1&to=main", {"base": "v1", "head": "main"}),
        ("compare", f"{LAB}/-/compare/v1...main?straight=true", {"base": "v1", "head": "main", "straight": True}),
        ("request", "https://code.example.org:8443/a/b/-/merge_requests/4", {"number": 4}),
        ("request", "https://www.example.org/git/a/b/pulls/4/files?style=split", {"number": 4}),
        ("file", "git@code.example.org:a/b.git", {}),
    ],
)
def test_what_a_url_selects_is_applied(action, url, arguments):
    assert read(action, url) == arguments


@pytest.mark.parametrize(
    ("action", "url", "named"),
    [
        ("issues", f"{JO}/issues?labels=7", "labels=7"),
        ("issues", f"{JO}/issues?page=3", "page=3"),
        ("issues", f"{JO}/milestone/3", "milestone/3"),
        ("issues", f"{JO}/pulls?state=closed", "state=closed"),
        ("issues", f"{LAB}/-/issues?not[label_name][]=bug", "not[label_name]"),
        ("issues", f"{LAB}/-/issues?search=crash", "search=crash"),
        ("issues", "https://lab.example.com/groups/a/-/issues", "the group a"),
        ("request", f"{LAB}/-/merge_requests/4/diffs?commit_id=abc1234", "commit_id=abc1234"),
        ("request", f"{JO}/pulls/4/commits/abc1234", "commits/abc1234"),
        ("compare", f"{JO}/compare/main...bob:work", "bob:work"),
        ("compare", f"{LAB}/-/compare/a...b?from_project_id=9", "from_project_id=9"),
        ("file", f"{JO}/raw/blob/abc1234", "raw/blob"),
        ("file", f"{JO}/compare/a...b", "names a comparison"),
        ("file", f"{JO}/pulls/4/files", "names a merge request"),
        ("file", f"{JO}/actions?ref=dev", "ref=dev"),
        ("issues", f"{LAB}/-/boards?label_name[]=bug", "label_name[]=bug"),
        ("issues", f"{JO}/activity/monthly", "activity/monthly"),
        ("issues", "https://jo.example.com/org/a/issues/team", "the group a"),
    ],
)
def test_what_an_action_cannot_apply_is_refused_by_name(action, url, named):
    with pytest.raises(ToolError) as refusal:
        read(action, url)
    assert named in str(refusal.value)


def test_a_bare_name_beside_a_url_keeps_the_urls_marker():
    assert read("file", f"{JO}/src/branch/2.0", ref="2.0") == {"ref": "refs/heads/2.0"}
    with pytest.raises(ToolError, match="contradict"):
        read("file", f"{JO}/src/branch/2.0", ref="refs/tags/2.0")


@pytest.mark.parametrize(
    ("url", "given", "source", "target"),
    [
        (f"{JO}/compare/stable...work", {}, "work", "stable"),
        (f"{JO}/pulls/new/work", {"target_branch": "stable"}, "work", "stable"),
        (f"{LAB}/-/merge_requests/new?merge_request%5Bsource_branch%5D=work", {}, "work", "HEAD"),
        (f"{LAB}/-/merge_requests/new?merge_request[target_branch]=stable", {"head": "work"}, "work", "stable"),
    ],
)
def test_the_page_that_proposes_a_merge_request_gives_its_branches(url, given, source, target):
    call = parse_call(manage_merge_request, {"action": "create", "projectId": url, "title": "T", **given}, SETTINGS)
    assert call.interpretations == [{"title": "T", "source_branch": source, "target_branch": target}]


def test_a_pipeline_starts_on_what_its_page_names():
    def run(url):
        return parse_call(manage_pipeline, {"action": "run", "projectId": url}, SETTINGS).interpretations

    assert run(f"{LAB}/-/pipelines/new?ref=dev") == [{"ref": "dev"}]
    assert run(f"{JO}/actions?workflow=ci.yml&actor=0&status=0") == [{"workflow": "ci.yml"}]


@pytest.mark.parametrize("url", [f"{LAB}/-/jobs/artifacts/v1/raw/a?job=b", f"{JO_API}/actions/runs/4"])
def test_a_url_that_would_be_taken_for_another_run_is_refused(url):
    with pytest.raises(ToolError, match="cannot apply"):
        parse_call(browse_pipelines, {"action": "artifacts", "projectId": url}, SETTINGS)


def test_a_subgroup_may_be_named_like_a_page():
    assert locate("https://lab.example.com/a/tree/b/-/tree/main", SETTINGS.instances).project == "a/tree/b"
    assert locate("https://lab.example.com/a/tree/b", SETTINGS.instances).project == "a/tree/b"
