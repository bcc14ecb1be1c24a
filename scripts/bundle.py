"""Build the .mcpb bundle, which Claude Desktop installs in one click, and print its path."""

import json
import shutil
import subprocess
import tempfile
import tomllib
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import click

ROOT = Path(__file__).resolve().parent.parent
ENTRY_POINT = "main.py"


def _text(title: str, description: str, *, sensitive: bool = False) -> dict[str, object]:
    # With no default, the host passes a field that was left empty on as its placeholder.
    return {"type": "string", "title": title, "description": description, "sensitive": sensitive, "default": ""}


FIELDS = {
    "GITLAB_URL": _text("GitLab URL", "Such as https://gitlab.com. After `anyforge login`, leave every field empty."),
    "GITLAB_TOKEN": _text("GitLab token", "With the scope api, or read_api for reading only.", sensitive=True),
    "FORGEJO_URL": _text("Forgejo or Gitea URL", "Such as https://codeberg.org."),
    "FORGEJO_TOKEN": _text("Forgejo or Gitea token", "From Settings, Applications.", sensitive=True),
    "ANYFORGE_READ_ONLY": {
        "type": "boolean",
        "title": "Read only",
        "description": "Hide and refuse every write.",
        "default": False,
    },
}


def manifest(project: dict[str, Any]) -> dict[str, object]:
    launch = {
        "command": "uv",
        "args": ["run", "--directory", "${__dirname}", ENTRY_POINT],
        "env": {variable: f"${{user_config.{variable.lower()}}}" for variable in FIELDS},
    }
    return {
        "manifest_version": "0.4",
        **{key: project[key] for key in ("name", "version", "description", "license")},
        "author": {"name": "The anyforge authors"},
        # Some dependencies are compiled, so the host installs them for its own platform.
        "server": {"type": "uv", "entry_point": ENTRY_POINT, "mcp_config": launch},
        "tools_generated": True,
        "prompts_generated": True,
        "compatibility": {"runtimes": {"python": project["requires-python"]}},
        "user_config": {variable.lower(): field for variable, field in FIELDS.items()},
    }


def pyproject(project: dict[str, Any]) -> str:
    """Write a pyproject that holds only the dependencies: anyforge itself lies unpacked beside the entry point."""
    keys = {"name": "anyforge-bundle"} | {key: project[key] for key in ("version", "requires-python", "dependencies")}
    pairs = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    return f"[project]\n{pairs}\n[tool.uv]\ncompile-bytecode = true\n"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "dist")
def main(folder: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"{project['name']}-{project['version']}.mcpb"
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT], check=True)
        shutil.copy(next(Path(scratch).glob("*.whl")), target)
    with ZipFile(target, "a", ZIP_DEFLATED) as bundle:
        bundle.writestr("manifest.json", json.dumps(manifest(project), indent=2))
        bundle.writestr("pyproject.toml", pyproject(project))
        bundle.writestr(ENTRY_POINT, bundle.read("anyforge/__main__.py"))
    click.echo(target)


if __name__ == "__main__":
    main()
