"""Flags and variables, ours and other servers'."""

import pytest

from anyforge.cli.options import read_setup
from anyforge.settings import TOOLSETS, HttpSettings, Instance, Settings
from anyforge.wiring.served import offered_tools

LAB, FORGE, TEA = "https://lab.example.com", "https://forge.example.com", "https://tea.example.com"
SECRET = "s3cret-0123456789"
BOTH = {"GITLAB_URL": LAB, "FORGEJO_URL": FORGE}


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (f"{LAB}/", LAB),
        (f"{LAB}/api/v4/", LAB),
        (f"{LAB}//api/v4", LAB),
        (" HTTPS://Lab.Example.COM:443/API/V4\r\n", LAB),
        (f'"{LAB}"', LAB),
        ("lab.example.com", LAB),
        ("lab.example.com:8443/Git/api/v4", f"{LAB}:8443/Git"),
        ("localhost:3000", "http://localhost:3000"),
        ("http://[::1]:3000/", "http://[::1]:3000"),
    ],
)
def test_a_url_is_read_as_typed(read, typed, site):
    assert read(GITLAB_URL=typed).instances[0].url == site


@pytest.mark.parametrize(
    "typed",
    [f"https://me:{SECRET}@x.example", f"git@x.example:{SECRET}", "ftp://x.example", "https://", f"{LAB},{TEA}", "a b"],
)
def test_a_bad_url_is_refused_without_being_repeated(refusal, typed):
    message = refusal(GITLAB_API_URL=typed)
    assert message.startswith("GITLAB_API_URL ")
    assert SECRET not in message


def test_a_token_is_trimmed_and_checked_but_never_shown(read, refusal):
    assert read(GITLAB_URL=LAB, GITLAB_TOKEN=f" {SECRET}\r\n").instances[0].token == SECRET
    for typed in (f"Bearer {SECRET}", f"{SECRET}\nX: y", f"{SECRET}\u200b"):
        message = refusal(GITLAB_URL=LAB, GITLAB_TOKEN=typed)
        assert "Give the token alone" in message
        assert SECRET not in message
    assert "placeholder" in refusal(GITLAB_URL=LAB, GITLAB_TOKEN="${GITLAB_TOKEN}")


@pytest.mark.parametrize(
    ("url", "token", "name", "family"),
    [
        ("GITLAB_API_URL", "GITLAB_PERSONAL_ACCESS_TOKEN", "gitlab", "gitlab"),
        ("FORGEJO_URL", "FORGEJO_ACCESS_TOKEN", "forgejo", "forgejo"),
        ("GITEA_URL", "GITEA_TOKEN", "gitea", "forgejo"),
        ("GITEA_HOST", "GITEA_ACCESS_TOKEN", "gitea", "forgejo"),
    ],
)
def test_other_servers_names_work(read, url, token, name, family):
    assert read(**{url: LAB, token: SECRET}).instances == (Instance(name, family, LAB, SECRET),)


def test_a_token_pairs_only_with_its_own_url(read, refusal, tmp_path):
    setup = read_setup({}, {"GITLAB_TOKEN": SECRET, "FORGEJO_URL": FORGE}, tmp_path)
    assert setup.settings.instances == (Instance("forgejo", "forgejo", FORGE),)
    assert "GITLAB_URL is not set" in setup.notes[0]
    assert read(GITLAB_TOKEN=SECRET).instances == ()
    assert "call it FORGEJO_TOKEN" in refusal(FORGEJO_URL=FORGE, GITEA_TOKEN=SECRET)
    two = read(FORGEJO_URL=FORGE, GITEA_URL=TEA, GITEA_TOKEN=SECRET).instances
    assert [(i.url, i.token) for i in two] == [(FORGE, None), (TEA, SECRET)]
    one = read(FORGEJO_URL=FORGE, GITEA_URL=f"{FORGE}/", GITEA_TOKEN=SECRET).instances
    assert [(i.url, i.token) for i in one] == [(FORGE, SECRET)]


