"""Hold the server's settings, which `cli.options` reads from flags, the environment and the config file."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

Family = Literal["gitlab", "forgejo"]
Output = Literal["text", "json"]
# What a write does, whichever tool does it. A permission rule may name one.
Kind = Literal["approve", "merge", "push", "release", "run", "delete", "access", "publish"]

TOOLSETS = ("core", "wiki", "code", "issues", "merge_requests", "ci", "access", "api")
# As `upload_dir`, for a command that a person typed. No setting can give it, since settings hold whole paths.
ANY_FOLDER = "*"


@dataclass(frozen=True)
class Instance:
    name: str
    family: Family
    # The site's root: no API suffix and no trailing slash.
    url: str
    token: str | None = field(default=None, repr=False)
    token_command: str | None = None
    read_only: bool = False
    # Path globs or numeric ids that may be touched. Empty allows all.
    projects: tuple[str, ...] = ()
    default_project: str | None = None
    ca_file: str | None = None
    # Lists like `projects`, from other settings. A project must be on all of them.
    further_allowlists: tuple[tuple[str, ...], ...] = ()
    # Sent with every request to this forge, and as secret as the token.
    headers: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    # Other names of this forge, never contacted. Each is a site like `url`, or a bare host on any port.
    aliases: tuple[str, ...] = ()
    client_cert: str | None = None
    client_key: str | None = None
    # Its token is the one that `anyforge login` stored for this URL.
    signed_in: bool = False

    @property
    def has_credentials(self) -> bool:
        return bool(self.token or self.token_command or self.signed_in)

    def with_token(self, token: str | None) -> "Instance":
        """Return the instance with this token and no other."""
        return replace(self, token=token, token_command=None, signed_in=False)


@dataclass(frozen=True)
class Settings:
    instances: tuple[Instance, ...] = ()
    default_instance: str | None = None
    read_only: bool = False
    toolsets: tuple[str, ...] = TOOLSETS
    output: Output = "text"
    timeout: float = 30
    max_result_bytes: int = 64_000
    # How many of a GitLab group's projects one search fetches.
    search_projects: int = 10
    api_writes: bool = False
    expose: tuple[str, ...] = ()
    # Actions whose names hold one of these words are turned off.
    hidden_subjects: tuple[str, ...] = ()
    # Permission rules, each a tool, `tool.action` or a kind. `allow` lifts only what is asked by default.
    deny: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    # `members`, and usernames: the text of all others is withheld. With none, outsiders' text is only marked, and with
    # `*` not even that.
    trusted_authors: tuple[str, ...] = ()
    audit_log: str | None = None
    # None stands for the user's cache folder.
    cache_dir: str | None = None
    cache_mb: int = 2048
    upload_dir: str | None = None
    # The checkout's remote, if its host is no known name of a forge. A forge may yet say that it is its own.
    checkout_remote: str | None = None
    # Whether a call that names no project goes to the checkout's, so that its current branch means something there.
    default_is_checkouts: bool = False

    @property
    def withholds_text(self) -> bool:
        return self.trusted_authors not in ((), ("*",))

    @property
    def writes_allowed(self) -> bool:
        every_instance_read_only = bool(self.instances) and all(instance.read_only for instance in self.instances)
        return not (self.read_only or every_instance_read_only)


@dataclass(frozen=True)
class HttpSettings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    # Beyond loopback and `host`.
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()
    # The origin at which clients and browsers reach this server.
    public_url: str | None = None
    # Of the forge's OAuth application. With it, callers sign in and bring no token.
    oauth_client_id: str | None = None
    oauth_client_secret: str | None = field(default=None, repr=False)
    # Seals this server's own tokens. It is all that replicas share.
    oauth_key: str | None = field(default=None, repr=False)
    # These still open what they sealed, and seal nothing new.
    oauth_previous_keys: tuple[str, ...] = field(default=(), repr=False)
    # Hosts, and schemes with their colon, to which a sign-in may return beside loopback. Empty allows all.
    oauth_redirect_hosts: tuple[str, ...] = ()
    # Whether a client's id may be the URL of its metadata document, which this server then fetches.
    oauth_client_documents: bool = True


def is_placeholder(text: str) -> bool:
    """Tell whether a setting is an example's blank, or a variable that a client passed on as written because it was
    unset.
    """
    return bool(re.fullmatch(r"\$\{.*\}|\$[A-Z_]+|%[A-Z_]+%|<.*>|\.\.\.", text))


def is_token(text: str) -> bool:
    """Tell whether a text could be a token, which must stand in a header as one word."""
    return text.isascii() and text.isprintable() and text.split() == [text]
