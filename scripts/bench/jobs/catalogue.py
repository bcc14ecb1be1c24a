"""List the fifteen jobs, and which server can do each."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from bench.jobs import gitlab_peers, ours
from bench.jobs.agent import Script
from bench.jobs.gitea_peers import GiteaMcp, Toolkit
from bench.jobs.scene import Scene
from bench.servers import GITEA_MCP, JMRPLENS, OURS, TOOLKIT, ZEREIGHT

Check = Callable[[Scene], Awaitable[bool]]


@dataclass(frozen=True)
class Job:
    title: str
    allowed_calls: int
    # By server. One that is missing cannot do the job.
    scripts: dict[str, Script]
    is_done: Check | None = None
    shortfalls: dict[str, str] = field(default_factory=dict)
    lesser_checks: dict[str, Check] = field(default_factory=dict)


def _by(
    us: Script,
    on_gitlab: Script | None,
    toolkit: Script | None = None,
    gitea_mcp: Script | None = None,
) -> dict[str, Script]:
    scripts = {OURS: us, ZEREIGHT: on_gitlab, JMRPLENS: on_gitlab}
    scripts |= {TOOLKIT: toolkit, GITEA_MCP: gitea_mcp}
    return {server.name: script for server, script in scripts.items() if script}


def _on_gitlab(shortfall: str) -> dict[str, str]:
    return dict.fromkeys((ZEREIGHT.name, JMRPLENS.name), shortfall)


JOBS = (
    Job("Get oriented in a repository", 1, _by(ours.orient, gitlab_peers.orient, Toolkit.orient)),
    Job(
        "Triage an issue",
        2,
        _by(ours.triage, gitlab_peers.triage, Toolkit.triage, GiteaMcp.triage),
        Scene.is_triaged,
        {TOOLKIT.name: "sets no milestone"},
        {TOOLKIT.name: partial(Scene.is_triaged, milestone=None)},
    ),
    Job(
        "Edit three files and open a merge request",
        3,
        _by(ours.edit, gitlab_peers.edit, Toolkit.edit, GiteaMcp.edit),
        Scene.is_proposed,
        dict.fromkeys((TOOLKIT.name, GITEA_MCP.name), "three commits"),
    ),
    Job(
        "Review with inline comments",
        2,
        _by(ours.review, gitlab_peers.review),
        Scene.is_reviewed,
        _on_gitlab("no verdict"),
    ),
    Job("Fix one line of a long wiki page", 2, _by(ours.fix_wiki, gitlab_peers.fix_wiki), Scene.is_fixed),
    Job("Find the wiki page with a word", 1, _by(ours.find_in_wiki, gitlab_peers.find_in_wiki)),
    Job(
        "Cut a release from the commits since the last tag",
        2,
        _by(ours.release, gitlab_peers.release, gitea_mcp=GiteaMcp.release),
        Scene.is_released,
        {GITEA_MCP.name: "is given the notes"},
    ),
    Job("Say why CI failed", 1, _by(ours.diagnose, gitlab_peers.diagnose, Toolkit.diagnose)),
    Job(
        "Say who changed a line, and in which merge request",
        1,
        _by(ours.blame, gitlab_peers.blame),
        shortfalls={ZEREIGHT.name: "no merge request"},
    ),
    Job("Find a regex in a group's ten projects", 1, _by(ours.search_group, None)),
    Job(
        "See what changed since my review, after a force-push",
        1,
        _by(ours.since_review, gitlab_peers.since_review),
        shortfalls=_on_gitlab("with the target's changes"),
    ),
    Job(
        "Update a branch, wait for CI, merge and delete it",
        3,
        _by(ours.land, gitlab_peers.land),
        Scene.has_landed,
    ),
    Job(
        "Say which of 20 merge requests can be merged",
        1,
        _by(ours.mergeable, gitlab_peers.mergeable, Toolkit.mergeable),
        shortfalls=_on_gitlab("no CI or approvals"),
    ),
    Job(
        "Find 30 issues, then label and assign them",
        2,
        _by(ours.sweep, gitlab_peers.sweep, Toolkit.sweep, GiteaMcp.sweep),
        Scene.is_swept,
    ),
    Job(
        "List what a group merged last week",
        1,
        _by(ours.merged_lately, gitlab_peers.merged_lately, Toolkit.merged_lately),
    ),
)
