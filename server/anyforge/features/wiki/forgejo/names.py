"""Turn a wiki page's title into its name and back, as Forgejo and Gitea do.

A space becomes a dash. A title that has a dash of its own is kept as it is and marked with a final ".-".
"""

from urllib.parse import quote, quote_plus, unquote_plus

MARKER = ".-"
EXTENSION = ".md"


def name_of_title(title: str) -> str:
    return _name(title.strip(), marked=False)


def title_of_name(name: str) -> str:
    return unquote_plus(name.removesuffix(MARKER) if name.endswith(MARKER) else name.replace("-", " "))


def canonical(name: str) -> str:
    """Return the spelling that the forge lists for any spelling of a name."""
    return _name(title_of_name(name), marked=name.endswith(MARKER))


def name_of_file(file: str) -> str:
    return canonical(file.removesuffix(EXTENSION))


def is_a_page(file: str) -> bool:
    return file.endswith(EXTENSION) and "/" not in file


def likely_files(name: str) -> list[str]:
    """Return what a file that was pushed with git may be called, if it is listed under this name."""
    return [stem + EXTENSION for stem in dict.fromkeys((title_of_name(name), unquote_plus(name))) if stem != name]


def address_of_file(file: str) -> str:
    """Return an address that reaches a file that was pushed with git, which its listed name may not."""
    return quote(file, safe="")


def _name(title: str, *, marked: bool) -> str:
    as_it_is = marked or "-" in title or title.endswith(EXTENSION)
    return quote_plus(title + MARKER if as_it_is else title.replace(" ", "-"))
