"""Read the restrictions that other MCP servers name.

Each is honoured or stops start-up, as ignoring it widens access.
"""

from dataclasses import replace
from itertools import chain

from anyforge.cli import value_parsers
from anyforge.cli.instances import within
from anyforge.cli.permission_settings import permission_rules
from anyforge.cli.setting_sources import SettingSources
from anyforge.errors import SettingsError
from anyforge.settings import Family, Instance, Settings

READ_ONLY: dict[Family, tuple[str, ...]] = {
    "gitlab": ("GITLAB_READ_ONLY_MODE", "GITLAB_READ_ONLY"),
    "forgejo": ("GITEA_READONLY", "GITEA_READ_ONLY", "FORGEJO_READ_ONLY"),
}
TOOLSET_SWITCHES = {
    "USE_GITLAB_WIKI": "wiki",
    "USE_PIPELINE": "ci",
    "USE_MRS": "merge_requests",
    "USE_FILES": "code",
    "USE_WORKITEMS": "issues",
    "USE_VARIABLES": "api",
}
SUBJECT_SWITCHES = {"USE_MILESTONE": "milestone", "USE_LABELS": "label"}
BY_TOOLSET = "ANYFORGE_DENY, ANYFORGE_TOOLSETS (`anyforge tools` lists them) or ANYFORGE_READ_ONLY"
DENIED_ACTIONS = "GITLAB_DENIED_ACTIONS"
# What a peer's `tool:action` is here, where that is not the same name.
RULES = {
    "manage_merge_request.merge": "merge",
    "manage_merge_request.approve": "approve",
    **{
        f"manage_{subject}.{verb}": f"manage_planning.{verb}_{subject}"
        for subject in ("label", "milestone")
        for verb in ("create", "update", "delete")
    },
    **{f"manage_wiki.{verb}": f"{verb}_wiki_page" for verb in ("create", "update", "delete")},
}
EQUIVALENTS = {
    "GITLAB_DENIED_TOOLS_REGEX": BY_TOOLSET,
    "GITLAB_TOOLSETS": BY_TOOLSET,
    "GITLAB_ALLOWED_GROUP_IDS": "ANYFORGE_PROJECTS, with group/* for each group",
}
COOKIE_PATH = "GITLAB_AUTH_COOKIE_PATH"
# The variables that are honoured.
VARIABLES = (
    *chain(*READ_ONLY.values(), TOOLSET_SWITCHES, SUBJECT_SWITCHES),
    "GITLAB_ALLOWED_PROJECT_IDS",
    "GITLAB_PROJECT_ID",
    "GITLAB_CA_CERT_PATH",
    "GITLAB_PERMISSION_MODE",
    "GITLAB_API_TIMEOUT_MS",
    DENIED_ACTIONS,
    COOKIE_PATH,
)


def with_peer_settings(settings: Settings, sources: SettingSources) -> Settings:
    for family, variables in READ_ONLY.items():
        if True in [sources.variable(variable, value_parsers.switch) for variable in variables]:
            settings = _read_only(settings, family)
    if settings.instances and not any(instance.family == "gitlab" for instance in settings.instances):
        return settings
    for variable, equivalent in EQUIVALENTS.items():
        value = sources.variable(variable, str.lower)
        if value and (variable, value) != ("GITLAB_TOOLSETS", "all"):
            raise _cannot_honour(variable, equivalent)
    instances = tuple(_gitlab(i, sources) if i.family == "gitlab" else i for i in settings.instances)
    denied = (*settings.deny, *_denied_actions(sources))
    return _with_switches(_with_permission_mode(replace(settings, instances=instances, deny=denied), sources), sources)


def _denied_actions(sources: SettingSources) -> list[str]:
    if not (given := sources.variable(DENIED_ACTIONS, permission_rules)):
        return []
    from anyforge.engine.permissions.rules import known_rules
    from anyforge.wiring.tools import TOOLS

    rules, known = [RULES.get(rule, rule) for rule in given], known_rules(TOOLS)
    if unknown := next((rule for rule in rules if rule not in known), None):
        raise _cannot_honour(f"{unknown.replace('.', ':')} in {DENIED_ACTIONS}", "a rule in ANYFORGE_DENY")
    return rules


