"""Make the tests' sample call of every action ready for a server that runs as a process."""

from dataclasses import dataclass
from uuid import uuid4

from anyforge.engine.declare import Effect
from bench.clients import Call, Json, Reply
from bench.forges import Harnessed
from bench.processes import BenchError, Launch
from bench.servers import OURS, OURS_ON_GITLAB
from samples import ACTIONS, sample_calls


@dataclass(frozen=True)
class Sample:
    action: str
    arguments: Json
    # What the result must show.
    facts: tuple[str, ...] = ()
    variant: str = ""

    @property
    def call(self) -> Call:
        tool, _, word = self.action.partition(" ")
        return tool, {"action": word, **self.arguments} if word else self.arguments

    @property
    def label(self) -> str:
        return f"`{self.action}`" + (f", {self.variant}" if self.variant else "")

    @property
    def only_reads(self) -> bool:
        return ACTIONS[self.action][1].effect is Effect.READ

    def check(self, reply: Reply) -> None:
        try:
            reply.showing(*self.facts)
        except BenchError as error:
            raise BenchError(f"{self.label}: {error}") from None


def on(project: str, action: str, *facts: str, variant: str = "", **arguments: object) -> Sample:
    return Sample(action, {"projectId": project, **arguments}, facts, variant)


async def every_action(forge: Harnessed, project: str | None = None) -> list[Sample]:
    """Return a sample of every action that this forge has, on that project or a new one.

    They can be made once, in this order.
    """
    forge.unique = f"t{uuid4().hex[:7]}"
    _, calls = await sample_calls(forge, project)
    return [
        Sample(action, arguments)
        for action, arguments in calls.items()
        if not (needs := ACTIONS[action][1].needs) or forge.can(needs)
    ]


def launch_for(forge: Harnessed, url: str) -> Launch:
    # Nobody is there to be asked.
    settings = {"ANYFORGE_API_WRITES": "true", "ANYFORGE_ALLOW": "access,publish"}
    return (OURS_ON_GITLAB if forge.is_gitlab else OURS).launch(url, forge.tokens["alice"], **settings)
