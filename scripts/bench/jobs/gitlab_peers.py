"""Script the jobs with zereight and jmrplens. Both mirror GitLab's routes, so one script serves both where it can."""

from collections.abc import Iterable

from bench import content, seed
from bench.clients import Call, Json
from bench.jobs import story
from bench.jobs.agent import Agent, require, shown
from bench.servers import ZEREIGHT

ID = r'"id": ?"?(\d+)'
# zereight's tool and the toolset that must first be turned on for it, and jmrplens's action.
STEPS = {
    "project": ("get_project", "", "project.get"),
    "tree": ("get_repository_tree", "", "repository.tree"),
    "file": ("get_file_contents", "", "repository.file_get"),
    "commits": ("list_commits", "", "repository.commit_list"),
    "pipelines": ("list_pipelines", "pipelines", "pipeline.list"),
    "requests": ("list_merge_requests", "", "merge_request.list"),
    "group's requests": ("list_group_merge_requests", "merge_requests", "merge_request.list_group"),
    "issues": ("list_issues", "", "issue.list"),
    "issue": ("get_issue", "", "issue.get"),
    "issue's notes": ("list_issue_discussions", "", "issue.note_list"),
    "update issue": ("update_issue", "", "issue.update"),
    "comment": ("create_issue_note", "", "issue.note_create"),
    "people": ("list_project_members", "", "project.list_users"),
    "milestones": ("list_milestones", "milestones", "project.milestone_list"),
    "branch": ("create_branch", "branches", ""),
    "commit": ("push_files", "repositories", "repository.commit_create"),
    "open request": ("create_merge_request", "", "merge_request.create"),
    "request": ("get_merge_request", "", "merge_request.get"),
    "diff": ("list_merge_request_diffs", "", "mr_review.changes_get"),
    "thread": ("create_merge_request_thread", "", "mr_review.discussion_create"),
    "page": ("get_wiki_page", "wiki", "wiki.get"),
    "update page": ("update_wiki_page", "wiki", "wiki.update"),
    "pages": ("list_wiki_pages", "wiki", ""),
    "search wiki": ("", "", "search.wiki"),
    "releases": ("list_releases", "releases", "release.list"),
    "release": ("create_release", "releases", "release.create"),
    "jobs": ("list_pipeline_jobs", "pipelines", "job.list"),
    "log": ("get_pipeline_job_output", "pipelines", "job.trace"),
    "blame": ("get_file_blame", "", "repository.file_blame"),
    "commit's requests": ("", "", "repository.commit_merge_requests"),
    "versions": ("list_merge_request_versions", "merge_requests", "mr_review.diff_versions_list"),
    "compare": ("get_branch_diffs", "merge_requests", "repository.compare"),
    "rebase": ("rebase_merge_request", "merge_requests", "merge_request.rebase"),
    "wait": ("wait_for_pipeline", "pipelines", "pipeline.wait"),
    "merge": ("merge_merge_request", "merge_requests", "merge_request.merge"),
}


class Peer:
    def __init__(self, agent: Agent, project: str | None) -> None:
        self.agent, self.at = agent, {"project_id": project} if project else {}
        self.is_zereight = agent.server == ZEREIGHT.name

    async def do(self, step: str, *facts: str, **arguments: object) -> str:
        require(text := await self.in_a_row([(step, arguments)]), *facts)
        return text

    async def in_a_row(self, steps: Iterable[Call]) -> str:
        steps = list(steps)
        await self._look_up({step for step, _ in steps})
        return await self.agent.in_a_row(self._call(step, self.at | arguments) for step, arguments in steps)

    def _call(self, step: str, arguments: Json) -> Call:
        tool, _, action = STEPS[step]
        if self.is_zereight:
            return tool, arguments
        confirmed = {"confirm": True} if step == "merge" else {}
        return "gitlab_execute_action", {"action": action, "params": arguments, **confirmed}

    async def _look_up(self, steps: set[str]) -> None:
        """Look up the tools for these steps. Each look-up finds the right thing first time, and is made once a job."""
        agent = self.agent
        names = {STEPS[step][1 if self.is_zereight else 2] for step in steps} - {""} - agent.looked_up
        agent.looked_up |= names
        if names and self.is_zereight:
            await agent.in_a_row(("discover_tools", {"category": name}) for name in sorted(names))
        elif names:
            finds = (("gitlab_find_action", {"query": name, "limit": 1}) for name in sorted(names))
            require(await agent.in_a_row(finds), *names)

    async def id_of_bob(self) -> int:
        return int(shown(ID, await self.do("people", "bob", **{"query" if self.is_zereight else "search": "bob"})))


async def orient(agent: Agent) -> None:
    recent = {"per_page": story.RECENT}
    steps: list[Call] = [
        ("project", {}),
        ("tree", {}),
        ("file", {"file_path": "README.md", "ref": "main"}),
        ("commits", recent),
        ("pipelines", {"per_page": 1}),
        ("requests", recent | {"state": "opened"}),
    ]
    require(await Peer(agent, agent.scene.shared.quiet).in_a_row(steps), *story.ORIENTATION)


