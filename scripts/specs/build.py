"""Run the whole pipeline: pinned spec, overlay, choices, files."""

from pathlib import Path

from specs import FORGES, Json, SpecError
from specs.catalogue import catalogue_lines
from specs.emit import HEADER, TEMPLATES, calls_module, models_module
from specs.normalised import Api, normalise
from specs.overlay import apply_overlay, read_overlay
from specs.pins import cached_spec, read_pin
from specs.prune import prune, read_choices


def corrected(spec: Json, inputs: Path) -> Api:
    api = normalise(spec)
    findings = apply_overlay(api, read_overlay(inputs))
    if unmatched := [finding.message for finding in findings if finding.kind == "unmatched"]:
        raise SpecError(f"{inputs.name} overlay entries match nothing: {'; '.join(unmatched)}")
    return api


def forge_files(spec: Json, inputs: Path, version: str) -> dict[str, str]:
    forge = inputs.name
    chosen = prune(corrected(spec, inputs), read_choices(inputs))
    return {
        f"{forge}/__init__.py": f'{HEADER}VERSION = "{version}"\n',
        f"{forge}/models.py": models_module(chosen),
        f"{forge}/calls.py": calls_module(forge, chosen),
        # Forgejo's and Gitea's overlays add what only newer servers have.
        f"{forge}/catalogue.jsonl": catalogue_lines(corrected(spec, inputs) if forge == "gitlab" else normalise(spec)),
    }


def all_files(openapi: Path) -> dict[str, str]:
    """Return every file of the generated package, by its path inside it."""
    files = {"__init__.py": HEADER, "py.typed": "", "call.py": HEADER + (TEMPLATES / "call.py").read_text()}
    for forge in FORGES:
        pin = read_pin(openapi / forge)
        files |= forge_files(cached_spec(forge, pin), openapi / forge, pin.version)
    return files


def drift(files: dict[str, str], package: Path) -> list[str]:
    present = {
        file.relative_to(package).as_posix(): file.read_text(encoding="utf-8")
        for file in package.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    return sorted(name for name in files | present if files.get(name) != present.get(name))


def write(files: dict[str, str], package: Path) -> None:
    for name in drift(files, package):
        file = package / name
        if name in files:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(files[name], encoding="utf-8", newline="\n")
        else:
            file.unlink()
