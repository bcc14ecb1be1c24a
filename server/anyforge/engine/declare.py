"""Declare tools and their actions. One decorated function is all there is to an action."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any, Literal, TypeVar

from anyforge import limits
from anyforge.engine.parameters import GROUPS, PROJECT, Does, Needs, Parameter, SecondsToWait, parameters_of
from anyforge.engine.spelling import spellings
from anyforge.errors import Feature
from anyforge.forges.capabilities import Capability
from anyforge.results import Result
from anyforge.settings import Family, Kind, Settings

Handler = Callable[..., Awaitable[Result]]
Scope = Literal["repository", "issue", "user", "organization", "notification"]
H = TypeVar("H", bound=Handler)


class Effect(Enum):
    READ = "read"
    WRITE = "write"
    DESTRUCTIVE = "destructive"
    # Destructive, and the project's URL never supplies its target. It has the kind `delete`.
    DELETE = "delete"


@dataclass(frozen=True)
class Action:
    name: str
    effect: Effect
    doc: str
    handler: Handler
    declared: tuple[Parameter, ...]
    # The call that shows whether a write happened.
    check: str = ""
    # Whether the write waits for this toolset's other writes to the project. One that only adds need not.
    exclusive: bool = True
    # A server that lacks it is refused before the handler runs.
    needs: Capability | None = None
    # The parts of a project that it works in. If one is turned off, the error for a denied request says so.
    features: tuple[Feature, ...] = ()
    # A pattern for the REST routes whose job it does, so that the raw API can point to it.
    # In "METHOD /path", P is the project, MR its merge requests, and * a placeholder.
    replaces: str = ""
    # A pattern for the queries of `browse_api find` that it answers, where a forge has no route for them.
    answers: str = ""
    # What every call of it does, for the permission rules. `Does` and `ctx.permissions` add what only some calls do.
    kinds: tuple[Kind, ...] = ()
    # True of a raw write, which counts as every kind that the user listed.
    does_anything: bool = False
    # Whether it shows or stores files, diffs, tickets, logs or wiki text, which `publish` keeps out of public projects.
    shows_content: bool = True
    # Whether the handler honours `ctx.raw_output`, which gives its command `--raw` and `--save`.
    serves_bytes: bool = False

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Return the arguments as a caller gives them."""
        return {part.name: part for parameter in self.declared for part in GROUPS.get(parameter.type, (parameter,))}

    @cached_property
    def spellings(self) -> dict[str, str]:
        return spellings(self.parameters.values())

    def marked(self, kind: type) -> list[Parameter]:
        """Return the parameters that carry a marker of this type."""
        return [parameter for parameter in self.parameters.values() if parameter.marker(kind)]

    @cached_property
    def _needy(self) -> list[tuple[str, Needs]]:
        return [(p.name, marker) for p in self.declared for marker in p.markers if isinstance(marker, Needs)]

    @cached_property
    def _waits(self) -> list[str]:
        return [parameter.name for parameter in self.declared if SecondsToWait() in parameter.markers]

    def capabilities_for(self, arguments: Mapping[str, object]) -> list[Capability]:
        given = [needs.capability for name, needs in self._needy if needs.holds_for(arguments.get(name))]
        return [self.needs, *given] if self.needs else given

    def kinds_for(self, arguments: Mapping[str, object]) -> list[Kind]:
        """Return the kinds that a call has by its action and its arguments alone."""
        marks = [(p.name, marker) for p in self.declared for marker in p.markers if isinstance(marker, Does)]
        return [*self.kinds, *(does.kind for name, does in marks if does.holds_for(arguments.get(name)))]

    def seconds_to_wait(self, arguments: Mapping[str, Any]) -> float:
        """Return the seconds that this call's arguments add to its deadline."""
        return sum(min(arguments.get(name, 0), limits.WAIT_SECONDS) for name in self._waits)


