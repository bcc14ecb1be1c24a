"""Hold one run of a handler to the permission rules. Every write passes here on its way out of the sender."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from typing import Any

from anyforge.client.routes import path_and_query
from anyforge.engine.arguments.parsing import ParsedCall
from anyforge.engine.declare import Action, Effect, Tool
from anyforge.engine.parameters import InPlaceOfProject
from anyforge.engine.permissions.publishing import AGREED_SECONDS, Crossing, Place, PublishCheck
from anyforge.engine.permissions.questions import Question, question_about
from anyforge.engine.permissions.rules import ASKED_BY_DEFAULT, names_of, rules_of
from anyforge.engine.text_layout import Tree
from anyforge.errors import NotPermitted, ToolError
from anyforge.forges.connection import Connection
from anyforge.results import WITHHELD, Listing, Project, Result, Text
from anyforge.settings import Kind
from anyforge.text.names import some_of
from anyforge_api.call import Call

TOO_LATE_TO_ASK = "The rest of this call needs a person's agreement, so it stopped here. Send the rest by itself."


class Unanswered(NotPermitted):
    """End a run before its first write, so that the person is asked with no lock held and no deadline running."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.refusal)
        self.question = question


class Permissions:
    """Gather what one call does. A handler adds what only the forge can tell, before its first write."""

    def __init__(
        self,
        tool: Tool,
        call: ParsedCall,
        connection: Connection,
        publishing: PublishCheck,
        declared: Iterable[Tool],
        agreed: Question | None,
    ) -> None:
        self._tool, self._call, self._connection, self._settings = tool, call, connection, connection.settings
        self._publishing, self._declared, self._agreed = publishing, declared, agreed
        # The rules that name this call, and what it does in the words of each.
        self._rules: dict[str, str] = {}
        self._answered: set[str] = set()
        # The places that it writes to, and whether each is known to be public.
        self._targets: dict[Place, bool] = {}
        self._shown: list[Place] = []
        self._copied: list[Place] = []
        # Each renamed project's old place, by its new one.
        self._renamed: dict[Place, Place] = {}
        # Kept, since a handler may catch the error, as one that reports each of several writes does.
        self.refusal: NotPermitted | None = None
        # The method and path of each write that was let out.
        self.writes: list[str] = []

    def does(self, kind: Kind, what: str = "") -> None:
        """Give the call a kind, and refuse it if that is denied. `what` ends the sentence "It ..." for the person."""
        self._add_rule(kind, what)

    def watches(self, kind: Kind) -> bool:
        """Tell whether a setting denies a kind or asks about it, so that it is worth a request to find it out."""
        return kind in (*self._settings.deny, *self._settings.ask)

    async def writes_branch(self, project: Project, branch: str, *, rewrites: bool = False) -> None:
        """Give the call the kinds of moving a branch: `push` for the default one, and `delete` if it `rewrites`."""
        self._targets.setdefault(self._place(project), False)
        if rewrites:
            self.does("delete", f"rewrites the branch {branch}")
        projects = self._connection.ports.projects
        if self.watches("push") and (await projects.get_project(project)).default_branch in (branch, None):
            self.does("push", f"changes {branch}, the default branch of {project}")

    def creates_public(self, name: str) -> None:
        """Note that the call makes a public project, whose visibility cannot be looked up yet."""
        self._targets[self._place(name)] = True

    def renames(self, old: str, new: str) -> None:
        """Note that a project gets a new path, so that `publish` still knows whose content was shown."""
        self._renamed[self._place(new)] = self._place(old)

    def copies_from(self, project: str) -> None:
        """Note that the call's writes carry a project's content, which then counts as shown."""
        self._copied.append(self._place(project))
        if self._remembers_shown:
            self._publishing.note_shown([self._place(project)])

    def stands_in_for(self, is_replaced: Callable[[Action], bool]) -> None:
        """Hold a raw call to the rules that name the actions whose job it does."""
        listed = {*self._settings.deny, *self._settings.ask}
        for tool in self._declared if listed else ():
            for action in filter(is_replaced, tool.actions.values()):
                for rule in sorted(listed.intersection(names_of(tool, action))):
                    self._add_rule(rule, f"does the job of {tool.label(action)}")

    def shows(self, name: str, *, is_project: bool = True) -> None:
        """Note a place whose content the result shows, if neither the call's project nor a `project` field names it."""
        self._shown.append(self._place(name, is_project))

    @asynccontextmanager
    async def enforced(self) -> AsyncIterator[None]:
        """Hold the block to the rules. What the call alone denies is refused, and a read is asked about, before it."""
        action, arguments = self._call.action, self._call.interpretations[0]
        for rule in (*rules_of(self._tool, action, self._settings), *action.kinds_for(arguments)):
            self._add_rule(rule)
        self._connection.sender.before_write = self._before_write
        if action.effect is Effect.READ:
            await self.settle()
        elif self._watches_publishing and (own := self._own_place):
            self._publishing.prepare(own)
        try:
            yield
        except ToolError:
            if self.writes or not self.refusal:
                raise
        finally:
            # Only now, since a path that does not exist yet counts as private.
            for new, old in self._renamed.items() if self.writes else ():
                self._publishing.note_renamed(old, new)
            await self._publishing.aclose()
        if self.refusal and not self.writes:
            raise self.refusal

    async def _before_write(self, request: Call[Any], project: str | None) -> None:
        """Let a write to `project` out, or else raise the refusal or the question."""
        if self._settings.withholds_text and WITHHELD in repr((request.body, request.query)):
            raise ToolError(f"This would store {WITHHELD} in place of the text that it stands for, so it was not sent.")
        own, routed = self._own_place, self._place(project) if project else None
        if self._call.action.does_anything:
            targets = [routed or self._place(request.path, is_project=False)]
        else:
            # Both count: GitLab takes a fork's merge request at the fork, and shows it in the call's project.
            targets = [place for place in (own, routed if not own or own.is_project else None) if place]
        for target in targets if self._call.action.shows_content else ():
            # A route may name a copy's source, or the call's own project by its new path.
            if target == own or target not in (*self._copied, *self._renamed):
                self._targets.setdefault(target, False)
        await self.settle()
        self.writes.append(f"{request.method} {path_and_query(request).partition('?')[0]}")

    async def settle(self) -> None:
        """Go on only if no rule stands against what is known of the call, or the person agreed to exactly this."""
        crossings = await self._crossings()
        if self.refusal:
            raise self.refusal
        if crossings:
            self._add_rule("publish", _crossings_in_words(crossings, self._copied))
        asked = [rule for rule in self._rules if self._is_asked(rule) and rule not in self._answered]
        # The yes to a read covers a rule that its handler finds later, since the question showed all of the call.
        if not (asked or crossings) or (self._answered and self._call.action.effect is Effect.READ):
            return
        question = self._question(asked or ["publish"])
        if not self._agreed or self._agreed.key != question.key:
            self.refusal = NotPermitted(TOO_LATE_TO_ASK) if self.writes else Unanswered(question)
            raise self.refusal
        self._answered.update(asked)
        for crossing in crossings:
            self._publishing.note_agreed(crossing)

    def note_shown(self, result: Result, fields: Tree, *, of_own_project: bool) -> None:
        """Remember the places whose content a result, rendered as these fields, has shown."""
        if not self._remembers_shown or not _shows_content(self._call.action, result, fields):
            return
        named = (value for name, value in _leaves(fields) if name == "project" and isinstance(value, str))
        places = [*self._shown, *map(self._place, named)]
        own = self._own_place
        if own and (of_own_project if own.is_project else not places):
            places.append(own)
        self._publishing.note_shown(dict.fromkeys(places))

    def _add_rule(self, rule: str, what: str = "") -> None:
        self._rules[rule] = what = what or self._rules.get(rule, "")
        if rule in self._settings.deny:
            if self._call.action.does_anything and not what and rule not in names_of(self._tool, self._call.action):
                what = "is a raw write, which counts as every kind"
            self.refusal = NotPermitted(
                f"Denied: ANYFORGE_DENY lists {rule}{f', and this call {what}' if what else ''}. "
                f"Nothing {'more ' if self.writes else ''}was written. Do not try another way: leave it to a person."
            )
            raise self.refusal

    def _is_asked(self, rule: str) -> bool:
        is_lifted = any(name in self._settings.allow for name in (rule, *names_of(self._tool, self._call.action)))
        return rule in self._settings.ask or (rule in ASKED_BY_DEFAULT and not is_lifted)

    @property
    def _remembers_shown(self) -> bool:
        # A rule that allows this one action does not hide what it showed from another's write.
        return self.watches("publish") or "publish" not in self._settings.allow

    @property
    def _watches_publishing(self) -> bool:
        return "publish" in self._settings.deny or self._is_asked("publish")

    async def _crossings(self) -> list[Crossing]:
        found: dict[str, Crossing] = {}
        for target, is_public in list(self._targets.items()) if self._watches_publishing else ():
            found |= {each.key: each for each in await self._publishing.crossings(target, is_public=is_public)}
        return list(found.values())

    def _place(self, name: str, is_project: bool = True) -> Place:
        return Place(self._call.instance.url, name, is_project)

    @property
    def _own_place(self) -> Place | None:
        for parameter in self._call.action.marked(InPlaceOfProject):
            if holder := self._call.interpretations[0].get(parameter.name):
                # A change of a group's members publishes no text.
                return None if "access" in self._rules else self._place(f"the group {holder}", is_project=False)
        return self._place(self._call.project) if self._call.project else None

    def _question(self, asked: list[str]) -> Question:
        call, label = self._call, self._tool.label(self._call.action)
        where = next(iter(self._targets), None) if call.action.does_anything else self._own_place
        effects = [f"It {what}." for what in self._rules.values() if what]
        if listed := [rule for rule in asked if rule in self._settings.ask]:
            why = f"ANYFORGE_ASK lists {', '.join(listed)}"
        else:
            why = f"Unless ANYFORGE_ALLOW lists {' and '.join(asked)}, that is asked by default"
        refusal = (
            f"Not done: this call needs a person's agreement, and this client cannot ask or got no answer. "
            f"{' '.join([*effects, why])}. Nothing was written. Tell the user."
        )
        if "publish" in asked and self._rules["publish"]:
            effects.append(f"A yes also covers other writes between these two for {AGREED_SECONDS // 3600} hours.")
        heading = f"Allow {label} {f'in {where}' if where else f'on {call.instance.url}'}?"
        return question_about(heading, effects, call.interpretations[0], refusal)


