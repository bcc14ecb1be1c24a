"""What the declarations make of the command line, with no forge."""

import asyncio
import errno
import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from anyforge.cli import main
from anyforge.cli.actions import habits
from anyforge.cli.actions.arguments import ArgumentFlag, read_arguments
from anyforge.cli.actions.commands import VerbCommand
from anyforge.cli.actions.fields import read_fields
from anyforge.cli.actions.help_pages import example_of
from anyforge.cli.actions.hints import as_commands, subject_of, with_hints_reworded
from anyforge.cli.actions.nouns import NOUNS, in_our_words
from anyforge.cli.actions.saving import raw_output
from anyforge.cli.actions.terminal import show
from anyforge.cli.actions.titles import TITLES
from anyforge.cli.actions.verbs import declared_verbs, find_verb, verb_names
from anyforge.cli.asking import ask_on_terminal
from anyforge.engine.arguments.parsing import parse_call
from anyforge.errors import ToolError
from anyforge.results import Text
from anyforge.settings import Instance, Settings
from bench.tokens import tokens
from command_line.conftest import skill_examples
from samples import ACTIONS

ROOT = Path(__file__).parents[2]
VERBS = {verb.words: verb for noun in NOUNS for name in verb_names(noun) if (verb := find_verb(noun, name))}
SETTINGS = Settings((Instance("lab", "gitlab", "https://lab.example.com", default_project="acme/demo"),))
ONE_FEATURE = """
import sys
from anyforge.cli import main
try:
    main(["issue", "list", "--state", "x", "--gitlab-url", "lab.example.com"])
except SystemExit as stop:
    assert stop.code == 2
others = [name for name in sys.modules if name.split(".")[-1] in ("ci", "wiki", "merge_requests", "rich", "mcp")]
assert "anyforge.features.issues" in sys.modules and not others, others
# Another feature than the noun's declares this one.
main(["project", "sync", "--help"])
"""


def arguments_of(line):
    """Return the verb of a command, and the arguments that it would be called with."""
    words = shlex.split(line)
    verb = VERBS.get(words[0]) or VERBS[" ".join(words[:2])]
    command = VerbCommand(verb)
    parsed = command.make_context("x", words[len(verb.words.split()) :]).params
    flags = [flag for flag in command.params if isinstance(flag, ArgumentFlag)]
    return verb, read_arguments(verb, flags, parsed, parsed["words"]).values


def test_every_action_has_one_command_with_a_flag_for_each_argument():
    declared = [verb for noun in NOUNS for verb in declared_verbs(noun).values()]
    assert Counter(verb.tool.label(verb.action) for verb in declared) == Counter(ACTIONS.keys())
    for verb in VERBS.values():
        options = [option for option in VerbCommand(verb).params if isinstance(option, click.Option)]
        assert {o.parameter.name for o in options if isinstance(o, ArgumentFlag)} == verb.parameters.keys(), verb.words
        flags = Counter(flag for option in options for flag in (*option.opts, *option.secondary_opts))
        assert max(flags.values()) == 1, (verb.words, flags.most_common(1))


def test_fields_are_checked_against_every_kind_of_result():
    for verb in VERBS.values():
        if verb.noun != "api":
            with pytest.raises(click.UsageError, match="Use some of"):
                read_fields("no_such_field", verb)


def test_no_habit_names_a_verb_that_is_gone():
    assert {*habits.POSITIONAL, *habits.EXAMPLES, *TITLES} <= VERBS.keys()
    assert {*habits.JOIN_WORDS, *habits.DRAFT_IS_A_STATE} <= VERBS.keys()
    assert habits.RENAMED.keys() <= {f"{verb.noun} {verb.action.name}" for verb in VERBS.values()}


@pytest.mark.slow
def test_each_help_is_short_and_its_example_is_a_valid_call(run):
    Path("notes.md").write_text("Notes")
    for words, verb in VERBS.items():
        page = run(*words.split(), "--help", ANYFORGE_API_WRITES="1").stdout
        assert tokens(page) < 400, words
        assert page.rstrip().endswith(example_of(verb))
        _, given = arguments_of(example_of(verb).removeprefix("anyforge "))
        from_the_branch = {"source_branch": "fix"} if words == "mr create" else {}
        action = {"action": verb.action.name} if verb.tool.has_actions else {}
        parse_call(verb.tool, {**from_the_branch, **given, **verb.fixed, **action}, SETTINGS)
    assert all(tokens(run(*words, "--help").stdout) < 400 for words in [(), *((noun,) for noun in NOUNS)])


