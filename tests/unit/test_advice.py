"""Hold every piece of advice in the source to the real tools: each tool, action and argument that it names exists."""

import ast
import re
from pathlib import Path

import pytest

import anyforge
from anyforge.engine.parameters import parameters_of
from anyforge.wiring.tools import TOOLS

SOURCE = Path(anyforge.__file__).parent
BY_NAME = {tool.name: tool for tool in TOOLS}
ACTIONS = {name for tool in TOOLS if tool.has_actions for name in tool.actions}
LIKE_A_TOOL = re.compile(r"(?<![\w/.:{-])(?:browse|manage|get|list|create|update|delete|upload|download)_[a-z_]+\b")
CALL = re.compile(rf"\b({'|'.join(name for name in BY_NAME if '_' in name)}) ([a-z_]+)(?: ([a-z_]+)(?==|: true))?")
SETTING = re.compile(r"\b(?:[Gg]ive|[Pp]ass|[Aa]dd|[Ss]et|[Ll]eave out|[Oo]mit|[Uu]se) ([a-z]+_[a-z_]+)\b")


def arguments_of(action):
    """Its arguments, and the fields of any objects in its lists."""
    items = (item for each in action.parameters.values() for item in getattr(each.type, "__args__", ()))
    fields = (field.name for item in items if hasattr(item, "__dataclass_fields__") for field in parameters_of(item))
    return {*action.parameters, *fields, "project_id", "per_page"}


ARGUMENTS = {name for tool in TOOLS for action in tool.actions.values() for name in arguments_of(action)}
KNOWN = BY_NAME.keys() | ACTIONS | ARGUMENTS


def faults_in(text):
    yield from (name for name in (*LIKE_A_TOOL.findall(text), *SETTING.findall(text)) if name not in KNOWN)
    for name, word, argument in CALL.findall(text):
        tool = BY_NAME[name]
        if tool.has_actions and word in tool.actions:
            if argument and argument not in arguments_of(tool.actions[word]):
                yield f"{name} {word} {argument}"
        elif ("_" in word or word in ACTIONS) and not any(word in arguments_of(each) for each in tool.actions.values()):
            yield f"{name} {word}"


def sentences(file):
    """Every string of several words, but for docstrings that only a developer reads."""
    tree = ast.parse(file.read_text())
    private = {
        id(node.body[0].value)
        for node in ast.walk(tree)
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef)
        and ast.get_docstring(node)
        and not any(".action(" in ast.unparse(each) for each in getattr(node, "decorator_list", ()))
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in private:
            yield from [node.value] * (" " in node.value.strip())


def test_all_advice_names_real_tools_actions_and_arguments():
    # The command line has verbs of its own.
    files = [file for file in SOURCE.rglob("*.py") if not file.is_relative_to(SOURCE / "cli" / "actions")]
    texts = [(file.relative_to(SOURCE), text) for file in files for text in sentences(file)]
    assert sum(bool(CALL.search(text)) for _, text in texts) > 50
    faults = [f"{file}: {fault}" for file, text in texts for fault in faults_in(text)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "advice",
    [
        "Make one with manage_refs create_branch.",
        "browse_branches lists them.",
        "See browse_issues diff.",
        "Use browse_issues list with_status=true.",
        "Pass base_ref.",
    ],
)
def test_wrong_advice_is_caught(advice):
    assert list(faults_in(advice))
