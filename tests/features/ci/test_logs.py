import re
import tracemalloc

import anyio
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.errors import ToolError
from anyforge.features.ci import log_cleaning, log_views
from anyforge.features.ci.diagnosis.summary import summary
from anyforge.text.byte_budget import ByteBudget
from anyforge.text.lines import LineRange

ROOM = ByteBudget(60_000)
STAMP = b"2026-01-05T10:00:01.123456Z "


def blocks(log, chunk=65_536):
    async def chunks():
        for start in range(0, len(log), chunk):
            yield log[start : start + chunk]

    return log_cleaning.blocks_of(chunks())


async def cleaned(log, chunk=65_536):
    return b"".join([block.text async for block in blocks(log, chunk)]).decode()


def grep(log, pattern, lines=LineRange(), budget=ROOM):  # noqa: B008
    return log_views.grep(blocks(log), log_views.compiled(pattern), lines, budget)


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        (b"\x1b[0K\x1b[32;1m$ make\x1b[0;m\x1b(B\n", "$ make"),
        (b"\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x07\n", "link"),
        (b"a\r\nb\r\r\n10%\r\x1b[K100%\r\n", "a\nb\n100%"),
        (b"no newline section_end:12:step\r\x1b[0K\n", "no newline "),
        (b"2026-01-05T10:00:01.1234567Z ##[group]Set up\n2026-01-05T10:00:01.1234567Z \nx", "Set up\n\nx"),
        (STAMP + b"01O one \n" + STAMP + b"01O+line\n" + STAMP + b"01E two\n", "one line\ntwo"),
        (STAMP + b"is the program's own\n", STAMP.decode() + "is the program's own"),
        (STAMP + b"01O 4 tests\n" + STAMP + b"01E panic\n" + STAMP + b"01O+\r5 tests\n", "5 tests\npanic"),
        (STAMP + b"01E no \n" + STAMP + b"00O x\n" + STAMP + b"01E+luck\n" + STAMP + b"01O+y", "no luck\nx\ny"),
        (b"", ""),
    ],
)
async def test_a_log_reads_as_a_terminal_shows_it(raw, shown):
    assert await cleaned(raw) == shown