def test_help_shows_what_the_forge_and_the_settings_offer(run):
    gitlab, gitea = {"GITLAB_URL": "lab.example.com"}, {"GITEA_URL": "tea.example.com"}
    for words, of_gitlab in (("issue list", "--weight"), ("ci", "lint")):
        assert of_gitlab in run(*words.split(), "--help", **gitlab).stdout
        assert of_gitlab in run(*words.split(), "--help", **gitlab, **gitea).stdout
        assert of_gitlab not in run(*words.split(), "--help", **gitea).stdout
    assert "turned off: it needs ANYFORGE_API_WRITES" in run("api", "write", "--help").stdout
    assert "read-only" in run("--read-only", "issue", "create", "--help").stdout
    assert "--labels" in run("issue", "list", "--help", ANYFORGE_TIMEOUT="never").stdout


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("release view v1", "ref release v1"),
        ("branches -R a/b", "ref branches -R a/b"),
        ("label ls", "issue labels"),
        ("milestone edit 1.0", "issue update-milestone 1.0"),
        ("tag --help", "ref --help"),
    ],
)
def test_the_nouns_of_gh_lead_to_our_verbs(typed, ours):
    assert in_our_words(typed.split()) == ours.split()


def test_the_skills_comments_name_real_flags(run):
    for line in skill_examples():
        words, comment = line.split()[:2], line.partition(" # ")[2]
        if (other := f"{words[0]} {comment.partition(' ')[0]}") in VERBS:
            words = other.split()
        for flag in re.findall(r"--[a-z-]+", comment):
            assert "No such flag" not in run(*words, flag, "--help", "--help").stderr, line


def test_hints_in_rows_are_reworded_and_other_peoples_text_is_not():
    tree = {"items": [{"tool": "a", "title": "b", "note": Text("c")}]}
    assert with_hints_reworded(tree, str.upper, in_rows=True) == {"items": [{"tool": "A", "title": "b", "note": "c"}]}
    assert with_hints_reworded(tree, str.upper, in_rows=False) == tree


def test_the_settings_have_a_page_of_their_own(run):
    assert "--gitlab-url" in run("help", "settings").stdout
    assert "--gitlab-url" not in run("--help").stdout + run("call", "--help").stdout
    assert run("help", "pr", "view").stdout == run("mr", "get", "-h").stdout


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("issue create -t T -b B -l a,b --label c", {"title": "T", "description": "B", "add_labels": ["a", "b", "c"]}),
        ("issue comment 1 --body B", {"number": "1", "comment": "B"}),
        ("mr comment 'Thanks a lot'", {"comment": "Thanks a lot"}),
        ("mr update 1 --no-draft", {"number": "1", "draft": False}),
        ("mr request-review 1 ann bob", {"number": "1", "reviewers": ["ann", "bob"]}),
        ("issue list https://x.test/a/b/issues", {"project": "https://x.test/a/b/issues"}),
        ("issue create https://x.test/a", {"title": "https://x.test/a"}),
        ("mr create T --source a --target b", {"title": "T", "source_branch": "a", "target_branch": "b"}),
        ("mr merge 1 --squash --match-head-commit 3f2a9c1", {"number": "1", "method": "squash", "sha": "3f2a9c1"}),
        ("mr review --request-changes", {"verdict": "request_changes"}),
        ("mr list --closed", {"state": "closed"}),
        ("ci run a.yml --input k=v", {"workflow": "a.yml", "inputs": "k=v"}),
        ("commit count main --no-merges", {"ref_name": "main", "merges": "none"}),
        ("commit blame a --line 7", {"path": "a", "start_line": "7", "end_line": "7"}),
        ("file get a --lines 7-9", {"path": "a", "start_line": "7", "end_line": "9"}),
        ("issue close 1 2,3", {"numbers": "1,2,3"}),
        ("issue close --comment Done 1,2", {"numbers": "1,2", "comment": "Done"}),
        ("issue comment 1 2", {"number": "1", "comment": "2"}),
        ("issue comment --numbers 1,2 Hi", {"numbers": "1,2", "comment": "Hi"}),
        ("issue get --json title 7", {"number": "7"}),
        ("issue get --json 7", {"number": "7"}),
        ("commit list --all-branches", {"all": True}),
        ("commit revert 3f2a9c1 main", {"revert": "3f2a9c1", "branch": "main"}),
        (
            r"""file commit --files 'path=C:\dir old_text=print("hi") content="say(\"a\\b\") " glob='""",
            {"files": [{"path": r"C:\dir", "old_text": 'print("hi")', "content": r'say("a\\b") ', "glob": ""}]},
        ),
        (
            """mr review --comments 'path=a line=1 body="x=1, y"'""",
            {"comments": [{"path": "a", "line": "1", "body": "x=1, y"}]},
        ),
    ],
)
def test_the_habits_of_gh(line, expected):
    assert arguments_of(line)[1] == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_comes_from_a_file_as_an_editor_saved_it(encoding):
    Path("notes.md").write_bytes(" Grüße\n".encode(encoding))
    assert arguments_of("issue create T --body-file notes.md")[1]["description"] == " Grüße\n"


