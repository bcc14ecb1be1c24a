"""Twenty rows of any list cost under 2,000 tokens, and the result says how to get what was left out."""

import hashlib

import pytest

from bench.tokens import tokens


def sha(*seed):
    return hashlib.sha256(repr(seed).encode()).hexdigest()[:40]


def job(number):
    times = {
        f"{event}_at": f"2026-03-{number:02}T10:{number:02}:11.123Z" for event in ("created", "started", "finished")
    }
    commit = {"id": sha(number), "title": f"Change {number}", "message": f"Change {number}\n\n{'Because. ' * 60}"}
    return (
        {"id": 9_000_000 + number, "name": f"test {number}", "status": ("failed", "success")[number % 2]}
        | times
        | {
            "coverage": 80 + number / 7,
            "commit": commit | times | {"parent_ids": [sha(number, 1), sha(number, 2)]},
            "pipeline": {"id": number, "sha": sha(number)} | times,
            "artifacts": [{"file_type": "trace", "size": number, "filename": "job.log"}] * 3,
        }
    )


SHAPES = {
    "nested": job,
    "wide": lambda number: {"id": number} | {f"setting_number_{n}": sha(number, n)[:6] for n in range(200)},
    "long": lambda number: {
        "id": number,
        "body": f"{number} " + "これは長い文章です。\n" * 500,
        "diff": sha(number) * 50,
    },
}


@pytest.mark.off_spec
@pytest.mark.parametrize("shape", SHAPES)
async def test_twenty_rows_are_cheap(mock, shape):
    agent = await mock("gitlab", {"GET /projects/7/jobs": list(map(SHAPES[shape], range(1, 21)))}, output="text")
    shown = await agent.text("browse_api", action="call", operation="GET /projects/7/jobs")
    assert tokens(shown) < 2000
    assert "fields gives any of them whole" in shown
    assert len(shown.partition("items: id")[2].splitlines()) == 21


@pytest.mark.off_spec
async def test_what_was_left_out_is_named_and_can_be_had(mock):
    agent = await mock("gitlab", {"GET /projects/7/jobs": list(map(job, range(1, 21)))})
    call = {"action": "call", "operation": "GET /projects/7/jobs"}
    found = await agent.call("browse_api", **call)
    assert {"id", "name", "status"} <= found["items"][0].keys() and "commit.*" in found["note"]
    found = await agent.call("browse_api", **call, fields=["commit.message"])
    assert found["items"][0] == {"commit.message": job(1)["commit"]["message"]} and "note" not in found
    assert "note" not in await agent.call("browse_api", **call, per_page=1)


async def test_a_replys_fields_are_described_and_found(mock):
    agent = await mock("gitlab", {})
    assert "coverage" in (await agent.call("browse_api", action="describe", operation="GET /projects/7/jobs"))["fields"]
    for query, word in (("coverage", "/jobs"), ("code owners", "protected_branches")):
        found = await agent.call("browse_api", action="find", query=query)
        assert any(word in row.get("operation", "") for row in found["items"]), found


async def test_a_tool_is_recommended_only_for_what_it_can_do(mock):
    agent = await mock("gitlab", {})

    async def tool_for(query):
        found = await agent.call("browse_api", action="find", query=query)
        return next(row.get("tool") for row in found["items"] if row.get("operation") == "GET /projects/{id}/issues")

    assert await tool_for("list issues by milestone") == "browse_issues list"
    assert await tool_for("list issues with downvotes") is None
