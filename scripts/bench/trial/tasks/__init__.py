"""List the tasks, and split them into those to tune on and those held out."""

from hashlib import sha256

from bench.trial.tasks import code, history, projects, tracker
from bench.trial.tasks.task import Task

SEED = "tideline"
KINDS = {
    "history": history.TASKS,
    "issues": tracker.TASKS,
    "pull requests": code.PULL_REQUESTS,
    "files and branches": code.FILES,
    "projects and people": projects.PROJECTS,
    "CI": projects.CI,
    "releases and wiki": projects.PUBLISHING,
}


def _half(start: int) -> list[Task]:
    """Take every second task of each kind, in the order of their names' seeded hashes."""
    kinds = (sorted(kind, key=lambda task: sha256(f"{SEED} {task.name}".encode()).digest()) for kind in KINDS.values())
    return [task for kind in kinds for task in kind[start::2]]


SETS = {"tuning": _half(0), "held-out": _half(1)}
