"""The large project. Its bulk goes in through git, or straight into the throwaway Gitea's files."""

import sqlite3

from bench import content, seed
from bench.processes import BenchError
from bench.seed import Commit, Extras, Project, Site

ISSUES, COMMENTS, WIKI_PAGES, CHANGED_FILES, COMMITS = 5000, 1000, 2000, 1000, 2000
BULK_BYTES = 200 * 2**20
DATA_BRANCH, DATA_FILE = "data", "readings.csv"
DATA_ROW = "2026-03-02T09:14:07Z,north-pier,{:09},2.41,1013.2,34.9,11.6,good\n"
DATA_LINES = BULK_BYTES // len(DATA_ROW.format(0))
DESCRIPTION = (
    f"{ISSUES:,} issues, {COMMENTS:,} comments on an issue and on a merge request of {CHANGED_FILES:,} files, "
    f"{WIKI_PAGES:,} wiki pages, {COMMITS:,} commits, and a log and a file of {BULK_BYTES // 2**20} MB each"
)


def data_branch(lines: int) -> Commit:
    return Commit(DATA_BRANCH, "Add readings", {DATA_FILE: "".join(map(DATA_ROW.format, range(lines)))}, "main")


def large_project(site: Site) -> Project:
    stations = {
        f"stations/station_{number:04}.toml": f"id = {number}\n" + "".join(f"{name} = 0\n" for name in content.FIELDS)
        for number in range(CHANGED_FILES - len(content.MODULES))
    }
    extras = Extras(
        earlier_commits=COMMITS - len(content.COMMIT_SUBJECTS),
        files=stations,
        feature_files={path: text.replace("drift = 0", "drift = 1") for path, text in stations.items()},
        branches=(data_branch(DATA_LINES),),
        wiki={f"Log-{day:04}": content.wiki_page(f"Log {day}", 4) for day in range(WIKI_PAGES - len(seed.WIKI))},
    )
    project = seed.whole_project(site, "large", extras)
    repository = project.get()["id"]
    with site.database() as database:
        _multiply_issues(database, repository)
        _lengthen_log(database, repository, site)
    _check_size(project)
    return project


def _check_size(project: Project) -> None:
    """As Gitea itself counts it."""

    def total(route: str) -> int:
        return int(project.site.clients[content.OWNER].get(f"/repos/{project.path}{route}").headers["x-total-count"])

    counted = {
        "/issues?type=issues": ISSUES,
        f"/issues/{seed.DISCUSSED}/comments": COMMENTS,
        f"/issues/{seed.REVIEWED}/comments": COMMENTS,
        f"/pulls/{seed.REVIEWED}/files": CHANGED_FILES,
        "/wiki/pages": WIKI_PAGES,
        "/commits?stat=false&files=false": COMMITS,
    }
    if wrong := {route: found for route, meant in counted.items() if (found := total(route)) != meant}:
        raise BenchError(f"The large project is not the size that it should be: {wrong}")


def _copy(database: sqlite3.Connection, table: str, row: int, copies: range, **changed: str) -> None:
    """`changed` holds SQL, in which `n` is each number of `copies`."""
    columns = [column[1] for column in database.execute(f"PRAGMA table_info({table})") if column[1] != "id"]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    statement = f"INSERT INTO {table} ({names}) SELECT {values} FROM {table}, (SELECT ? AS n) WHERE id = {row}"
    database.executemany(statement, ((number,) for number in copies))


def _multiply_issues(database: sqlite3.Connection, repository: int) -> None:
    ids = dict(database.execute('SELECT "index", id FROM issue WHERE repo_id = ?', (repository,)))
    numbers = range(seed.REVIEWED + 1, ISSUES + 2)
    _copy(database, "issue", ids[3], numbers, index="n", name="name || ' at station ' || n")
    database.execute("UPDATE issue_index SET max_index = ? WHERE group_id = ?", (numbers[-1], repository))
    database.execute("UPDATE repository SET num_issues = ? WHERE id = ?", (ISSUES, repository))
    first = "SELECT id FROM comment WHERE issue_id = ? AND type = 0"
    remark = database.execute(first, (ids[seed.DISCUSSED],)).fetchone()[0]
    for number, present in ((seed.DISCUSSED, len(seed.REMARKS)), (seed.REVIEWED, 0)):
        text = "content || ' Seen ' || n || ' times now.'"
        _copy(database, "comment", remark, range(present, COMMENTS), issue_id=str(ids[number]), content=text)
        database.execute("UPDATE issue SET num_comments = ? WHERE id = ?", (COMMENTS, ids[number]))


def _lengthen_log(database: sqlite3.Connection, repository: int, site: Site) -> None:
    longest = "SELECT id, log_filename FROM action_task WHERE repo_id = ? ORDER BY log_size DESC"
    task, name = database.execute(longest, (repository,)).fetchone()
    log = site.sandbox.home / "data" / "actions_log" / name
    text = log.read_bytes()
    passing = b"".join(line for line in text.splitlines(keepends=True) if b"PASSED" in line)
    size = log.write_bytes(passing * (BULK_BYTES // len(passing)) + text)
    database.execute("UPDATE action_task SET log_size = ? WHERE id = ?", (size, task))
