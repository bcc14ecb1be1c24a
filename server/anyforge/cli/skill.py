"""Print or install the skill that teaches an agent the command line."""

from importlib.resources import files
from pathlib import Path

from anyforge.cli.actions.nouns import NOUNS
from anyforge.cli.actions.verbs import declared_verbs
from anyforge.errors import ToolError


def skill_text() -> str:
    """Return the plugin's skill, followed by the verbs that this version declares."""
    written = files("anyforge").joinpath("skills/anyforge/SKILL.md").read_text()
    verbs = {noun: declared_verbs(noun) for noun in NOUNS}
    index = "".join(f"{noun}: {' '.join(names)}\n" for noun, names in verbs.items() if len(names) > 1)
    return f"{written}\n{index}"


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