def test_prose_loses_an_editors_crlf_and_a_text_to_match_keeps_it():
    Path("notes.md").write_bytes(b"\xef\xbb\xbfSubject\r\n\r\nWhy\r\n")
    assert arguments_of("file commit main --message-file notes.md")[1]["message"] == "Subject\n\nWhy\n"
    assert arguments_of("wiki update Home --old-text-file notes.md")[1]["old_text"] == "Subject\r\n\r\nWhy\r\n"


def test_a_file_that_appears_during_a_download_is_not_replaced():
    with pytest.raises(ToolError, match="exists already"), raw_output("out") as file:
        file.write(b"theirs")
        Path("out").write_text("mine")
    assert Path("out").read_text() == "mine"


def test_a_full_disk_leaves_no_half_of_a_saved_file(monkeypatch):
    def fill_the_disk(source, target):
        target.write(source.read(2))
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", fill_the_disk)
    with pytest.raises(ToolError, match="No space left"), raw_output("out") as file:
        file.write(b"whole")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("issue create Crash on save", 2, "Unexpected argument 'on'"),
        ("issue close 12 --comment Duplicate 7", 2, "Unexpected argument '7'"),
        ("issue update --milestone Sprint 3 12", 2, "Unexpected argument '12'"),
        ("issue update 12 --epic 5 --add-label bug", 2, "No such flag '--epic'"),
        ("issue create --epic 5", 2, "No such flag '--epic'"),
        ("ref delete-branch --=main", 2, "No such flag"),
        ("issue list --state open --state closed", 2, "--state takes one value"),
        ("issue create T --body a --body-file -", 2, "not both"),
        ("issue create T --body-file - --comment-file -", 2, "Only one flag can read standard input"),
        ("issue create T --body-file absent", 1, "cannot read 'absent'"),
        ("issue create T --body-file latin1", 1, "neither UTF-8 nor UTF-16"),
        ("issue create T --fields nmber", 2, "Use some of number"),
        ("issue list --order_by size", 2, "--order-by cannot be 'size'"),
        ("file get a --raw --start-line 2", 2, "whole"),
        ("mr review 1 --comments 'path=a b'", 2, "is not one object"),
        ("mr review 1 --comments 'path=a path=b'", 2, "is not one object"),
        ("""mr review 1 --comments 'path=a body="b"c'""", 2, "is not one object"),
        ("file get a --save ''", 2, "--save needs"),
        ("--deny manage_issue issue close 1", 1, "ANYFORGE_DENY lists manage_issue."),
        ("issue crate", 2, "The verbs are list get"),
        ("org create x", 2, "The nouns are project issue"),
        ("release create", 2, "Usage: anyforge ref create-release TAG"),
        ("api /user -X POST", 2, "No such flag '-X'"),
        ("commit list --message x", 2, "The flags are --since --until"),
        ("mr merge 1 3f2a9c1 --squash --rebase", 2, "--method takes one value"),
        ("mr merge 1 3f2a9c1 --squash --method rebase", 2, "--method takes one value"),
        ("mr merge 1", 2, "head_sha"),
        ("mr list --created", 2, "No such flag"),
        ("file get a --lines x", 2, "a range as 12-20"),
        ("file get a --lines 1 --end-line 2", 2, "not both"),
        ("issue list --json nmber,title", 2, "Use some of number"),
        ("--read-only issue close 1", 2, "read-only"),
    ],
)
def test_bad_usage_is_refused_unsent(run, line, code, message):
    Path("latin1").write_bytes(b"Gr\xfc\xdfe")
    result = run(*shlex.split(line), GITLAB_URL="lab.example.com", ANYFORGE_DEFAULT_PROJECT="a/b")
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_hints_name_commands_and_flags_but_leave_a_callers_words():
    text = "No 'due_date' in a/old_text/b: it's due_date's. Use browse_issues milestones, or get_file_content."
    assert as_commands(text, VERBS["issue update"]) == (
        "No 'due_date' in a/old_text/b: it's --due-date's. Use `anyforge issue milestones`, or `anyforge file get`."
    )


