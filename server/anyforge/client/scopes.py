"""List the scopes that a token needs for every tool."""

from anyforge.settings import Family


def scopes_for(family: Family, *, read_only: bool) -> list[str]:
    if family == "gitlab":
        return ["read_api" if read_only else "api"]
    level = "read" if read_only else "write"
    areas = ("repository", "issue", "user", "organization", "notification")
    # browse_api reads packages.
    return [*(f"{level}:{area}" for area in areas), "read:package"]
