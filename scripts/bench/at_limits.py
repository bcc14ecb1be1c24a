"""Make calls whose arguments, replies or files are just under anyforge's limits."""

from collections.abc import Iterable
from functools import partial

from anyforge.git.conflicts import LARGEST_BYTES
from anyforge.limits import ARGUMENT_CHARACTERS, REPLY_BYTES
from bench import large, samples, seed
from bench.forges import Harnessed
from bench.samples import Sample
from bench.seed import Commit
from features.merge_requests.helpers import open_merge_request, until, until_checked

# Each input takes this share of its limit.
SHARE = 0.95
ARGUMENT, REPLY, CONFLICTED = (int(SHARE * limit) for limit in (ARGUMENT_CHARACTERS, REPLY_BYTES, LARGEST_BYTES))
LINE_CHARACTERS = len("pier 0000000 é\n")
# Git's time for a merge grows with the lines times the hunks.
LINES_BETWEEN_HUNKS = 5000


def _lines(word: str, characters: int) -> list[str]:
    """Return lines that are short and all different, and not ASCII, since those cost the most."""
    return [f"{word} {number:07} é\n" for number in range(characters // LINE_CHARACTERS)]


def _text(word: str, characters: int) -> str:
    return "".join(_lines(word, characters))


def _file(word: str, size: int) -> str:
    """Return a text of `size` bytes."""
    return _text(word, size * LINE_CHARACTERS // (LINE_CHARACTERS + 1))


async def _project(forge: Harnessed, commits: Iterable[Commit]) -> str:
    project: str = await forge.project()
    seed.push(forge.url, forge.tokens["alice"], project, commits)
    until(forge, forge.route(project), lambda found: not found["empty"])
    return project


async def files(forge: Harnessed) -> list[Sample]:
    whole, half = _file("pier", ARGUMENT), _file("pier", ARGUMENT // 2)
    stored = {"patched.txt": whole, "mixed.txt": half + _file("dock", ARGUMENT // 3).replace("\n", "\r\n")}
    on = partial(samples.on, await _project(forge, [Commit("main", "Add", stored)]))

    def commit(variant: str, op: str, path: str, **edit: object) -> Sample:
        edits = [{"op": op, "path": path, **edit}]
        return on("commit_files", "lines_added", variant=variant, branch="main", message="Change", files=edits)

    return [
        commit("10 MB of content", "create", "new.txt", content=whole),
        commit("5 MB of old_text", "update", "patched.txt", old_text=half, content=_file("quay", ARGUMENT // 2)),
        commit("600,000 occurrences", "update", "new.txt", old_text="é", content="e", replace_all=True),
        commit("mixed line ends", "update", "mixed.txt", old_text="é\n", content="e\n", replace_all=True),
        on("get_file_content", "quay", variant="10 MB", path="patched.txt"),
        on("browse_commits blame", "quay", variant="10 MB", path="patched.txt"),
    ]


async def wiki_pages(forge: Harnessed) -> list[Sample]:
    on = partial(samples.on, await forge.project({"a.txt": "a\n"}), variant="10 MB")
    update, half = partial(on, "update_wiki_page", page_name="Log"), _file("pier", ARGUMENT // 2)
    mixed = _file("dock", ARGUMENT // 2) + _file("mole", ARGUMENT // 3).replace("\n", "\r\n")
    return [
        on("create_wiki_page", title="Log", content=_file("pier", ARGUMENT)),
        on("get_wiki_page", "pier", page_name="Log"),
        update(old_text=half, content=_file("quay", ARGUMENT // 2)),
        update(variant="all of 10 MB", content=mixed, overwrite=True),
        update(variant="mixed line ends", content=_file("dock", ARGUMENT), overwrite=True),
        on("search", "Log", scope="wiki", query="dock 0000007"),
    ]


async def descriptions(forge: Harnessed) -> list[Sample]:
    """Return calls that write the longest descriptions and comments, and read a full reply of them."""
    project, text, half = await forge.project({"a.txt": "a\n"}), _file("pier", ARGUMENT), _file("pier", ARGUMENT // 2)
    on, count = partial(samples.on, project, variant="10 MB"), REPLY // ARGUMENT
    writes = [
        *[on("manage_issue create", title="Tides", description=text)] * count,
        on("manage_issue update", number=2, old_text=half, description=_file("quay", ARGUMENT // 2)),
        on("manage_issue update", number=2, description=_file("dock", ARGUMENT), overwrite=True),
        on("manage_issue update", variant="10 MB after a quick action", number=3, comment=f"/close\n{text}"),
        *[on("manage_issue update", variant="comment of 10 MB", number=1, comment=text)] * count,
    ]
    if not forge.is_gitlab:
        # Gitea takes over 30 s to look for references in such a text, so it goes straight into its records.
        writes = []
        for _ in range(count):
            issue = await forge.api("POST", f"{forge.route(project)}/issues", {"title": "Tides"})
            comment = await forge.api("POST", f"{forge.route(project)}/issues/1/comments", {"body": "Soon."})
            with forge.site.database() as database:
                for table, row in (("issue", issue), ("comment", comment)):
                    database.execute(f"UPDATE {table} SET content = ? WHERE id = ?", (text, row["id"]))
    listed = partial(on, variant="30 MB of JSON", per_page=100)
    issues = f"GET {'/projects/{id}' if forge.is_gitlab else '/repos/{owner}/{repo}'}/issues"
    fields = ["title", "description" if forge.is_gitlab else "body"]
    return [
        *writes,
        listed("browse_issues get", "pier", number=1),
        listed("browse_issues list", "Tides"),
        listed("browse_api call", "Tides", operation=issues),
        listed("browse_api call", "Tides", variant="30 MB in fields", operation=issues, fields=fields),
    ]


async def diffs(forge: Harnessed) -> list[Sample]:
    first = Commit("main", "Add", {"table.txt": _file("pier", REPLY // 2 - REPLY // 16)})
    second = Commit("rewrite", "Rewrite", {"table.txt": _file("quay", REPLY // 2 - REPLY // 16)}, "main")
    project = await _project(forge, [first, second])
    request = await open_merge_request(forge, project, branch="rewrite")
    until_checked(forge, request)
    on = partial(samples.on, project, variant="30 MB of diff")
    inline = [{"path": "table.txt", "line": 3, "side": "old", "body": "Why?"}]
    return [
        on("browse_commits diff", "table.txt", sha="rewrite"),
        on("browse_commits diff", "pier", base="main", sha="rewrite", path="table.txt"),
        on("browse_merge_requests diff", "table.txt", number=request.number, path="table.txt"),
        # GitLab takes no comment on a file past its limits.
        *[on("manage_merge_request review", number=request.number, comments=inline)] * (not forge.is_gitlab),
        on("browse_merge_requests threads", number=request.number),
    ]


async def logs(forge: Harnessed) -> list[Sample]:
    """Return calls on a log whose every line looks like an error, and on one that is a single line."""
    made = []
    for variant, line in (("30 MB of errors", b"error: pier \x1b[1m7\x1b[0m\n"), ("one line of 30 MB", b"pier 7% \r")):
        project = await forge.project({"a.txt": "a\n"})
        on = partial(samples.on, project, variant=variant, job_id=await large.failed_job(forge, project, REPLY, line))
        made += [
            on("browse_pipelines log", seed.CAUSE),
            on("browse_pipelines log", grep="pier"),
            on("browse_pipelines diagnose", "failed"),
        ]
    return made


async def conflicts(forge: Harnessed) -> list[Sample]:
    def with_many_hunks(word: str) -> str:
        # The markers need room too.
        lines = _lines("pier", CONFLICTED * 7 // 8)
        lines[::LINES_BETWEEN_HUNKS] = [f"{word} {line}" for line in lines[::LINES_BETWEEN_HUNKS]]
        return "".join(lines)

    made = []
    for variant, text in (("many hunks", with_many_hunks), ("one hunk", partial(_file, size=CONFLICTED // 2))):
        steps = ("main", "pier", ""), ("theirs", "quay", "main"), ("main", "dock", "")
        project = await _project(
            forge, [Commit(on, word, {"table.txt": text(word)}, start) for on, word, start in steps]
        )
        request = await open_merge_request(forge, project, branch="theirs")
        on = partial(samples.on, project, variant=f"16 MB in {variant}", number=request.number)
        resolutions = [{"path": "table.txt", "take": "both"}]
        made += [
            on("browse_merge_requests conflicts", "<<<<<<< ours"),
            on("manage_merge_request update_branch", "hunks_resolved", resolutions=resolutions),
        ]
    return made


SCENES = (files, wiki_pages, descriptions, diffs, logs, conflicts)
