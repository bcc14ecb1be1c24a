"""Define the patterns by which tools report a failure. Each is for one line, and valid for both `re` and RE2."""

import re
from functools import cache

from anyforge.features.ci.log_views import Pattern, compiled

LOCATION = r"[\w@+-]\.[A-Za-z]\w{0,9}(?::\d+|\(\d+[,)]|\", line \d+|:\[\d+,| line \d+)"

FAILED_TEST = (
    r"^\W*(?:FAIL|FAILED|FAILURE|Failure|Failed)(?:$|:|\t| +\S*[\[./:_]| +[A-Z]\w+$)"
    r"|(?:\.\.\.|\s)(?:FAILED|FAIL)(?:$| +[(\[])|\.\.\.Failed$|\*\*\*Failed|\[  FAILED  \]|\[FAIL(?:ED)?\]"
    r"|^\s*(?:not ok |--- FAIL|[●✗✕✖✘\xd7❌] )|^_{3,} .* _{3,}$|^---- .* stdout ----$"
    r"|^\s*\d+\) \S|<<< (?:FAILURE|ERROR)|^ERROR: \w+ \(\w+\."
)
CRASH = (
    r"\w(?:Error|Exception|Failure)(?::|$| \[)|^E   |^\s*panic:|panicked at|\bKilled\b|DATA RACE|Sanitizer:"
    r"|(?i:segmentation fault|core dumped|out of memory|no space left|assert(?:ion)?\b.*failed|undefined reference)"
)
ERROR = (
    r"(?i:(?:^|[^\w./-])(?:error|fatal)(?:\[\w+\]| [a-z]+-?\d+)?:|::error|\[(?:error|fatal)\]"
    r"|^\s*(?:\d+:\d+ +|npm )?error +\w)"
    r"|\b(?:ERROR|FATAL|CONFLICT|TIMEOUT)\b|ERR[!_]|: \*\*\* |: (?:command )?not found$"
    r"|^\s*[Ee]: |^Traceback |^CMake Error"
)
COUNT = (
    r"(?i:(?:^|[\s=(])[1-9]\d* (?:\w+ )?(?:failed|failing|failures?|errors?|problems?)\b"
    r"|\b(?:failures|errors|failed)[=:] *[1-9])"
)
COMPLAINT = (
    r"(?i:(?:^|[^0] |\d0 )failed\b|\b(?:not found|no such|denied|timed out|refused|cannot|could not|couldn't|unable to"
    r"|mismatch|unexpected|exit(?:ed|ing)? (?:with )?(?:code|status) [1-9])\b"
    r"|^\s*(?:expected|received|actual|want|got) *:)"
)
# A linter's, compiler's or shell's line, which need not say "error".
LOCATED = r"^\s*[\w./\\@+-]+\.[A-Za-z]\w{0,9}:\d+(?::\d+)?: +\S|^[\w./-]+: line \d+: \S"
# A linter's finding under the name of its file, as ESLint and Stylelint print it.
ROW = r"^ +\d+:\d+ +\S"
# The place of the message on the line above, as rustc and Ruff print it.
ARROW = r"^ *--> \S+:\d+"
# A formatter or a generator left changes.
DIFF = r"^(?:diff --git |Diff in |Would reformat: )"

PASSED = re.compile(
    r"\sPASSED(?: +\[ *\d+%\])?\s*$|\] PASSED |\.\.\. ?(?:ok$|Passed$|Skipped$|ignored|skipped)|\b(?:XFAIL|SKIPPED)\b"
    r"|^\s*(?:ok\s|--- (?:PASS|SKIP): |PASS(?:ED)?\s|[✓✔√] |=== (?:RUN|PAUSE|CONT|NAME) |● Console$)"
)
# A warning, a command as the shell echoes it, or what npm adds to any failure.
ASIDE = re.compile(
    r"(?i)^\W*(?:npm )?(?:warn(?:ing)?|note|hint|debug|info)\b(?!: DATA RACE)|: (?:\w*warning|note)\b|\(ignored\)"
    r"|^\s*(?:\++|\$|echo) |^ +\d+:\d+ +(?:warning|⚠) "
    r"|^npm (?:error|ERR!) (?:code \d|path |workspace |location |command |Lifecycle script )"
)
# Go prints a test's output above its result.
PASSED_AFTER_ITS_OUTPUT = re.compile(r"\s*--- (?:PASS|SKIP): ")
HEADING = re.compile(r"={3,} .* ={3,}")
WENT_WELL = re.compile(r"\b(?:passed|skipped|ignored)\b")
HAS_LOCATION = re.compile(LOCATION)
IS_ROW, IS_ARROW = re.compile(ROW), re.compile(ARROW)
LIBRARY_FRAME = re.compile(
    r"site-packages|dist-packages|node_modules|node:internal|/rustc/|\.cargo/registry|/go/src/|/pkg/mod/|/gems/"
    r"|<frozen |/lib/python\d|^\s*at (?:java|jdk|sun|org\.junit|org\.gradle|System)[./]"
    r"|^\s*\d+: +<?(?:core|std|alloc|__rust)"
)
FRAME = re.compile(r"^\s*(?:at |File \"|\d+: +\S+::|from \S+:\d+)")
RULE = re.compile(r"\s*([^\w\s^~])\1{3,}\s*")

NUMBERS = re.compile(r"\b[0-9a-f]{7,}\b|\d+")
PARTICULARS = re.compile(r"\"[^\"]*\"|'[^']*'|`[^`]*`|\[[^\]]*\]|\S*[/\\]\S*|\S+\.\w+:\S*")
# Durations, times, progress and addresses.
INCIDENTALS = re.compile(r"\b[\d.]+ ?(?:[mµn]?s|secs?|seconds)\b|\d\d:\d\d:\d\d[\d.,]*| *\[ *\d+%\]|\b0x[0-9a-f]{6,}")
# Folders that differ by job, such as python3.12, py312, a runner's slot or a temporary one, but not oauth2.
FOLDERS_OF_A_JOB = re.compile(
    r"(?<=[/\\])(?:[^\s/\\\d]*+\d++\.\d[^\s/\\]*+|(?:py|pytest-|go-build)?\d++|tmp\w{6,}+|[0-9a-f]{8,}+)(?=[/\\])"
)


@cache
def telling() -> Pattern:
    return compiled(f"(?-i){FAILED_TEST}|{CRASH}|{ERROR}")


@cache
def suspicious() -> Pattern:
    return compiled(f"(?-i){COUNT}|{COMPLAINT}|{LOCATED}|{ROW}|{ARROW}|{DIFF}")


def shape(line: str) -> str:
    """Blank out a line's numbers, so that lines which differ only in those compare equal."""
    return NUMBERS.sub("0", line.strip())


def essence(line: str) -> str:
    """Remove what differs between two runs of one failure. Unlike `shape`, it keeps values and line numbers."""
    return " ".join(INCIDENTALS.sub("", line).split())


def essence_across_jobs(text: str) -> str:
    """Remove what differs between two jobs that fail in the same way."""
    return FOLDERS_OF_A_JOB.sub("", essence(text))


def outline(line: str) -> str:
    """Blank out a line's numbers, quotes and paths, so that one message about different things compares equal."""
    return PARTICULARS.sub("_", shape(line))[:80]
