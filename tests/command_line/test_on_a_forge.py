"""Commands, run on a forge."""

import asyncio
import io
import json
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import declared_verbs, flag_of
from anyforge.engine.arguments.naming import under_declared_names
from command_line.conftest import skill_examples
from faults import answering, healthy
from features.ci.helpers import finish, project_with_ci
from samples import sample_calls

pytestmark = [pytest.mark.unrecorded, pytest.mark.slow]

BYTES = bytes(range(256)) * 400


def command_for(verb, arguments):
    named = under_declared_names(verb.tool, verb.action, arguments)
    if "owner" in named and "owner" not in verb.parameters:
        named["project"] = f"{named.pop('owner')}/{named.pop('repo')}"
    words = verb.words.split()
    for name in verb.positional:
        if name not in named:
            break
        value = named.pop(name)
        words += map(str, value if isinstance(value, list) else [value])
    for name, value in named.items():
        if isinstance(value, bool):
            words.append(flag_of(name) if value else f"--no-{flag_of(name)[2:]}")
        else:
            words += [flag_of(name), value if isinstance(value, str) else json.dumps(value)]
    return words


async def test_every_sample_call_runs_as_a_command(forge, shell, no_pauses):
    verbs = {verb.tool.label(verb.action): verb for noun in NOUNS for verb in declared_verbs(noun).values()}
    _, calls = await sample_calls(forge)
    for label, arguments in calls.items():
        verb = verbs[label]
        arguments = json.loads(json.dumps(arguments).replace(forge.url, shell.url))
        result = await shell.run([*command_for(verb, arguments), "--json", "--yes"], ANYFORGE_API_WRITES="1")
        if verb.action.needs and not forge.can(verb.action.needs):
            assert result.exit_code == 1, label
        else:
            assert result.exit_code in ((0, 3, 4) if verb.noun == "ci" else (0,)), (label, result.output)
            assert json.loads(result.stdout), label


async def test_the_skills_examples_run(forge, shell, request):
    # A real forge needs its time to check a merge.
    if forge.standin:
        request.getfixturevalue("no_pauses")
    project = await project_with_ci(forge, "test", files={"app.py": "a = 1\n"})
    finish(forge, project, test=("success", ["fine"]))
    await forge.commit(project, {"app.py": "a = 2\n"}, branch="fix", start="main", update=["app.py"])
    await forge.add_member(project)
    await shell(f"issue create-label bug -R {project}")
    shell.check_out(project, "fix")
    real, printed = {}, {}
    for line in skill_examples():
        words = [real.get(word, word) for word in shlex.split(line, comments=True)]
        if words[:2] == ["mr", "merge"]:
            words[3] = await forge.commit(project, {"test.py": "ok\n"}, branch="fix")
            finish(forge, project, "fix", test=("success", ["fine"]))
        result = await shell.run([*words, "--yes"] if words[0] == "access" else words)
        assert result.exit_code == (3 if "diagnose" in words else 0), (line, result.output)
        printed[" ".join(words[:2])] = result.stdout
        if words[1] == "create" and words[0] in ("issue", "mr"):
            real[{"issue": "12", "mr": "13"}[words[0]]] = re.search(r"number: (\d+)", result.stdout)[1]
        if words[:2] == ["mr", "create"]:
            finish(forge, project, "fix", test=("failed", ["error: no"]))
    assert "error: no" in printed["ci diagnose"]
    assert "a = 2" in printed["file get"]
    assert "test.py" in printed["commit get"]
    assert "app.py" in printed["search code"]


async def test_lists_go_on_by_a_pasted_command_or_all_at_once(forge, shell):
    project = await forge.project()
    for title in "abc":
        await shell(f"issue create {title} -R {project} --body-file -", stdin=f"Text {title}")
    titles, line = [], f"issue list -R {project} -L 2 --order-by created --sort asc --json"
    while line:
        page = json.loads(await shell(line))
        titles += [row["title"] for row in page["items"]]
        line = page.get("next", "").removeprefix("anyforge ")
    assert titles == ["a", "b", "c"]
    rows = await shell(f"issue list -R {project} -L 2 --all --json --fields title,labels")
    assert sorted(rows.splitlines()) == [f'{{"title":"{title}","labels":null}}' for title in "abc"]
    cut = await shell.run(f"issue list -R {project} -L 1 --fields number,title --order-by created --sort asc")
    assert cut.stdout == "1\ta\n"
    assert "Text b" in await shell(f"issue list -R {project} --fields description")
    assert "No row has" not in cut.stderr
    assert "No row has labels:" in (await shell.run(f"issue list -R {project} --fields number,labels")).stderr
    assert cut.stderr.startswith("next: anyforge issue list ")
    assert await shell(f"issue view {project}#2 --fields description") == "Text b\n"
    await shell(f"issue create Bare -R {project}")
    assert json.loads(await shell(f"issue view {project}#4 --all --json"))["title"] == "Bare"
    same = await shell(["call", "browse_issues", json.dumps({"action": "list", "projectId": project})])
    assert await shell(f"issue list -R {project}") == same


