"""Make the jobs' projects on either forge."""

from typing import Any

from bench import content, seed
from bench.forges import Harnessed
from bench.jobs import story
from bench.jobs.scene import Scene, Shared
from features.ci.helpers import finish, project_with_ci
from features.merge_requests.helpers import give_verdict, open_merge_request, report_ci, until, until_checked
from features.reviews.helpers import rewrite
from features.tickets.helpers import Tracker


async def shared_projects(forge: Harnessed) -> Shared:
    quiet, _ = await _whole_project(forge, "tideline")
    services = {name: await _service(forge, name) for name in story.SERVICES}
    return Shared(quiet, services, await _busy(forge), await _force_pushed(forge), await _failing(forge))


async def own_projects(forge: Harnessed, shared: Shared, number: int) -> Scene:
    project, reviewed = await _whole_project(forge, f"tideline-{number}")
    chores = await forge.project({"README.md": content.README}, name=f"chores-{number}")
    tracker, labels = await _tracker(forge, chores)
    for place in range(story.SWEPT + story.UNSWEPT):
        source = content.ISSUES[place % len(content.ISSUES)]
        await _issue(tracker, source, [story.SWEPT_LABEL] if place < story.SWEPT else [], labels)
    behind = await open_merge_request(forge, chores, {"gauges.toml": "model = 4\n"}, branch=story.BEHIND_BRANCH)
    await report_ci(forge, behind, "success")
    await forge.commit(chores, {"NEWS.md": story.FROM_THE_TARGET})
    until_checked(forge, behind, behind=True)
    return Scene(forge, shared, project, reviewed, chores, behind)


async def _tracker(forge: Harnessed, project: str) -> tuple[Any, dict[str, int]]:
    await forge.add_member(project)
    tracker = Tracker(forge, None, project)
    return tracker, {name: await tracker.label(name) for name in content.LABELS}


async def _issue(tracker: Any, source: content.Issue, names: list[str], ids: dict[str, int]) -> None:
    on_gitlab = {"description": source.body, "labels": ",".join(names)}
    on_gitea = {"body": source.body, "labels": [ids[name] for name in names]}
    fields = {"title": source.title, **(on_gitlab if tracker.forge.is_gitlab else on_gitea)}
    await tracker.forge.api("POST", f"{tracker.route}/issues", fields, user=source.author)


async def _whole_project(forge: Harnessed, name: str) -> tuple[str, Any]:
    sources = {path: content.module(path) for path in content.MODULES}
    project = await forge.project(name=name, description=content.PROJECTS[content.NAME])
    first = {"README.md": content.README, "Makefile": "test:\n\tpytest\n", **sources}
    commits = [({"CHANGES.md": f"{subject}\n", **first}, subject) for subject in content.COMMIT_SUBJECTS]
    released, route = len(commits) - len(story.UNRELEASED), forge.route(project)
    forge.push_many(project, commits[:released])
    until(forge, route, lambda found: not found["empty"])
    where = {"ref": "main"} if forge.is_gitlab else {"target_commitish": "main"}
    await forge.api("POST", f"{route}/releases", {"tag_name": seed.LAST_TAG, "name": "Tideline 1.0", **where})
    forge.push_many(project, commits[released:])
    tracker, labels = await _tracker(forge, project)
    await tracker.milestone(content.MILESTONE)
    for issue in content.ISSUES:
        await _issue(tracker, issue, list(issue.labels), labels)
    for remark in seed.REMARKS:
        await tracker.comment(seed.DISCUSSED, remark, user="bob")
    changed = {path: text.replace("SECONDS = 30", "SECONDS = 90") for path, text in sources.items()}
    reviewed = await open_merge_request(
        forge, project, changed, update=changed, branch=seed.FEATURE, title=seed.REVIEWED_TITLE, user="bob"
    )
    if not forge.is_gitlab:
        # The first page makes the wiki's repository.
        await forge.api("POST", f"{route}/wiki/new", {"title": "Home", "content_base64": ""})
    forge.push(project, {f"{title}.md": text for title, text in seed.WIKI.items()}, wiki=True)
    until_checked(forge, reviewed)
    return project, reviewed


async def _service(forge: Harnessed, name: str) -> str:
    files = {story.SERVICE_FILE: content.module(story.SERVICE_FILE)}
    files["settings.toml"] = f'host = "{story.MATCHING.get(name, "gauge.example.com")}"\n'
    project = await forge.project(files, owner=story.GROUP, name=name, description=content.PROJECTS[name])
    for title in (title for title, home in story.MERGED.items() if home == name):
        change = {story.SERVICE_FILE: story.edited(story.SERVICE_FILE)}
        opened = await open_merge_request(forge, project, change, update=change, title=title)
        until_checked(forge, opened)
        method, fields = ("PUT", {}) if forge.is_gitlab else ("POST", {"Do": "merge"})
        await forge.api(method, f"{opened.route}/merge", fields)
    return str(project)


async def _busy(forge: Harnessed) -> str:
    """Make a project in which, of every five open requests, one fails CI and one conflicts."""
    project = await forge.project({"VERSION": "1\n"}, name="busy")
    for place, title in enumerate(story.OPEN_TITLES):
        files = {"VERSION": "2\n"} if place % 5 == 0 else {f"change-{place}.txt": title}
        opened = await open_merge_request(
            forge, project, files, update=["VERSION"], branch=f"change-{place}", title=title
        )
        await report_ci(forge, opened, "failed" if place % 5 == 1 else "success")
    await forge.commit(project, {"VERSION": "3\n"}, update=["VERSION"])
    until_checked(forge, opened, behind=True)
    return str(project)


async def _force_pushed(forge: Harnessed) -> str:
    """Make a project in which, after alice's review, bob's request is amended and rebased on a main that has moved."""
    project = await forge.project({path: content.module(path) for path in content.MODULES}, name="force-pushed")
    await forge.add_member(project)
    files = {path: story.edited(path) for path in content.MODULES}
    opened = await open_merge_request(forge, project, files, update=files, user="bob")
    await give_verdict(forge, opened, "request_changes", user="alice")
    await forge.commit(project, {"NEWS.md": story.FROM_THE_TARGET})
    rewrite(forge, opened, files | {story.SERVICE_FILE: f"{files[story.SERVICE_FILE]}\n{story.AMENDED}\n"})
    return str(project)


async def _failing(forge: Harnessed) -> str:
    project = await project_with_ci(forge, "lint", "test", name="failing")
    finish(forge, project, lint=("success", ["All checks passed!"]), test=("failed", seed.FAILING_LOG))
    return str(project)
