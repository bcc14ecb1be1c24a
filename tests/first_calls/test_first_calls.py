"""answers.json is what a model wrote for each request, given only the published tool list."""

import inspect
import json
from pathlib import Path

import yaml

from anyforge.engine.arguments.parsing import parse_call
from anyforge.errors import ToolError
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import offered_tools

HERE = Path(__file__).parent
CASES = yaml.safe_load((HERE / "requests.yaml").read_text("utf-8"))
SETTINGS = Settings((Instance("gitlab", "gitlab", "https://git.example.com"),))


def meaning(call, wording=None):
    """What the handler would be given, defaults included."""
    normalized = parse_call(offered_tools(SETTINGS)[call["tool"]], call["arguments"], SETTINGS)
    bound = inspect.signature(normalized.action.handler).bind_partial(**normalized.interpretations[0])
    bound.apply_defaults()
    arguments = {name: bool(value) if name == wording else value for name, value in bound.arguments.items()}
    if normalized.action.name == "list" and "state" in arguments:
        # The handler applies this default itself, since a list's URL can name another.
        arguments["state"] = arguments["state"] or "open"
    return normalized.action.handler, normalized.project, arguments


def is_right(case, answer):
    expected = meaning(case, case.get("wording"))
    try:
        return meaning(answer, case.get("wording")) == expected
    except ToolError:
        return False


def test_a_model_writes_the_right_call_first_time():
    answers = json.loads((HERE / "answers.json").read_text("utf-8"))
    wrong = [case["request"] for case, answer in zip(CASES, answers, strict=True) if not is_right(case, answer)]
    assert len(CASES) == 80
    assert len(wrong) <= 4, wrong
