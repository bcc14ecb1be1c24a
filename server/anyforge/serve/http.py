"""Serve stateless streamable HTTP, where each request brings its own token: the forge's, or under OAuth ours."""

import logging.config
import os
import signal
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from types import FrameType
from typing import Any

import msgspec
import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import (
    RequestBodyLimitMiddleware,
    TransportSecurityMiddleware,
    TransportSecuritySettings,
)
from mcp_types import INVALID_REQUEST
from sse_starlette.sse import AppStatus
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anyforge import limits
from anyforge.client.connections import Transport
from anyforge.serve import http_questions
from anyforge.serve.asking import ELICIT_IN_SCOPE
from anyforge.serve.callers import NO_OAUTH, OAUTH_PATHS, Unauthorized, tokens_of
from anyforge.serve.logs import LOG_CONFIG
from anyforge.serve.readiness import Readiness
from anyforge.serve.server import CLIENT_IN_SCOPE, TOKENS_IN_SCOPE, build_server
from anyforge.settings import HttpSettings, Settings
from anyforge.wiring.served import dispatcher_for

log = logging.getLogger("anyforge")

REQUEST_BYTES = 32 * limits.MB
# Longer than the 60 s for which common load balancers reuse an idle connection.
KEEP_ALIVE_SECONDS = 75
LOGGED_CHARACTERS = 64
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
WORKER_SETTINGS = "ANYFORGE_WORKER_SETTINGS"
LOGGED_IN_SCOPE = "anyforge.logged"
NOT_AWAITED = Unauthorized(400, "No call waits for this answer here. It has ended, or it runs on another replica.")


class _Meta(msgspec.Struct, rename="camel"):
    progress_token: Any = None


class _Arguments(msgspec.Struct):
    wait: Any = None


class _Params(msgspec.Struct):
    name: str = ""
    arguments: _Arguments | None = None
    meta: _Meta | None = msgspec.field(default=None, name="_meta")
    # Of the call that a cancellation is for.
    request_id: Any = msgspec.field(default=None, name="requestId")

    @property
    def needs_a_stream(self) -> bool:
        """Tell whether the reply must be streamed: for progress, or for pings that keep a proxy open during a long
        wait.
        """
        return bool((self.meta and self.meta.progress_token is not None) or (self.arguments and self.arguments.wait))


class _MessageHead(msgspec.Struct):
    """Hold the few fields of a message that are read before the SDK gets it."""

    id: Any = None
    # Of a reply to a question of ours.
    result: Any = None
    method: str = ""
    params: _Params = msgspec.field(default_factory=_Params)


