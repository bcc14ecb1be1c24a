"""Piece runs together from tasks, which anyone who can read Actions may list.

Gitea 1.25 lists runs only for a repository's owner. Forgejo 11 lists none, and a run's jobs only from version 16.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from anyforge.cache import ScopedCache
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.features.ci.forgejo.runs import run_number_in, status_of
from anyforge.features.ci.port import Attempt, Job, Pipeline, worst
from anyforge.forges.adapter import BaseAdapter
from anyforge.results import Project
from anyforge_api.forgejo import calls, models
from anyforge_api.gitea import calls as gitea_calls

SCANNED_TASKS = 500
IDS_TRIED = 200
IDS_AT_ONCE = 8


class IdSearch:
    """Hold one call's search for the ids of runs, which goes on across the pauses of a wait."""

    def __init__(self) -> None:
        self.lock, self.tried = asyncio.Lock(), 0
        self.found: dict[int, int] = {}


SEARCH_OF_A_CALL = ScopedCache(IdSearch)
# How far the ids that a session last found lay from its guess: by project for runs, and under "jobs".
LEADS = ScopedCache(dict[str, int])


class Tasks(BaseAdapter):
    """Read one project's runs and jobs from its list of tasks."""

    def _rows(self, project: Project) -> Rows[models.ActionTask]:
        call = calls.list_tasks(project)
        return self.rows_in(call, lambda reply: reply.workflow_runs, total=lambda reply: reply.total_count)

    def attempts(self, project: Project) -> Rows[Attempt]:
        return self._rows(project).map(
            lambda task: Attempt(_job(task), _pipeline(project, _run_number(task), [task]), task.created_at)
        )

    async def _of_runs(self, project: Project) -> dict[int, list[models.ActionTask]]:
        """Return each run's tasks by the run's number: the newest task of each job, oldest job first."""

        async def read() -> dict[int, list[models.ActionTask]]:
            named: dict[int, dict[str | None, models.ActionTask]] = defaultdict(dict)
            for task in reversed((await self._rows(project).first(SCANNED_TASKS))[0]):
                named[_run_number(task)][task.name] = task
            return {number: list(named[number].values()) for number in sorted(named, reverse=True)}

        return await self.sender.shared_reads.get(("tasks", project), read)

    async def runs(self, project: Project) -> list[Pipeline]:
        return [_pipeline(project, number, tasks) for number, tasks in (await self._of_runs(project)).items()]

    async def jobs(self, run: Pipeline) -> list[Job]:
        tasks = (await self._of_runs(run.project)).get(run.id or 0, [])
        return [_job(task) for task in tasks]

    async def api_id_of(self, run: Pipeline) -> int | None:
        """Guess a run's id by probing. Gitea serves a run by id to any reader, but lists the ids only to the owner.

        Ids count up across the instance, so a run's lies at or above its number, and a job's near its task's.
        """
        number, project, search = run.id or 0, run.project, SEARCH_OF_A_CALL.of(self.sender)
        if number in search.found:
            return search.found[number]
        tasks = (await self._of_runs(run.project)).get(number, [])
        task_id = (tasks[0].id or 0) if tasks else 0
        leads = LEADS.of(self.sender.session)

        async def as_run(guess: int) -> int | None:
            found = await self.find(gitea_calls.get_run(project, str(guess)))
            return guess if found and run_number_in(found.html_url) == number else None

        async def as_job(guess: int) -> int | None:
            found = await self.find(gitea_calls.get_job(project, str(guess)))
            if not found or run_number_in(found.html_url) != number:
                return None
            leads["jobs"] = guess - task_id
            return found.run_id

        async with search.lock:
            run_ids = _around(number + leads.get(run.project, 0), 1, lowest=number)
            # A run's jobs have consecutive ids, so one try in so many meets it.
            job_ids = _around(task_id + leads.get("jobs", 0), len(tasks), lowest=1) if tasks else iter(())
            each = 1
            while search.tried < IDS_TRIED:
                tries = [*map(as_run, islice(run_ids, each)), *map(as_job, islice(job_ids, each))]
                search.tried += len(tries)
                if api_id := next(filter(None, await together(*tries)), None):
                    leads[run.project], search.found[number] = api_id - number, api_id
                    return api_id
                each = IDS_AT_ONCE
        return None


def _around(centre: int, step: int, *, lowest: int) -> Iterator[int]:
    for distance in count(0, step):
        yield from (guess for guess in sorted({centre + distance, centre - distance}) if guess >= lowest)


def _run_number(task: models.ActionTask) -> int:
    return run_number_in(task.url) or task.run_number or 0


def _job(task: models.ActionTask) -> Job:
    return Job(name=task.name or "", status=status_of(task.status))


def _pipeline(project: Project, number: int, tasks: list[models.ActionTask]) -> Pipeline:
    first = tasks[0]
    return Pipeline(
        project=project,
        id=number,
        status=worst(status_of(task.status) for task in tasks),
        ref=first.head_branch,
        sha=first.head_sha,
        source=first.event,
        workflow=first.workflow_id,
        for_merge_request=(first.event or "").startswith("pull_request"),
        created=first.created_at,
        url=first.url,
    )
