"""Script the jobs that gitea-toolkit-mcp and gitea-mcp can do, each in its fewest calls."""

from bench import content, seed
from bench.clients import Json
from bench.jobs import story
from bench.jobs.agent import Agent, require, shown

TRIAGED = {"labels": ["bug", story.TRIAGE_LABEL], "assignees": ["bob"]}
SWEPT = {"labels": [story.SWEPT_LABEL, story.TRIAGE_LABEL], "assignees": ["bob"]}


def _at(project: str) -> Json:
    return dict(zip(("owner", "repo"), project.split("/"), strict=True))


class Toolkit:
    @staticmethod
    async def orient(agent: Agent) -> None:
        at = _at(agent.scene.shared.quiet)
        calls: dict[str, Json] = {
            "gitea_get_repo": {},
            "gitea_list_files": {},
            "gitea_get_file": {"filePath": "README.md"},
            "gitea_list_commits": {"limit": story.RECENT},
            "gitea_get_commit_status": {"ref": "main"},
            "gitea_list_pulls": {"limit": story.RECENT},
        }
        require(await agent.in_a_row((tool, at | more) for tool, more in calls.items()), *story.ORIENTATION)

    @staticmethod
    async def triage(agent: Agent) -> None:
        issue = _at(agent.scene.project) | {"index": seed.DISCUSSED}
        read = await agent.in_a_row([("gitea_get_issue", issue), ("gitea_list_issue_comments", issue)])
        require(read, *story.ISSUE_TEXTS, "bug")
        remark = {"body": story.TRIAGE_REMARK}
        await agent.in_a_row([("gitea_update_issue", issue | TRIAGED), ("gitea_comment_issue", issue | remark)])

    @staticmethod
    async def edit(agent: Agent) -> None:
        at = _at(agent.scene.project)
        require(
            await agent.in_a_row(("gitea_get_file", at | {"filePath": path}) for path in content.MODULES), story.OLD
        )
        for path in content.MODULES:
            onto = {"branch": story.BRANCH}
            if path == content.MODULES[0]:
                onto = {"branch": "main", "newBranch": story.BRANCH}
            change = {"filePath": path, "content": story.edited(path), "message": story.TITLE}
            await agent.call("gitea_commit_file", **at, **change, **onto)
        await agent.call("gitea_create_pull", **at, head=story.BRANCH, base="main", title=story.TITLE)

    @staticmethod
    async def diagnose(agent: Agent) -> None:
        at = _at(agent.scene.shared.failing)
        run = shown(r"run id `(\d+)", await agent.call("gitea_list_action_runs", **at, branch="main", limit=1))
        job = shown(r"`test`.job id `(\d+)", await agent.call("gitea_get_action_run", **at, run_id=int(run)))
        await agent.call("gitea_get_job_logs", seed.CAUSE, **at, job_id=int(job), tail_lines=30)

    @staticmethod
    async def mergeable(agent: Agent) -> None:
        at, places = _at(agent.scene.shared.busy), range(len(story.OPEN_TITLES))
        await agent.call("gitea_list_pulls", *story.OPEN_TITLES, **at, limit=len(places))
        gets = [("gitea_get_pull", at | {"index": place + 1}) for place in places]
        checks = [("gitea_get_commit_status", at | {"ref": f"change-{place}"}) for place in places]
        require(await agent.in_a_row(gets + checks), "failure")

    @staticmethod
    async def sweep(agent: Agent) -> None:
        at = _at(agent.scene.chores)
        await agent.call("gitea_list_issues", str(story.SWEPT), **at, labels=story.SWEPT_LABEL, limit=50)
        await agent.in_a_row(("gitea_update_issue", at | {"index": n + 1} | SWEPT) for n in range(story.SWEPT))

    @staticmethod
    async def merged_lately(agent: Agent) -> None:
        services = agent.scene.shared.services.values()
        await agent.call("gitea_list_repos", *services, limit=50)
        lists = (("gitea_list_pulls", _at(project) | {"state": "closed"}) for project in services)
        require(await agent.in_a_row(lists), *story.MERGED)


class GiteaMcp:
    @staticmethod
    async def triage(agent: Agent) -> None:
        at, issue = _at(agent.scene.project), {"issue_number": seed.DISCUSSED}
        await agent.call("get_issue", *story.ISSUE_TEXTS, "bug", **at, **issue)
        milestone = shown(r'"id": ?(\d+)', await agent.call("list_milestones", content.MILESTONE, **at))
        update, remark = TRIAGED | {"milestone": int(milestone)}, {"body": story.TRIAGE_REMARK}
        await agent.in_a_row([("update_issue", at | issue | update), ("add_comment", at | issue | remark)])

    @staticmethod
    async def edit(agent: Agent) -> None:
        at = _at(agent.scene.project)
        require(await agent.in_a_row(("read_file", at | {"path": path}) for path in content.MODULES), story.OLD)
        await agent.call("create_branch", **at, new_branch_name=story.BRANCH)
        for path in content.MODULES:
            change = {"path": path, "content": story.edited(path), "message": story.TITLE}
            await agent.call("commit_changes", **at, branch=story.BRANCH, **change)
        await agent.call("create_pr", **at, head=story.BRANCH, base="main", title=story.TITLE)

    @staticmethod
    async def release(agent: Agent) -> None:
        at = _at(agent.scene.project)
        await agent.call("list_releases", seed.LAST_TAG, **at, limit=1)
        fields = {"tag_name": story.TAG, "name": story.TAG, "body": story.NOTES, "target_commitish": "main"}
        await agent.call("create_release", **at, **fields)

    @staticmethod
    async def sweep(agent: Agent) -> None:
        at = _at(agent.scene.chores)
        await agent.call("list_issues", str(story.SWEPT), **at, labels=story.SWEPT_LABEL, limit=50)
        await agent.in_a_row(("update_issue", at | {"issue_number": n + 1} | SWEPT) for n in range(story.SWEPT))
