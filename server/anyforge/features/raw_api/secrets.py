"""Mask the secrets in a reply. A field is known by its name, and by the route or field that holds it."""

import re
from typing import Any
from urllib.parse import unquote_plus

from anyforge.errors import ToolError
from anyforge.features.raw_api.port import Operation
from anyforge.text.placeholders import HIDDEN_SECRET as MASK
from anyforge.text.placeholders import placeholder_added

SECRET_NAME = re.compile(
    r"(^|_)((?<!page_)tokens?|secrets?|password|passwd|passphrase|pass|credentials?|dsn|pin|webhook|cookie|apikey"
    r"|authorization(_header)?|token_last_eight|(private|api|secret|signing|access|client|license|user|account)_key"
    r"(_file)?)$"
)
HOLDS_SECRETS = re.compile(r"(^|_)(variables|headers)$")
SECRET_IN_ROUTE = {
    "/variables": ("value", "data"),
    "/secrets": ("value", "data"),
    "/tokens": ("sha1",),
    "/client_keys": ("public_key",),
}
CALLS_OUT = re.compile(r"/(hooks|integrations|services|external_status_checks)\b")

URL_USER = re.compile(r'(?<=://)(?!git@)[^\s/?#"]+(?=@)')
URL_PATH = re.compile(r'(://[^\s/?#"]*)([^\s?#"]*)')
URL_PARAMETER = re.compile(r'(?<=[?&])([\w.\[\]-]+)=[^&#\s"]+')
SECRET_PARAMETER = re.compile(r"token|secret|passw|signature|^sig$|(api|access)_?key|credential", re.IGNORECASE)
RANDOM_SEGMENT = re.compile(r"(?<=/)(?=[^/]{16})(?=[^/]*[0-9A-Z])[^/]+")


def masked(operation: Operation, value: Any) -> Any:
    in_route = {name for word, names in SECRET_IN_ROUTE.items() if word in operation.path for name in names}
    calls_out = bool(CALLS_OUT.search(operation.path))

    def walk(part: Any) -> Any:
        if isinstance(part, dict):
            return {name: field(name, inner) for name, inner in part.items()}
        if isinstance(part, list):
            return [walk(item) for item in part]
        return _without_credentials(part, calls_out) if isinstance(part, str) and "://" in part else part

    def field(name: str, part: Any) -> Any:
        if not part or part is True:
            return part
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", name).lower()
        if name in in_route or (SECRET_NAME.search(words) and isinstance(part, str)):
            return MASK
        holds_secrets = isinstance(part, dict | list) and (HOLDS_SECRETS.search(words) or SECRET_NAME.search(words))
        return _values_masked(part) if holds_secrets else walk(part)

    return walk(value)


def _values_masked(part: Any) -> Any:
    """Mask the values of variables or headers, which come as a list of key and value, or as one object."""
    if isinstance(part, dict):
        return dict.fromkeys(part, MASK)
    return [
        {name: inner if name in ("key", "name", "variable_type") else inner and MASK for name, inner in item.items()}
        if isinstance(item, dict)
        else MASK
        for item in part
    ]


def _without_credentials(text: str, calls_out: bool) -> str:
    """Mask the credentials in URLs. Where the forge calls out, mask random segments too, as chat webhooks have them."""

    def parameter(found: re.Match[str]) -> str:
        return f"{found[1]}={MASK}" if calls_out or SECRET_PARAMETER.search(found[1]) else found[0]

    if calls_out:
        text = URL_PATH.sub(lambda found: found[1] + RANDOM_SEGMENT.sub(MASK, found[2]), text)
    return URL_PARAMETER.sub(parameter, URL_USER.sub(MASK, text))


def refuse_placeholders(value: object) -> None:
    if placeholder := placeholder_added(unquote_plus(str(value))):
        raise ToolError(f"{placeholder} stands for a secret that was masked. Give the real value, or leave it out.")
