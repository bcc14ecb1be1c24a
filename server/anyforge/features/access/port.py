"""Define the port for members, branch protection and new groups."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from msgspec import Struct, to_builtins

from anyforge.errors import ToolError
from anyforge.features.people.port.lookup import Person
from anyforge.features.people.port.namespaces import Namespace
from anyforge.features.projects.port.projects import Visibility
from anyforge.results import Project, Result
from anyforge.text.names import quoted, some_of

Role = Literal["read", "write", "maintain", "admin"]
NAMED_RULES = 10


class ProjectOrGroup(Struct, frozen=True):
    path: str
    is_group: bool
    # One team of the group, on a forge that has teams.
    team: str | None = None


class Membership(Result, kw_only=True):
    username: str
    # Roles are in the forge's own words.
    role: str | None = None
    removed: bool | None = None
    previous_role: str | None = None
    # On Forgejo and Gitea, the organisation's teams that the user was in.
    previous_teams: list[str] | None = None
    previous_expiry: str | None = None
    note: str | None = None


class Memberships(Result):
    items: list[Membership]


class ProtectedBranch(Result, kw_only=True):
    protected: str
    may_push: str
    approvals: int | None
    checks: list[str] | None = None
    note: str | None = None


class UnprotectedBranch(Result, kw_only=True):
    unprotected: str
    note: str | None = None
    # As the forge's API gives and takes it.
    previous_rule: dict[str, Any]


class NewGroup(Struct, frozen=True):
    parent: Namespace | None
    path: str
    name: str | None
    description: str | None
    visibility: Visibility


class CreatedGroup(Result, kw_only=True):
    id: int | None
    path: str | None
    visibility: str | None
    url: str | None


class Access(ABC):
    @abstractmethod
    async def add_member(self, place: ProjectOrGroup, person: Person, role: Role) -> Membership:
        """Give a person a role, in place of any that they have as a direct member."""

    @abstractmethod
    async def remove_member(self, place: ProjectOrGroup, person: Person) -> Membership | None:
        """End a direct membership, or return None if there is none."""

    @abstractmethod
    async def protect(self, project: Project, branch: str, approvals: int | None, checks: list[str]) -> ProtectedBranch:
        """Protect a branch or a pattern, or tighten its rule. Refuse whatever would weaken a rule."""

    @abstractmethod
    async def unprotect(self, project: Project, branch: str) -> UnprotectedBranch: ...

    @abstractmethod
    async def create_group(self, group: NewGroup) -> CreatedGroup: ...


def settings_of(rule: Struct) -> dict[str, Any]:
    return {name: value for name, value in to_builtins(rule).items() if value and not name.endswith("_at")}


def fewer_approvals(branch: str, required: int) -> ToolError:
    return ToolError(
        f"{quoted(branch)} already needs {required} approvals, and protect_branch never weakens a rule. "
        "Nothing was written."
    )


def no_such_rule(branch: str, rules: list[str]) -> ToolError:
    known = f"The rules are for {some_of(rules, NAMED_RULES)}." if rules else "The project has none."
    return ToolError(f"There is no protection rule named {quoted(branch)}. {known}")


def still_protected_by(rules: list[str]) -> str | None:
    return f"It is still protected by the rule for {some_of(rules, NAMED_RULES)}." if rules else None
