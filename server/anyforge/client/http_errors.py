"""Turn every way in which a request can fail into an error message."""

import re
import ssl
import time
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import unquote

import httpx2
import msgspec

from anyforge.errors import CHECK_THE_URL, Forbidden, ForgeError, MissingScope, NotFound, ToolError, Unreachable

DETAIL_CHARACTERS = 300
WEB_PAGE = "an HTML page, not shown"
# The whole 404 page of Forgejo and Gitea, for a client that does not ask for HTML.
PLAIN_404_PAGE = "Not found."
BROKEN = (httpx2.HTTPError, ssl.SSLError)
NO_SUCH_ROUTE = re.compile(rb'\{"error": ?"404 Not Found"\}\s*')
JOB_TOKEN = (
    "This is a CI job token, which GitLab takes on very few routes. Use a personal, project or group access token."
)
NEEDS_CERTIFICATE = "Name a certificate that it accepts in ANYFORGE_CLIENT_CERT and ANYFORGE_CLIENT_KEY."
CERTIFICATE_ALERT = re.compile(r"ALERT_(CERTIFICATE_|BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERT|HANDSHAKE_FAILURE)")
NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError, httpx2.UnsupportedProtocol)
JSON_ROUTES = re.compile(r"/api/|/oauth/\w+$")
GIT_ROUTES = (".git/info/refs", ".git/git-upload-pack", ".git/git-receive-pack")
GIVE_THE_HEADER = "give the header or cookie that it wants in GITLAB_HEADERS or FORGEJO_HEADERS"


class Blocked(Unreachable):
    """Report that something in front of the forge, such as a firewall, refused the request."""


def is_html(response: httpx2.Response) -> bool:
    return "html" in response.headers.get("content-type", "").lower()


def is_a_page(response: httpx2.Response, body: bytes) -> bool:
    """Tell whether a response is a web page. A proxy may label anything as HTML, so the body counts too."""
    return is_html(response) and response.status_code != 204 and body.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] in b"<"


def has_moved(status: int, detail: str) -> bool:
    return status == 405 and "moved project" in detail


def is_over_quota(status: int, detail: str) -> bool:
    """Tell whether Forgejo refused a write, of whatever size, because its owner's quota is used up."""
    return status == 413 and "quota exceeded" in detail.lower()


def retry_after(response: httpx2.Response) -> float | None:
    value = response.headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", value):
        return float(value)
    return max(mktime_tz(date) - time.time(), 0) if (date := parsedate_tz(value)) else None


def of_gateway(response: httpx2.Response, body: bytes) -> ToolError | None:
    """Return the error for a refusal by a gateway in front of the forge, which answers with a web page as no forge
    does.
    """
    status, headers = response.status_code, response.headers
    path, is_markup = response.request.url.path, body.lstrip().startswith(b"<")
    is_a_page = is_html(response) or is_markup
    if status in (495, 496) or (status == 400 and is_a_page and b"ssl certificate" in body.lower()):
        return Unreachable(f"The gateway in front of the forge wants a TLS client certificate. {NEEDS_CERTIFICATE}")
    if status == 407:
        return Unreachable("The proxy wants a user and password. Put them in its URL, in HTTPS_PROXY or HTTP_PROXY.")
    challenged = "cf-mitigated" in headers or "x-amzn-waf-action" in headers
    is_foreign = is_markup if path.endswith(GIT_ROUTES) else is_a_page and JSON_ROUTES.search(path)
    if not challenged and not (status in (401, 403) and is_foreign):
        return None
    name = re.sub(r"[^\w ./-]", "", headers.get("server", ""))[:40]
    return Blocked(
        f"A firewall or gateway in front of the forge{f' ({name})' if name else ''} answered {status} with a web page, "
        "so the request never reached the forge and the token is not at fault. Ask its owner to let such requests "
        f"pass, or {GIVE_THE_HEADER}."
    )


def of_status(forge: str, response: httpx2.Response, body: bytes) -> ForgeError:
    status, is_markup = response.status_code, is_html(response) or body.lstrip().startswith(b"<")
    detail = WEB_PAGE if is_markup else _detail(body)
    is_from_the_api = not is_markup and detail != PLAIN_404_PAGE
    said = f' It said: "{detail}".' if detail else ""
    if status == 404:
        path = unquote(response.request.url.path)
        message = f"Not found (404): {path!r}.{said} Check the names, and that the token may see it."
        if not is_from_the_api and "/api/v" in path:
            message = f"Not found (404): {path!r} gave a web page, not API data. {CHECK_THE_URL}"
        is_about_the_route = bool(NO_SUCH_ROUTE.fullmatch(body))
        return NotFound(message, detail, is_from_the_api=is_from_the_api, is_about_the_route=is_about_the_route)
    message = f"{forge} answered {status} {response.reason_phrase}.{said} {_remedy(response, detail)}"
    if status == 403:
        return (MissingScope if "scope" in detail else Forbidden)(message, detail, retry_after(response))
    return ForgeError(message, status, detail, retry_after(response), is_from_the_api=is_from_the_api)


