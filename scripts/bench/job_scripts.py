"""Each whole job in the fewest calls that each server allows, and the check of what it leaves on the forge.

A script uses only what the request states and what an earlier result has shown.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bench import content, seed
from bench.clients import Reply, Stdio
from bench.processes import BenchError
from bench.seed import Project
from bench.servers import GITEA_MCP, OURS, TOOLKIT
from bench.tokens import compact, tokens

RECENT = 5
TRIAGE_LABEL, TRIAGE_REMARK = "priority-high", "Thanks, I can reproduce it. We will quote the field in 1.1."
BRANCH, TITLE, OLD, NEW = "timeout-60", "Double the timeout", "TIMEOUT_SECONDS = 30", "TIMEOUT_SECONDS = 60"
INLINE = {content.MODULES[0]: "Could this be a setting?", content.MODULES[1]: "Please share this constant."}
OLD_LINE, NEW_LINE = "reading 57 by more than two percent", "reading 57 by more than one percent"
TAG = "v1.1.0"
UNRELEASED = content.COMMIT_SUBJECTS[content.COMMIT_SUBJECTS.index(seed.TAGGED_SUBJECT) + 1 :]
NOTES = "".join(f"- {subject}\n" for subject in UNRELEASED)
ISSUE_TEXTS = ("two harbours", *seed.REMARKS)


@dataclass
class Agent:
    client: Stdio
    project: Project
    url: str
    exchanges: list[tuple[str, Reply]] = field(default_factory=list)

    async def call(self, tool: str, *facts: str, **arguments: object) -> str:
        reply = await self.client.call(tool, arguments)
        self.exchanges.append((tool + compact(arguments), reply))
        return reply.showing(*facts).text

    async def by_path(self, tool: str, *facts: str, **arguments: object) -> str:
        return await self.call(tool, *facts, projectId=self.project.path, **arguments)

    async def by_name(self, tool: str, *facts: str, **arguments: object) -> str:
        return await self.call(tool, *facts, owner=content.OWNER, repo=self.project.name, **arguments)

    def text_tokens(self) -> int:
        return sum(tokens(sent) + reply.text_tokens() for sent, reply in self.exchanges)

    def structured_tokens(self) -> int:
        return sum(reply.structured_tokens() for _, reply in self.exchanges)


Script = Callable[[Agent], Awaitable[None]]


@dataclass(frozen=True)
class Job:
    title: str
    allowed_calls: int
    scripts: dict[str, Script]
    """By server. One that is missing cannot do the job."""
    is_done: Callable[[Project], bool] = lambda _: True
    shortfalls: dict[str, str] = field(default_factory=dict)


def number_after(pattern: str, text: str) -> int:
    if not (found := re.search(pattern + r"(\d+)", text)):
        raise BenchError(f"No {pattern} in: {text[:1000]}")
    return int(found[1])


async def orient(agent: Agent) -> None:
    facts = ("main", "Makefile", "polls pressure gauges", content.COMMIT_SUBJECTS[-1])
    await agent.call("browse_projects", *facts, action="overview", projectId=f"{agent.url}/{agent.project.path}")


async def orient_toolkit(agent: Agent) -> None:
    await agent.by_name("gitea_get_repo", "main")
    await agent.by_name("gitea_list_files", "Makefile")
    await agent.by_name("gitea_get_file", "polls pressure gauges", filePath="README.md")
    await agent.by_name("gitea_list_commits", content.COMMIT_SUBJECTS[-1], limit=RECENT)
    await agent.by_name("gitea_get_commit_status", ref="main")
    await agent.by_name("gitea_list_pulls", seed.REVIEWED_TITLE, limit=RECENT)


async def triage(agent: Agent) -> None:
    await agent.by_path("browse_issues", *ISSUE_TEXTS, action="get", number=seed.DISCUSSED)
    await agent.by_path(
        "manage_issue",
        action="update",
        number=seed.DISCUSSED,
        add_labels=[TRIAGE_LABEL],
        assignees=["bob"],
        milestone=content.MILESTONE,
        comment=TRIAGE_REMARK,
    )


async def triage_toolkit(agent: Agent) -> None:
    await agent.by_name("gitea_get_issue", ISSUE_TEXTS[0], "bug", index=seed.DISCUSSED)
    await agent.by_name("gitea_list_issue_comments", *seed.REMARKS, index=seed.DISCUSSED)
    await agent.by_name("gitea_update_issue", index=seed.DISCUSSED, labels=["bug", TRIAGE_LABEL], assignees=["bob"])
    await agent.by_name("gitea_comment_issue", index=seed.DISCUSSED, body=TRIAGE_REMARK)


async def triage_gitea_mcp(agent: Agent) -> None:
    await agent.by_name("get_issue", *ISSUE_TEXTS, "bug", issue_number=seed.DISCUSSED)
    milestone = number_after(r'"id": ?', await agent.by_name("list_milestones", content.MILESTONE))
    fields = {"labels": ["bug", TRIAGE_LABEL], "assignees": ["bob"], "milestone": milestone}
    await agent.by_name("update_issue", issue_number=seed.DISCUSSED, **fields)
    await agent.by_name("add_comment", issue_number=seed.DISCUSSED, body=TRIAGE_REMARK)


def is_triaged(project: Project) -> bool:
    issue, comments = project.get(f"/issues/{seed.DISCUSSED}"), project.get(f"/issues/{seed.DISCUSSED}/comments")
    milestone = None if project.name == TOOLKIT_PROJECT else content.MILESTONE
    return bool(
        {label["name"] for label in issue["labels"]} == {"bug", TRIAGE_LABEL}
        and [person["login"] for person in issue["assignees"]] == ["bob"]
        and (issue["milestone"] or {}).get("title") == milestone
        and [comment["body"] for comment in comments] == [*seed.REMARKS, TRIAGE_REMARK]
    )


def edited(path: str) -> str:
    return content.module(path).replace(OLD, NEW)


async def edit(agent: Agent) -> None:
    await agent.by_path("get_file_content", *map(content.module, content.MODULES), paths=content.MODULES)
    files = [{"op": "update", "path": path, "old_text": OLD, "content": NEW} for path in content.MODULES]
    await agent.by_path("commit_files", branch=BRANCH, start_ref="main", message=TITLE, files=files)
    await agent.by_path("manage_merge_request", action="create", source_branch=BRANCH, title=TITLE)


async def edit_toolkit(agent: Agent) -> None:
    for path in content.MODULES:
        await agent.by_name("gitea_get_file", OLD, filePath=path)
    for path in content.MODULES:
        onto = {"branch": "main", "newBranch": BRANCH} if path == content.MODULES[0] else {"branch": BRANCH}
        await agent.by_name("gitea_commit_file", filePath=path, content=edited(path), message=TITLE, **onto)
    await agent.by_name("gitea_create_pull", head=BRANCH, base="main", title=TITLE)


async def edit_gitea_mcp(agent: Agent) -> None:
    for path in content.MODULES:
        await agent.by_name("read_file", OLD, path=path)
    await agent.by_name("create_branch", new_branch_name=BRANCH)
    for path in content.MODULES:
        await agent.by_name("commit_changes", branch=BRANCH, path=path, content=edited(path), message=TITLE)
    await agent.by_name("create_pr", head=BRANCH, base="main", title=TITLE)


def is_proposed(project: Project) -> bool:
    texts = [project.get(f"/raw/{path}?ref={BRANCH}") for path in content.MODULES]
    return bool(texts == list(map(edited, content.MODULES)) and project.get(f"/pulls/main/{BRANCH}")["title"] == TITLE)


async def review(agent: Agent) -> None:
    await agent.by_path("browse_merge_requests", *content.MODULES, "= 90", action="diff", number=seed.REVIEWED)
    comments = [{"path": path, "line": 3, "body": body} for path, body in INLINE.items()]
    fields = {"verdict": "request_changes", "comment": "Two small things.", "comments": comments}
    await agent.by_path("manage_merge_request", action="review", number=seed.REVIEWED, **fields)


def is_reviewed(project: Project) -> bool:
    (made,) = project.get(f"/pulls/{seed.REVIEWED}/reviews")
    comments = project.get(f"/pulls/{seed.REVIEWED}/reviews/{made['id']}/comments")
    on_line_3 = {comment["path"]: comment["body"] for comment in comments if comment["position"] == 3}
    return bool(made["state"] == "REQUEST_CHANGES" and on_line_3 == INLINE)


async def fix_wiki(agent: Agent) -> None:
    await agent.by_name("get_wiki_page", OLD_LINE, page_name=seed.LONG_PAGE)
    await agent.by_name("update_wiki_page", page_name=seed.LONG_PAGE, old_text=OLD_LINE, content=NEW_LINE)


def is_fixed(project: Project) -> bool:
    return project.wiki_text(seed.LONG_PAGE) == seed.WIKI[seed.LONG_PAGE].replace(OLD_LINE, NEW_LINE)


async def find_in_wiki(agent: Agent) -> None:
    await agent.by_path("search", seed.PAGE_WITH_WORD, scope="wiki", query=seed.WORD)


async def release(agent: Agent) -> None:
    await agent.by_path("browse_commits", *UNRELEASED, action="compare")
    await agent.by_path("manage_refs", action="create_release", tag=TAG, title=TAG, description=NOTES)


async def release_gitea_mcp(agent: Agent) -> None:
    await agent.by_name("list_releases", seed.LAST_TAG, limit=1)
    await agent.by_name("create_release", tag_name=TAG, name=TAG, body=NOTES, target_commitish="main")


def is_released(project: Project) -> bool:
    at_head = project.get(f"/tags/{TAG}")["commit"]["sha"] == project.get("/branches/main")["commit"]["id"]
    return bool(at_head and project.get(f"/releases/tags/{TAG}")["body"].strip() == NOTES.strip())


async def diagnose(agent: Agent) -> None:
    await agent.by_path("browse_pipelines", seed.CAUSE, action="diagnose", ref="main")


async def diagnose_toolkit(agent: Agent) -> None:
    run = number_after("run id `", await agent.by_name("gitea_list_action_runs", branch="main", limit=1))
    job = number_after(r"`test`.job id `", await agent.by_name("gitea_get_action_run", run_id=run))
    await agent.by_name("gitea_get_job_logs", seed.CAUSE, job_id=job, tail_lines=30)


TOOLKIT_PROJECT = "tideline-2"
PROJECTS = {OURS.name: "tideline-1", TOOLKIT.name: TOOLKIT_PROJECT, GITEA_MCP.name: "tideline-3"}
JOBS = (
    Job("Get oriented in a repository", 1, {OURS.name: orient, TOOLKIT.name: orient_toolkit}),
    Job(
        "Triage an issue",
        2,
        {OURS.name: triage, TOOLKIT.name: triage_toolkit, GITEA_MCP.name: triage_gitea_mcp},
        is_triaged,
        {TOOLKIT.name: "sets no milestone"},
    ),
    Job(
        "Edit three files and open a merge request",
        3,
        {OURS.name: edit, TOOLKIT.name: edit_toolkit, GITEA_MCP.name: edit_gitea_mcp},
        is_proposed,
        dict.fromkeys((TOOLKIT.name, GITEA_MCP.name), "three commits"),
    ),
    Job("Review with inline comments", 2, {OURS.name: review}, is_reviewed),
    Job("Read a long wiki page and fix one line", 2, {OURS.name: fix_wiki}, is_fixed),
    Job("Find the wiki page that mentions a word", 1, {OURS.name: find_in_wiki}),
    Job(
        "Cut a release from the commits since the last tag",
        2,
        {OURS.name: release, GITEA_MCP.name: release_gitea_mcp},
        is_released,
        {GITEA_MCP.name: "cannot list the commits, so is given the notes"},
    ),
    Job("Say why CI failed", 1, {OURS.name: diagnose, TOOLKIT.name: diagnose_toolkit}),
)