async def test_a_pasted_command_holds_no_token(forge, shell):
    project = await forge.project({"a": "1", "b": "2"})
    flag = "--gitlab-token" if forge.is_gitlab else "--forgejo-token"
    printed = await shell(f"{flag} {forge.tokens['alice']} --read-only file get -R {project} -L 1")
    assert "next: anyforge --read-only file get " in printed
    assert forge.tokens["alice"] not in printed


async def test_any_local_file_goes_in_and_comes_out_whole(forge, shell, tmp_path):
    project = await forge.project({"a.txt": "one\n"})
    shell.check_out(project)
    (tmp_path / "outside.zip").write_bytes(BYTES)
    await shell("commit create main -m Add --files 'op=create path=b.bin local_path=../outside.zip'")
    assert (await shell.run("file get b.bin --raw")).stdout_bytes == BYTES
    await shell("issue create Crash")
    url = (await shell("attachment upload ../outside.zip --number 1 --fields url")).strip()
    await shell(["attachment", "download", url.replace(forge.url, shell.url), "--save", "copy.bin"])
    assert (shell.folder / "copy.bin").read_bytes() == BYTES
    assert "exists already" in await shell.refusal("file get a.txt --save copy.bin")
    assert "not found" in await shell.refusal("file get absent.txt --save new.txt")
    assert not (shell.folder / "new.txt").exists()


async def test_a_raw_diff_is_a_patch_that_git_applies(forge, shell):
    before = {"a b.txt": "one\r\ntwo", "gone": "x\n", "old": "same\n" * 9}
    project = await forge.project(before)
    after = {"a b.txt": "one\r\nthree", "gone": None, "old": None, "new": before["old"], "yarn.lock": "lock\n" * 900}
    sha = await forge.commit(project, after, branch="fix", start="main", update=["a b.txt"])
    shell.check_out(project, "fix")
    await shell("mr create Fix")
    for line in ("mr diff --raw", f"commit diff {sha} --raw"):
        for path in after:
            (shell.folder / path).unlink(missing_ok=True)
        for path, text in before.items():
            (shell.folder / path).write_bytes(text.encode())
        subprocess.run(["git", "apply"], input=(await shell.run(line)).stdout_bytes, check=True)
        found = {path.name: path.read_bytes().decode() for path in shell.folder.iterdir() if path.is_file()}
        assert found == {path: text for path, text in after.items() if text}


async def test_a_patch_keeps_a_new_files_mode(forge, shell):
    project = await forge.project({"a": "1"})
    await shell(f"commit create main -R {project} -m Add --files 'op=create path=run content=x executable=true'")
    assert "new file mode 100755\n" in await shell(f"commit diff main -R {project} --raw")


async def test_the_doctor_names_only_what_matters_on_this_forge(shell):
    report = await shell("doctor")
    assert "Raw writes are off" in report
    assert "iterations" not in report
    assert "prerelease" not in report
    assert "Raw writes are on" in await shell("doctor --api-writes")


async def test_the_exit_code_is_cis_verdict_and_its_files_can_be_saved(forge, shell):
    project = await project_with_ci(forge, "test")
    shell.check_out(project)
    assert (await shell.run("ci get")).exit_code == 4
    finish(forge, project, test=("failed", ["error: no"], {"out/a.bin": BYTES}))
    failed = await shell.run("ci get --fields job_id")
    assert failed.exit_code == 3
    assert "error: no" in await shell(f"ci log {failed.stdout.strip()} --raw")
    assert (await shell.run("ci artifacts test/out/a.bin --raw")).stdout_bytes == BYTES
    assert zipfile.ZipFile(io.BytesIO((await shell.run("ci artifacts --raw")).stdout_bytes)).read("out/a.bin") == BYTES


@pytest.mark.only("gitlab")
async def test_an_earlier_commits_success_is_no_verdict(forge, shell):
    project = await project_with_ci(forge, "test")
    finish(forge, project, test=("success", ["fine"]))
    shell.check_out(project)
    assert (await shell.run("ci get")).exit_code == 0
    await forge.commit(project, {"b": "2"}, message="Notes [skip ci]")
    assert (await shell.run("ci get")).exit_code == 4


