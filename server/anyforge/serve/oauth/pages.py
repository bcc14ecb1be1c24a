"""Render the sign-in pages that a person sees."""

from html import escape

from starlette.responses import HTMLResponse

from anyforge.serve.oauth import redirects
from anyforge.serve.oauth.sealed_tokens import AuthorizationRequest

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}
STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 34rem; margin: 4rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.4rem }
dl { display: grid; grid-template-columns: 7rem 1fr; gap: .5rem 1rem }
dt { opacity: .7 }
dd { margin: 0 }
button { font: inherit; padding: .5rem 1.5rem; margin: .5rem .5rem 0 0; cursor: pointer }
"""


def _page(title: str, body: str, status: int) -> HTMLResponse:
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>{title} · anyforge</title><style>{STYLE}</style><main><h1>{title}</h1>{body}</main></html>",
        status,
        HEADERS,
    )


def failure(message: str) -> HTMLResponse:
    return _page("Not signed in", f"<p>{escape(message)}</p><p>Start again from your client.</p>", 400)


def consent(asked: AuthorizationRequest, forge_url: str, *, writes: bool, request: str, proof: str) -> HTMLResponse:
    receiver = redirects.receiver(asked.redirect_uri)
    origin = f"as <b>{escape(asked.publisher)}</b> names it" if asked.publisher else "its own name, not checked"
    choices = {"allow": "Allow", "read": "Allow reading only"} if writes else {"read": "Allow"}
    buttons = "".join(f'<button name="decision" value="{value}">{text}</button>' for value, text in choices.items())
    body = f"""
<dl>
<dt>Client</dt><dd><b><bdi>{escape(asked.client_name or "No name given")}</bdi></b> ({origin})</dd>
<dt>Forge</dt><dd>{escape(forge_url)}</dd>
<dt>Access</dt><dd>{"Read and write" if writes else "Read only"}, as you</dd>
<dt>Goes to</dt><dd><b>{escape(receiver)}</b><br><code>{escape(asked.redirect_uri)}</code></dd>
</dl>
<p>Allow this only if you have just started it from that client yourself.</p>
<form method="post" action="/consent">
<input type="hidden" name="request" value="{escape(request)}">
<input type="hidden" name="proof" value="{escape(proof)}">
{buttons}<button name="decision" value="deny">Deny</button>
</form>"""
    return _page("Let this client work as you?", body, 200)