def _crossings_in_words(crossings: list[Crossing], copied: list[Place]) -> str:
    targets = dict.fromkeys(
        f"{each.target.place}, which {'is' if each.target.is_public else 'may be'} public" for each in crossings
    )
    sources = list(dict.fromkeys(str(each.source.place) for each in crossings))
    secret = "not public" if all(each.source.is_public is False for each in crossings) else "not known to be public"
    how = "and copies" if all(each.source.place in copied for each in crossings) else "after the agent was shown"
    return f"writes to {' and '.join(targets)}, {how} content that is {secret}: {some_of(sources)}"


def _shows_content(action: Action, result: Result, fields: Tree) -> bool:
    """Tell whether a result shows what a project holds. A write's does with a conflict's hunks, or a deleted text."""
    if action.effect is not Effect.READ:
        return any(isinstance(value, Text) for _, value in _leaves(fields))
    # A list without rows may still have a part of its own, as a commit without changes has its message.
    has_parts = any(value and isinstance(value, Text | list | dict) for value in fields.values())
    return action.shows_content and (has_parts or not isinstance(result, Listing))


def _leaves(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each plain value in a tree, with the name of its field."""
    if isinstance(value, dict):
        for inner, part in value.items():
            yield from _leaves(part, inner)
    elif isinstance(value, list):
        for part in value:
            yield from _leaves(part, name)
    else:
        yield name, value
