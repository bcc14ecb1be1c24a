"""List the sets of tasks. Whoever tunes anyforge must not open the held_out files."""

from bench.trial.tasks import code, held_out, history, projects, tracker
from bench.trial.tasks.task import TaskSet

TUNING = [
    *history.TASKS,
    *tracker.TASKS,
    *code.PULL_REQUESTS,
    *code.FILES,
    *projects.PROJECTS,
    *projects.CI,
    *projects.PUBLISHING,
]
SETS = {"tuning": TaskSet(TUNING), "held-out": held_out.TASK_SET}
