"""Named instances from a TOML file."""

from pathlib import Path

import httpx2
import pytest

from anyforge.settings import Instance, Settings
from anyforge.wiring.served import dispatcher_for, offered_tools

SAMPLE = """\
default_instance = "Work"
timeout = 12

[instances.Work]
type = "GitLab"
url = "https://lab.example.com/api/v4/"
token_env = "WORK_TOKEN"
projects = ["acme/*", "me/*"]
default_project = "acme/app"

[instances.home]
type = "gitea"
url = "forge.example.com"
token_command = "pass show forge"
read_only = true
"""
ONE = '[instances.a]\ntype = "gitlab"\nurl = "https://lab.example.com"\n'


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "forges.toml").write_bytes(text.encode(encoding))
        return {"ANYFORGE_CONFIG": str(tmp_path / "forges.toml"), "WORK_TOKEN": "work-token"}

    return write


@pytest.mark.parametrize(("text", "encoding"), [(SAMPLE, "utf-8"), (SAMPLE.replace("\n", "\r\n"), "utf-8-sig")])
def test_each_instance_has_its_own_token_and_policy(read, file, text, encoding):
    settings = read(**file(text, encoding))
    policy = {"projects": ("acme/*", "me/*"), "default_project": "acme/app"}
    assert settings.instances == (
        Instance("work", "gitlab", "https://lab.example.com", "work-token", **policy),
        Instance("home", "forgejo", "https://forge.example.com", token_command="pass show forge", read_only=True),
    )
    assert (settings.default_instance, settings.timeout) == ("work", 12)
    assert offered_tools(settings).keys() == offered_tools(read()).keys()


def test_a_file_with_every_key_of_the_first_release_still_opens(read, file, tmp_path):
    (tmp_path / "ca.pem").touch()
    work = {"projects": ("acme/*",), "default_project": "acme/app", "ca_file": str(tmp_path / "ca.pem")}
    both = {"projects": ("acme/*", "me/*")}
    assert read(**file((Path(__file__).parent / "frozen" / "config-0.1.0.toml").read_text())) == Settings(
        (
            Instance(
                "work",
                "gitlab",
                "https://gitlab.example.com",
                "work-token",
                **work,
                further_allowlists=(both["projects"],),
            ),
            Instance("home", "forgejo", "https://forge.example.org", None, "pass show forge", read_only=True, **both),
            Instance("lab", "forgejo", "http://localhost:3000/git", "frozen-token", **both),
        ),
        default_instance="work",
        toolsets=("core", "code", "api"),
        output="json",
        timeout=12.5,
        max_result_bytes=32_000,
        api_writes=True,
        expose=("repoListTopics",),
    )


async def test_the_environments_restrictions_still_bind(read, file):
    assert read(**file(f"read_only = false\n{SAMPLE}"), ANYFORGE_READ_ONLY="1").read_only
    assert read(**file(SAMPLE), GITLAB_READ_ONLY_MODE="true").instances[0].read_only
    forge = httpx2.MockTransport(lambda _: httpx2.Response(200, json=[]))
    dispatcher = dispatcher_for(read(**file(SAMPLE), ANYFORGE_PROJECTS="*/app"), forge)
    for project, refused in {"acme/app": False, "acme/other": True, "other/app": True}.items():
        outcome = await dispatcher.call("list_wiki_pages", {"projectId": project})
        assert (outcome.is_error, "is outside" in outcome.text) == (refused, refused)
    await dispatcher.aclose()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("# nothing\n", "holds no setting"),
        (f"readonly = true\n{ONE}", "unknown key 'readonly'"),
        (f"{ONE}read-only = true", "unknown key 'read-only'"),
        (f"{ONE}toolsets = ['wiki']", "unknown key 'toolsets'"),
        (f"{ONE}projects = []", "names no project"),
        (f"projects = ''\n{ONE}", "names no project"),
        (f"toolsets = []\n{ONE}", "names no toolset"),
        (f"timeout = nan\n{ONE}", "timeout in the config file"),
        (f"{ONE}read_only = 'maybe'", "read_only of [instances.a]"),
        (f"{ONE}token_env = 'UNSET'", "token_env of [instances.a]"),
        (f"{ONE}token_env = 'glpat-s3cret'", "not the token itself"),
        (f"{ONE}token = s3cret", "line 4"),
        (f"{ONE}ca_file = 'missing.pem'", "not a file"),
        (ONE.replace("gitlab", "github"), "gitlab or forgejo or gitea"),
        (ONE + ONE.replace(".a]", ".A]"), "Two instances are called a"),
        ("[instances.a]\ntype = 'gitlab'", "`url`"),
        (ONE.replace(".a]", ".'my lab']"), "a name is"),
    ],
)
def test_a_fault_is_named(refusal, file, text, named):
    message = refusal(**file(text))
    assert named in message
    assert "s3cret" not in message


def test_another_encoding_is_named(refusal, file):
    assert "Save it as UTF-8" in refusal(**file(SAMPLE, "utf-16"))


def test_a_ca_file_is_found_beside_the_config(read, file, tmp_path, monkeypatch):
    (tmp_path / "ca.pem").touch()
    monkeypatch.chdir("/")
    assert read(**file(f"{ONE}ca_file = 'ca.pem'")).instances[0].ca_file == str(tmp_path / "ca.pem")