@given(st.lists(st.text("abé ", max_size=40), min_size=1, max_size=60), st.integers(1, 500))
def test_blocks_and_chunks_change_neither_text_nor_line_numbers(lines, chunk):
    log = b"".join(STAMP + b"01O \x1b[31m\n" + STAMP + b"01O+" + line.encode() + b"\x1b[0m\r\n" for line in lines)

    async def check():
        assert await cleaned(log, chunk) == "\n".join(lines)
        assert (await log_views.tail(blocks(log), ROOM)).total_lines == len(lines)
        expected = [f"{number}: {line}" for number, line in enumerate(lines, 1) if line[:1] == "a" or not line]
        assert (await grep(log, "^a|^$")).text == "\n".join(expected)
        last = await log_views.line_range(blocks(log), LineRange(len(lines)), ROOM)
        assert last.text == lines[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(log_cleaning, "BLOCK_BYTES", 400)
        anyio.run(check)


@given(st.lists(st.tuples(st.text("ab", max_size=9), st.text("cd", max_size=9)), min_size=1, max_size=40))
def test_interleaved_streams_lose_no_text_at_a_blocks_border(pairs):
    parts = [part for out, rest in pairs for part in (f"01O {out}", "01E e", f"01O+{rest}")]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(log_cleaning, "BLOCK_BYTES", 1600)
        shown = anyio.run(cleaned, b"".join(STAMP + part.encode() + b"\n" for part in parts))
    assert shown == "\n".join(f"{out}{rest}\ne" for out, rest in pairs)


async def test_an_enormous_line_is_searched_and_read_by_offset():
    border = int(log_cleaning.BLOCK_BYTES * (1 - log_cleaning.SHARE_AROUND_A_CUT)) - log_cleaning.LOOKAHEAD
    line = "x" * (border - 3) + "needle" + "é" * 600_000 + "end"
    log = f"{line}\nneedle\n".encode()
    first, second = (await grep(log, "needle")).text.split("\n")
    assert (first[:5], "xneedle" in first, len(first) < 500, second) == ("1: …x", True, True, "2: needle")
    assert (await grep(log, "^é|é$|x$")).text == ""
    assert (await log_views.tail(blocks(log), ROOM)).text.endswith("éend\nneedle")
    part = await log_views.line_range(blocks(log), LineRange(1, 1, 700_000), ROOM)
    assert part.text == line[700_000 : 700_000 + len(part.text)]
    assert part.next == f"start_line=1 offset={700_000 + len(part.text)} end_line=1"


async def test_grep_keeps_to_its_range_and_its_room():
    log = b"hit\n" * 10
    assert (await grep(log, "hit", LineRange(3, 4))).text == "3: hit\n4: hit"
    assert await grep(log, "hit", budget=ByteBudget(20)) == log_views.LogMatches(
        "1: hit\n2: hit", None, "start_line=3", False
    )
    assert (await grep(log, r"t\sh")).text == ""
    with pytest.raises(ToolError, match="has 10 lines"):
        await grep(log, "hit", LineRange(11))


PIECES = ["a", "b", " ", "^", "$", "\r", "\n", "\x1b[0m", "\x00", "::group::", "\n2026-01-05T10:00:01.1234567Z"]
PATTERNS = [
    "ab",
    "^a",
    "b$",
    r"\bab\b",
    r"a\B",
    "[$^]a",
    "[]^]b",
    r"\^a|\$b",
    "[[:alpha:]$]b",
    r"\p{^Greek}b",
    r"\Q^\Ea",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(PATTERNS))
def test_a_block_that_holds_a_match_is_never_passed_over(pieces, text):
    raw, pattern = "".join([*pieces, "\n"]).encode(), log_views.compiled(text)
    block = log_cleaning.LogBlock(raw, 1, raw.count(b"\n"), starts_a_line=True, is_last=False)
    assert pattern.may_match(block) or not pattern.exact.search(block.text)


async def test_only_blocks_that_may_match_are_cleaned():
    filler = (STAMP + b"01O fine\n") * 20_000
    found = [block async for block in blocks(filler + STAMP + b"01O nee\x1b[1mdle\r\n" + filler)]

    async def again():
        for block in found:
            yield block

    assert (await log_views.grep(again(), log_views.compiled("^needle$"), LineRange(), ROOM)).text == "20001: needle"
    assert sum("text" in vars(block) for block in found[:-1]) == 1


async def test_no_pattern_hangs():
    assert (await grep(b"a" * 100_000 + b"!", "(a+)+$")).text == ""
    with pytest.raises(ToolError, match="too complex"):
        log_views.compiled("a.{900}b.{900}")


@pytest.mark.parametrize("unit", [STAMP + b"01O \x1b[31merror:\x1b[0m " + b"words " * 150 + b"\n", b"one line "])
async def test_memory_does_not_grow_with_the_log(unit, monkeypatch):
    monkeypatch.setattr(log_cleaning, "BLOCK_BYTES", 8192)

    async def chunks():
        chunk = unit * (32_000 // len(unit))
        for _ in range(32):
            yield chunk

    needle = log_views.compiled("needle")
    # Patterns are compiled once, on first use.
    await summary(blocks(unit), ROOM)
    tracemalloc.start()
    try:
        await log_views.tail(log_cleaning.blocks_of(chunks()), ROOM)
        await summary(log_cleaning.blocks_of(chunks()), ROOM)
        await log_views.grep(log_cleaning.blocks_of(chunks()), needle, LineRange(), ROOM)
        await log_views.line_range(log_cleaning.blocks_of(chunks()), LineRange(1), ROOM)
        assert tracemalloc.get_traced_memory()[1] < 600_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("gap", [7, 190, 1500])
async def test_grep_finds_every_match_of_a_report_that_is_one_line(monkeypatch, gap):
    monkeypatch.setattr(log_cleaning, "BLOCK_BYTES", 16_384)
    log = ("first\n" + "".join(f"{'é' * gap}<failure id={number}/>" for number in range(150))).encode()
    seen, rest = set(), LineRange()
    while rest:
        found = await grep(log, r"<failure id=\d+/>", rest, ByteBudget(3000))
        seen |= set(map(int, re.findall(r"<failure id=(\d+)/>", found.text)))
        rest = found.next and LineRange(
            int(re.findall(r"\d+", found.next)[0]), None, int(found.next.partition("offset=")[2])
        )
    assert seen == set(range(150))


async def test_grep_takes_either_unicode_form_and_owns_up_to_another_encoding():
    log = "caf\u00e9\ncafe\u0301\ncafe\n".encode()
    for pattern in ("caf\u00e9", "cafe\u0301"):
        found = await grep(log, pattern)
        assert (found.text, found.has_undecodable_text) == ("1: caf\u00e9\n2: cafe\u0301", False)
    assert (await grep("caf\u00e9".encode("latin-1"), "caf\u00e9")).has_undecodable_text
