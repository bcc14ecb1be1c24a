"""Get a person's approval by OAuth: in a browser here, or on another device."""

import asyncio
import os
import queue
import sys
import threading
import time
import webbrowser
from asyncio import sleep
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, urlsplit

import click

from anyforge.client.logins import Secrets
from anyforge.client.oauth import Application, NotOffered, OAuthError, SignInAttempt
from anyforge.errors import ToolError

REDIRECT_URI = "http://127.0.0.1{port}/callback"
APPROVAL_SECONDS = 600
SLOWER_BY_SECONDS = 5


def has_browser() -> bool:
    """Tell whether a browser can be opened. Over ssh, or with no display, Python would open one that nobody sees."""
    if any(os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")):
        return True
    return sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ


def open_page(url: str) -> None:
    # It can block until the browser is closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def approved(application: Application, scopes: list[str], *, in_browser: bool) -> Secrets:
    if not in_browser and (secrets := asyncio.run(_on_another_device(application, scopes))):
        return secrets
    with _Listener() as listener:
        url = application.approval_url(listener.attempt, scopes)
        click.echo(f"Approve the sign-in at:\n\n  {url}\n", err=True)
        if in_browser:
            open_page(url)
        answer = listener.answer() if in_browser else _pasted_answer(listener.attempt)
    if "code" not in answer:
        raise OAuthError(answer.get("error", "no code"), answer.get("error_description", ""))
    return asyncio.run(application.redeem(answer["code"], listener.attempt))


async def _on_another_device(application: Application, scopes: list[str]) -> Secrets | None:
    try:
        code = await application.start_on_device(scopes)
    except NotOffered:
        return None
    click.echo(f"On any device, open {code.verification_uri} and enter the code {code.user_code}", err=True)
    interval, end = code.interval, time.monotonic() + code.expires_in
    while time.monotonic() < end:
        await sleep(interval)
        try:
            return await application.redeem_on_device(code)
        except OAuthError as refusal:
            if refusal.code not in ("authorization_pending", "slow_down"):
                raise
            interval += SLOWER_BY_SECONDS if refusal.code == "slow_down" else 0
    raise ToolError("The code expired before it was approved. Run the command again.")


def _answer_in(url: str, attempt: SignInAttempt) -> dict[str, str] | None:
    answer = dict(parse_qsl(url.strip().partition("?")[2].partition("#")[0]))
    return answer if answer.get("state") == attempt.state else None


def _pasted_answer(attempt: SignInAttempt) -> dict[str, str]:
    pasted = click.prompt("The browser then fails to load an address on 127.0.0.1. Paste that address", err=True)
    if answer := _answer_in(pasted, attempt):
        return answer
    raise ToolError("That address is not the answer to this sign-in: its state differs. Run the command again.")


class _Listener(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _CallbackHandler)
        self.attempt = SignInAttempt(REDIRECT_URI.format(port=f":{self.server_address[1]}"))
        self.answers: queue.Queue[dict[str, str]] = queue.Queue()

    def answer(self) -> dict[str, str]:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            return self.answers.get(timeout=APPROVAL_SECONDS)
        except queue.Empty:
            raise ToolError(
                f"No answer came within {APPROVAL_SECONDS // 60} minutes. If the forge showed an error, check the "
                f"client id, and that the application's redirect URI is {REDIRECT_URI.format(port='')}."
            ) from None
        finally:
            self.shutdown()


class _CallbackHandler(BaseHTTPRequestHandler):
    server: _Listener

    def do_GET(self) -> None:
        """Take the browser's return from the forge.

        Any page can send a browser here, so a wrong request does not end the wait.
        """
        answer = urlsplit(self.path).path == "/callback" and _answer_in(self.path, self.server.attempt)
        words = "anyforge has the answer. Go back to the terminal." if answer else "This is not the sign-in under way."
        self.send_response(200 if answer else 400)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Length", str(len(words)))
        self.end_headers()
        self.wfile.write(words.encode())
        if answer:
            self.server.answers.put(answer)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, since the request line holds the authorization code."""
