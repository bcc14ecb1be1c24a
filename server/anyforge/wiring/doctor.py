"""Run the doctor's checks on an instance."""

import asyncio
from dataclasses import replace

from anyforge.client.connections import Transport
from anyforge.client.deadline import Deadline
from anyforge.client.sessions import Sessions
from anyforge.errors import ToolError
from anyforge.features.doctor.checks import CheckResult, checks
from anyforge.forges.connection import Connection
from anyforge.settings import Instance, Settings
from anyforge.wiring.served import driver_of, served_tools


async def examine(instance: Instance, settings: Settings, transport: Transport | None = None) -> list[CheckResult]:
    sessions = Sessions(settings.instances, transport)
    deadline = Deadline(settings.timeout)
    tools = list(served_tools(replace(settings, read_only=settings.read_only or instance.read_only)).values())
    findings: list[CheckResult] = []
    session = None
    try:
        async with asyncio.timeout_at(deadline.at), sessions.lease(instance, None) as session:
            connection = Connection(driver_of(instance.family), session, settings, read_only=True, deadline=deadline)
            async for finding in checks(connection, instance, tools):
                findings.append(finding)
    except TimeoutError:
        source = session and session.tokens.awaited
        advice = f" from {source}." if source else ". Check the URL, the network and any proxy."
        findings.append(CheckResult("FAIL", f"No answer within {settings.timeout:g} s{advice}"))
    except ToolError as error:
        findings.append(CheckResult("FAIL", str(error)))
    findings = [replace(finding, text=sessions.without_tokens(finding.text, None)) for finding in findings]
    await sessions.aclose()
    return findings