async def triage(agent: Agent) -> None:
    peer, issue = Peer(agent, agent.scene.project), {"issue_iid": seed.DISCUSSED}
    require(await peer.in_a_row([("issue", issue), ("issue's notes", issue)]), *story.ISSUE_TEXTS, "bug")
    fields: Json = {"labels": ["bug", story.TRIAGE_LABEL], "assignee_ids": [await peer.id_of_bob()]}
    fields["milestone_id"] = int(shown(ID, await peer.do("milestones", content.MILESTONE)))
    await peer.in_a_row([("update issue", issue | fields), ("comment", issue | {"body": story.TRIAGE_REMARK})])


async def edit(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.project)
    require(await peer.in_a_row(("file", {"file_path": path, "ref": "main"}) for path in content.MODULES), story.OLD)
    files = [{"action": "update", "file_path": path, "content": story.edited(path)} for path in content.MODULES]
    if peer.is_zereight:
        await peer.do("branch", branch=story.BRANCH, ref="main")
    changes = {"files": files} if peer.is_zereight else {"actions": files, "start_branch": "main"}
    await peer.do("commit", branch=story.BRANCH, commit_message=story.TITLE, **changes)
    await peer.do("open request", source_branch=story.BRANCH, target_branch="main", title=story.TITLE)


async def review(agent: Agent) -> None:
    peer, request = Peer(agent, agent.scene.project), {"merge_request_iid": agent.scene.reviewed.number}
    require(text := await peer.in_a_row([("request", request), ("diff", request)]), *content.MODULES, "= 90")
    shas = {name: shown(rf'"{name}": ?"(\w+)', text) for name in ("base_sha", "start_sha", "head_sha")}
    place = shas | {"new_line": story.INLINE_LINE} | ({"position_type": "text"} if peer.is_zereight else {})
    inline = [
        ("thread", request | {"body": body, "position": place | {"new_path": path, "old_path": path}})
        for path, body in story.INLINE.items()
    ]
    await peer.in_a_row([*inline, ("thread", request | {"body": story.VERDICT_REMARK})])


async def fix_wiki(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.project)
    await peer.do("page", story.OLD_LINE, slug=seed.LONG_PAGE)
    await peer.do("update page", slug=seed.LONG_PAGE, content=story.FIXED_PAGE)


async def find_in_wiki(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.shared.quiet)
    if peer.is_zereight:
        await peer.do("pages", seed.WORD, with_content=True)
    else:
        await peer.do("search wiki", seed.PAGE_WITH_WORD, query=seed.WORD)


async def release(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.project)
    await peer.do("releases", seed.LAST_TAG, per_page=1)
    await peer.do("commits", *story.UNRELEASED, ref_name=f"{seed.LAST_TAG}..main")
    await peer.do("release", tag_name=story.TAG, name=story.TAG, description=story.NOTES, ref="main")


async def diagnose(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.shared.failing)
    pipeline = shown(ID, await peer.do("pipelines", ref="main", per_page=1))
    failed = await peer.do("jobs", pipeline_id=int(pipeline), scope="failed" if peer.is_zereight else ["failed"])
    tail = {"limit" if peer.is_zereight else "tail_lines": 30}
    await peer.do("log", seed.CAUSE, job_id=int(shown(ID, failed)), **tail)


async def blame(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.shared.services[story.MERGED[story.BLAMED_TITLE]])
    lines = {"range_start": story.BLAMED_LINE, "range_end": story.BLAMED_LINE}
    text = await peer.do("blame", story.NEW, file_path=story.SERVICE_FILE, ref="main", **lines)
    if not peer.is_zereight:
        await peer.do("commit's requests", story.BLAMED_TITLE, sha=shown(r'"id": ?"(\w+)', text))


async def since_review(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.shared.force_pushed)
    versions = await peer.do("versions", merge_request_iid=1)
    heads = {"to": r'"head_commit_sha": ?"(\w+)', "from": r'(?s).*"head_commit_sha": ?"(\w+)'}
    await peer.do("compare", story.AMENDED, straight=True, **{end: shown(sha, versions) for end, sha in heads.items()})


async def land(agent: Agent) -> None:
    peer, request = Peer(agent, agent.scene.chores), {"merge_request_iid": agent.scene.behind.number}
    await peer.do("rebase", **request)
    await agent.meanwhile(agent.scene.pass_ci)
    pipeline = shown(ID, await peer.do("pipelines", ref=story.BEHIND_BRANCH, per_page=1))
    await peer.do("wait", "success", pipeline_id=int(pipeline))
    await peer.do("merge", **request, should_remove_source_branch=True)


async def mergeable(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.shared.busy)
    columns = {"summary": False, "jmespath": "[].[iid,title,detailed_merge_status]"} if peer.is_zereight else {}
    await peer.do("requests", *story.OPEN_TITLES, "conflict", state="opened", **columns)


async def sweep(agent: Agent) -> None:
    peer = Peer(agent, agent.scene.chores)
    await peer.do("issues", str(story.SWEPT), labels=[story.SWEPT_LABEL], state="opened", per_page=50)
    fields = {"labels": [story.SWEPT_LABEL, story.TRIAGE_LABEL], "assignee_ids": [await peer.id_of_bob()]}
    await peer.in_a_row(("update issue", {"issue_iid": number + 1, **fields}) for number in range(story.SWEPT))


async def merged_lately(agent: Agent) -> None:
    wanted = {"group_id": story.GROUP, "state": "merged", "updated_after": f"{story.A_WEEK_AGO}T00:00:00Z"}
    await Peer(agent, None).do("group's requests", *story.MERGED, **wanted)