@pytest.mark.parametrize(
    ("line", "hint", "command"),
    [
        ("mr merge 7 3f2a9c1", "browse_merge_requests get", "mr get 7"),
        (
            "mr get https://lab.example.com/x/y/-/merge_requests/7",
            "browse_merge_requests files",
            "mr files 7 --repo x/y",
        ),
        ("mr merge 7 3f2a9c1", "browse_pipelines get with number and wait", "ci get --number 7 --wait 600"),
        ("mr get 7 -R x/y", "browse_issues get", "issue get NUMBER --repo x/y"),
        ("issue get 7", "browse_merge_requests get number=7", "mr get 7"),
        ("commit blame 'a b'", "browse_commits list with this path", "commit list --path 'a b'"),
        ("project overview x/y", "get_file_content path=/", "file get / --repo x/y"),
        ("file get a", "browse_refs", "ref --help"),
    ],
)
def test_a_hint_is_a_command_about_the_same_thing(line, hint, command):
    verb, values = arguments_of(line)
    reworded = as_commands(f"{hint} shows it.", verb, lambda: subject_of(verb, values, SETTINGS, []))
    assert reworded == f"`anyforge {command}` shows it."


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("is", ["issue"]),
        ("pr di", ["diff"]),
        ("issue list --ass", ["--assignee"]),
        ("issue list --state c", ["closed"]),
        ("search co", ["code", "commits"]),
    ],
)
def test_completion(run, typed, offered):
    words = {"COMP_WORDS": f"anyforge {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = click.testing.CliRunner().invoke(
        main, env={"_ANYFORGE_COMPLETE": "bash_complete", **words}, prog_name="anyforge"
    )
    assert result.stdout.split() == [f"plain,{word}" for word in offered]


def test_a_terminal_gets_aligned_columns_and_no_escape_sequence_of_others(capsys):
    evil = "\x1b]0;title\x07\x9b2J\rover[bold]"
    show({"title": evil, evil: 1, "body": Text(f"a\r\n{evil}"), "items": [{"n": 1, "t": evil}, {"n": 100, "t": "b"}]})
    printed = capsys.readouterr().out
    assert not set(printed) & set("\x1b\x07\x9b\r")
    assert "over[bold]" in printed
    header, _, last = printed.splitlines()[-3:]
    assert header.index("T") == last.index("b")


def test_ctrl_c_at_a_question_declines():
    def interrupt(*_):
        signal.raise_signal(signal.SIGINT)
        return "y"

    question = SimpleNamespace(text="Allow it?")
    with pytest.MonkeyPatch.context() as patch:
        for stream in ("stdin", "stderr"):
            patch.setattr(sys, stream, SimpleNamespace(isatty=lambda: True, write=len, flush=lambda: None))
        patch.setattr("click.termui.visible_prompt_func", interrupt)
        assert asyncio.run(ask_on_terminal(question, yes=False)) == "declined"


def test_a_command_loads_only_its_own_feature():
    result = subprocess.run([sys.executable, "-c", ONE_FEATURE], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_skill_is_short_and_is_installed_over_no_other_text(run, tmp_path):
    text, path = run("skill").stdout, tmp_path / "skills/anyforge/SKILL.md"
    assert tokens(text) <= 950
    assert run("skill", "--install", "skills").exit_code == 0
    assert path.read_text() == text
    path.write_text("mine")
    assert (run("skill", "--install", "skills").exit_code, path.read_text()) == (1, "mine")
    assert (run("skill", "--install", "--force", "skills").exit_code, path.read_text()) == (0, text)


def test_the_manifests_name_this_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    plugin, server = (json.loads((ROOT / name).read_text()) for name in (".claude-plugin/plugin.json", "server.json"))
    assert {plugin["version"], server["version"], server["packages"][0]["version"]} == {project["version"]}
    assert (ROOT / plugin["skills"] / "anyforge/SKILL.md").is_file()
