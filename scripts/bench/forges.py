"""Start a real Gitea and the GitLab stand-in, each on a port and each as the tests' harness holds it."""

import asyncio
import tempfile
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

import uvicorn

from bench import seed
from bench.servers import Forge
from harness.forge import Forge as HarnessForge
from harness.servers import server_of
from sandbox import free_port
from standin import StandIn

# The tests are not typed.
Harnessed: TypeAlias = Any


@asynccontextmanager
async def running(forge: Forge) -> AsyncIterator[Harnessed]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="anyforge-bench-")))
        if forge == "Gitea":
            site = stack.enter_context(seed.gitea())
            standin, url, tokens = None, site.sandbox.url, site.sandbox.tokens
        else:
            import_module("standin.for_peers")
            site, standin = None, StandIn(folder)
            url = await stack.enter_async_context(_served(standin))
            tokens = {user.username: user.token for user in standin.state.users}
        held = HarnessForge(stack, server_of(forge.lower()), url, tokens, test="", folder=folder, standin=standin)
        held.unique, held.site = "harbour", site
        yield held


@asynccontextmanager
async def _served(application: Any) -> AsyncIterator[str]:
    """Serve an application on a port, in a thread, since the stand-in blocks while git runs."""
    port = free_port()
    server = uvicorn.Server(uvicorn.Config(application, port=port, lifespan="off", log_level="warning"))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    while not server.started:
        await asyncio.sleep(0.05)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.should_exit = True
        await asyncio.to_thread(thread.join)
