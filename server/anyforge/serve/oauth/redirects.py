"""Decide where a sign-in may return to, and say truly where that is."""

import ipaddress
from urllib.parse import urlsplit

WEB_SCHEMES = ("http", "https")
SCRIPTED_SCHEMES = ("javascript", "vbscript", "data", "blob", "file", "about", "ftp", "ws", "wss")
UNSAFE = "A redirect URI is https, http on loopback, or a program's own scheme."


def is_loopback(uri: str) -> bool:
    """Tell whether a URI surely stays on the user's machine. A program's own scheme may not: a browser has one."""
    url = urlsplit(uri)
    try:
        is_local = url.hostname == "localhost" or ipaddress.ip_address(url.hostname or "").is_loopback
    except ValueError:
        return False
    return url.scheme in WEB_SCHEMES and is_local


def is_safe(uri: str) -> bool:
    url = urlsplit(uri)
    plain_and_remote = url.scheme == "http" and not is_loopback(uri)
    return not (plain_and_remote or url.scheme in SCRIPTED_SCHEMES or "#" in uri or "@" in url.netloc)


def refusal(uri: str, allowed: tuple[str, ...]) -> str | None:
    """Return why a sign-in may not return to a URI, or None. `allowed` is ANYFORGE_OAUTH_REDIRECT_HOSTS."""
    if not is_safe(uri):
        return UNSAFE
    url = urlsplit(uri)
    name = url.hostname if url.scheme in WEB_SCHEMES else f"{url.scheme}:"
    if allowed and name not in allowed and not is_loopback(uri):
        return f"A sign-in may not return to {name}, which is not in this server's ANYFORGE_OAUTH_REDIRECT_HOSTS."
    return None


def on_any_port(uri: str) -> object:
    """Drop the port of a loopback URI, since a program there listens on whichever is free (RFC 8252)."""
    url = urlsplit(uri)
    return url._replace(netloc=str(url.hostname)) if url.scheme == "http" else url


def receiver(uri: str) -> str:
    url = urlsplit(uri)
    if is_loopback(uri):
        return "a program on this computer"
    if url.scheme in WEB_SCHEMES:
        return f"the site {url.hostname}"
    return f"whichever program opens {url.scheme}: links, which may pass it on to any site"
