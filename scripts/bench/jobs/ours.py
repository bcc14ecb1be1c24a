"""Script each job with anyforge.

Here and for the peers, a script uses only what the request or an earlier result shows. Where we search and replace
a passage, the peers read the whole text, since their writes take nothing less.
"""

from bench import content, seed
from bench.jobs import story
from bench.jobs.agent import Agent, shown
from bench.processes import BenchError

BROWSE, MANAGE = "browse_merge_requests", "manage_merge_request"


async def orient(agent: Agent) -> None:
    url = f"{agent.link.url}/{agent.scene.shared.quiet}"
    await agent.call("browse_projects", *story.ORIENTATION, action="overview", projectId=url)


async def triage(agent: Agent) -> None:
    issue = {"projectId": agent.scene.project, "number": seed.DISCUSSED}
    await agent.call("browse_issues", *story.ISSUE_TEXTS, action="get", **issue)
    fields = {"add_labels": [story.TRIAGE_LABEL], "assignees": ["bob"], "milestone": content.MILESTONE}
    await agent.call("manage_issue", action="update", **issue, **fields, comment=story.TRIAGE_REMARK)


async def edit(agent: Agent) -> None:
    """Asked: double the timeout in these three modules. Its name and value are not given."""
    project, paths = agent.scene.project, content.MODULES
    await agent.call("search", story.OLD, *paths, projectId=project, scope="code", query="timeout")
    files = [{"op": "update", "path": path, "old_text": story.OLD, "content": story.NEW} for path in paths]
    onto = {"branch": story.BRANCH, "start_ref": "main"}
    await agent.call("commit_files", projectId=project, **onto, message=story.TITLE, files=files)
    await agent.call(MANAGE, action="create", projectId=project, source_branch=story.BRANCH, title=story.TITLE)


async def review(agent: Agent) -> None:
    request = {"projectId": agent.scene.project, "number": agent.scene.reviewed.number}
    await agent.call(BROWSE, *content.MODULES, "= 90", action="diff", **request)
    comments = [{"path": path, "line": story.INLINE_LINE, "body": body} for path, body in story.INLINE.items()]
    fields = {"verdict": "request_changes", "comment": story.VERDICT_REMARK, "comments": comments}
    await agent.call(MANAGE, action="review", **request, **fields)


async def fix_wiki(agent: Agent) -> None:
    """Asked: on this page, make the tolerance for reading 57 one percent. Its wording is not given."""
    owner, repo = agent.scene.project.split("/")
    page = {"owner": owner, "repo": repo, "page_name": seed.LONG_PAGE}
    await agent.call("search", story.OLD_LINE, projectId=agent.scene.project, scope="wiki", query="reading 57")
    await agent.call("update_wiki_page", **page, old_text=story.OLD_LINE, content=story.NEW_LINE)


async def find_in_wiki(agent: Agent) -> None:
    await agent.call("search", seed.PAGE_WITH_WORD, projectId=agent.scene.shared.quiet, scope="wiki", query=seed.WORD)


async def release(agent: Agent) -> None:
    project = agent.scene.project
    await agent.call("browse_commits", *story.UNRELEASED, action="compare", projectId=project)
    fields = {"tag": story.TAG, "title": story.TAG, "description": story.NOTES}
    await agent.call("manage_refs", action="create_release", projectId=project, **fields)


async def diagnose(agent: Agent) -> None:
    await agent.call(
        "browse_pipelines", seed.CAUSE, action="diagnose", projectId=agent.scene.shared.failing, ref="main"
    )


async def blame(agent: Agent) -> None:
    where = {"projectId": agent.scene.shared.services[story.MERGED[story.BLAMED_TITLE]], "path": story.SERVICE_FILE}
    lines = {"start_line": story.BLAMED_LINE, "end_line": story.BLAMED_LINE}
    await agent.call("browse_commits", "merge_request", action="blame", **where, **lines)


async def search_group(agent: Agent) -> None:
    query = {"scope": "code", "query": story.REGEX, "regex": True}
    await agent.call("search", *story.MATCHING.values(), namespace=story.GROUP, **query)


async def since_review(agent: Agent) -> None:
    request = {"projectId": agent.scene.shared.force_pushed, "number": 1}
    text = await agent.call(BROWSE, story.AMENDED, action="diff", **request, base="my_review")
    if story.FROM_THE_TARGET in text:
        raise BenchError(f"The diff holds the target's own change: {text}")


async def land(agent: Agent) -> None:
    project, number = agent.scene.chores, agent.scene.behind.number
    head = shown(r"sha: (\w+)", await agent.call(MANAGE, action="update_branch", projectId=project, number=number))
    await agent.meanwhile(agent.scene.pass_ci)
    await agent.call("browse_pipelines", "success", action="get", projectId=project, ref=story.BEHIND_BRANCH, wait=300)
    await agent.call(MANAGE, action="merge", projectId=project, number=number, sha=head, delete_branch=True)


async def mergeable(agent: Agent) -> None:
    facts = (*story.OPEN_TITLES, "conflict", "failed")
    await agent.call(BROWSE, *facts, action="list", projectId=agent.scene.shared.busy, with_status=True)


async def _to_sweep(agent: Agent) -> list[int]:
    wanted = {"projectId": agent.scene.chores, "labels": [story.SWEPT_LABEL], "per_page": 50}
    text = await agent.call("browse_issues", action="list", **wanted)
    return list(range(1, int(shown(r"total: (\d+)", text)) + 1))


async def sweep(agent: Agent) -> None:
    numbers, fields = await _to_sweep(agent), {"add_labels": [story.TRIAGE_LABEL], "add_assignees": ["bob"]}
    await agent.call("manage_issue", action="update", projectId=agent.scene.chores, numbers=numbers, **fields)


async def merged_lately(agent: Agent) -> None:
    wanted = {"namespace": story.GROUP, "state": "merged", "date": "merged", "since": story.A_WEEK_AGO}
    await agent.call(BROWSE, *story.MERGED, action="list", **wanted)