def _remedy(response: httpx2.Response, detail: str) -> str:
    status, words = response.status_code, detail.lower()
    if status == 401:
        if "authorization" not in response.request.headers:
            return "Unauthorized: no token is set. Run `anyforge login URL`, or set GITLAB_TOKEN or FORGEJO_TOKEN."
        if "glcbt-" in response.request.headers["authorization"]:
            return JOB_TOKEN
        return (
            "Unauthorized: the token is wrong, expired or revoked. Put a new one in the client's config, or, if it "
            "came from `anyforge login`, run that again."
        )
    if status == 423 or (status < 500 and "archived" in words):
        return "The project is archived, so it is read-only until its owner unarchives it."
    if status == 403 and "granular" in words:
        return "This fine-grained token lacks that permission, or the route takes none. Add it, or use the scope api."
    if status == 403 and "scope" in words:
        return "The token lacks a scope. Make a token that has it."
    if status == 403:
        return "The token's user is unauthorized to do this. Ask an owner for access, or use another token."
    if has_moved(status, detail):
        return "The project has moved and nothing was written. browse_projects get gives its new path."
    if is_over_quota(status, detail):
        return "The owner's storage quota is full. Free some space, or ask an administrator to raise it."
    if status == 304:
        return "It was already so, and nothing changed."
    if status == 408:
        return "The forge's own work on it took too long. Ask for less at once, as with a narrower filter."
    if status == 429 or status >= 500:
        cause = "The rate limit is reached." if status == 429 else "The forge or a proxy before it failed."
        wait = retry_after(response)
        return f"{cause} Wait {wait:.0f} seconds." if wait else f"{cause} Wait a little before the next call."
    return "It refused the request; correct what it names."


def _detail(body: bytes) -> str:
    try:
        parsed = msgspec.json.decode(body)
    except (ValueError, RecursionError):
        parsed = body.decode(errors="replace")
    if isinstance(parsed, dict):
        keys = ("message", "error", "error_description", "scope", "errors")
        parsed = "; ".join(dict.fromkeys(_flat(parsed[key]) for key in keys if parsed.get(key)))
    words = " ".join(_flat(parsed or "").split()).replace('"', "'")
    return words if len(words) <= DETAIL_CHARACTERS else f"{words[:DETAIL_CHARACTERS].rpartition(' ')[0]}…"


def _flat(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_flat(part)}" for key, part in value.items())
    return ", ".join(map(_flat, value)) if isinstance(value, list) else str(value)


def is_tls(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, ssl.SSLError) or is_tls(error.__cause__ or error.__context__))


def _refuses_certificate(error: BaseException | None) -> bool:
    """Tell whether the server refused our TLS certificate. Under TLS 1.3 that shows only at the first read."""
    if error is None:
        return False
    return bool(CERTIFICATE_ALERT.search(str(error))) or _refuses_certificate(error.__cause__ or error.__context__)


def was_never_sent(error: BaseException) -> bool:
    return isinstance(error, NEVER_SENT) or _refuses_certificate(error)


def of_network(url: str, error: Exception) -> ToolError:
    cause = str(error)[:DETAIL_CHARACTERS] or type(error).__name__
    if _refuses_certificate(error):
        return Unreachable(f"TLS failed for {url}: it seems to want a client certificate. {NEEDS_CERTIFICATE}")
    if not isinstance(error, NEVER_SENT):
        if url.startswith("https:") and (not str(error) or "without sending" in cause):
            # A server that closes at once can lose its own alert.
            cause += f". If that happens every time, it may want a client certificate. {NEEDS_CERTIFICATE}"
        return Unreachable(f"The connection to {url} broke before the reply was whole: {cause}")
    if "WRONG_VERSION_NUMBER" in cause:
        return Unreachable(
            f"TLS failed for {url}: it answers without TLS. Check the port, or write http:// in the URL."
        )
    if is_tls(error):
        return Unreachable(
            f"TLS failed for {url}: {cause}. If it uses a private certificate authority, "
            "add that to the system's trust store or name its file in ANYFORGE_CA_FILE."
        )
    return Unreachable(f"Cannot connect to {url}: {cause}. Nothing was sent. Check the URL, the network and any proxy.")


def not_the_api(url: str) -> ToolError:
    return Unreachable(
        f"{url} answered with a web page, not API data: probably a login page or a proxy. "
        f"Check the URL. If a gateway stands there, {GIVE_THE_HEADER}."
    )


def stray_redirect(url: str, target: httpx2.URL) -> ToolError:
    return Unreachable(
        f"{url} redirected to {target.scheme}://{target.netloc.decode()}{target.path[:100]}, outside its API, "
        "so the request was not repeated there. If the forge moved, correct the configured URL; "
        f"if that is a gateway's login page, {GIVE_THE_HEADER}."
    )
