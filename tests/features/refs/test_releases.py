"""Prereleases, drafts, and notes that others change."""

import pytest

from anyforge.features.refs.port.releases import is_a_prerelease_version
from anyforge.forges.capabilities import DRAFT_RELEASES


def test_which_tags_are_prerelease_versions():
    early = "8.5.0rc1 v1.0.0-alpha.2 app/v2.1-RC 3.13.0a4 1.0.dev0 5.0.0-M3 v2-beta 1.0-SNAPSHOT v4.0.0-next.1"
    final = "v1.2.3 1.1.1a v18.9.0-ee 1.2.3-1 2024-01-02 dev-tools-1.0 1.0+build.rc1 v1.0-arch 1.2-a1b2c3d 1.0-device"
    assert [tag for tag in f"{early} {final}".split() if is_a_prerelease_version(tag)] == early.split()


async def test_a_release_candidate_is_not_the_latest(code):
    await code.manage("create_release", tag="8.4.0")
    made = await code.manage("create_release", tag="8.5.0rc1", prerelease=False, draft=False)
    assert made["state"] == "prerelease"
    assert (await code.browse("release", tag="latest"))["tag"] == "8.4.0"


async def test_a_draft_is_published_on_purpose_only(forge, code):
    if not forge.can(DRAFT_RELEASES):
        assert "cannot keep a release as a draft" in await code.refused("create_release", tag="v1", draft=True)
        assert "cannot mark a prerelease" in await code.refused("create_release", tag="v1", prerelease=True)
        return
    made = await code.manage("create_release", tag="v1", draft=True, prerelease=True)
    assert (made["created"], made["state"], await code.refs("tags")) == ("release", "draft", {})
    assert "note" not in made
    await forge.commit(code.project, {"b": "2"})
    filler = {"draft": False, "prerelease": False}
    kept = await code.manage("update_release", tag="v1", title="One", **filler)
    assert (kept["state"], kept["title"], "To publish it" in kept["note"]) == ("draft", "One", True)
    assert (await code.manage("update_release", tag="v1", draft=False))["state"] == "prerelease"
    assert await code.refs("tags") == {"v1": made["sha"]}
    assert (await code.manage("update_release", tag="v1", prerelease=False))["state"] == "final"
    assert "state" not in await code.manage("create_release", tag="v2.0-rc1", prerelease=False)
    marked = await code.manage("update_release", tag="v1", prerelease=True, description="Do not use.")
    assert (marked["state"], marked["lines_added"], "note" in marked) == ("prerelease", 1, False)


async def test_notes_that_changed_since_they_were_read_are_not_replaced(forge, code):
    await code.manage("create_release", tag="v1", description="one")
    other = await forge.agent()
    await other.call(
        "manage_refs", action="update_release", projectId=code.project, tag="v1", old_text="one", description="one two"
    )
    await code.manage("update_release", tag="v1", old_text="one", description="1")
    assert "Read it again with browse_refs release" in await code.refused("update_release", tag="v1", description="x")
    assert (await code.browse("release", tag="v1"))["description"] == "1 two"
    await code.manage("update_release", tag="v1", description="1 two 3")
    await code.manage("update_release", tag="v1", description="1 two 3 4")


async def test_with_releases_off_none_is_made_and_a_tag_can_still_go(forge, agent, code):
    await code.tag("v1")
    await forge.configure(code.project, {"releases_access_level": "disabled"}, {"has_releases": False})
    assert "releases turned off" in await code.refused("create_release", tag="v2")
    assert not agent.writes
    await code.manage("delete_tag", tag="v1")
    assert await code.refs("tags") == {}


@pytest.mark.parametrize("family", ["gitlab", "forgejo"])
async def test_a_reply_about_another_release_is_never_acted_on(mock, family):
    agent = await mock(family, {"GET .*/releases/.*": {"tag_name": "v1.1.1"}, "GET /repos/a/b": {}, "GET .*a%2Fb": {}})
    assert "No release found" in await agent.error("manage_refs", action="delete_release", projectId="a/b", tag="v1.1")
    assert not agent.writes
