"""List the sets of tasks."""

from bench.trial.tasks import code, history, projects, tracker

SETS = {
    "tuning": [
        *history.TASKS,
        *tracker.TASKS,
        *code.PULL_REQUESTS,
        *code.FILES,
        *projects.PROJECTS,
        *projects.CI,
        *projects.PUBLISHING,
    ],
}
