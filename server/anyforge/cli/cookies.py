"""Read a cookie file in Netscape's format, as curl and browser extensions write it."""

import time
from pathlib import Path
from urllib.parse import urlsplit

from anyforge.cli import value_parsers


def cookie_header(path: str, site: str) -> tuple[tuple[str, str], ...]:
    """Return the Cookie header for a site.

    `http.cookiejar` refuses a file without its title line, and logs bad lines.
    """
    try:
        text = Path(value_parsers.existing_file(path)).read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError):
        raise ValueError("names a file that cannot be read as text") from None
    lines = (line.strip().removeprefix("#HttpOnly_") for line in text.splitlines())
    rows = [[*line.split(None, 6), ""][:7] for line in lines if line and not line.startswith("#")]
    if any(len(row) < 7 or not row[4].isdecimal() for row in rows):
        raise ValueError("names no cookie file in Netscape's format. Put `Cookie: name=value` in GITLAB_HEADERS")
    cookies = [f"{name}={value}" for *reach, name, value in rows if _goes_to(site, *reach)]
    return value_parsers.headers(f"Cookie: {'; '.join(cookies)}") if cookies else ()


def _goes_to(site: str, domain: str, subdomains: str, path: str, secure: str, expiry: str) -> bool:
    url, domain = urlsplit(site), domain.lower().removeprefix(".")
    return (
        (url.hostname == domain or (subdomains.upper() == "TRUE" and str(url.hostname).endswith(f".{domain}")))
        and f"{url.path}/api/v4/".startswith(f"{path.rstrip('/')}/")
        and (url.scheme == "https" or secure.upper() != "TRUE")
        and not 0 < int(expiry) < time.time()
    )
