"""Imitate an Actions runner that runs nothing: it takes a real Gitea's jobs and reports the logs and results that it is
given.

The tests and the benchmark share it.
"""

import hashlib
import io
import time
import zipfile
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice
from typing import Any

import httpx2

LABEL = "scripted"
ROWS_A_REQUEST = 20_000
WAIT_SECONDS = 30


def workflow(*jobs: str, on: str = "[push, workflow_dispatch]") -> str:
    """Write a workflow file whose jobs this runner takes."""
    listed = "".join(f"  {job}:\n    runs-on: {LABEL}\n    steps: [{{run: make {job}}}]\n" for job in jobs)
    return f"name: CI\non: {on}\njobs:\n{listed}"


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _now() -> str:
    return datetime.now(UTC).isoformat()


class Runner:
    """Take the jobs of one repository. `token` is its owner's."""

    def __init__(self, url: str, token: str, project: str) -> None:
        self.http = httpx2.Client(base_url=url, trust_env=False, timeout=300)
        self._contexts: dict[str, dict[str, str]] = {}
        route = f"/api/v1/repos/{project}/actions/runners/registration-token"
        grant = self.http.post(route, headers={"Authorization": f"token {token}"}).raise_for_status().json()
        runner = self._call("Register", name=LABEL, token=grant["token"], labels=[LABEL])["runner"]
        self.http.headers.update({"x-runner-uuid": runner["uuid"], "x-runner-token": runner["token"]})
        self._call("Declare", version="1", labels=[LABEL])

    def close(self) -> None:
        self.http.close()

    def _call(self, method: str, **message: object) -> Any:
        reply = self.http.post(f"/api/actions/runner.v1.RunnerService/{method}", json=message)
        assert reply.is_success, f"{method}: {reply.status_code} {reply.text}"
        return reply.json()

    def take(self) -> tuple[str, str]:
        """Return the next waiting job's name and its task's id. Gitea makes runs a moment after the push."""
        give_up = time.monotonic() + WAIT_SECONDS
        while not (task := self._call("FetchTask").get("task")):
            assert time.monotonic() < give_up, "no job is waiting"
            time.sleep(0.1)
        self._contexts[task["id"]] = task["context"]
        return task["context"]["job"], task["id"]

    def upload(self, task: str, name: str, files: dict[str, bytes]) -> None:
        """Upload an artifact of a running task, as upload-artifact v4 sends it."""
        context, archive = self._contexts[task], zipped(files)
        service = "/twirp/github.actions.results.api.v1.ArtifactService"
        headers = {"Authorization": f"Bearer {context['gitea_runtime_token']}"}
        names = {"workflowRunBackendId": context["run_id"], "name": name}
        made = self.http.post(f"{service}/CreateArtifact", json=names | {"version": 4}, headers=headers)
        self.http.put(
            f"{made.raise_for_status().json()['signedUploadUrl']}&comp=block", content=archive
        ).raise_for_status()
        sums = {"size": len(archive), "hash": f"sha256:{hashlib.sha256(archive).hexdigest()}"}
        self.http.post(f"{service}/FinalizeArtifact", json=names | sums, headers=headers).raise_for_status()

    def report(self, task: str, result: str | None, lines: Iterable[str]) -> None:
        """Send a task's log and result.

        `result` is success, failure, cancelled, or None to leave it running. `lines` may be a generator.
        """
        lines, sent, started = iter(lines), 0, _now()
        rows = list(islice(lines, ROWS_A_REQUEST))
        while rows:
            following = list(islice(lines, ROWS_A_REQUEST))
            stamped = [{"time": started, "content": row} for row in rows]
            self._call("UpdateLog", taskId=task, index=sent, rows=stamped, noMore=bool(result) and not following)
            sent, rows = sent + len(rows), following
        if result:
            ending = {"result": f"RESULT_{result.upper()}", "startedAt": started, "stoppedAt": _now()}
            self._call("UpdateTask", state={"id": task, **ending, "steps": [{**ending, "logLength": sent}]})
