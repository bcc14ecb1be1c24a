"""Every recorded reply to an operation that we use decodes whole, and comes out of the action that uses it."""

import inspect
import json
import re
from importlib import import_module
from typing import get_args, get_origin
from urllib.parse import unquote

import httpx2
import msgspec
import pytest

from anyforge.engine import waiting
from harness import recorded_forgejo, recorded_gitlab
from harness.recorded_uses import PROJECT
from harness.recordings import FAMILIES, FOLDER, recordings, routes

TABLES = {"gitlab": recorded_gitlab, "forgejo": recorded_forgejo}
CAUSES = {401: "Unauthorized", 403: "unauthorized", 404: "(?i)not found|no such|there is no|hidden from", 500: "failed"}

pytestmark = [
    pytest.mark.skipif(not FOLDER.is_dir(), reason="the recordings are not beside the repository"),
    pytest.mark.parametrize("family", FAMILIES),
]


def reply_type(family, operation):
    call = getattr(import_module(f"anyforge_api.{family}.calls"), operation)
    return get_args(inspect.signature(call).return_annotation)[0]


def body_of(recording, kind):
    """One hand-made fixture wraps its object in a list, and one gives a search links, which no server does."""
    if recording.kind == "fixture" and recording.path.endswith("/repos/search"):
        return {name: part for name, part in recording.body.items() if name != "links"}
    is_wrapped = recording.kind == "fixture" and isinstance(recording.body, list) and get_origin(kind) is not list
    return recording.body[0] if is_wrapped else recording.body


def given(value, recording):
    return value(recording) if callable(value) else value


def key_values(wanted, body):
    found = wanted(body) if callable(wanted) else []
    for row in body if isinstance(body, list) else [body]:
        for dotted in () if callable(wanted) else wanted.split():
            value = row
            for name in dotted.split("."):
                value = (value or {}).get(name)
            found += value if isinstance(value, list) else [value]
    return [str(value).strip() for value in found if value]


def served(body, status=200):
    """A recorded page stands for a whole list, and is paged as the request asks."""

    def answer(request):
        if callable(body):
            return body(request)
        if isinstance(body, str):
            return httpx2.Response(status, text=body)
        query = request.url.params
        if isinstance(body, list) and "page" in query:
            size = int(query.get("per_page") or query["limit"])
            return httpx2.Response(status, json=body[(int(query["page"]) - 1) * size :][:size])
        return httpx2.Response(status, json=body)

    return answer


def test_every_recorded_operation_has_a_use(family):
    assert recordings(family).keys() == TABLES[family].USES.keys()


def test_no_field_is_dropped_in_decoding(family):
    faults = []
    for operation, found in recordings(family).items():
        if (kind := reply_type(family, operation)) in (None, type(None), bytes, str):
            continue
        for recording in (recording for recording in found if recording.status < 400):
            try:
                msgspec.json.decode(json.dumps(body_of(recording, kind)), type=kind, strict=False)
            except msgspec.ValidationError as error:
                faults.append(f"{recording.place} {operation}: {error}")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
async def test_every_reply_comes_out_of_its_action(family, mock, monkeypatch):
    monkeypatch.setattr(waiting, "PAUSES", (0.001,) * 10)
    table, patterns, replies, faults = TABLES[family], routes(family), {}, []
    shared = await mock(family, replies, output="json")
    for operation, found in recordings(family).items():
        use = table.USES[operation]
        tool, _, action = use.call.partition(" ")
        for recording in found:
            body = body_of(recording, reply_type(family, operation))
            others = table.USUAL | given(use.beside, recording)
            replies.clear()
            replies.update({patterns[name]: served(reply) for name, reply in others.items()})
            replies[patterns[operation]] = served(body, recording.status)
            arguments = {"action": action or None, "projectId": PROJECT} | given(use.arguments, recording)
            if recording.method == "GET" and use.shows and isinstance(body, list) and len(body) > 10:
                arguments["per_page"] = 100
            # A session asks for the version only once.
            agent = shared
            if operation == "get_version" or use.settings:
                agent = await mock(family, replies, output="json", **given(use.settings, recording))
            result = await agent.result(tool, **{name: value for name, value in arguments.items() if value})
            sent = [f"{r.method} {re.sub(r'^/api/v[14]', '', r.url.raw_path.decode())}" for r in agent.requests]
            if not any(re.fullmatch(patterns[operation], request.partition("?")[0]) for request in sent):
                fault = "the action did not use the operation"
            elif recording.status < 400:
                passed_on = unquote(" ".join(sent)) + " ".join(request.content.decode() for request in agent.writes)
                fault = fault_of_success(use, recording, body, result, passed_on)
            else:
                fault = fault_of_failure(use, recording, result)
            faults += [f"{recording.place} {operation}: {fault}: {result.content[0].text[:300]!r}"] if fault else []
    assert not faults, "\n".join(faults)


def fault_of_success(use, recording, body, result, passed_on):
    if refusal := given(use.refusal, recording):
        return None if result.is_error and refusal in result.content[0].text else f"not refused with {refusal!r}"
    if result.is_error:
        return "an error"
    # JSON, since text shortens shas and leaves out what the caller knows.
    shown = result.content[0].text
    missing = [
        value for value in key_values(use.shows, body) if json.dumps(value, ensure_ascii=False)[1:-1] not in shown
    ]
    missing += [value for value in key_values(use.passes_on, body) if value not in passed_on]
    return f"missing {missing[:3]}" if missing else None


def fault_of_failure(use, recording, result):
    text = result.content[0].text
    if result.is_error == (recording.status in use.forgiven):
        return "the wrong outcome"
    if not result.is_error:
        return None
    if len(text) > 600 or "failed unexpectedly" in text or "{" in text:
        return "not a few plain lines"
    # The forge's own reason, where its status alone does not give one.
    cause = CAUSES.get(recording.status) or re.escape(first_reason(recording.body["message"]))
    return None if re.search(cause, text) else f"it does not say {cause!r}"


def first_reason(message):
    if isinstance(message, str):
        return message
    return first_reason(next(iter(message.values() if isinstance(message, dict) else message)))