@dataclass
class Tool:
    name: str
    toolset: str
    summary: str = ""
    project_names: tuple[str, ...] = ("projectId",)
    page_size_name: Literal["per_page", "limit"] = "per_page"
    # Its contract has `page` and `has_next` in every list, even one with no other page.
    always_shows_paging: bool = False
    enabled: Callable[[Settings], bool] = lambda _: True
    # The setting that `enabled` asks about.
    enabled_by: str = ""
    # What a Forgejo or Gitea token must be allowed to read, or to write if the tool writes. GitLab has one for all.
    scopes: tuple[Scope, ...] = ("repository",)
    also_reads: tuple[Scope, ...] = ()
    # The default for its actions' `features`.
    features: tuple[Feature, ...] = ()
    actions: dict[str, Action] = field(default_factory=dict)
    # A call still names its action when the permission rules have left only one.
    keeps_action: bool = False

    def action(
        self,
        effect: Effect,
        *,
        name: str = "",
        check: str = "",
        exclusive: bool = True,
        needs: Capability | None = None,
        features: tuple[Feature, ...] | None = None,
        replaces: str = "",
        answers: str = "",
        kinds: tuple[Kind, ...] = (),
        does_anything: bool = False,
        shows_content: bool = True,
        serves_bytes: bool = False,
    ) -> Callable[[H], H]:
        """Declare an action. It takes its function's name, less a trailing underscore."""
        assert effect is Effect.READ or check, "a write names the call that checks it"

        def declare(handler: H) -> H:
            word = name or handler.__name__.rstrip("_")
            doc = " ".join((inspect.getdoc(handler) or "").split())
            used = self.features if features is None else features
            declared = parameters_of(handler)
            does: tuple[Kind, ...] = (*kinds, "delete") if effect is Effect.DELETE and "delete" not in kinds else kinds
            self.actions[word] = Action(
                word,
                effect,
                doc,
                handler,
                declared,
                check,
                exclusive,
                needs,
                used,
                replaces,
                answers,
                does,
                does_anything,
                shows_content,
                serves_bytes,
            )
            return handler

        return declare

    def without(self, subjects: tuple[str, ...]) -> "Tool":
        """Return the tool, less the actions whose names hold one of these words."""
        kept = {name: action for name, action in self.actions.items() if not any(word in name for word in subjects)}
        return self if len(kept) == len(self.actions) else replace(self, actions=kept)

    def for_families(self, families: Collection[Family]) -> "Tool":
        """Return the tool as it is listed: less the actions, arguments and choices that none of these
        families can use.
        """

        def is_usable(capability: Capability | None) -> bool:
            return not capability or not families or any(capability.of_family(each) is not False for each in families)

        def usable(parameter: Parameter) -> Iterator[Parameter]:
            lacking = [m for m in parameter.markers if isinstance(m, Needs) and not is_usable(m.capability)]
            if all(needs.values for needs in lacking):
                words = {word for needs in lacking for word in needs.values}
                yield parameter.without_choices(words) if words else parameter

        actions = {
            name: replace(action, declared=tuple(kept for each in action.declared for kept in usable(each)))
            for name, action in self.actions.items()
            if is_usable(action.needs)
        }
        return replace(self, actions=actions)

    @property
    def has_actions(self) -> bool:
        return self.keeps_action or len(self.actions) > 1

    @property
    def read_only(self) -> bool:
        return all(action.effect is Effect.READ for action in self.actions.values())

    @property
    def destructive(self) -> bool:
        return any(action.effect in (Effect.DESTRUCTIVE, Effect.DELETE) for action in self.actions.values())

    def published_names(self, name: str) -> tuple[str, ...]:
        if name == PROJECT:
            return self.project_names
        return (self.page_size_name if name == "per_page" else name,)

    def label(self, action: Action) -> str:
        return f"{self.name} {action.name}" if self.has_actions else self.name

    def argument_names(self, action: Action, *, required: bool) -> list[str]:
        chosen = (p for p in action.parameters.values() if p.required == required and p.published)
        return [name for parameter in chosen for name in self.published_names(parameter.name)]

    def usage(self, action: Action) -> str:
        groups = {verb: self.argument_names(action, required=verb == "needs") for verb in ("needs", "takes")}
        parts = [f"{verb} {', '.join(names)}" for verb, names in groups.items() if names]
        return f"{self.label(action)} {', and '.join(parts) or 'takes no arguments'}."
