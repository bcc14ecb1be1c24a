"""Find runs and jobs, from the best source that this server opens to this token."""

from contextlib import suppress
from urllib.parse import urljoin

from anyforge.cache import ScopedCache
from anyforge.client.paging import Rows
from anyforge.concurrency import together
from anyforge.errors import Denied, Forbidden, ForgeError, MissingScope, NotFound, if_found
from anyforge.features.ci.forgejo.forgejo_runs import ForgejoRuns
from anyforge.features.ci.forgejo.gitea_runs import GiteaRuns
from anyforge.features.ci.forgejo.run_tasks import SCANNED_TASKS, Tasks
from anyforge.features.ci.forgejo.runs import AWAITS_APPROVAL, Runs, is_from, run_number_in, status_of
from anyforge.features.ci.forgejo.workflows import jobs_allowed_to_fail, workflow_faults
from anyforge.features.ci.port import (
    ACTIVE,
    HIDDEN,
    Attempt,
    CiState,
    Job,
    Pipeline,
    PipelineFilter,
    PipelineRef,
    Pipelines,
    PipelineWithJobs,
    no_such_pipeline,
    worst,
)
from anyforge.features.refs.port.refs import CommitSha
from anyforge.forges.adapter import BaseAdapter
from anyforge.forges.capabilities import GITEAS_RUN_ROUTES, IDS_IN_RUN_URLS, JOBS_THAT_MAY_FAIL, JOBS_WITHOUT_A_STATUS
from anyforge.results import Listing, Paging, Project, page_of
from anyforge.structs import replace
from anyforge_api.forgejo import calls, models

STATUSES = "its commit statuses"
RUNS_OF_A_COMMIT = 200
RECENT_PULLS = 50
# A commit status has no word for these, so Actions say them at the start of its description.
DESCRIBED = {
    ("Has been cancelled", "Canceled after ", "Canceling"): "canceled",
    ("Has started running", "In progress"): "running",
    ("Has been skipped", "Skipped"): "skipped",
}
WHY_NO_RUNS = {403: "The forge does not list runs for this token", 404: "This version of the forge has no list of runs"}
FROM_TASKS = f"so these come from the last {SCANNED_TASKS} jobs that started. A status covers only those; get has all."
# What `_unreported_runs` found for a ref's statuses. A run that has ended changes only with them, and waits ask often.
UNREPORTED_OF_A_CALL = ScopedCache(dict[tuple[Project, str, tuple[Job, ...]], list[Job]])


