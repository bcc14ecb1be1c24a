"""Answer /ready: whether this server can reach its forges. It needs no token, so it says little and asks seldom."""

import asyncio
import logging

from cachetools import TTLCache
from starlette.responses import JSONResponse

from anyforge.client.connections import Transport
from anyforge.errors import ToolError
from anyforge.settings import Instance
from anyforge.wiring import accounts

log = logging.getLogger("anyforge")

PROBE_SECONDS = 3
KEPT_SECONDS = 5


class Readiness:
    def __init__(self, instances: tuple[Instance, ...], transport: Transport | None) -> None:
        self._instances, self._transport = instances, transport
        self._reached = TTLCache[None, list[bool]](1, KEPT_SECONDS)
        self._probing = asyncio.Lock()

    async def response(self) -> JSONResponse:
        """Answer 200 while any forge is reached, so that one forge's outage does not take the others out of service."""
        async with self._probing:
            if (reached := self._reached.get(None)) is None:
                reached = self._reached[None] = await asyncio.gather(*map(self._is_reached, self._instances))
        status = "unavailable" if not any(reached) else "ok" if all(reached) else "degraded"
        body = {"status": status, "forges": len(reached), "reached": sum(reached)}
        return JSONResponse(body, 200 if any(reached) else 503, {"Cache-Control": "no-store"})

    async def _is_reached(self, instance: Instance) -> bool:
        try:
            await accounts.require_api(instance, self._transport, PROBE_SECONDS)
        except ToolError as error:
            log.warning("forge not reached", extra={"fields": {"forge": instance.name, "cause": str(error)}})
            return False
        return True
