"""Ask about a real history. A check reads the source repository, and a solution reads a clone from the forge."""

from collections.abc import Callable

from bench.trial.history import History
from bench.trial.tasks.task import Task, says
from bench.trial.world import World


def _question(text: str, facts: Callable[[History], tuple[str, ...]]) -> Task:
    def solve(world: World) -> str:
        return "; ".join(facts(world.cloned_history))

    name = facts.__name__.replace("_", "-")
    return Task(name, text, lambda world, answer: says(answer, *facts(world.history)), solve)


TASKS = [
    _question(
        "Which three authors, bots included, have the most commits on main of {me}/library in {history.year}? "
        "Leave out merge commits, and go by the commit date. Just the three names.",
        History.top_authors,
    ),
    _question(
        "How many commits on main of {me}/library did {history.author} write from January to June {history.year}? "
        "Leave out merge commits, and go by the commit date in UTC. Just the number.",
        History.commits_by_author,
    ),
    _question("Who added {history.added_file} to {me}/library, and in which commit?", History.file_added),
    _question(
        "Who last changed line {history.line} of {history.file} in {me}/library, and in which commit?",
        History.line_changed,
    ),
    _question(
        "How many commits, merges included, does {history.newest_tag} of {me}/library have that {history.older_tag} "
        "does not? Just the number.",
        History.commits_between_tags,
    ),
    _question(
        "Which commit first brought the name {history.word} into {history.file} in {me}/library, and who wrote it?",
        History.word_introduced,
    ),
    _question(
        "Which is the earliest tagged version of {me}/library that has commit {history.shipped_commit}? Just the tag.",
        History.first_release,
    ),
    _question(
        'A while ago {me}/library got a commit called "{history.subject}". Who wrote it, and which files did it touch?',
        History.titled_commit,
    ),
]
