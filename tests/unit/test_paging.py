import asyncio
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge import limits
from anyforge.client.paging import Batch, Rows
from anyforge.client.sorted_paging import ListSource, SortedMerge, SortOrder
from anyforge.cursors import Cursor
from anyforge.errors import ToolError
from anyforge.results import Paging, page_of
from anyforge.structs import replace

LARGEST = 10


def forge_list(length, *, cap=LARGEST, totals=True, counted=True, fixed=False, unpaged=False):
    async def fetch(page, asked):
        size = cap if fixed else min(asked, cap)
        rows = list(range(length)) if unpaged else list(range(length))[(page - 1) * size : page * size]
        more = page * size < length if counted else len(rows) == size
        return Batch(rows, length if totals else None, more)

    return Rows(fetch, LARGEST, fixed_size=fixed, counted=counted, cap_is_a_setting=True)


LISTS = {
    "plain": {},
    "capped lower by its administrator": {"cap": 6},
    "without totals": {"totals": False},
    "a full page always announces another": {"totals": False, "counted": False},
    "uncounted and capped lower": {"totals": False, "counted": False, "cap": 6},
    "ignores the page size": {"fixed": True},
    "ignores the page size, which is set higher": {"fixed": True, "cap": 13},
    "ignores the page size and has no totals": {"fixed": True, "counted": False},
    "ignores paging": {"unpaged": True},
}


async def walk(rows, size):
    pages = []
    while not pages or pages[-1].has_next:
        pages.append(await rows.page(Paging(len(pages) + 1, size, None, bool(size % 2))))
    return pages


@pytest.mark.parametrize("kind", LISTS)
@given(length=st.integers(0, 35), size=st.integers(1, 25), every=st.integers(0, 2))
def test_walking_the_pages_yields_each_row_once(kind, length, size, every):
    rows = forge_list(length, **LISTS[kind])
    expected = list(range(0, length, every or 1))
    pages = asyncio.run(walk(rows.where(lambda row: row % every == 0) if every else rows, size))
    assert [page.items for page in pages] == ([expected[i : i + size] for i in range(0, len(expected), size)] or [[]])
    assert all(page.total in (None, len(expected)) for page in pages)


async def test_a_scan_says_when_it_reached_its_bound():
    rows = replace(forge_list(100), bound=30).where(lambda row: row % 20 == 0)
    page = await rows.page(Paging())
    assert (page.items, page.total) == ([0, 20], None)
    assert "30 rows" in page.note
    with pytest.raises(ToolError, match="limit of 30 rows"):
        await rows.all()


async def test_a_sorted_list_ends_where_it_is_told_to():
    page = await forge_list(10_000).until(lambda row: row == 3).map(str).page(Paging())
    assert (page.items, page.total, page.note) == (["0", "1", "2"], 3, None)


def changing_list(rows, *, cap=LARGEST, totals=True, counted=True, fixed=False, unpaged=False):
    async def fetch(page, asked):
        size = cap if fixed else min(asked, cap)
        sent = list(rows) if unpaged else rows[(page - 1) * size : page * size]
        return Batch(sent, len(rows) if totals else None, page * size < len(rows) if counted else len(sent) == size)

    return Rows(fetch, LARGEST, fixed_size=fixed, counted=counted, cap_is_a_setting=True)