def test_a_token_command_is_read_as_typed(read, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", "/home/me")
    program = tmp_path / "print token"
    program.touch()
    for typed, command in {"cat\xa0~/.token": "cat /home/me/.token", f'"{program}"': f"'{program}'"}.items():
        assert read(GITLAB_URL=LAB, GITLAB_TOKEN_COMMAND=typed).instances[0].token_command == command


def test_aliases_must_agree_and_a_flag_wins(read, refusal):
    assert read(GITLAB_URL=LAB, GITLAB_API_URL=f"{LAB}/api/v4").instances[0].url == LAB
    assert "GITLAB_URL and GITLAB_API_URL" in refusal(GITLAB_URL=LAB, GITLAB_API_URL=TEA)
    assert SECRET not in refusal(GITLAB_URL=LAB, GITLAB_TOKEN=SECRET, GITLAB_PERSONAL_ACCESS_TOKEN="other")
    assert read({"gitlab_url": [TEA]}, GITLAB_URL=LAB).instances[0].url == TEA


def test_empty_variables_are_unset(read):
    names = ("GITLAB_URL", "ANYFORGE_READ_ONLY", "ANYFORGE_TIMEOUT", "ANYFORGE_TOOLSETS", "ANYFORGE_CONFIG")
    assert read(**dict.fromkeys((*names, "GITLAB_ALLOWED_PROJECT_IDS", "GITLAB_DENIED_ACTIONS"), "")) == Settings()


@pytest.mark.parametrize(
    ("variable", "typed"),
    [
        *(("ANYFORGE_PROJECTS", typed) for typed in ("", " ", ",", "acme", "!acme/app", '["acme/app"]')),
        *(("ANYFORGE_TIMEOUT", typed) for typed in ("nan", "inf", "0", "-1", "1e999", "soon")),
        ("GITLAB_ALLOWED_PROJECT_IDS", " , "),
        ("ANYFORGE_TOOLSETS", ","),
        ("ANYFORGE_TOOLSETS", "wiki,cooking"),
        ("ANYFORGE_READ_ONLY", "ture"),
        ("GITLAB_READ_ONLY_MODE", "enabled"),
        ("USE_PIPELINE", "nope"),
        ("GITLAB_PERMISSION_MODE", "some"),
        ("ANYFORGE_OUTPUT", "xml"),
        ("ANYFORGE_MAX_RESULT_BYTES", "10"),
        ("ANYFORGE_CA_FILE", "missing.pem"),
        ("GITLAB_CA_CERT_PATH", "missing.pem"),
        ("ANYFORGE_DEFAULT_INSTANCE", "other"),
        ("GITLAB_TOKEN_COMMAND", "pass 'open"),
        ("GITLAB_TOKEN_COMMAND", "pass show lab | head -1"),
    ],
)
def test_an_unreadable_value_stops_start_up(refusal, variable, typed):
    assert refusal(GITLAB_URL=LAB, **{variable: typed}).startswith(variable)


@pytest.mark.parametrize("variable", ["ANYFORGE_READ_ONLY", "GITLAB_READ_ONLY_MODE", "GITLAB_READ_ONLY"])
def test_switches_take_the_usual_spellings(read, variable):
    for typed in ("1", "True", "yes", " ON ", "0", "FALSE", "no", "off"):
        settings = read(GITLAB_URL=LAB, **{variable: typed})
        assert settings.writes_allowed == (typed in ("0", "FALSE", "no", "off"))


def test_restrictions_add_up(read):
    assert not read(GITLAB_URL=LAB, ANYFORGE_READ_ONLY="no", GITLAB_READ_ONLY_MODE="true").writes_allowed
    assert not read({"read_only": ["True"]}, ANYFORGE_READ_ONLY="0").writes_allowed
    assert not read({"api_writes": ["True"]}, ANYFORGE_API_WRITES="0").api_writes
    assert read({"toolsets": ["Wiki, ci"]}, ANYFORGE_TOOLSETS="ci;core").toolsets == ("ci",)
    assert [i.read_only for i in read(**BOTH, GITLAB_PERMISSION_MODE="readonly").instances] == [True, False]
    lab, forge = read(**BOTH, ANYFORGE_PROJECTS=f"acme/* {LAB}/me/app.git", GITLAB_ALLOWED_PROJECT_IDS="7,8").instances
    assert (lab.projects, lab.further_allowlists) == (("acme/*", "me/app"), (("7", "8"),))
    assert "me/app" not in forge.projects
    assert not forge.further_allowlists


def test_an_id_cannot_stand_for_projects_on_two_forges(refusal):
    assert "Use paths" in refusal(**BOTH, ANYFORGE_PROJECTS="42")


@pytest.mark.parametrize(
    ("variable", "typed", "equivalent"),
    [
        ("GITLAB_DENIED_TOOLS_REGEX", "^delete", "ANYFORGE_TOOLSETS"),
        ("GITLAB_DENIED_ACTIONS", "manage_x:delete", "ANYFORGE_DENY"),
        ("GITLAB_ALLOWED_GROUP_IDS", "4", "ANYFORGE_PROJECTS"),
        ("GITLAB_SAFE_MODE", "1", "ANYFORGE_READ_ONLY"),
    ],
)
def test_a_restriction_we_lack_stops_start_up_and_names_ours(refusal, variable, typed, equivalent):
    message = refusal(GITLAB_URL=LAB, **{variable: typed})
    assert variable in message
    assert equivalent in message


def test_a_restriction_that_is_off_or_already_met_is_no_obstacle(read):
    assert read(GITLAB_URL=LAB, GITLAB_SAFE_MODE="false", GITLAB_PERMISSION_MODE="full").writes_allowed
    assert not read(GITLAB_URL=LAB, GITLAB_SAFE_MODE="true", GITLAB_READ_ONLY="true").writes_allowed


def test_feature_switches_hide_their_tools_and_the_raw_api(read):
    assert read(GITLAB_URL=LAB, USE_PIPELINE="true").toolsets == TOOLSETS
    settings = read(GITLAB_URL=LAB, USE_GITLAB_WIKI="false", USE_MILESTONE="false")
    assert set(TOOLSETS) - set(settings.toolsets) == {"wiki", "api"}
    actions = [action for tool in offered_tools(settings).values() for action in tool.actions]
    assert [action for action in actions if "label" in action]
    assert not [action for action in actions if "milestone" in action]


def test_default_projects(read, refusal):
    assert read(GITLAB_URL=LAB, GITLAB_PROJECT_ID="acme%2Fapp").instances[0].default_project == "acme/app"
    assert read(GITLAB_URL=LAB, GITLAB_ALLOWED_PROJECT_IDS="7").instances[0].default_project == "7"
    settings = read(**BOTH, ANYFORGE_DEFAULT_PROJECT=f"{FORGE}/acme/app/issues")
    assert [i.default_project for i in settings.instances] == [None, "acme/app"]
    assert settings.default_instance == "forgejo"
    assert "as a URL" in refusal(**BOTH, ANYFORGE_DEFAULT_PROJECT="acme/app")
    assert "not a project" in refusal(GITLAB_URL=LAB, GITLAB_PROJECT_ID="my app")


def test_http_settings_leave_the_servers_tokens_unread(tmp_path, refusal):
    environment = {"GITLAB_URL": LAB, "GITLAB_TOKEN": SECRET, "GITLAB_TOKEN_COMMAND": "pass"}
    environment |= {"ANYFORGE_ALLOWED_HOSTS": "https://MCP.example.com/mcp", "ANYFORGE_ALLOWED_ORIGINS": f"{TEA}/"}
    setup = read_setup({"transport": ["HTTP"], "port": ["9000"]}, environment, tmp_path, serving=True)
    assert setup.settings.instances == (Instance("gitlab", "gitlab", LAB),)
    assert setup.http == HttpSettings(port=9000, allowed_hosts=("mcp.example.com",), allowed_origins=(TEA,))
    assert "--gitea-url" in refusal({"host": [TEA]})
