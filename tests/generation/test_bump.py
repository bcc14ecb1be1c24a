import json
import tempfile
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

import bump
from bumping import assess, trial
from bumping.usage import reach, read_units
from harness.small_project import ACTIONS, operation, parameter, pin_of, small_spec, snapshot, typed
from specs import build
from specs.pins import read_pin

pytestmark = pytest.mark.slow

LIST, GET = "`browse_notes list`", "`browse_notes get`, `manage_note copy`"
CREATE = "`manage_note create`, `manage_note copy`"


@pytest.fixture(scope="module")
def units(built_project):
    return read_units(built_project)


@pytest.fixture
def spec():
    return small_spec("2.0.0")


@pytest.fixture
def run(project, units, spec, tmp_path, monkeypatch):
    """Bump to `spec`. The server is read once for all tests, and no checks run unless a test gives some."""
    monkeypatch.setattr(assess, "read_units", lambda _: units)
    monkeypatch.setattr(assess, "declared_actions", lambda: ACTIONS)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def run(*options, forge="forgejo", checks=None):
        monkeypatch.setattr(trial, "commands", lambda _: checks or {})
        (tmp_path / "new.json").write_text(json.dumps(spec))
        return CliRunner().invoke(bump.main, [forge, str(tmp_path / "new.json"), *options], catch_exceptions=False)

    return run


def fields(spec, model):
    return spec["components"]["schemas"][model]["properties"]


def filters(spec):
    return spec["paths"]["/notes"]["get"]["parameters"]


def rows(result):
    """The report's table rows: each change, with its other cells."""
    cells = [line.strip("| ").split(" | ") for line in result.output.splitlines() if line.startswith("| ")]
    return {row[0]: row[2:] for row in cells if row[1] not in ("Operations", "---")}


def test_a_harmless_bump_moves_the_pin_and_regenerates(run, project, spec, tmp_path):
    fields(spec, "Note").update(typed(views="string", likes="integer"))
    spec["paths"]["/tags"] = {"get": operation("tags", {"type": "string"})}
    result = run()
    assert result.exit_code == 0
    assert rows(result) == {"Reply field `Note.views` changes type: integer to string": ["we never read it"]}
    assert "- `Note`: `likes`" in result.output
    assert "## New operations (1)\n\n- `GET /tags`" in result.output
    assert read_pin(project / "openapi" / "forgejo") == pin_of(spec, url="")
    assert str(tmp_path) not in result.output
    assert not build.drift(build.all_files(project / "openapi"), project / "generated" / "anyforge_api")


def test_a_dry_run_changes_nothing(run, project):
    before = snapshot(project)
    assert run("--dry-run").exit_code == 0
    assert snapshot(project) == before


def test_a_removed_operation_names_the_actions_that_reach_it(run, project, spec):
    del spec["paths"]["/notes/{id}"]
    before = snapshot(project)
    result = run()
    assert (result.exit_code, snapshot(project)) == (1, before)
    assert rows(result) == {"Operation `get_note` (`GET /notes/{id}`) is removed": ["we call it", GET]}


def test_a_shared_helper_reaches_only_the_port_that_the_action_asks_for(units):
    reached = reach(units, "shop.siblings.read_one")
    assert "shop.siblings.OneAdapter.read" in reached
    assert "shop.siblings.ManyAdapter.read" not in reached


def test_a_moved_operation_is_a_rename(run, spec):
    spec["paths"]["/note/{id}"] = spec["paths"].pop("/notes/{id}")
    assert rows(run()) == {"Operation `get_note` is renamed to `GET /note/{id}`": ["we call it", GET]}


def test_a_renamed_parameter_breaks_only_where_we_name_it(run, spec):
    for found, name in zip(filters(spec), ("states", "byAuthors", "since_date"), strict=True):
        found["name"] = name
    spec["paths"]["/notes/{number}"] = spec["paths"].pop("/notes/{id}")
    spec["paths"]["/notes/{number}"]["get"]["parameters"][0]["name"] = "number"
    result = run()
    assert result.exit_code == 1
    assert rows(result) == {
        "Query parameter `state` is renamed to `states`": ["we send it", LIST],
        "Query parameter `byAuthor` is renamed to `byAuthors`": ["we send it", LIST],
        "Query parameter `since` is renamed to `since_date`": ["we never send it"],
        "Path parameter `id` is renamed to `number`": ["we pass it by position"],
    }


def test_a_required_field_that_is_respelt_is_one_rename(run, spec):
    new_note = spec["components"]["schemas"]["NewNote"]
    new_note["properties"]["TITLE"] = new_note["properties"].pop("title")
    new_note["required"] = ["TITLE"]
    renames = [row for row in rows(run()) if "is renamed" in row or "removed" in row]
    assert renames == ["Body field `NewNote.title` is renamed to `TITLE`"]


def test_a_changed_field_touches_the_actions_that_use_it_on_that_model(run, spec):
    fields(spec, "Note").update(typed(stars="string", title="integer", name="integer", colour="number", views="string"))
    fields(spec, "User").update(typed(name="boolean"))
    del fields(spec, "NewNote")["pinned"], fields(spec, "NewNote")["body"]
    assert rows(run()) == {
        "Reply field `Note.stars` changes type: integer to string": ["we read it", GET],
        "Reply field `Note.title` changes type: string to integer": ["we read it", LIST],
        "Reply field `Note.colour` changes type: string to number": ["we read it", "`shop.adapter.colour_of`"],
        "Reply field `Note.name` changes type: string to integer": ["we never read it"],
        "Reply field `Note.views` changes type: integer to string": ["we never read it"],
        "Reply field `User.name` changes type: string to boolean": ["we read it", GET],
        "Body field `NewNote.pinned` is removed": ["we send it", CREATE],
        "Body field `NewNote.body` is removed": ["we never send it"],
    }


