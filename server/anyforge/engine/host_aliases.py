"""Learn a forge's public URL and ssh host, so that pasted URLs work when it is reached by an internal address."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from anyforge.client.allowlist import Allowlist
from anyforge.concurrency import together
from anyforge.errors import ToolError
from anyforge.forges.locations import locate
from anyforge.settings import Instance, Settings

Ask = Callable[[Instance], Awaitable[list[str]]]

ASK_SECONDS = 5
ASK_AGAIN_SECONDS = 60


class HostAliases:
    def __init__(self, settings: Settings) -> None:
        # The settings, with the names learnt as aliases, and the default project that those give the checkout.
        self.settings = settings
        self._next_try: dict[str, float] = {}
        self._asking = asyncio.Lock()

    async def learn(self, ask: Ask, reachable: Callable[[Instance], bool]) -> None:
        async with self._asking:
            instances = self.settings.instances
            learnt = await together(*(self._with_names(each, ask, reachable(each)) for each in instances))
            self.settings = _with_checkout(replace(self.settings, instances=tuple(learnt)))
            if all(self._next_try.get(each.name) == float("inf") for each in instances):
                self.settings = replace(self.settings, checkout_remote=None)

    async def _with_names(self, instance: Instance, ask: Ask, reachable: bool) -> Instance:
        if not reachable or self._next_try.get(instance.name, 0) > time.monotonic():
            return instance
        self._next_try[instance.name] = time.monotonic() + ASK_AGAIN_SECONDS
        with suppress(ToolError, TimeoutError):
            async with asyncio.timeout(ASK_SECONDS):
                if names := await ask(instance):
                    self._next_try[instance.name] = float("inf")
                    return replace(instance, aliases=(*instance.aliases, *names))
        return instance


def _with_checkout(settings: Settings) -> Settings:

    with suppress(ToolError):
        place = locate(settings.checkout_remote, settings.instances) if settings.checkout_remote else None
        if not place or not (home := place.instance) or home.default_project:
            return settings
        if Allowlist(home).allows(place.project):
            return replace(
                settings,
                instances=tuple(
                    replace(i, default_project=place.project) if i is home else i for i in settings.instances
                ),
                default_instance=settings.default_instance or home.name,
            )
    return settings
