"""Define a task, a set of tasks, and the ways to check an answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bench.trial.world import World


@dataclass(frozen=True)
class Task:
    name: str
    # A format string, with `me` for the person's login and `history` for the History.
    text: str
    # Given the final answer, which only a question's check reads.
    check: Callable[[World, str], object]
    # The reference solution, by the forge's API and git. A question's returns its answer.
    solve: Callable[[World], object]

    def worded(self, world: World) -> str:
        return self.text.format(me=world.me, history=world.history)


@dataclass(frozen=True)
class TaskSet:
    """Hold tasks that share a forge, and that do not disturb each other."""

    tasks: list[Task]
    # Each seeds something that only this set needs.
    extras: tuple[Callable[[World], None], ...] = ()


def says(answer: str, *facts: str) -> bool:
    """Tell whether each fact is there as a whole word. A short commit id may go on."""

    def pattern(fact: str) -> str:
        ending = "" if re.fullmatch("[0-9a-f]{7}", fact) else r"(?!\w|\.\d)"
        return rf"(?<!\w)(?<!\d\.){re.escape(fact)}{ending}"

    return all(re.search(pattern(fact), re.sub(r"(?<=\d),(?=\d{3}\b)", "", answer), re.IGNORECASE) for fact in facts)


def numbers(answer: str) -> set[int]:
    return set(map(int, re.findall(r"\d+", answer)))