class PipelineFinder(BaseAdapter, Pipelines):
    async def runs(self) -> Runs:
        return (GiteaRuns if await self.connection.can(GITEAS_RUN_ROUTES) else ForgejoRuns)(self.connection)

    async def prepare(self) -> None:
        # A read that needs the answer asks again, and words the failure.
        with suppress(ForgeError):
            await self.connection.server()

    async def ci_state(self, project: Project, ref: str) -> CiState | None:
        if not (found := await self.unless_denied(STATUSES, self._statuses(project, ref))):
            return CiState(status=HIDDEN) if found is None else None
        found += await self._unreported_runs(project, ref, found)
        failed = [check.name for check in found if check.status == "failed"]
        checks = {check.name: "warning" if check.has_warned else check.status for check in found}
        return CiState(status=worst(check.status for check in found), failed=failed, checks=checks)

    async def _unreported_runs(self, project: Project, ref: str, checks: list[Job]) -> list[Job]:
        """Return a check for each run that has not passed although all of the commit's statuses have.

        A job whose matrix comes from another's output has no status until that is expanded, and none if that fails.
        """
        numbers = sorted(_linked_runs(checks))
        has_passed = worst(check.status for check in checks) == "success"
        if not numbers or not has_passed or not await self.connection.can(JOBS_WITHOUT_A_STATUS):
            return []
        known, key = UNREPORTED_OF_A_CALL.of(self.sender), (project, ref, tuple(checks))
        if key in known:
            return known[key]
        runs = filter(None, await together(*(self._in_url(project, number) for number in numbers)))
        unreported = [
            Job(name=run.workflow or f"run {run.id}", status=run.status)
            for run in runs
            if run.status not in ("success", "skipped")
        ]
        if not any(check.status in ACTIVE for check in unreported):
            known[key] = unreported
        return unreported

    async def _checks(self, project: Project, ref: str) -> list[Job]:
        return await self.unless_denied(STATUSES, self._statuses(project, ref)) or []

    async def _statuses(self, project: Project, ref: str) -> list[Job]:
        """Return a commit's statuses as jobs. Actions post one for each job of a push or a pull request."""
        call = calls.get_combined_status(project, ref)
        # The reply's own state and total cover only its page.
        statuses = self.rows_in(call, lambda combined: combined.statuses, counted=False).all()
        found = await if_found(statuses) or []
        return [self._check(project, status) for status in sorted(found, key=lambda status: status.context or "")]

    def _check(self, project: Project, status: models.CommitStatus) -> Job:
        link, description = status.target_url or "", status.description or ""
        is_own = link.casefold().startswith(("/", f"{self.sender.site}/{project}/".casefold())) and run_number_in(link)
        described = (word for starts, word in DESCRIBED.items() if is_own and description.startswith(starts))
        return Job(
            name=status.context or "",
            status=next(described, status_of(status.status)),
            kind="job" if is_own else "external",
            reason=None if is_own else status.description,
            is_blocked=bool(is_own) and description.startswith("Blocked by"),
            has_warned=status.status == "warning",
            url=urljoin(self.sender.site, link) if is_own else link,
        )

    async def list_pipelines(
        self, project: Project, paging: Paging, origin: PipelineRef | None, wanted: PipelineFilter
    ) -> Listing[Pipeline]:
        if origin and origin.kind == "merge_request" and not origin.since:
            # No list of runs tells an unknown number from one that ran nothing.
            call = calls.get_pull(project, int(origin.name))
            pull, _ = await together(self.send(call), self.prepare())
            origin = replace(origin, since=pull.created_at)
        try:
            rows = (await self.runs()).matching(project, origin, wanted.status)
            # The forges' own filters, where they have one, take only the file's exact name.
            return await (rows.where(wanted.keeps) if wanted.workflow else rows).page(paging)
        except MissingScope:
            raise
        except Denied as error:
            why = WHY_NO_RUNS[error.status]
        try:
            runs = await Tasks(self.connection).runs(project)
        except Denied:
            await self.ports.projects.require_feature(project, "ci")
            raise NotFound("Actions are closed to this token. get shows an external CI's statuses.") from None
        kept = [run for run in runs if (not origin or is_from(origin, run)) and wanted.keeps(run)]
        listing = page_of(kept, paging, complete=False)
        listing.note = f"{why}, {FROM_TASKS}"
        return listing

    async def requests_from(self, project: Project, branch: str) -> list[PipelineRef]:
        # Only Forgejo filters by `head`.
        call = calls.list_pulls(project, state="all", sort="recentupdate", head=branch, limit=RECENT_PULLS)
        pulls = await self.unless_denied("its merge requests' pipelines", if_found(self.send(call))) or []
        return [
            PipelineRef("merge_request", str(pull.number), pull.created_at)
            for pull in pulls
            # The label keeps the name of a deleted branch.
            if pull.head and pull.base and (pull.head.label, pull.head.repo_id) == (branch, pull.base.repo_id)
        ]

    async def of_commit(self, project: Project, sha: str, branch: str | None = None) -> list[Pipeline]:
        runs, checks = await together(self._runs_of(project, sha), self._checks(project, sha))
        # A run of pull_request_target belongs to the base commit, and one that has not started has no task.
        missing = sorted(_linked_runs(checks) - {run.id for run in runs})
        others = dict(zip(missing, await together(*(self._in_url(project, n) for n in missing)), strict=True))
        runs += [replace(run, sha=run.sha or sha) for number, run in others.items() if run and run.id == number]
        runs.sort(key=lambda run: run.id or 0, reverse=True)
        # A link from before an upgrade to ids leads to a run that is already here.
        shown = {run.id for run in runs} | {number for number, run in others.items() if run and run.sha == sha}
        if loose := tuple(job for job in checks if job.kind == "external" or run_number_in(job.url) not in shown):
            status = worst(job.status for job in loose)
            runs.append(
                PipelineWithJobs(project=project, id=None, status=status, sha=sha, source="external", jobs=loose)
            )
        return runs

    async def _runs_of(self, project: Project, sha: str) -> list[Pipeline]:
        try:
            return (await (await self.runs()).matching(project, PipelineRef("commit", sha)).first(RUNS_OF_A_COMMIT))[0]
        except Denied as error:
            return [run for run in await self._started_runs(project, error) if run.sha == sha]

    async def _started_runs(self, project: Project, refusal: Denied) -> list[Pipeline]:
        """Piece runs together from their tasks, after the list of runs was denied."""
        if isinstance(refusal, MissingScope):
            raise refusal
        # A 404 says that Actions are turned off.
        runs = await self.unless_denied("its Actions runs", if_found(Tasks(self.connection).runs(project))) or []
        return [replace(run, hides_api_id=isinstance(refusal, Forbidden)) for run in runs]

    async def _in_url(self, project: Project, number: int) -> Pipeline | None:
        try:
            return await (await self.runs()).in_url(project, number)
        except Denied as error:
            return next((run for run in await self._started_runs(project, error) if run.id == number), None)

    async def existing(self, project: Project, number: int) -> Pipeline:
        if not (run := await self._in_url(project, number)):
            raise no_such_pipeline(number)
        return run if run.id == number else replace(run, note=f"No run has the id {number}; this one has that number.")

    async def of_merge_request(self, project: Project, number: int) -> list[Pipeline]:
        pull, _ = await together(self.send(calls.get_pull(project, number)), self.prepare())
        if not (head := pull.head) or not head.sha:
            return []
        runs = await self.of_commit(project, head.sha)
        # A run that has not started has no task, so a token that cannot list runs sees only its statuses.
        runs = [
            _held(run) if isinstance(run, PipelineWithJobs) and _is_a_forks(pull) and _is_all_blocked(run) else run
            for run in runs
        ]
        return [run for run in runs if run.id is None or run.ref in (head.ref, f"#{number}")] or runs

    async def get_job(self, project: Project, job_id: int) -> Job:
        return await (await self.runs()).job(project, job_id)

    def attempts(self, project: Project, ref: str | None) -> Rows[Attempt]:
        return Tasks(self.connection).attempts(project)

    async def ignored_workflows(self, project: Project, origin: PipelineRef, sha: str | None) -> list[str]:
        if origin.kind == "merge_request":
            head = (await self.send(calls.get_pull(project, int(origin.name)))).head
            sha = head.sha if head else None
        return await self._workflow_faults(project, sha)

    async def _workflow_faults(self, project: Project, sha: str | None) -> list[str]:
        if not sha:
            return []
        faults = workflow_faults(self.ports.files, project, CommitSha(sha), (await self.runs()).workflow_folders)
        return await self.unless_denied("its workflow files", faults) or []

    async def get_pipeline(self, project: Project, pipeline_id: int) -> PipelineWithJobs:
        return await self.with_jobs(await self.existing(project, pipeline_id))

    async def job_at(self, project: Project, pipeline_id: int, index: int) -> Job:
        run = await self.get_pipeline(project, pipeline_id)
        if run.id != pipeline_id:
            # A link from before an upgrade to ids.
            job = next((job for place, job in enumerate(run.jobs) if place == index), None)
        else:
            job = next((job for job in run.jobs if (job.url or "").endswith(f"/jobs/{index}")), None)
            job = job or await self._unlisted_job(run, index)
        if not job:
            raise NotFound(f"Pipeline {run.id} has no job at that URL. browse_pipelines get lists its jobs.")
        return job

    async def _unlisted_job(self, run: PipelineWithJobs, index: int) -> Job | None:
        if not any(job.url for job in run.jobs):
            # Its jobs are known only from tasks, which do not say their place.
            url = f"{self.sender.site}/{run.project}/actions/runs/{run.id}/jobs/{index}"
            return Job(name=f"job {index}", status=run.status, url=url)
        if await self.connection.can(IDS_IN_RUN_URLS):
            # A job of an earlier attempt.
            with suppress(NotFound):
                job = await self.get_job(run.project, index)
                return job if job.pipeline_id == run.id else None
        return None

    async def with_jobs(self, pipeline: Pipeline) -> PipelineWithJobs:
        run = pipeline
        if run.hides_api_id and await self.connection.can(GITEAS_RUN_ROUTES):
            run = replace(run, api_id=await Tasks(self.connection).api_id_of(run))
        jobs = await (await self.runs()).jobs(run) if run.api_id else None
        if jobs is None:
            checks = await self._checks(run.project, run.sha) if run.sha else []
            own = [check for check in checks if check.kind == "job" and run_number_in(check.url) == run.id]
            jobs = own or await Tasks(self.connection).jobs(run)
            if not own and not pipeline.api_id:
                run = replace(run, note="The forge shows only its jobs that have started, so others may yet follow.")
        if run.status == "failed" and all(job.never_ran for job in jobs):
            faults = await self._workflow_faults(run.project, run.sha)
            why = " ".join(fault for fault in faults if f"/{run.workflow} " in fault) or "Its page says why."
            run = replace(run, note=f"It failed before a job started, as for an invalid workflow. {why}")
        status = run.status if pipeline.api_id else worst(job.status for job in jobs)
        retried = await (await self.runs()).retried(run, jobs) if run.attempt > 1 else []
        if retried:
            jobs = [replace(job, retries=sum(job.name == other.name for other in retried)) for job in jobs]
        whole = replace(run, status=status).having(jobs, retried)
        return _held(whole) if await self._awaits_approval(whole) else await self._with_allowed_failures(whole)

    async def _awaits_approval(self, run: PipelineWithJobs) -> bool:
        if run.awaits_approval is not None:
            return run.awaits_approval and run.status == "pending"
        # Gitea does not say. Nothing else blocks all jobs of a fork's run, but another run of its concurrency group.
        if not (run.ref or "").startswith("#") or not run.for_merge_request or not _is_all_blocked(run):
            return False
        pull, running = await together(
            self.send(calls.get_pull(run.project, int((run.ref or "")[1:]))),
            self.list_pipelines(run.project, Paging(), None, PipelineFilter("running")),
        )
        return _is_a_forks(pull) and all(other.workflow != run.workflow for other in running.items)

    async def _with_allowed_failures(self, run: PipelineWithJobs) -> PipelineWithJobs:
        """Mark the jobs with `continue-on-error`, which no route tells, from the run's status or else the workflow's
        file.
        """
        failed = [job.name for job in run.jobs if job.status == "failed"]
        is_in_doubt = len(failed) > (run.status == "failed")
        if run.status == "success":
            allowed = set(failed)
        elif is_in_doubt and await self.connection.can(JOBS_THAT_MAY_FAIL):
            allowed = await jobs_allowed_to_fail(self.ports.files, run, (await self.runs()).workflow_folders)
        else:
            return run
        # A matrix's values follow the name, in brackets.
        allowed |= {name for name in failed if name.rpartition(" (")[0] in allowed}
        return replace(run, jobs=tuple(replace(job, allow_failure=job.name in allowed) for job in run.jobs))


def _linked_runs(checks: list[Job]) -> set[int]:
    """Return the numbers of the runs that posted these commit statuses."""
    return {run_number_in(check.url) or 0 for check in checks if check.kind == "job"}


def _is_a_forks(pull: models.PullRequest) -> bool:
    """Tell whether a request is from a fork, or from AGit, which the forges trust no more."""
    head, base = pull.head, pull.base
    return bool(head and base and (head.repo_id != base.repo_id or (head.ref or "").startswith("refs/pull/")))


def _is_all_blocked(run: PipelineWithJobs) -> bool:
    own = [job for job in run.jobs if job.kind == "job"]
    return bool(own) and all(job.is_blocked for job in own)


def _held(run: PipelineWithJobs) -> PipelineWithJobs:
    """Mark a run that awaits approval as `manual`, the status of whatever waits for a person."""
    return replace(run, status="manual" if run.status == "pending" else run.status, note=AWAITS_APPROVAL)
