"""Settings from flags and the environment."""

import re
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from anyforge.errors import SettingsError
from anyforge.settings import TOOLSETS, Family, Instance, Settings

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS = (
    click.option("--gitlab-url", envvar="GITLAB_URL", help="A GitLab's address."),
    click.option("--gitlab-token", envvar="GITLAB_TOKEN"),
    click.option("--forgejo-url", envvar="FORGEJO_URL", help="A Forgejo's or Gitea's address."),
    click.option("--forgejo-token", envvar="FORGEJO_TOKEN"),
    click.option("--read-only", envvar="ANYFORGE_READ_ONLY", is_flag=True, help="Hide and refuse every write."),
    click.option("--toolsets", envvar="ANYFORGE_TOOLSETS", help=f"Comma list of {', '.join(TOOLSETS)}."),
    click.option("--projects", envvar="ANYFORGE_PROJECTS", help="Comma list of path globs that may be touched."),
    click.option("--output", envvar="ANYFORGE_OUTPUT", type=click.Choice(["text", "json"], False), default="text"),
    click.option("--timeout", envvar="ANYFORGE_TIMEOUT", type=click.FloatRange(0, min_open=True), default=30),
    click.option("--max-result-bytes", envvar="ANYFORGE_MAX_RESULT_BYTES", type=click.IntRange(4000), default=64_000),
    click.option("--api-writes", envvar="ANYFORGE_API_WRITES", is_flag=True, help="Allow manage_api."),
    click.option("--expose", envvar="ANYFORGE_EXPOSE", help="Comma list of API operations to publish as tools."),
)


def settings_options(command: F) -> F:
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def settings_from(options: dict[str, Any]) -> Settings:
    toolsets = tuple(name.lower() for name in _comma_list(options["toolsets"])) or TOOLSETS
    if unknown := [name for name in toolsets if name not in TOOLSETS]:
        raise SettingsError(f"Unknown toolset {', '.join(unknown)}. The toolsets are {', '.join(TOOLSETS)}.")
    families: tuple[Family, ...] = ("gitlab", "forgejo")
    instances = tuple(
        Instance(family, family, site_url(url), options[f"{family}_token"], projects=_comma_list(options["projects"]))
        for family in families
        if (url := options[f"{family}_url"])
    )
    return Settings(
        instances,
        read_only=options["read_only"],
        toolsets=toolsets,
        output=options["output"],
        timeout=options["timeout"],
        max_result_bytes=options["max_result_bytes"],
        api_writes=options["api_writes"],
        expose=_comma_list(options["expose"]),
    )


def site_url(text: str) -> str:
    url = urlsplit(text.strip())
    if url.scheme not in ("http", "https") or not url.hostname:
        raise SettingsError("A forge's URL starts with https:// or http://.")
    return f"{url.scheme}://{url.netloc.lower()}{re.sub(r'(/api/v[14])?/*$', '', url.path)}"


def _comma_list(text: str | None) -> tuple[str, ...]:
    return tuple(item.strip() for item in (text or "").split(",") if item.strip())
