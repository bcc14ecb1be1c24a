"""Turn a forge's OpenAPI spec into `generated/anyforge_api`."""

from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FORGES = ("gitlab", "forgejo", "gitea")

Json = dict[str, Any]


class SpecError(Exception):
    """Report a spec, pin, choice or overlay that generation cannot go on with."""