async def test_waiting_on_a_merge_request_exits_with_cis_verdict(forge, shell, no_pauses):
    project = await project_with_ci(forge, "test")
    finish(forge, project, test=("success", ["fine"]))
    await forge.commit(project, {"b": "2"}, branch="fix", start="main")
    shell.check_out(project, "fix")
    await shell("mr create Fix")
    finish(forge, project, "fix", test=("failed", ["error: no"]))
    result = await shell.run("mr get --wait 1 --fields ci")
    assert (result.exit_code, result.stdout) == (3, "failed\n")
    await shell("mr get")


async def test_the_hunks_of_a_conflict_are_printed_as_they_are(forge, shell):
    project, code = await forge.project({"a": "one\n"}), "browse_issues list start_ref\n"
    sha = await forge.commit(project, {"a": code}, branch="fix", start="main", update=["a"])
    await forge.commit(project, {"a": "two\n"}, update=["a"])
    pick = f"commit cherry-pick {sha} main -R {project}"
    result = await shell.run(f"{pick} --fields sha")
    assert (result.exit_code, code in result.stdout, "nothing was written" in result.stderr) == (1, True, True)
    assert code in json.loads((await shell.run(f"{pick} --json")).stdout)["items"][0]["text"]
    await shell(f"{pick} --resolutions 'path=a take=theirs'")
    assert await shell(f"file get a -R {project} --raw") == code


async def test_the_current_branch_names_a_merge_request_only_in_its_own_project(forge, shell):
    project, other = await forge.project({"a": "1"}), await forge.project({"a": "1"})
    for each in (project, other):
        await forge.commit(each, {"b": "2"}, branch="fix", start="main")
    shell.check_out(project, "fix")
    assert "has no open merge request" in await shell.refusal("pr view")
    await shell(f"pr create Other fix -R {other}")
    await shell("pr create -t Own")
    assert await shell("pr view --fields title") == "Own\n"
    assert await shell(f"pr view fix -R {other} --fields title") == "Other\n"
    assert "Missing number" in await shell.refusal(f"pr view -R {other}", 2)
    assert "Missing number" in await shell.refusal("pr view", 2, ANYFORGE_DEFAULT_PROJECT=other)


async def test_a_question_needs_yes_where_there_is_no_terminal(forge, shell):
    project = await forge.project()
    create, asks = f"issue create Crash -R {project}", {"ANYFORGE_ASK": "manage_issue"}
    assert "add --yes" in await shell.refusal(create, stdin="y\n", **asks)
    assert "ANYFORGE_DENY" in await shell.refusal(f"{create} --yes", ANYFORGE_DENY="manage_issue.create")
    assert await shell(f"{create} --yes --fields number", **asks) == "1\n"


async def test_publish_holds_for_a_command_only_if_it_copies(forge, shell):
    private, public = await forge.project({"a": "secret"}), await forge.project(public=True)
    await shell(f"file get a -R {private}")
    assert await shell(f"issue create Hello -R {public} --fields number", ANYFORGE_DENY="publish") == "1\n"
    commit = f"file commit -R {public} --branch main --message Add --files"
    await shell(f"""{commit} '[{{"op": "create", "path": "b", "content": "b"}}]'""", ANYFORGE_DENY="publish")
    copy = f"""{commit} '[{{"op": "copy", "path": "a", "from_project": "{private}"}}]'"""
    assert "ANYFORGE_DENY lists publish" in await shell.refusal(copy, ANYFORGE_DENY="publish")


async def test_publish_holds_for_a_command_that_copies_a_template(forge, shell):
    if forge.is_gitlab:
        pytest.skip("GitLab has no such templates")
    private = await forge.project({"a": "secret"})
    await forge.api("PATCH", forge.route(private), {"template": True})
    create = f"project create --name {forge.unique}-open --visibility public --template {private}"
    assert "ANYFORGE_DENY lists publish" in await shell.refusal(create, ANYFORGE_DENY="publish")


@pytest.mark.only("standin")
async def test_a_bulk_edit_that_partly_fails_exits_with_1(forge, shell):
    project = await forge.project()
    await shell(f"issue create One -R {project}")
    await shell(f"issue create Two -R {project}")
    refused = answering(403)
    shell.proxy.choose = lambda request: refused if request.method == "PUT" and request.url.path[-1] == "2" else healthy
    result = await shell.run(f"issue update --numbers 1,2 --state closed -R {project} --json")
    assert (result.exit_code, json.loads(result.stdout)["done"]) == (1, [1])


async def test_a_closed_pipe_is_quiet(forge, shell, monkeypatch):
    project = await forge.project({"big.txt": "line\n" * 100_000})
    for name, value in shell.environment.items():
        monkeypatch.setenv(name, value)
    line = f"{sys.executable} -m anyforge file get big.txt -R {project} --raw | head -1; exit ${{PIPESTATUS[0]}}"
    result = await asyncio.to_thread(subprocess.run, ["bash", "-c", line], capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (141, b"line\n", b"")
