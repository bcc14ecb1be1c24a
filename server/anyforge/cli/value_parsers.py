"""Parse settings as people type them. No message here repeats a value that could be a secret."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from typing import TypeVar
from urllib.parse import unquote, urlsplit

import click

from anyforge.forges.locations import DEFAULT_PORTS
from anyforge.settings import TOOLSETS, is_placeholder, is_token

W = TypeVar("W", bound=str)

LONGEST_TIMEOUT = 86_400
SHORTEST_KEY = 32
HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-f:.]+\])(?::[0-9]+)?")
LOOPBACK = re.compile(r"(?:localhost|127(?:\.[0-9]+){3}|\[::1\])(?:[:/]|$)", re.IGNORECASE)
PROJECT_ENTRY = re.compile(r"[\w.+*?!\[\]/:-]+", re.ASCII)
HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*([\t -~]+)", re.ASCII)
# A variable file cannot hold a line break, so there people write the two characters.
HEADER_BREAK = re.compile(r"[\r\n]+|(?:\\r)?\\n(?= *[\w-]+ *:|$)")
TOKEN_HEADERS = ("authorization", "private-token", "job-token")
FRAMING_HEADERS = ("content-length", "content-type", "transfer-encoding", "accept-encoding", "connection", "range")


def site_url(text: str) -> str:
    if "://" not in text:
        text = f"{'http' if LOOPBACK.match(text) else 'https'}://{text}"
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise ValueError("is not a URL such as https://git.example.com") from None
    if "@" in url.netloc:
        raise ValueError("holds a user name or password. Leave those out, and give the token in its own setting")
    host = url.netloc.lower().removesuffix(f":{port}" if port == DEFAULT_PORTS.get(url.scheme) else "")
    if url.scheme not in DEFAULT_PORTS or not HOST.fullmatch(host) or re.search(r"[\s,]", text):
        raise ValueError("is not one URL such as https://git.example.com")
    return f"{url.scheme}://{host}{re.sub(r'(?i)/*(/api/v[14])?/*$', '', url.path)}"


def token(text: str) -> str:
    if is_placeholder(text):
        raise ValueError("is a placeholder that was never filled in. Set the token where the client can read it")
    if not is_token(text):
        raise ValueError("holds a space, a line break or a character outside ASCII. Give the token alone")
    return text


def headers(text: str) -> tuple[tuple[str, str], ...]:
    if is_placeholder(text):
        raise ValueError("is a placeholder that was never filled in. Set the headers where the client can read them")
    lines = filter(None, (line.replace("\xa0", " ").strip() for line in HEADER_BREAK.split(text)))
    return one_of_each(map(_header, lines))


def one_of_each(given: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Join the values of a repeated header into one, as HTTP does."""
    by_name: dict[str, tuple[str, str]] = {}
    for name, value in given:
        if earlier := by_name.get(key := name.lower()):
            value = f"{earlier[1]}{'; ' if key == 'cookie' else ', '}{value}"
        by_name[key] = name, value
    return tuple(by_name.values())


def _header(line: str) -> tuple[str, str]:
    if not (header := HEADER.fullmatch(line)):
        raise ValueError("takes lines of `Name: value`, in ASCII")
    name, value = header.groups()
    if name.lower() in TOKEN_HEADERS:
        raise ValueError(f"sets {name}, which carries the forge's token. Give the token in its own setting")
    if name.lower() in FRAMING_HEADERS:
        raise ValueError(f"sets {name}, which anyforge must choose for each request")
    if is_placeholder(value):
        raise ValueError(f"gives {name} a placeholder that was never filled in")
    return name, value


def aliases(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_alias, words(text))))


def _alias(text: str) -> str:
    if host := re.fullmatch(r"(?:(?:git\+)?ssh://|git://)?(?:[\w.-]+@)?([\w.-]+)(?::[0-9]*)?/?", text.lower()):
        return host[1]
    try:
        return site_url(text)
    except ValueError:
        raise ValueError("takes hosts or sites, such as ssh.example.com and https://example.com/git") from None


def command(text: str) -> str:
    """Read a command line as this system's shell would, and return it in POSIX quoting."""
    # Copying from a web page brings no-break spaces.
    lexer = shlex.shlex(text.replace("\xa0", " "), posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    # On Windows a backslash separates folders.
    lexer.escape = "" if sys.platform == "win32" else "\\"
    try:
        parts = [text] if os.path.isfile(text) else list(lexer)
    except ValueError:
        raise ValueError("has a quote that is not closed") from None
    if not parts or {"|", "||", "&&"} & set(parts):
        raise ValueError("takes one program and its arguments. For a pipeline, write sh -c '...'")
    return shlex.join(map(os.path.expanduser, parts))


def switch(text: str) -> bool:
    try:
        return bool(click.BOOL.convert(text, None, None))
    except click.BadParameter:
        raise ValueError(f"is {text!r}, which is neither on (1, true, yes, on) nor off (0, false, no, off)") from None


def one_of(*words: W) -> Callable[[str], W]:
    def read(text: str) -> W:
        if word := next((word for word in words if word == text.lower()), None):
            return word
        raise ValueError(f"is {text!r}, but takes {' or '.join(words)}")

    return read


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"[0-9]{1,12}", text) and least <= int(text) <= most:
            return int(text)
        raise ValueError(f"is {text!r}, but takes a whole number from {least} to {most}")

    return read


