import pytest

from anyforge.engine.arguments.conversion import convert
from anyforge.engine.parameters import Parameter
from anyforge.errors import ToolError
from anyforge.text.diffs import WantedFiles
from anyforge.text.globs import Glob

PATHS = ["a.py", "src/a.py", "src/deep/b.py", "src/c.ts", "app/[id].tsx", "lib/src/é.js"]


@pytest.mark.parametrize(
    ("pattern", "matched"),
    [
        ("**", PATHS),
        ("*.py", PATHS[:3]),
        ("**/*.py", PATHS[:3]),
        ("/*.py", ["a.py"]),
        ("./src/*.py", ["src/a.py"]),
        ("src/**/*.py", PATHS[1:3]),
        ("src/**", PATHS[1:4]),
        ("src/", [*PATHS[1:4], "lib/src/é.js"]),
        ("?.{ts,js}", ["src/c.ts", "lib/src/é.js"]),
        ("[!a].py", ["src/deep/b.py"]),
        ("app/[id].tsx", ["app/[id].tsx"]),
        ("a+py", []),
        (",", []),
        ("*.ts, src/{a,deep/b}.py", PATHS[1:4]),
        ("!*.py", PATHS[3:]),
        ("!src", ["a.py", "app/[id].tsx"]),
        ("*.py,!deep/", PATHS[:2]),
    ],
)
def test_what_a_glob_matches(pattern, matched):
    assert list(filter(Glob(pattern).matches, PATHS)) == matched


@pytest.mark.parametrize("pattern", ["*.{js,ts", "[z-a]"])
def test_a_malformed_glob_is_refused(pattern):
    with pytest.raises(ToolError, match="not a usable glob"):
        Glob(pattern)


def test_a_name_may_hold_a_comma():
    assert Glob("a,b.txt").matches("docs/a,b.txt")


@pytest.mark.parametrize("typed", ["*.{ts,js}, app", ["*.{ts,js}", "app"], ["app,*.ts,*.js"]])
def test_a_list_of_globs_is_not_split_inside_braces(typed):
    wanted = WantedFiles(exclude=convert(Parameter("exclude", list[str]), typed))
    assert [path for path in PATHS if not any(glob.matches(path) for glob in wanted.exclude)] == PATHS[:3]


def test_an_exclusion_cannot_be_negated():
    with pytest.raises(ToolError, match="without the !"):
        WantedFiles(exclude=["!*.md"])
