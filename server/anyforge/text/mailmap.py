"""Parse a `.mailmap`, by which git gives one name and address to an author who has used several."""

import re

ENTRY = re.compile(r"([^<]*)<([^>]+)>(?:([^<]*)<([^>]*)>)?")


class Mailmap:
    def __init__(self, text: str = "") -> None:
        # The proper name and address, either of which may be empty, by the address and any name in a commit.
        self._proper: dict[tuple[str, str], tuple[str, str]] = {}
        for line in text.splitlines():
            if not line.startswith("#") and (entry := ENTRY.match(line)):
                self._add(entry[1].strip(), entry[2], (entry[3] or "").strip(), entry[4])

    def _add(self, name: str, email: str, used_name: str, used_email: str | None) -> None:
        if used_email is None:
            email, used_email = "", email
        key = used_email.lower(), used_name.lower()
        # Entries for a bare address add up, and one that names the author too replaces its like.
        earlier_name, earlier_email = ("", "") if used_name else self._proper.get(key, ("", ""))
        self._proper[key] = name or earlier_name, email or earlier_email

    def __bool__(self) -> bool:
        return bool(self._proper)

    def author(self, name: str, email: str) -> tuple[str, str]:
        """Return the proper name and address of a commit's author."""
        address = email.lower()
        found = self._proper.get((address, name.lower())) or self._proper.get((address, ""))
        return (found[0] or name, found[1] or email) if found else (name, email)
