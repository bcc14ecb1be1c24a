"""Copy a `msgspec.Struct` with changes that mypy checks. Structs cost a tenth of dataclasses at start-up."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # mypy checks the names and types of the changes only for this function.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace
