"""Derive a forge's public URL and ssh host from any one of its projects."""

import re


def names_in(path: str | None, web_url: str | None, ssh_url: str | None) -> list[str]:
    names = [web_url.removesuffix(f"/{path}")] if web_url and web_url.endswith(f"/{path}") else []
    ssh = re.match(r"(?:ssh://)?(?:[^/@]+@)?([\w.-]+)", ssh_url or "")
    return [*names, f"ssh://{ssh[1]}"] if ssh else names
