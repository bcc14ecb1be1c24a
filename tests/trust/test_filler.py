"""Some models send every argument of a tool. Empty ones must leave each action's call exactly as it was."""

import pytest

from anyforge.engine.arguments.parsing import parse_call
from anyforge.engine.schema import input_schema
from anyforge.settings import Instance, Settings
from samples import ACTIONS, sample_calls

EMPTY = {"string": "", "array": [], "integer": 0, "boolean": False}


@pytest.mark.only("gitlab")
async def test_filler_leaves_every_call_as_it_was(forge):
    settings = Settings((Instance("gitlab", "gitlab", forge.url),))
    for label, arguments in (await sample_calls(forge))[1].items():
        tool = ACTIONS[label][0]
        properties = input_schema(tool, settings)["properties"]
        by_type = {name: EMPTY[schema["type"]] for name, schema in properties.items()}
        for filler in (by_type, *(dict.fromkeys(properties, value) for value in (None, "", [], 0, False))):
            filled = parse_call(tool, filler | arguments, settings)
            assert _said(filled) == _said(parse_call(tool, arguments, settings)), (label, filler)


def _said(call):
    return call.project, {name: value for name, value in call.interpretations[0].items() if value}
