"""Print or install the skill that teaches an agent the command line."""

from importlib.resources import files
from pathlib import Path

from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import declared_verbs
from anyforge.errors import ToolError


def skill_text() -> str:
    """Return the plugin's skill, followed by the verbs of this version that it has no example of."""
    written = files("anyforge").joinpath("skills/anyforge/SKILL.md").read_text()
    shown = {" ".join(line.split()[:2]) for line in written.splitlines()}
    verbs = {noun: declared_verbs(noun) for noun in NOUNS}
    others = {noun: [name for name in verbs[noun] if f"{noun} {name}" not in shown] for noun in NOUNS}
    index = "".join(f"{noun}: {' '.join(names)}\n" for noun, names in others.items() if names and len(verbs[noun]) > 1)
    return f"{written}\nOther verbs:\n{index}"


def install_skill(folder: Path, *, force: bool) -> Path:
    path, text = folder.expanduser() / "anyforge" / "SKILL.md", skill_text().encode()
    try:
        if not force and path.exists() and path.read_bytes() != text:
            raise ToolError(f"{path} has other text, yours or an older version's. Add --force to replace it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text)
    except OSError as error:
        raise ToolError(f"Cannot write {path}: {error.strerror}.") from None
    return path
