"""Small logs of our own, in the shapes that runners and tools give them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyforge.features.ci import log_cleaning
from anyforge.features.ci.diagnosis import summary as summaries
from anyforge.features.ci.diagnosis.log_outline import KeptBlocks
from anyforge.features.ci.diagnosis.wrappers import unwrapped
from anyforge.text.byte_budget import ByteBudget

WORDS = ("alpha", "bravo", "carol", "delta", "early", "forum", "gusto")
# No two neighbours are alike, so nothing folds them.
CHATTER = [f"{WORDS[number % 7]} step {WORDS[number // 7 % 7]}" for number in range(60)]
RUNNERS = {
    "gitlab": (
        ['Executing "step_script" stage of the job script', "$ true", "$ make check"],
        ["Running after_script", *["error: no such container"] * 30, "ERROR: Job failed: exit code 1"],
    ),
    "gitea": (
        ["⭐ Run Main make check"],
        ["  ❌  Failure - Main make check", "exitcode '1': failure", *["error: no such container"] * 30],
    ),
    "forgejo": (["⭐ Run Main make check"], ["⚙️ [runner]: exitcode '1': failure", *CHATTER, "🏁  Job failed"]),
    "github": (
        ["##[group]Run set -e", "set -e", "make check", "echo 'error: unused'", "shell: bash", "##[endgroup]"],
        ["##[error]Process completed with exit code 1.", "Post job cleanup.", *["error: no such container"] * 30],
    ),
}


async def summary(*parts, budget=5000):
    async def chunks():
        yield "".join(f"{line}\n" for part in parts for line in part).encode()

    return await summaries.summary(log_cleaning.blocks_of(chunks()), ByteBudget(budget))


def shown(found):
    return [line.partition(": ")[2] for line in found.errors.split("\n")]


@pytest.mark.parametrize("runner", RUNNERS)
async def test_the_tail_ends_with_the_step_that_failed(runner):
    opening, clean_up = RUNNERS[runner]
    found = await summary(CHATTER, opening, ["checking catalogues", "de.po lacks 3 keys"], clean_up)
    assert found.step == "make check"
    assert "de.po lacks 3 keys" in found.tail.split("\n")[-2:]
    assert not any(word in found.tail + found.errors for word in ("container", "alpha", "unused"))
    assert ("ERROR: Job failed" in found.errors) == (runner == "gitlab")


async def test_a_forgiven_step_is_not_the_failure_and_a_later_one_is_named():
    def step(name, last):
        return [f"⭐ Run Main {name}", last, f"  ❌  Failure - Main {name}"]

    forgiven = [*step("audit", "2 advisories"), "Failed but continue next step"]
    found = await summary(forgiven, step("test", "sum is off by one"), step("upload", "the bucket is full"))
    assert (found.step, found.tail.split("\n")[0]) == ("test", "sum is off by one")
    assert "the bucket is full" in shown(found)


async def test_a_short_step_is_all_tail():
    found = await summary(RUNNERS["gitea"][0], ["error: no"], RUNNERS["gitea"][1])
    assert (found.errors, found.tail) == ("", "error: no\n  ❌  Failure - Main make check")


async def test_a_job_can_fail_after_its_script_passed():
    ending = ["Running after_script", "Uploading artifacts for successful job", "FATAL: too large"]
    assert (await summary(RUNNERS["gitlab"][0], CHATTER, ending)).tail.endswith("FATAL: too large")


async def test_an_action_fails_with_only_an_annotation():
    action = ["##[group]Run acme/deploy@v1", "with:", "##[endgroup]", "contacting eu-1", "##[error]No such cluster"]
    found = await summary(action, ["##[group]Run acme/notify@v1", "with:", "##[endgroup]"], CHATTER)
    assert (found.step, found.tail) == ("acme/deploy@v1", "contacting eu-1\n##[error]No such cluster")


async def test_one_failure_is_found_among_passing_tests_that_are_named_like_errors():
    passes = [f"--- PASS: Test{word}Error (0.00s)" for word in WORDS * 9]
    failure = ["    sum_test.go:14: got 3, want 4", "--- FAIL: TestSum (0.00s)"]
    found = await summary(passes, ["=== RUN   TestSum"], failure, passes, CHATTER, ["FAIL"])
    assert shown(found) == failure


async def test_what_passed_tests_print_is_no_error_and_its_rounds_are_folded():
    def test(name, output, result):
        return [f"=== RUN   {name}", f"    sum_test.go:{output}", f"--- {result}: {name} (0.00s)"]

    failure = test("TestSum", "3: got 3, want 4", "FAIL")
    passes = [test(f"Test{n}", f"{n}: got expected error: bad input {n}", "PASS") for n in range(60)]
    found = await summary(failure, *passes, ["FAIL"])
    assert shown(found) == failure[1:]
    assert found.tail.split("\n") == ["… 97 or more similar lines", *passes[-1][1:], "FAIL"]


async def test_warnings_after_a_failure_are_not_part_of_it():
    warnings = [f"  test_a.py:{n}: DeprecationWarning: old {word}" for n, word in enumerate(WORDS)]
    found = await summary(["E   KeyError: 'port'", "=== warnings summary ===", *warnings, ""], CHATTER)
    assert shown(found)[0] == "E   KeyError: 'port'"
    assert len(shown(found)) == 2


async def test_passed_tests_are_folded_and_are_no_errors():
    passes = [f"test_error.py::test_{word} PASSED [ 50%]" for word in WORDS * 3]
    found = await summary(["gcc -Werror error.c", "5 passed, 0 failed"], CHATTER, passes, ["gave up"])
    assert (found.errors, found.tail.split("\n")[-4:]) == ("", ["… 19 similar lines", *passes[-2:], "gave up"])


@pytest.mark.parametrize(
    "block",
    [
        ["sh: 1: mdbook: not found", "make: *** [Makefile:4: book] Error 127"],
        ["the disk of node 3 is read-only", "Error: deployment stopped"],
        ["error[E0425]: cannot find value `b`", " --> src/sum.rs:2:9", "  |", "2 |     a + b", "  |         ^"],
        ["Traceback (most recent call last):", '  File "sum.py", line 3, in add', "    a + b", "TypeError: no"],
        ["/app/src/sum.js", "  1:1  warning  Unused a", "  9:2  error    Missing b  no-undef"],
        ["  ● sum adds", "    Expected: 4", "    Received: 3", "      at Object.add (sum.test.js:7:5)"],
        ["SumTest > adds() FAILED", "    java.lang.AssertionError: 3", "        at acme.SumTest.adds(SumTest.java:9)"],
        ["WARNING: DATA RACE", "Read at 0x00c0 by goroutine 8:", "  acme.Sum()", "      /app/sum.go:12 +0x44"],
        ["diff --git a/go.sum b/go.sum", "--- a/go.sum", "+++ b/go.sum", "@@ -1 +1 @@", "-old", "+new"],
        ["deploy.sh: line 3: REGION: unbound variable"],
        ["pkg/sum.go:12:2: declared and not used: b"],
    ],
)
async def test_a_failures_whole_block_is_shown_from_the_middle_of_a_log(block):
    assert set(block) <= set(shown(await summary(CHATTER, block, [""], CHATTER)))


async def test_a_flood_is_folded_and_does_not_hide_the_one_other_error():
    flood = [f"ConnectionError: attempt {number} was refused" for number in range(400)]
    found = await summary(flood, ["", "src/db.py:8: error: no driver", ""], flood, CHATTER, budget=1500)
    assert "ConnectionError: attempt 0 was refused (and 799 like it)" in shown(found)
    assert "src/db.py:8: error: no driver" in shown(found)


async def test_the_failed_steps_errors_outrank_an_earlier_steps():
    earlier = [f"{word}.c:1: error: no {word} here{'!' * 60}" for word in WORDS]
    found = await summary(earlier, RUNNERS["gitea"][0], ["fatal: bad object"], CHATTER, RUNNERS["gitea"][1], budget=300)
    assert "fatal: bad object" in shown(found)


async def test_a_long_clean_up_does_not_push_the_failure_out(monkeypatch):
    monkeypatch.setattr(log_cleaning, "BLOCK_BYTES", 2000)
    noise = ["error: no such container", *CHATTER] * 30
    found = await summary(noise, ["KeyError: 'port'"], CHATTER * 3, ["the end"], RUNNERS["gitlab"][1][:1], noise)
    assert ("KeyError: 'port'" in shown(found), found.tail.split("\n")[-1]) == (True, "the end")


FAILED_TEST = [
    "",
    "  ● adds the tax",
    "",
    "    Expected: 120",
    "    Received: 119",
    "",
    "      at sum.test.js:2:41",
    "",
]


@pytest.mark.parametrize(
    ("web", "api", "task"),
    [
        ("web:test: ", "api:test: ", "web:test: "),
        ("packages/web test: ", "packages/api test: ", "packages/web test: "),
        ("[web] ", "[api] ", "[web] "),
        ("web-1  | ", "api-1  | ", "web-1 | "),
        ("#7 {n}.25 web:test: ", "#8 {n}.25 ", "#7 web:test: "),
        ("[10:00:{n:02}] web:test: ", "[10:00:{n:02}] api:test: ", "web:test: "),
    ],
)
async def test_tasks_that_ran_side_by_side_are_unwrapped_and_keep_their_line_numbers(web, api, task):
    mixed = [
        line
        for n, own in enumerate(FAILED_TEST)
        for line in (web.format(n=n) + own, api.format(n=n) + "  " + CHATTER[n])
    ]
    opening = [prefix.format(n=0) + line for prefix in (web, api) for line in ("", "> test", "")]
    found = await summary(opening, mixed, [""], CHATTER)
    assert found.errors.split("\n")[:4] == [
        f"9: {task}  ● adds the tax",
        "13:     Expected: 120",
        "15:     Received: 119",
        "19:       at sum.test.js:2:41",
    ]


@pytest.mark.parametrize("label", ["[ERROR]", "npm error", "warning:", "a.c:3:"])
def test_a_tools_own_label_is_no_wrapper(label):
    text = "".join(f"{label} {line}\n" for line in FAILED_TEST).encode() + b"Caused by:\n  x\nCaused by: y\nz\n" * 5
    assert unwrapped(text).text == text


@pytest.mark.parametrize("budget", [5000, 1000])
async def test_each_of_a_linters_rows_stands_under_its_own_file(budget):
    files = {name: [f"{n:4}:5  error  '{name}{n}' is undefined  no-undef" for n in range(1, 31)] for name in ("a", "b")}
    found = await summary(
        *([f"/app/{name}.js", *rows, ""] for name, rows in files.items()), ["✖ 60 problems"], budget=budget
    )
    file, rows = None, 0
    for line in shown(found):
        file = line[5] if line.startswith("/app/") else file
        rows += line in files[file]
        assert line.startswith("/app/") or line in files[file]
    assert (rows == 60) == (budget == 5000)
    assert found.note == (
        None if rows == 60 else f"{60 - rows} more lines with errors did not fit. log with grep finds them."
    )


async def test_every_error_is_shown_with_the_place_on_its_next_line():
    blocks = [[f"F821 Undefined name `v{n}`", f" --> m.py:{n}:1", "  |", f"{n} | v{n}", ""] for n in range(40)]
    assert {line for block in blocks for line in block[:2]} <= set(shown(await summary(*blocks, ["Found 40 errors."])))


LINES = [line for parts in RUNNERS.values() for part in parts for line in dict.fromkeys(part[:6])]


@given(st.lists(st.sampled_from([*LINES, "", "  at a.js:1", "FAIL", "E   é" * 200]), max_size=30))
def test_any_log_is_summed_up_within_its_room_with_true_line_numbers(lines):
    block = log_cleaning.LogBlock(
        raw := "\n".join(lines).encode(), 1, raw.count(b"\n"), starts_a_line=True, is_last=True
    )
    log = KeptBlocks([block])
    found = summaries.summary_of(log, ByteBudget(1000))
    assert len((found.errors + found.tail).encode()) <= 1000
    for number, _, text in (line.partition(": ") for line in found.errors.split("\n") if line):
        assert text.strip("…")[:20] in log.line(int(number)) + " (and "


async def test_one_message_in_folders_with_digits_is_shown_for_each():
    errors = [f"src/{name}/index.ts:3:1: error TS2304: Cannot find name 'x'" for name in ("oauth2", "s3", "1.0", "2.0")]
    assert shown(await summary(errors, CHATTER))[:4] == errors


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [("python3.11", "python3.12", True), ("py311", "py312", True), ("oauth2", "s3", False), ("v1", "v2", False)],
)
async def test_jobs_fail_alike_only_in_the_same_file(one, other, is_same):
    first, second = [await summary([f"lib/{folder}/a.py:3:1: error: no name x"]) for folder in (one, other)]
    assert (first.signature == second.signature) == is_same
