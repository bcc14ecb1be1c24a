"""Measure anyforge beside every peer, on replayed replies."""

from bench import content, lists, seed, speed
from bench.replay import Replay, replayed
from bench.report import Findings
from bench.servers import Forge
from sandbox import PROJECT as DEMO


def _spread_dates(site: seed.Site) -> None:
    """Give rows different dates: we say once what all rows share, so rows that all date from today would flatter us."""
    with site.database() as database:
        for table in ("issue", "repository"):
            for (row,) in database.execute(f"SELECT id FROM {table}").fetchall():
                when = int(content.moment(row).timestamp())
                database.execute(
                    f"UPDATE {table} SET created_unix = ?, updated_unix = ? WHERE id = ?", (when, when, row)
                )


async def measure() -> list[Findings]:
    with seed.gitea() as site:
        site.send("DELETE", f"/repos/{DEMO}")
        seed.code_and_issues(site, content.NAME)
        for name, description in list(content.PROJECTS.items())[1:]:
            site.new_project(name, description)
        _spread_dates(site)
        async with replayed() as gitlab, replayed(site.sandbox.url) as gitea:
            replays: dict[Forge, Replay] = {"GitLab": gitlab, "Gitea": gitea}
            return [await speed.measure(replays, site.token), await lists.measure(replays, site.token)]
