"""From a forge's OpenAPI spec to `generated/anyforge_api`."""

from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FORGES = ("gitlab", "forgejo", "gitea")

Json = dict[str, Any]


class SpecError(Exception):
    """A spec, pin, choice or overlay that generation cannot go on with."""