def test_a_new_type_breaks_only_the_code_that_does_not_fit_it(run, project, spec):
    (project / "mypy.ini").write_text(
        "[mypy]\nfiles = server\nmypy_path = server:generated\nignore_missing_imports = 1"
    )
    fields(spec, "Note").update(typed(stars="string", colour="integer"))
    fields(spec, "NewNote").update(typed(pinned="integer"))
    spec["paths"]["/notes"]["post"]["responses"]["200"].pop("content")
    result = run(checks={trial.TYPE_CHECK: ["mypy", "--no-site-packages", "--explicit-package-bases"]})
    assert result.exit_code == 1
    assert list(rows(result).values()) == [
        ["we send it", CREATE],
        ["we read it, and that code fails the type check", GET],
        ["we read it", "`shop.adapter.colour_of`"],
        ["we call it, and that code fits the new type", CREATE],
    ]


def test_a_newly_required_value_breaks_unless_we_send_it(run, spec):
    fields(spec, "NewNote").update(typed(folder="string"))
    spec["components"]["schemas"]["NewNote"]["required"] = ["title", "folder"]
    filters(spec).append(parameter("scope") | {"required": True})
    assert rows(run()) == {
        "Body field `NewNote.folder` is newly required": ["we do not send it", CREATE],
        "Body field `NewNote.title` is newly required": ["we always send it"],
        "Query parameter `scope` is newly required": ["we do not send it", LIST],
    }


@pytest.mark.parametrize(("kept", "lost", "status"), [("open", "closed", 0), ("closed", "open", 1)])
def test_a_lost_enum_value_breaks_if_the_code_has_it(run, spec, kept, lost, status):
    filters(spec)[0]["schema"]["enum"] = [kept]
    result = run()
    assert (result.exit_code, list(rows(result))) == (status, [f"Query parameter `state` no longer takes `{lost}`"])


def test_gitea_is_held_to_the_forgejo_calls_that_it_is_sent(run, spec):
    del fields(spec, "Note")["stars"]
    assert rows(run(forge="gitea")) == {"Reply field `Note.stars` is removed": ["we read it", GET]}


def test_overlay_entries_that_upstream_overtook_are_listed(run, project, spec):
    overlay = "- {reason: A test., schema: Note, retype: {views: number, name: integer, colour: object}}"
    (project / "openapi" / "forgejo" / "overlay" / "notes.yaml").write_text(overlay)
    fields(spec, "Note").update(typed(views="number"))
    del fields(spec, "Note")["name"]
    result = run()
    assert result.exit_code == 1
    assert "- Now unnecessary: `schema Note: the spec has views with this type`" in result.output
    assert "- **No longer matches**: `schema Note: no field name`" in result.output
    assert list(rows(result)) == ["Reply field `Note.name` is removed"]


def test_the_tests_run_on_the_new_code_and_a_failure_changes_nothing(run, project, spec):
    (project / "probe.py").write_text(
        "from anyforge_api.forgejo.models import Note\n"
        "raise SystemExit(f'..F [100%]\\n=== short test summary info ===\\nsaw {Note.__struct_fields__[-1]}')"
    )
    fields(spec, "Note").update(typed(likes="integer"))
    before = snapshot(project)
    result = run(checks={"Replay tests": ["probe"]})
    assert (result.exit_code, snapshot(project)) == (1, before)
    assert "Replay tests: **failed**.\n\n```\nsaw likes\n```" in result.output


def test_accept_moves_the_pin_in_spite_of_a_break(run, project, spec):
    del fields(spec, "Note")["stars"]
    assert run("--accept", "--url", "https://example.com/spec.json").exit_code == 1
    assert read_pin(project / "openapi" / "forgejo") == pin_of(spec, "https://example.com/spec.json")
    assert "stars" not in (project / "generated" / "anyforge_api" / "forgejo" / "models.py").read_text()


def test_a_wrong_hash_is_an_error(run, spec):
    result = run("--sha256", "abc")
    assert result.exit_code == 2
    assert f"has sha256 {pin_of(spec).sha256}, not abc" in result.output


def test_an_interrupted_run_leaves_nothing_behind(run, project, tmp_path, monkeypatch):
    (project / "probe.py").write_text("import signal\nsignal.pause()")
    monkeypatch.setattr(assess, "compare", Mock(side_effect=KeyboardInterrupt))
    before = snapshot(project)
    result = run(checks={"Replay tests": ["probe"]})
    assert (result.exit_code, snapshot(project)) == (2, before)
    assert not list(tmp_path.glob("anyforge-bump-*"))


def test_files_move_in_all_or_not_at_all(project):
    before = snapshot(project)
    with pytest.raises(FileNotFoundError):
        trial.install(project, {"openapi/forgejo/pin.toml": "moved", "new.py": "", "no/such/folder.py": ""})
    assert snapshot(project) == before


def test_the_replay_covers_every_features_cassettes(pytestconfig):
    root, command = pytestconfig.rootpath, trial.commands("gitea")["Replay tests"]
    recorded = list(root.glob("tests/features/*/cassettes"))
    assert recorded
    assert all(any(folder.is_relative_to(root / word) for word in command) for folder in recorded)
