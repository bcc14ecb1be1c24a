"""Read a workflow's file: whether it can be started, with which inputs, and which jobs may fail."""

from msgspec import Struct

from anyforge.concurrency import in_thread, together
from anyforge.errors import ToolError
from anyforge.features.ci.port import NewPipeline, Pipeline, is_workflow, workflow_path
from anyforge.features.files.port.reading import Files
from anyforge.features.refs.port.refs import CommitSha
from anyforge.results import Paging, Project
from anyforge.text.names import quoted

WORKFLOW_FILES = 100
WORKFLOW_BYTES = 512 * 1024
TRIGGER = "workflow_dispatch"
YAML_TRUE = ("true", "True", "TRUE")
TRUE, FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


class WorkflowInput(Struct, frozen=True):
    is_boolean: bool
    is_required: bool
    options: list[str]


class Workflow(Struct, frozen=True):
    name: str
    inputs: dict[str, WorkflowInput]

    def checked(self, given: dict[str, str], *, true: str) -> dict[str, str]:
        """Validate a run's inputs, which the forges would drop or misread.

        `true` is the word that the server reads as true.
        """
        if unknown := [key for key in given if key not in self.inputs]:
            takes = f"It takes {', '.join(self.inputs)}" if self.inputs else "It takes none"
            raise self._refusal(f"declares no input {', '.join(map(quoted, unknown))}. {takes}")
        if missing := [key for key, declared in self.inputs.items() if declared.is_required and not given.get(key)]:
            raise self._refusal(f"needs the input {', '.join(missing)}")
        return {key: self._value(key, value, true) for key, value in given.items() if value}

    def _value(self, key: str, value: str, true: str) -> str:
        declared, word = self.inputs[key], value.strip().lower()
        if declared.is_boolean:
            if word not in TRUE + FALSE:
                raise self._refusal(f"takes true or false for {key}, not {quoted(value)}")
            return true if word in TRUE else "false"
        if declared.options and value not in declared.options:
            raise self._refusal(f"takes one of {', '.join(declared.options)} for {key}, not {quoted(value)}")
        return value

    def _refusal(self, words: str) -> ToolError:
        return ToolError(f"{self.name} {words}. Nothing was started.")


async def _workflow_files(
    files: Files, project: Project, sha: CommitSha, folders: tuple[str, ...]
) -> tuple[str, list[str]]:
    """Return the first of the folders that exists, which alone counts, and the paths of the workflows inside it."""
    listings = await together(*(files.list_folder(project, path, sha, Paging(1, WORKFLOW_FILES)) for path in folders))
    folder, entries = next(((f, found.items) for f, found in zip(folders, listings, strict=True) if found), ("", []))
    names = [entry.name for entry in entries]
    # The forges also run the workflows in its subfolders.
    if any(entry.type == "dir" for entry in entries) and (
        nested := await files.files_under(project, folder, sha, WORKFLOW_FILES)
    ):
        names = [file.path.removeprefix(f"{folder}/") for file in nested]
    return folder, [name for name in names if name.endswith((".yml", ".yaml"))]


def _called(typed: str, present: list[str]) -> list[str]:
    """Return the workflows that a word names. A bare name means one in a subfolder only if the top has none."""
    if (path := workflow_path(typed)) in present:
        return [path]
    alike = [name for name in present if is_workflow(typed, name)]
    return [name for name in alike if "/" not in name] or alike


async def workflow_faults(files: Files, project: Project, sha: CommitSha, folders: tuple[str, ...]) -> list[str]:
    """Say what is wrong in each of a commit's workflows that no forge could run."""
    folder, names = await _workflow_files(files, project, sha, folders)
    texts = await together(*(files.read_start(project, f"{folder}/{name}", sha, WORKFLOW_BYTES) for name in names))
    faults = await in_thread(lambda: [_fault_in(text or b"") for text in texts])
    return [f"{folder}/{name} {fault}." for name, fault in zip(names, faults, strict=True) if fault]


