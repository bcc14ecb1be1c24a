"""Narrow help to what the user's forge and settings offer."""

from anyforge.cli.actions.verbs import Verb
from anyforge.cli.startup import read_settings
from anyforge.engine.permissions.rules import without_denied
from anyforge.errors import SettingsError
from anyforge.settings import Settings
from anyforge.structs import replace
from anyforge.wiring.served import offered_tools


def settings_for_help() -> Settings:
    """Return the settings, or the defaults if they are wrong, since help is how one mends them."""
    try:
        return read_settings(with_tokens=False).settings
    except SettingsError:
        return Settings()


def narrowed(verb: Verb, settings: Settings) -> Verb | None:
    """Return the verb with the arguments and choices that the checkout's forge, or else any configured one, can use.

    Return None if none of them has the verb at all.
    """
    home = settings.default_instance if settings.default_is_checkouts else None
    families = {instance.family for instance in settings.instances if home in (None, instance.name)}
    if not (action := verb.tool.for_families(families).actions.get(verb.action.name)):
        return None
    usable = {name: parameter for name, parameter in action.parameters.items() if name in verb.parameters}
    return replace(verb, parameters=usable, positional=tuple(name for name in verb.positional if name in usable))


def why_off(verb: Verb, settings: Settings) -> str | None:
    """Return why the settings refuse every call of the verb, if they do."""
    tool = verb.tool
    if not tool.enabled(settings):
        return f"it needs {tool.enabled_by}"
    permitted = without_denied(offered_tools(settings, (tool,)), settings).get(tool.name)
    if permitted and verb.action.name in permitted.actions:
        return None
    return "your settings leave it out" if tool.read_only or settings.writes_allowed else "anyforge is read-only"
