"""Hide tokens and secret headers in any text that leaves the server."""

from collections.abc import Iterable

from anyforge.client.tokens import basic_credentials
from anyforge.settings import Instance
from anyforge.text.placeholders import HIDDEN_TOKEN

# Shorter strings are not real tokens, and hiding them would mangle ordinary words.
SHORTEST_TOKEN = 8

# These hold names that results are full of, such as the forge's own host.
PLAIN_HEADERS = ("host", "x-forwarded-host", "origin", "referer", "user-agent", "accept", "accept-language")


def hidden(text: str, secrets: Iterable[str]) -> str:
    """Replace each secret in a text by a placeholder, the longest first, since one can hold another."""
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= SHORTEST_TOKEN:
            text = text.replace(secret, HIDDEN_TOKEN)
    return text


def secrets_of(instance: Instance) -> list[str]:
    return [*forms_of(instance.token), *(secret for header in instance.headers for secret in _secrets_in(*header))]


def forms_of(token: str | None) -> list[str]:
    return [token, basic_credentials(token)] if token and len(token) >= SHORTEST_TOKEN else []


def _secrets_in(name: str, value: str) -> list[str]:
    """List the secrets in a header. A gateway may echo one cookie, or credentials without their scheme."""
    if name.lower() in PLAIN_HEADERS:
        return []
    parts = [cookie.partition("=")[2].strip() for cookie in value.split(";")] if name.lower() == "cookie" else []
    parts += value.split()[1:] if name.lower().endswith("authorization") else []
    return [value, *parts]