async def follow(page_of_rows, size, between=lambda shown: None):
    """Every page, by its cursor as text. `between` changes the list after each."""
    pages, cursor = [], None
    while not pages or pages[-1].has_next:
        paging = Paging(len(pages) + 1, size, cursor, is_resumable=True)
        pages.append(await page_of_rows(paging))
        if pages[-1].has_next:
            cursor = Cursor.parse(str(pages[-1].cursor_after(len(pages[-1].items))))
        between(pages[-1].items)
    return pages


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*LISTS, "held whole"])
@given(length=st.integers(0, 45), size=st.integers(1, 25), every=st.integers(0, 2), random=st.randoms())
def test_following_the_cursor_yields_each_row_of_a_changing_list_once(kind, length, size, every, random):
    stored, arrivals = list(range(length)), count(-1, -1)

    def change(shown):
        gone = random.choice([shown, [], random.sample(shown, len(shown) // 2)])
        stored[:] = [*islice(arrivals, random.choice([0, 1, 12])), *(row for row in stored if row not in gone)]

    async def held_whole(paging):
        return page_of([row for row in stored if row % (every or 1) == 0], paging)

    rows = changing_list(stored, **LISTS.get(kind, {}))
    rows = rows.where(lambda row: row % every == 0) if every else rows
    pages = asyncio.run(follow(held_whole if kind == "held whole" else rows.page, size, change))
    assert [row for page in pages for row in page.items] == list(range(0, length, every or 1))
    assert pages[-1].items or len(pages) == 1


async def test_a_scan_that_reached_its_bound_goes_on_from_there():
    rows = replace(forge_list(100), bound=30).where(lambda row: row in (0, 20, 28, 29, 30, 99))
    pages = await follow(rows.page, 20)
    assert [row for page in pages for row in page.items] == [0, 20, 28, 29, 30, 99]
    assert [bool(page.note) for page in pages] == [page.has_next for page in pages]


async def test_a_row_that_an_edit_moved_to_the_top_does_not_restart_the_list():
    stored = list(range(40))
    pages = await follow(changing_list(stored).page, 20, lambda _: stored.insert(0, stored.pop(20)))
    assert pages[1].items == list(range(21, 40))


async def test_a_cursor_of_another_list_is_refused():
    with pytest.raises(ToolError, match="start again"):
        await forge_list(30).page(Paging(2, 5, Cursor.before(list("abcdef"), 2, 2, 5), is_resumable=True))


async def test_a_page_number_past_the_scans_bound_still_leads_on():
    rows = replace(forge_list(100), bound=30).where(lambda row: row in (0, 99))
    page = await rows.page(Paging(2, 20, None, is_resumable=True))
    assert (page.items, page.has_next, page.cursor_after(0).place) == ([], True, 27)


@pytest.mark.parametrize("merged", [False, True])
async def test_a_scan_of_a_slow_forge_stops_in_time_and_goes_on_from_there(merged):
    quick, left = forge_list(300), 0

    async def fetch(page, size):
        nonlocal left
        assert (left := left - size / LARGEST) > 0
        return await quick.fetch(page, size)

    async def in_twenty_seconds(paging):
        nonlocal left
        left, rows = 20, replace(quick, fetch=fetch, is_late=lambda: left < 10).where(lambda row: row in (0, 150, 299))
        page = (
            merging([ListSource(rows, is_sorted=True)], SortOrder("up", lambda row: (row,), 1)) if merged else rows.page
        )
        return await page(paging)

    pages = await follow(in_twenty_seconds, 20)
    assert [row for page in pages for row in page.items] == [0, 150, 299]
    assert "to answer in time" in pages[0].note


def merging(lists, order):
    async def page(paging):
        merge = SortedMerge(order, paging, lists[0].rows.is_late)
        for source in lists:
            await merge.add(source)
        return await merge.page()

    return page


@given(
    lengths=st.lists(st.integers(0, 70), min_size=1, max_size=3),
    size=st.integers(4, 25),
    every=st.sampled_from([0, 2, 37]),
    tied=st.sampled_from([1, 4, 60]),
    kind=st.sampled_from(["plain", "capped lower by its administrator", "without totals"]),
    random=st.randoms(use_true_random=True),
)
def test_a_merge_of_changing_lists_yields_each_row_once_and_in_order(lengths, size, every, tied, kind, random):
    """Rows are tied in runs, which the forge sends in an order of its own."""
    everything = random.sample(range(sum(lengths)), sum(lengths))
    dealt = iter(everything)
    stored = [sorted(islice(dealt, length), key=lambda row: row // tied) for length in lengths]
    arrivals = count(-1, -1)

    def change(shown):
        gone = random.sample(shown, random.randint(0, len(shown)))
        for rows in stored:
            rows[:] = [*sorted(islice(arrivals, random.choice([0, 12]))), *(row for row in rows if row not in gone)]

    lists = [changing_list(rows, **LISTS[kind]) for rows in stored]
    sources = [
        ListSource(rows.where(lambda row: row % every == 0) if every else rows, is_sorted=True) for rows in lists
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "SCANNED_ROWS", 15)
        pages = asyncio.run(follow(merging(sources, SortOrder("up", lambda row: (row // tied, row), 1)), size, change))
    assert [row for page in pages for row in page.items] == list(range(0, sum(lengths), every or 1))
    assert all(len(page.items) == size or page.note for page in pages[:-1])
    assert pages[-1].items or len(pages) == 1 or pages[-2].note


async def test_a_merge_finds_its_place_deep_in_a_list_without_reading_up_to_it():
    rows, fetched = forge_list(100_000), []

    async def fetch(page, size):
        fetched.append(size)
        return Batch(list(range((page - 1) * size, page * size)), 100_000, True)

    order = SortOrder("up", lambda row: (row,), 1)
    page = merging([ListSource(replace(rows, fetch=fetch), is_sorted=True)], order)
    listing = await page(Paging(9, 5, Cursor.at((77_777,), "up"), is_resumable=True))
    assert (listing.items, listing.total) == (list(range(77_777, 77_782)), 100_000) and sum(fetched) < 100
    for stranger in (Cursor.at((5,), "down"), Cursor.before(list("abcdef"), 2, 2, 5)):
        with pytest.raises(ToolError, match="start again"):
            await page(Paging(2, 5, stranger, is_resumable=True))


@pytest.mark.parametrize("name", ["name", "path", "tag_name"])
def test_rows_that_share_a_sha_for_an_id_are_told_apart(name):
    rows = [{"id": "a" * 40, name: letter} for letter in "abcdefgh"]
    assert Cursor.before(rows, 2, 2, 5).index_in(rows[2:], 2, from_the_start=True) == 0
