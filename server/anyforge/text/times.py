"""Read and write dates and times. Everything is UTC, so a date means the same on every forge."""

import re
from datetime import UTC, date, datetime, time

DAY = re.compile(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})|(\d{4})(\d\d)(\d\d)")


def start_of(text: str) -> datetime:
    """Parse an ISO date or time, taking a bare date as its first second."""
    if match := DAY.fullmatch(text):
        year, month, number = (int(part) for part in match.groups() if part)
        return datetime(year, month, number, tzinfo=UTC)
    try:
        parsed = datetime.fromisoformat(text.upper().removesuffix(" UTC"))
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError("write it year first, as 2026-01-31 or 2026-01-31T14:00:00Z") from None


def end_of(text: str) -> datetime:
    """Parse an ISO date or time, taking a bare date as its last second."""
    parsed = start_of(text)
    return datetime.combine(parsed, time(23, 59, 59), UTC) if DAY.fullmatch(text) else parsed


def calendar_day(text: str) -> date:
    """Return the day as it was written, whatever time and zone follow."""
    return start_of(re.split("[Tt ]", text)[0]).date()


def rfc3339(value: datetime | None) -> str | None:
    return value.isoformat(timespec="seconds").replace("+00:00", "Z") if value else None


def timestamp(stamp: str | None) -> datetime | None:
    """Parse a time that a forge sent. Return None for an odd one, or for Go's way of saying "unset"."""
    try:
        parsed = start_of(stamp or "")
    except ValueError:
        return None
    return parsed if parsed.year > 1970 else None


def day(stamp: str | None) -> str | None:
    parsed = timestamp(stamp)
    return parsed.date().isoformat() if parsed else None


def moment(stamp: str | None) -> str | None:
    return rfc3339(timestamp(stamp))
