"""Find everything that a new spec would do to the project, without changing it."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from bumping.impact import Impact, Usage, declared_actions
from bumping.spec_changes import SpecChange, compare
from bumping.trial import TYPE_CHECK, Check, running_checks
from bumping.usage import read_units
from specs import Json, SpecError
from specs.build import forge_files
from specs.normalised import Api, normalise
from specs.overlay import Finding, apply_overlay, read_overlay
from specs.pins import Pin
from specs.prune import read_choices


@dataclass
class Assessment:
    forge: str
    old: Pin
    new: Pin
    # What to write, by its path in the project.
    files: dict[str, str]
    impacts: list[Impact] = field(default_factory=list)
    additions: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    arrived: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)

    @property
    def breaks(self) -> bool:
        return any(impact.breaks for impact in self.impacts) or not all(check.passed for check in self.checks)


def assess(root: Path, forge: str, old: tuple[Pin, Json], new: tuple[Pin, Json]) -> Assessment:
    inputs = root / "openapi" / forge
    result = Assessment(forge, old[0], new[0], {f"openapi/{forge}/pin.toml": new[0].toml})
    (before, known), (after, findings) = _corrected(old[1], inputs), _corrected(new[1], inputs)
    result.findings = [finding for finding in findings if finding.kind == "unmatched" or finding not in known]
    result.arrived, result.gone = _only_in(after, before), _only_in(before, after)
    with ExitStack() as stack:
        try:
            generated = forge_files(new[1], inputs, new[0].version)
        except SpecError as error:
            result.checks.append(Check("Generation", False, f"{error}\nSo the type check and the tests were not run."))
            wait = None
        else:
            result.files |= {f"generated/anyforge_api/{name}": text for name, text in generated.items()}
            wait = stack.enter_context(running_checks(root, result.files, forge))
        found = _changes(root, forge, before, after)
        risky = [item for item in found if item[1].kind != "added"]
        usage = Usage(read_units(root), declared_actions()) if risky else Usage({}, {})
        result.checks += wait() if wait else []
    type_errors = next((check.output for check in result.checks if check.name == TYPE_CHECK), None)
    result.impacts = [usage.judge(*item, type_errors) for item in risky]
    result.additions = sorted({f"{change.owner}.{change.name}" for _, change, _ in found if change.kind == "added"})
    return result


def _corrected(spec: Json, inputs: Path) -> tuple[Api, list[Finding]]:
    api = normalise(spec)
    return api, apply_overlay(api, read_overlay(inputs))


def _only_in(api: Api, other: Api) -> list[str]:
    ordered = sorted(api.operations.items(), key=lambda item: item[1].path)
    return [operation.route for key, operation in ordered if key not in other.operations]


def _changes(root: Path, forge: str, before: Api, after: Api) -> list[tuple[str, SpecChange, list[str]]]:
    """List each change, with the generated client that it is in and the operations that it is part of."""
    clients = {forge: read_choices(root / "openapi" / forge)}
    if forge == "gitea":
        # Gitea is also sent Forgejo's calls, but for those that it has its own of.
        shared = read_choices(root / "openapi" / "forgejo")
        clients["forgejo"] = {name: route for name, route in shared.items() if name not in clients["gitea"]}
    return [
        (client, change, operations)
        for client, choices in clients.items()
        for change, operations in compare(before, after, choices).items()
    ]