def seconds(text: str) -> float:
    number = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", text)
    if number and 0 < float(number[1]) <= LONGEST_TIMEOUT:
        return float(number[1])
    raise ValueError(f"is {text!r}, but takes a number of seconds above 0 and at most {LONGEST_TIMEOUT}")


def items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in re.split(r"[,;\n]", text) if item.strip())


def words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", text))


def toolsets(text: str) -> tuple[str, ...]:
    names = words(text.lower().replace("-", "_"))
    unknown = [name for name in names if name not in (*TOOLSETS, "all")]
    if unknown or not names:
        fault = f"names the unknown toolset {', '.join(unknown)}" if unknown else "names no toolset"
        raise ValueError(f"{fault}. The toolsets are {', '.join(TOOLSETS)}")
    return TOOLSETS if "all" in names else names


def allowlist(text: str) -> tuple[str, ...]:
    entries = tuple(unquote(entry).strip("/").removesuffix(".git") for entry in words(text))
    if not entries:
        raise ValueError("is set but names no project. Name some, or remove it to allow all")
    for entry in entries:
        if not PROJECT_ENTRY.fullmatch(entry) or entry.startswith("!"):
            raise ValueError("takes paths, globs and ids, such as acme/app, acme/* and 42, separated by commas")
        if not entry.isdigit() and not {"/", "*"} & set(entry):
            raise ValueError(f"holds {entry}, which is no project's path. For a whole group write {entry}/*")
    return entries


def listening_address(text: str) -> str:
    if "://" in text:
        raise ValueError("is where HTTP listens, such as 0.0.0.0, and takes no URL. A Gitea's URL goes in --gitea-url")
    return text.strip("[]")


def hosts(text: str) -> tuple[str, ...]:
    names = tuple(name.lower().rpartition("://")[2].partition("/")[0] for name in words(text))
    if not all(map(HOST.fullmatch, names)):
        raise ValueError("takes host names such as mcp.example.com, with no wildcard")
    return names


def origins(text: str) -> tuple[str, ...]:
    return tuple("/".join(site_url(origin).split("/")[:3]) for origin in words(text))


def public_url(text: str) -> str:
    site = site_url(text).removesuffix("/mcp")
    if urlsplit(site).path:
        raise ValueError("has a sub-path, but clients look for OAuth at the root. Give this server a host of its own")
    if not site.startswith("https:") and urlsplit(site).hostname not in ("localhost", "127.0.0.1", "::1"):
        raise ValueError("must start with https://, unless it is on this machine")
    return site


def sealing_key(text: str) -> str:
    if len(token(text)) < SHORTEST_KEY:
        raise ValueError(f"takes at least {SHORTEST_KEY} random characters. `openssl rand -hex 32` makes some")
    return text


def sealing_keys(text: str) -> tuple[str, ...]:
    """Read keys that are separated by spaces alone, since a key may hold any other character."""
    return tuple(map(sealing_key, text.split()))


def redirect_hosts(text: str) -> tuple[str, ...]:
    return tuple(map(_redirect_host, words(text.lower())))


def _redirect_host(text: str) -> str:
    """Return a web address's host, or a program's own scheme with its colon."""
    if (scheme := re.match(r"([a-z][a-z0-9+.-]*):(?://|$)", text)) and scheme[1] not in DEFAULT_PORTS:
        return f"{scheme[1]}:"
    if not text.endswith(":") and HOST.fullmatch(host := text.rpartition("://")[2].partition("/")[0]):
        return str(urlsplit(f"//{host}").hostname)
    raise ValueError("takes hosts such as app.example.com and schemes such as cursor:, with no wildcard")


def existing_file(text: str, folder: str = "") -> str:
    path = os.path.abspath(os.path.join(folder, os.path.expanduser(text)))
    if not os.path.isfile(path):
        raise ValueError(f"names {path}, which is not a file")
    return path


def folder(text: str, beside: str = "") -> str:
    """Return a folder's absolute path. The folder need not exist yet."""
    if is_placeholder(text):
        raise ValueError("is a placeholder that was never filled in")
    path = os.path.abspath(os.path.join(beside, os.path.expanduser(text)))
    if os.path.exists(path) and not os.path.isdir(path):
        raise ValueError(f"names {path}, which is not a folder")
    return path


def existing_folder(text: str) -> str:
    if not os.path.isdir(path := folder(text)):
        raise ValueError(f"names {path}, which is not a folder")
    return path
