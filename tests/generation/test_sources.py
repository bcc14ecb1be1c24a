import json
import shutil

import pytest
import yaml
from click.testing import CliRunner

import pull
from bumping import sources
from harness.small_project import pin_of, small_spec
from specs import SpecError
from specs.documents import parse
from specs.pins import pinned_spec

SPEC = json.dumps(small_spec())


def pull_from(folder):
    return CliRunner().invoke(pull.main, ["--from", str(folder)], catch_exceptions=False)


def test_pull_finds_a_spec_by_hash_under_any_name_and_in_either_format(project, tmp_path):
    shutil.rmtree(project / ".cache")
    (tmp_path / "a.json").write_text("{ cut")
    (tmp_path / "gitlab-1.0.0.json").write_text(json.dumps(small_spec("0.9.0")))
    reworded = yaml.safe_dump(small_spec()).replace("summary: ", "summary: Other ")
    (tmp_path / "downloaded (2).yaml").write_text(reworded)
    assert pull_from(tmp_path).exit_code == 0
    assert pin_of(small_spec()).cached.exists()


def test_pull_names_both_hashes_when_they_differ(project, tmp_path):
    assert "no file in" in pull_from(tmp_path).output
    (tmp_path / "gitlab-1.0.0.json").write_text(json.dumps(small_spec("0.9.0")))
    result = pull_from(tmp_path)
    assert result.exit_code == 1
    found, pinned = pin_of(small_spec("0.9.0")).sha256, pin_of(small_spec()).sha256
    assert f"has sha256 {found}, but the gitlab pin is {pinned}" in result.output


def test_a_download_with_the_wrong_hash_is_refused(site):
    site.pages["/spec.json"] = json.dumps(small_spec("0.9.0"))
    with pytest.raises(SpecError, match="but the forgejo pin is"):
        pinned_spec("forgejo", pin_of(small_spec(), f"{site.url}/spec.json"))


@pytest.mark.parametrize(
    ("page", "missing", "message"),
    [
        (SPEC, 100, "download of .* is truncated"),
        (SPEC[:-100], 0, "is truncated"),
        ("\n<!DOCTYPE html><title>Sign in: now</title>", 0, "is an HTML page"),
        ('{"message": "no"}', 0, "not an OpenAPI spec"),
        ("", 0, "HTTP 404"),
    ],
    ids=["cut transfer", "cut JSON", "HTML", "other JSON", "missing"],
)
def test_a_bad_download_says_what_is_wrong(site, page, missing, message):
    site.pages["/swagger.v1.json"], site.missing = page, missing
    with pytest.raises(SpecError, match=message):
        sources.obtain("forgejo", site.url)


def test_yaml_cut_after_any_line_is_refused():
    lines = yaml.safe_dump(small_spec(), sort_keys=False).encode().splitlines(keepends=True)
    assert parse(b"".join(lines), "spec")["paths"]
    for kept in range(len(lines)):
        with pytest.raises(SpecError, match="truncated"):
            parse(b"".join(lines[:kept]), "spec")


@pytest.mark.parametrize("suffix", ["", "/", "/api/v1", "/api/swagger", "/swagger.v1.json"])
def test_an_instance_on_this_machine_gives_its_version_but_no_url(site, suffix):
    site.pages["/git/swagger.v1.json"] = json.dumps(small_spec("2.1.0+gitea-1.22.0"))
    pin, _ = sources.obtain("forgejo", f"{site.url}/git{suffix}")
    assert (pin.version, pin.url) == ("2.1.0", "")


def test_a_pinned_url_holds_no_secret(monkeypatch):
    monkeypatch.setattr(sources, "download", lambda _: SPEC.encode())
    pin, _ = sources.obtain("gitea", "https://me:secret@git.example.com/swagger.v1.json?token=secret")
    assert pin.url == "https://git.example.com/swagger.v1.json"


@pytest.mark.parametrize(("name", "gap"), [("forgejo", "{{AppVer | JSEscape}}"), ("gitea", "{{.SwaggerAppVer}}")])
def test_a_version_pins_the_releases_template_which_can_be_pulled_again(site, monkeypatch, name, gap):
    monkeypatch.setitem(sources.RELEASES, name, f"{site.url}/v{{}}.tmpl")
    site.pages["/v2.1.0.tmpl"] = json.dumps(small_spec(gap))
    pin, spec = sources.obtain(name, "v2.1")
    assert pin == pin_of(small_spec("2.1.0"), f"{site.url}/v2.1.0.tmpl")
    assert pinned_spec(name, pin) == spec


@pytest.mark.parametrize(("path", "sent"), [("/api/v4/", "Bearer secret"), ("/another", None)])
def test_a_gitlab_is_asked_its_release_and_gets_only_its_own_token(site, monkeypatch, path, sent):
    monkeypatch.setitem(sources.RELEASES, "gitlab", f"{site.url}/v{{}}.yaml")
    monkeypatch.setenv("GITLAB_URL", site.url + path)
    monkeypatch.setenv("GITLAB_TOKEN", "secret")
    site.pages |= {"/api/v4/version": '{"version": "18.2.1-ee"}', "/v18.2.1.yaml": yaml.safe_dump(small_spec("v4"))}
    assert sources.obtain("gitlab", site.url)[0].version == "18.2.1"
    assert site.authorizations == [sent, None]


def test_a_mistyped_file_and_another_forges_spec_are_refused(tmp_path):
    file = tmp_path / "spec.json"
    with pytest.raises(SpecError, match=r"spec\.json is not a file"):
        sources.obtain("forgejo", str(file))
    file.write_text(SPEC.replace('"Notes"', '"Gitea API"'))
    with pytest.raises(SpecError, match="spec of gitea, not of forgejo"):
        sources.obtain("forgejo", str(file))
