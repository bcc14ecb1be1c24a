import pytest

from anyforge.features.ci import log_cleaning, log_views
from anyforge.features.ci.secret_masking import masked
from features.ci.helpers import finish
from features.ci.test_logs import cleaned, grep

# Made here, so that no scanner takes this file for a leak.
SECRET = "x7Qp" * 9


@pytest.mark.parametrize(
    "line",
    [
        "using glpat-{} now",
        "ghp_{}",
        "xoxb-{}",
        "export AWS_SECRET_ACCESS_KEY={}",
        'declare -x DB_PASSWORD="{}"',
        "  NPM_TOKEN: {}",
        "fatal: unable to access 'https://ci:{}@git.example.com/a.git/'",
        "postgres://app:{}@db:5432/app",
        "https://{}@git.example.com",
        "curl -H 'Authorization: Bearer {}' -H 'PRIVATE-TOKEN: {}'",
        "docker login --password {} --auth-token={}",
        "GET /a?access_token={}&page=2&X-Amz-Signature={}",
        '{"client_secret": "{}", "id": 3}',
        "//registry.example.com/:_authToken={}",
        "-----BEGIN RSA PRIVATE KEY-----\n{}\n{}\n-----END RSA PRIVATE KEY-----\nafter",
        '"-----BEGIN PRIVATE KEY-----\\n{}\\n{}\\n-----END PRIVATE KEY-----"',
        '"-----BEGIN PRIVATE KEY-----\\r\\n{}\\r\\n{}\\r\\n-----END PRIVATE KEY-----"',
        "------BEGIN PRIVATE KEY-----\n-{}\n\t{}\n'{}',\n-----END PRIVATE KEY-----",
        "environ({'DB_PASSWORD': '{}', 'HOME': '/root'})",
        'API_TOKEN = "{}"',
        "GPG_PASSPHRASE={}",
        "Server=db;Password={};Pooling=true",
        "\x1b[32mglpat-{} \x1b[1;32mghp_{} a\\nxoxb-{} %3Aghp_{}",
        "{}\n-----END OPENSSH PRIVATE KEY-----",
    ],
)
def test_only_the_secret_is_masked(line):
    assert masked(line.replace("{}", SECRET).encode()).decode() == line.replace("{}", "[masked]")


def test_forms_without_a_name_are_masked():
    assert masked(b"id AKIA" + b"Q" * 16 + b", jwt eyJ" + b".".join([SECRET.encode()] * 3)) == (
        b"id AKIA[masked], jwt [masked]"
    )


@pytest.mark.parametrize(
    "line",
    [
        "GITHUB_TOKEN: ***",
        "https://gitlab-ci-token:[MASKED]@git.example.com",
        'curl --token=$DEPLOY_TOKEN; API_KEY="${KEY}"',
        "USE_TOKEN=false MAX_TOKEN=4096",
        "token=next(tokens); SyntaxError: Unexpected token: else",
        "ssh://git@git.example.com:22/a.git http://localhost:4873/@acme/app",
        "npm_config_user_agent_of_this_installation=1 sha256:" + "ab" * 32,
        "--password requires a value; Using --password via the CLI is insecure",
        "usage: login --password <password> [--token=<token>] [--password PASSWORD] --password --verbose",
        "DEPLOY_TOKEN: missing",
        "ERR_INVALID_TOKEN: the session has ended",
        "-----BEGIN CERTIFICATE-----\n" + SECRET,
    ],
)
def test_what_only_looks_like_one_is_kept(line):
    assert masked(line.encode()).decode() == line


@pytest.mark.parametrize("filler", ["x,", "x "])
@pytest.mark.parametrize("form", ["glpat-{}", "Authorization: Bearer {}"])
async def test_no_cut_in_an_enormous_line_splits_a_secret(monkeypatch, filler, form):
    monkeypatch.setattr(log_cleaning, "BLOCK_BYTES", 4096)
    for length in range(1880, 2050, 4):
        line = f"{filler * length}{form} {filler * 200}"
        assert await cleaned(line.format(SECRET).encode()) == line.format("[masked]")


@pytest.mark.parametrize("pattern", ["mask", "^a.*d]$", r"=\S{8}$", r"=\W", r"=[^x]", r"\x5b", "=.m"])
async def test_grep_finds_what_only_the_mask_matches(monkeypatch, pattern):
    monkeypatch.setattr(log_cleaning, "BLOCK_BYTES", 400)
    assert (await grep(f"A_TOKEN={SECRET}\n".encode() + b"-\n" * 400, pattern)).text == "1: A_TOKEN=[masked]"


def test_a_search_for_plain_words_does_not_stop_to_mask():
    block = log_cleaning.LogBlock(f"A_TOKEN={SECRET}\n".encode(), 1, 1, starts_a_line=True, is_last=False)
    assert not log_views.compiled(r"^error|\bfailed \d+").may_match(block)


@pytest.mark.only("gitlab")
async def test_no_view_of_a_log_shows_or_confirms_a_secret(forge, agent):
    project = await forge.project({"a": "a"})
    finish(forge, project, test=("failed", [f"error: glpat-{SECRET[:9]}\x1b[0m{SECRET[9:]} is refused", *"ab" * 9000]))
    found = await agent.call("browse_pipelines", action="diagnose", projectId=project)
    assert found["items"][0]["errors"].startswith("1: error: glpat-[masked] is refused")
    call = {"action": "log", "projectId": project, "job_id": found["items"][0]["job_id"]}
    for view in ({"end_line": 1}, {"grep": "masked"}):
        assert "glpat-[masked] is" in (await agent.call("browse_pipelines", **call, **view))["content"]
    assert (await agent.call("browse_pipelines", **call, grep=SECRET[:6]))["note"] == "No line matches."