def _fault_in(text: bytes) -> str | None:
    try:
        workflow = _parsed(text) if len(text) < WORKFLOW_BYTES else {}
    except ValueError as error:
        return f"is not valid YAML: {error}"
    # A file that is all comment, or too long to read, is not judged.
    if not workflow:
        return None
    if not workflow.get("on"):
        return "has no `on`"
    if not (jobs := _mapping(workflow.get("jobs"))):
        return "has no `jobs`"
    odd = (key for key, job in jobs.items() if not isinstance(job, dict) or not isinstance(job.get("steps", []), list))
    return next((f"has a job {quoted(key)} that is no mapping with a list of `steps`" for key in odd), None)


async def workflow_to_start(files: Files, project: Project, launch: NewPipeline, folders: tuple[str, ...]) -> Workflow:
    sha = CommitSha(launch.sha)
    folder, present = await _workflow_files(files, project, sha, folders)
    if not present:
        raise ToolError(f"{quoted(launch.ref.name)} has no workflow files in {' or '.join(folders)}.")
    names = present
    if launch.workflow and not (names := _called(launch.workflow, present)):
        raise ToolError(f"There is no workflow {quoted(launch.workflow)}. The files are: {', '.join(present)}.")
    texts = await together(*(files.read_start(project, f"{folder}/{name}", sha, WORKFLOW_BYTES) for name in names))
    startable, faults = await in_thread(_startable, dict(zip(names, texts, strict=True)))
    if not startable:
        raise ToolError(
            " ".join(faults) or f"Only a workflow with the trigger {TRIGGER} can be run, unlike {', '.join(names)}."
        )
    if len(startable) > 1:
        raise ToolError(f"Pass workflow, one of: {', '.join(workflow.name for workflow in startable)}.")
    return startable[0]


def _startable(texts: dict[str, bytes | None]) -> tuple[list[Workflow], list[str]]:
    """Return the workflows that can be started by hand, and what is wrong in the files that cannot be parsed."""
    startable, faults = [], []
    for name, text in texts.items():
        if not text or TRIGGER.encode() not in text:
            continue
        try:
            triggers = _parsed(text).get("on")
        except ValueError as error:
            faults.append(f"{name} is not valid YAML: {error}.")
            continue
        if TRIGGER in (triggers if isinstance(triggers, list | dict) else [triggers]):
            declared = _mapping(_mapping(_mapping(triggers).get(TRIGGER)).get("inputs"))
            startable.append(Workflow(name, {key: _input(_mapping(fields)) for key, fields in declared.items()}))
    return startable, faults


async def jobs_allowed_to_fail(files: Files, run: Pipeline, folders: tuple[str, ...]) -> set[str]:
    """Return the names of the jobs with `continue-on-error: true`, without a matrix's values.

    Expressions are not read.
    """
    paths = [f"{folder}/{run.workflow}" for folder in folders]
    try:
        texts = await together(*(files.read_start(run.project, path, run.sha or "", WORKFLOW_BYTES) for path in paths))
        text = next(filter(None, texts), b"")
        jobs = _mapping((await in_thread(_parsed, text)).get("jobs")) if b"continue-on-error" in text else {}
    except (ToolError, ValueError):
        return set()
    declared = {key: _mapping(job) for key, job in jobs.items()}
    return {str(job.get("name", key)) for key, job in declared.items() if job.get("continue-on-error") in YAML_TRUE}


def _parsed(text: bytes) -> dict[str, object]:
    import yaml

    try:
        # This loader keeps every scalar as text. The others read the key `on` as true.
        return _mapping(yaml.load(text, yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(" ".join(str(error).split())[:200]) from None


def _mapping(node: object) -> dict[str, object]:
    return node if isinstance(node, dict) else {}


def _input(fields: dict[str, object]) -> WorkflowInput:
    options = fields.get("options") if fields.get("type") == "choice" else None
    return WorkflowInput(
        is_boolean=fields.get("type") == "boolean",
        is_required=fields.get("required") in YAML_TRUE and "default" not in fields,
        options=[option for option in options if isinstance(option, str)] if isinstance(options, list) else [],
    )
