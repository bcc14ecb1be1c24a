"""Count o200k tokens, and state the budgets that CI holds them to."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import bpe_openai  # type: ignore[import-untyped]

TOOL_LIST_BUDGET = 6200
LIST_BUDGET = 650


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def tokens(text: str) -> int:
    return len(bpe_openai.get_encoding("o200k_base").encode(text))


def tool_list_tokens(tools: Iterable[Mapping[str, Any]]) -> int:
    return sum(tokens(tool["name"] + tool.get("description", "") + compact(tool["inputSchema"])) for tool in tools)