def with_peer_cookies(settings: Settings, sources: SettingSources, *, over_http: bool) -> tuple[Settings, list[str]]:
    """Add the cookie file's cookies for GITLAB_URL as one more header, or return a note on why they are not sent."""
    from anyforge.cli.cookies import cookie_header

    gitlab = next((instance for instance in settings.instances if instance.name == "gitlab"), None)
    if over_http:
        reason = "it may hold one person's session. Put a gateway's cookie in GITLAB_HEADERS"
    elif not gitlab:
        reason = "GITLAB_URL is not set"
    elif any(name.lower() == "cookie" for name, _ in gitlab.headers):
        reason = "GITLAB_HEADERS sets Cookie"
    elif headers := sources.variable(COOKIE_PATH, lambda path: cookie_header(path, gitlab.url)):
        instances = (replace(i, headers=i.headers + headers) if i is gitlab else i for i in settings.instances)
        return replace(settings, instances=tuple(instances)), []
    else:
        reason = f"it holds no unexpired cookie for {gitlab.url}"
    return settings, [f"{COOKIE_PATH} is not used, because {reason}."]


def _cannot_honour(variable: str, equivalent: str) -> SettingsError:
    return SettingsError(
        f"anyforge cannot honour {variable}, and ignoring it would widen access. Replace it with {equivalent}."
    )


def _read_only(settings: Settings, family: Family) -> Settings:
    if not any(instance.family == family for instance in settings.instances):
        return replace(settings, read_only=True)
    instances = tuple(replace(i, read_only=True) if i.family == family else i for i in settings.instances)
    return replace(settings, instances=instances)


def _gitlab(instance: Instance, sources: SettingSources) -> Instance:
    allowed = sources.variable("GITLAB_ALLOWED_PROJECT_IDS", value_parsers.allowlist) or ()
    instance = within(instance, allowed)
    if instance.name != "gitlab":
        return instance
    # As on the servers that use these names, the only allowed project is also the default.
    only = allowed[0] if len(allowed) == 1 and "*" not in allowed[0] else None
    return replace(
        instance,
        default_project=instance.default_project or sources.variable("GITLAB_PROJECT_ID", str) or only,
        ca_file=instance.ca_file or sources.variable("GITLAB_CA_CERT_PATH", value_parsers.existing_file),
    )


def _with_permission_mode(settings: Settings, sources: SettingSources) -> Settings:
    mode = sources.variable("GITLAB_PERMISSION_MODE", value_parsers.one_of("readonly", "read-only", "modify", "full"))
    if mode in ("readonly", "read-only"):
        settings = _read_only(settings, "gitlab")
    safe_mode = sources.variable("GITLAB_SAFE_MODE", value_parsers.switch)
    gitlabs = tuple(instance for instance in settings.instances if instance.family == "gitlab")
    if safe_mode and replace(settings, instances=gitlabs).writes_allowed:
        raise _cannot_honour("GITLAB_SAFE_MODE", "ANYFORGE_ASK or ANYFORGE_READ_ONLY")
    return replace(settings, deny=(*settings.deny, "delete")) if mode == "modify" else settings


def _with_switches(settings: Settings, sources: SettingSources) -> Settings:
    def turned_off(switches: dict[str, str]) -> list[str]:
        return [
            what for variable, what in switches.items() if sources.variable(variable, value_parsers.switch) is False
        ]

    toolsets, subjects = turned_off(TOOLSET_SWITCHES), turned_off(SUBJECT_SWITCHES)
    if not toolsets and not subjects:
        return settings
    # The raw API would reach whatever was turned off.
    kept = tuple(name for name in settings.toolsets if name not in (*toolsets, "api"))
    return replace(settings, toolsets=kept, hidden_subjects=tuple(subjects))
