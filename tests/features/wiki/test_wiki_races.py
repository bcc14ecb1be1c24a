"""Edits that others make between a read and a write."""

import pytest

from features.files.helpers import after, around_writes, in_processes

pytestmark = pytest.mark.slow

BOXES = "- [ ] a\n- [ ] b\n- [ ] c\n- [ ] d\n"


def tick(box):
    return {"page_name": "Home", "old_text": f"[ ] {box}", "content": f"[x] {box}"}


async def rivals_write(forge, wiki, *texts):
    forge.push_many(wiki.path, [({"Home.md": text}, "Rival") for text in texts], wiki=True, author="Bob Example")


def pushing(forge, wiki, *texts):
    return after(lambda: rivals_write(forge, wiki, *texts))


def ticked(boxes):
    return "".join(f"- [{'x' if box in boxes else ' '}] {box}\n" for box in "abcd")


async def test_a_page_that_changed_since_it_was_read_is_not_replaced(forge, agent, wiki):
    await wiki.create(title="Home", content="one\n")
    forge.push(wiki.path, {"Home.md": "one\ntheirs\n"}, wiki=True)
    assert "Read it again with get_wiki_page" in await wiki.refused("update", page_name="Home", content="ours\n")
    assert not agent.writes
    await wiki.update(page_name="Home", content="", title="Start")
    assert "Read it again" in await wiki.refused("update", page_name="Start", content="ours\n")
    await wiki.get(page_name="Start")
    await wiki.update(page_name="Start", old_text="one", content="1")
    await wiki.update(page_name="Start", content="ours\ntheirs\n")


async def test_edits_that_ours_overwrote_are_restored(forge, agent, wiki):
    await wiki.create(title="Home", content=BOXES)
    # The second rival has not seen the first, and a third comes before the repair.
    around_writes(agent, pushing(forge, wiki, ticked("b"), ticked("c")), pushing(forge, wiki, ticked("ad")))
    assert "both edits" in (await wiki.update(**tick("a")))["note"]
    assert "Conflict" in await wiki.refused("update", page_name="Home", content=ticked("a"))
    assert (await wiki.get(page_name="Home"))["content"] == ticked("abcd")


async def test_an_edit_that_an_overwritten_one_carried_is_restored_too(forge, agent, wiki):
    await wiki.create(title="Home", content=BOXES)
    # We read c, which overwrote b. Its writer is content, because the writer of d had read b and brought it back.
    await rivals_write(forge, wiki, ticked("b"), ticked("c"))
    around_writes(agent, pushing(forge, wiki, ticked("bd")))
    await wiki.update(**tick("a"))
    assert (await wiki.get(page_name="Home"))["content"] == ticked("abcd")


async def test_our_revision_is_not_taken_for_a_later_one_with_the_same_text(forge, agent, wiki):
    async def amid_rivals(send):
        reply = await pushing(forge, wiki, ticked("b"))(send)
        await rivals_write(forge, wiki, BOXES, ticked("a"))
        return reply

    await wiki.create(title="Home", content=BOXES)
    around_writes(agent, amid_rivals)
    await wiki.update(**tick("a"))
    assert (await wiki.get(page_name="Home"))["content"] == ticked("ab")


async def test_on_one_line_ours_is_applied_again_or_theirs_is_put_back(forge, agent, wiki):
    await wiki.create(title="Home", content="port 80, host a\n")
    around_writes(agent, pushing(forge, wiki, "port 80, host b\n"))
    await wiki.update(page_name="Home", old_text="80", content="443")
    around_writes(agent, pushing(forge, wiki, "port 8080, host b\n"))
    error = await wiki.refused("update", page_name="Home", old_text="443", content="8443")
    assert "Bob Example changed the same lines" in error and "Already done" not in error
    assert (await wiki.get(page_name="Home"))["content"] == "port 8080, host b\n"


async def test_a_rename_takes_a_rivals_edit_along(forge, agent, wiki):
    await wiki.create(title="Home", content=BOXES)
    around_writes(agent, pushing(forge, wiki, ticked("b")))
    await wiki.update(page_name="Home", content="", title="Start")
    assert (await wiki.get(page_name="Start"))["content"] == ticked("b")


async def test_without_git_pages_are_listed_and_edited_and_a_race_is_not_hidden(forge, agent, wiki, monkeypatch):
    monkeypatch.setenv("PATH", "")
    await wiki.create(title="Home", content=BOXES)
    forge.push(wiki.path, {"With Space.md": "pushed"}, wiki=True)
    rows = await agent.walk("list_wiki_pages", projectId=wiki.path, limit=100)
    assert (await wiki.get(page_name=rows[1]["page_name"]))["content"] == "pushed"
    assert ("note" in await wiki.update(**tick("a"))) == forge.is_gitlab
    if not forge.is_gitlab:
        around_writes(agent, pushing(forge, wiki, ticked("ab")))
        assert "may have overwritten" in await wiki.refused("update", **tick("c"))


async def test_a_revision_is_read_after_an_edit_a_rename_and_a_deletion(agent, wiki):
    await wiki.create(title="Old Name", content="v1\n")
    await wiki.update(page_name="Old-Name", content="v2\n")
    first = (await agent.walk("get_wiki_revisions", projectId=wiki.path, page_name="Old-Name"))[-1]["sha"]
    assert (await wiki.get(page_name="Old Name", revision=first[:8]))["content"] == "v1\n"
    await wiki.update(page_name="Old-Name", content="", title="New")
    assert (await wiki.get(page_name="New", revision=first))["content"] == "v1\n"
    await wiki.delete(page_name="New")
    assert (await wiki.get(page_name="Old-Name", revision=first))["content"] == "v1\n"
    assert "has no revision" in await wiki.refused("get", page_name="Old-Name", revision="0" * 40)
    assert "get_wiki_revisions" in await wiki.refused("get", page_name="Old-Name", revision="main")


@pytest.mark.live
@pytest.mark.only("gitea")
@pytest.mark.parametrize("machines", [1, 12])
async def test_twelve_processes_tick_twelve_boxes(forge, wiki, tmp_path, machines):
    boxes = [f"box {number}." for number in range(12)]
    await wiki.create(title="Home", content="".join(f"- [ ] {box}\n" for box in boxes))
    calls = [{"projectId": wiki.path, **tick(box)} for box in boxes]
    receipts = await in_processes(forge, tmp_path, "update_wiki_page", calls, machines=machines)
    assert (await wiki.get(page_name="Home"))["content"] == "".join(f"- [x] {box}\n" for box in boxes)
    assert machines > 1 or not any("note" in receipt for receipt in receipts)
