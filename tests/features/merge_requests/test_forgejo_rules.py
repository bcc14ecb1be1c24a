"""The forge's own ways of matching, which anyforge repeats."""

import pytest

from anyforge.features.merge_requests.forgejo.closed_issues import closed_by, prose_of
from anyforge.features.merge_requests.forgejo.protection import matches

SITE = "https://forge.example.com/git"


@pytest.mark.parametrize(
    ("text", "issues"),
    [
        ("Fixes #1, closes: #2. (resolved other/app#3) and #4", [("o/r", 1), ("o/r", 2), ("other/app", 3)]),
        (f"fix {SITE}/a/b/issues/5 but not fix https://example.org/a/b/issues/6", [("a/b", 5)]),
        ("prefixes #1, fixes #2b, fixes  #3, fixing #4", []),
        ("`fixes #1`\n````\n```\nfixes #2\n````\nfixes #3\nFIXES #3", [("o/r", 3)]),
        (
            "<!--\n\nFixes #1 -->\nOr <!-- fixes #2 --> ``a ` fixes #3 ``\n\n    fixes #4\n\nfixes #5",
            [("o/r", 5)],
        ),
        ("- a\n  - b\n    ```\n    fixes #1\n    ```\n    fixes #2\n> ~~~\n> fixes #3\n> ~~~", [("o/r", 2)]),
        (
            f"[fixes #1](x), fix \\#2, **fixes** #3, **fixes #4**, fix <{SITE}/a/b/issues/5>",
            [("o/r", 4), ("a/b", 5)],
        ),
    ],
)
def test_closing_references(text, issues):
    assert closed_by([prose_of(text)], SITE, "o/r") == issues


@pytest.mark.parametrize(
    ("name", "glob", "separators", "expected"),
    [
        ("ci / test (push)", "ci*", "", True),
        ("ci / test (push)", "ci / test (push)", "", True),
        ("unit", "{lint,un?t}", "", True),
        ("a,b", "a,b", "", True),
        ("b", "[!a]", "", True),
        ("a*", r"a\*", "", True),
        ("ab", r"a\*", "", False),
        ("a", "{a", "", False),
        ("docs/a.md", "*.md", "./", False),
        ("a.b.md", "*.md", "./", False),
        ("docs/a.b.md", "**.md", "./", True),
    ],
)
def test_globs(name, glob, separators, expected):
    assert matches(name, glob, separators) == expected