class HttpApp:
    def __init__(self, settings: Settings, http: HttpSettings, transport: Transport | None = None) -> None:
        settings = _for_callers(settings)
        self.dispatcher = dispatcher_for(settings, transport)
        server = build_server(self.dispatcher)
        self._gate = None
        if http.oauth_client_id:
            from anyforge.serve.oauth.authentication import Authenticator

            self._gate = Authenticator(settings, http, transport)
        self._readiness = Readiness(settings.instances, transport)
        self._names = [instance.name for instance in settings.instances]
        self._questions = http_questions.OpenQuestions(settings.cache_dir, self.dispatcher.is_stopping)
        self._security = TransportSecurityMiddleware(_security(http))
        self._limited = RequestBodyLimitMiddleware(self._serve_message, REQUEST_BYTES)
        self._plain, self._streaming = (
            StreamableHTTPSessionManager(
                server,
                stateless=True,
                json_response=plain,
                json_cancel_on_disconnect=True,
                max_request_body_size=REQUEST_BYTES,
            )
            for plain in (True, False)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["path"].rstrip("/") == "/health":
            # Before the Host check, since a load balancer's probe comes by address.
            await JSONResponse({"status": "ok"})(scope, receive, send)
        elif scope["path"].rstrip("/") == "/ready":
            await (await self._readiness.response())(scope, receive, send)
        else:
            await self._serve_logged(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        async with self._plain.run(), self._streaming.run():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve_logged(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        fields: dict[str, object] = {"client": (scope.get("client") or [None])[0]}

        async def noting_status(message: Message) -> None:
            if "status" in message:
                fields["status"] = message["status"]
            await send(message)

        try:
            if sign_in := self._sign_in_at(scope["path"]):
                fields["path"] = scope["path"]
                await sign_in(scope, receive, noting_status)
                return
            request = await self._admitted(Request(scope))
            tokens = await self._gate.tokens_of(request) if self._gate else tokens_of(request, self._names)
            await self._limited({**scope, TOKENS_IN_SCOPE: tokens, LOGGED_IN_SCOPE: fields}, receive, noting_status)
        except Unauthorized as refusal:
            fields["refused"] = str(refusal)
            await _refusal(refusal)(scope, receive, noting_status)
        finally:
            log.info("request", extra={"fields": fields | {"ms": round((time.perf_counter() - started) * 1000, 1)}})

    def _sign_in_at(self, path: str) -> ASGIApp | None:
        if self._gate:
            return self._gate.app if path in self._gate.paths else None
        no_oauth = {"error": "invalid_request", "error_description": NO_OAUTH}
        return JSONResponse(no_oauth, 400) if path in OAUTH_PATHS else None

    async def _admitted(self, request: Request) -> Request:
        if failed := await self._security.validate_request(request):
            header, setting = ("Host", "HOSTS") if failed.status_code == 421 else ("Origin", "ORIGINS")
            raise Unauthorized(failed.status_code, f"This {header} is not in the server's ANYFORGE_ALLOWED_{setting}.")
        if request.scope["path"].rstrip("/") != "/mcp":
            raise Unauthorized(404, "MCP is served at /mcp.")
        return request

    async def _serve_message(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Hand a message to the SDK, with a streamed reply only if it needs one, since plain JSON is cheaper."""
        # The body limit has already joined the body into one message.
        waiting = [await receive()]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        try:
            head = msgspec.json.decode(waiting[0].get("body", b""), type=_MessageHead)
        except (ValueError, RecursionError):
            head = _MessageHead()
        named = {"method": head.method, "name": head.params.name}
        scope[LOGGED_IN_SCOPE].update((key, value[:LOGGED_CHARACTERS]) for key, value in named.items() if value)
        headers = Request(scope).headers
        session_id = headers.get(http_questions.SESSION_HEADER, "")
        asking_client, can_stream = (
            http_questions.client_in(session_id),
            "text/event-stream" in headers.get("accept", ""),
        )
        scope[CLIENT_IN_SCOPE] = asking_client or headers.get("user-agent")
        if head.method == "initialize" and (new_id := http_questions.session_id_for(waiting[0]["body"])):
            send = http_questions.with_session_id(send, new_id)
        elif asking_client is not None and not head.method and isinstance(head.id, str):
            is_awaited = self._questions.answer(session_id, head.id, head.result)
            await (Response(status_code=202) if is_awaited else _refusal(NOT_AWAITED))(scope, replay, send)
            return
        elif asking_client is not None and head.method == "notifications/cancelled":
            self._questions.cancel(session_id, head.params.request_id)
        elif asking_client is not None and head.method == "tools/call" and can_stream and self._may_ask(head.params):
            call = http_questions.StreamedCall(self._questions, session_id, head.id, send)
            try:
                await self._streaming.handle_request({**scope, ELICIT_IN_SCOPE: call.elicit}, replay, call.send)
            finally:
                call.has_ended = True
            return
        streams = head.params.needs_a_stream and can_stream
        await (self._streaming if streams else self._plain).handle_request(scope, replay, send)

    def _may_ask(self, params: _Params) -> bool:
        tool = self.dispatcher.tools.get(params.name)
        return bool(tool and (not tool.read_only or self.dispatcher.settings.ask))


def _refusal(refusal: Unauthorized) -> JSONResponse:
    body = {"jsonrpc": "2.0", "id": None, "error": {"code": INVALID_REQUEST, "message": str(refusal)}}
    return JSONResponse(body, refusal.status, {"WWW-Authenticate": refusal.challenge} if refusal.challenge else None)


def _security(http: HttpSettings) -> TransportSecuritySettings:
    def on_any_port(names: list[str]) -> list[str]:
        return [*names, *(f"{name}:*" for name in names)]

    bound = f"[{http.host}]" if ":" in http.host else http.host
    public = [http.public_url.partition("://")[2]] if http.public_url else []
    local_pages = [f"{scheme}://{host}" for scheme in ("http", "https") for host in LOOPBACK]
    return TransportSecuritySettings(
        allowed_hosts=on_any_port([*LOOPBACK, bound, *public, *http.allowed_hosts]),
        allowed_origins=[*on_any_port(local_pages), *http.allowed_origins],
    )


def _for_callers(settings: Settings) -> Settings:
    """Return the settings without this machine's tokens and files, which no HTTP caller may use."""
    instances = tuple(instance.with_token(None) for instance in settings.instances)
    return replace(settings, instances=instances, upload_dir=None)


def worker_app() -> HttpApp:
    # Else a shutdown cuts every stream at once. Ours end by themselves, with their call.
    AppStatus.enable_automatic_graceful_drain = False
    # They hold secrets, which the programs that a worker starts must not inherit.
    app = HttpApp(*msgspec.json.decode(os.environ.pop(WORKER_SETTINGS), type=tuple[Settings, HttpSettings]))
    for stop in (signal.SIGINT, signal.SIGTERM):
        _also_on(stop, app.dispatcher.stop_waiting)
    return app


def _also_on(number: signal.Signals, action: Callable[[], None]) -> None:
    """Run `action` on a signal, as well as uvicorn's handler, which tells an app only when its calls have ended."""
    uvicorns = signal.getsignal(number)

    def both(received: int, frame: FrameType | None) -> None:
        action()
        if callable(uvicorns):
            uvicorns(received, frame)

    signal.signal(number, both)


def serve_http(settings: Settings, http: HttpSettings, notes: Iterable[str]) -> None:
    logging.config.dictConfig(LOG_CONFIG)
    for note in notes:
        log.warning(note)
    # uvicorn starts each worker afresh from an import path, so the settings travel in the environment.
    os.environ[WORKER_SETTINGS] = msgspec.json.encode((_for_callers(settings), http)).decode()
    uvicorn.run(
        f"{__name__}:worker_app",
        factory=True,
        host=http.host,
        port=http.port,
        workers=http.workers,
        lifespan="on",
        ws="none",
        log_config=LOG_CONFIG,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=int(settings.timeout) + limits.WAIT_SECONDS + 1,
    )
