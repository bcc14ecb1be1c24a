"""Every GraphQL operation, against GitLab's schema and against its own types."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_args, get_origin

import graphql
import msgspec
import pytest

from anyforge.client.graphql import GraphQLOperation
from specs import ROOT

SERVER = ROOT / "server"
FILES = sorted(SERVER.rglob("*.graphql"))


@cache
def operations():
    modules = (file for folder in {file.parent for file in FILES} for file in folder.glob("*.py"))
    loaded = (import_module(".".join(file.relative_to(SERVER).with_suffix("").parts)) for file in modules)
    return [value for module in loaded for value in vars(module).values() if isinstance(value, GraphQLOperation)]


def operation_of(file):
    package = ".".join(file.parent.relative_to(SERVER).parts)
    return next(each for each in operations() if (each.package, each.file) == (package, file.name))


@cache
def schema():
    return graphql.build_schema(Path(os.environ["GITLAB_GRAPHQL_SCHEMA"]).read_text(), assume_valid=True)


def selected(selections, fragments):
    """Each selected name, with the selections below it."""
    names = {}
    for node in selections:
        if isinstance(node, graphql.FieldNode):
            below = node.selection_set.selections if node.selection_set else ()
            names.setdefault((node.alias or node.name).value, []).extend(below)
        else:
            spread = fragments[node.name.value] if isinstance(node, graphql.FragmentSpreadNode) else node
            for name, below in selected(spread.selection_set.selections, fragments).items():
                names.setdefault(name, []).extend(below)
    return names


def structs_in(kind):
    plain = get_origin(kind) or kind
    if isinstance(plain, type) and issubclass(plain, msgspec.Struct):
        return [kind]
    return [found for member in get_args(kind) for found in structs_in(member)]


def fields_read(kind, selections, fragments, found):
    """Notes in `found` whether each field of a reply type is selected."""
    names = selected(selections, fragments)
    for field in msgspec.structs.fields(kind):
        key = get_origin(kind) or kind, field.name
        found[key] = found.get(key) or field.encode_name in names
        for inner in structs_in(field.type) if field.encode_name in names else ():
            fields_read(inner, names[field.encode_name], fragments, found)


@pytest.mark.skipif("GITLAB_GRAPHQL_SCHEMA" not in os.environ, reason="needs the schema's file in that variable")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_it_is_valid_for_gitlab(file):
    assert [error.message for error in graphql.validate(schema(), graphql.parse(operation_of(file).document))] == []


def test_types_hold_only_variables_that_are_declared_and_fields_that_are_selected():
    found = {}
    for operation in map(operation_of, FILES):
        definitions = graphql.parse(operation.document).definitions
        fragments = {each.name.value: each for each in definitions if isinstance(each, graphql.FragmentDefinitionNode)}
        (main,) = (each for each in definitions if isinstance(each, graphql.OperationDefinitionNode))
        declared = {each.variable.name.value for each in main.variable_definitions or ()}
        assert {field.encode_name for field in msgspec.structs.fields(operation.variables)} == declared, operation.file
        fields_read(operation.reply, main.selection_set.selections, fragments, found)
    assert [f"{kind.__name__}.{name}" for (kind, name), is_selected in found.items() if not is_selected] == []
