"""Run the doctor's checks of an HTTP deployment, which has no token of its own."""

from collections.abc import AsyncIterator

from anyforge.cache import cache_folder
from anyforge.client.oauth import Application, OAuthError, published_issuer
from anyforge.errors import ToolError
from anyforge.features.doctor.checks import CheckResult, connection_check
from anyforge.git.program import git_version
from anyforge.settings import HttpSettings, Instance, Settings
from anyforge.wiring import accounts


async def examine_deployment(instance: Instance, settings: Settings, http: HttpSettings) -> list[CheckResult]:
    findings = []
    try:
        async for finding in _checks(instance.with_token(None), settings, http):
            findings.append(finding)
    except ToolError as error:
        findings.append(CheckResult("FAIL", str(error)))
    return findings


async def _checks(instance: Instance, settings: Settings, http: HttpSettings) -> AsyncIterator[CheckResult]:
    await accounts.require_api(instance)
    yield connection_check(instance)
    if http.oauth_client_id:
        yield await _application(instance, http)
        yield await _public_url(instance, http.public_url or "")
    else:
        yield CheckResult("ok", "Each caller brings a token")
    cache_folder(settings.cache_dir, "locks")
    try:
        await git_version()
        yield CheckResult("ok", "git runs, and the cache folder can be written to")
    except ToolError as error:
        yield CheckResult("warn", str(error))


async def _application(instance: Instance, http: HttpSettings) -> CheckResult:
    callback = f"{http.public_url}/callback"
    try:
        await Application(instance, http.oauth_client_id or "", http.oauth_client_secret).check(callback)
    except OAuthError as refusal:
        if refusal.is_about_the_redirect:
            return CheckResult("FAIL", f"The OAuth application lacks the redirect URI {callback}. Add it on the forge.")
        return CheckResult("FAIL", f"{refusal} Check ANYFORGE_OAUTH_CLIENT_ID and ANYFORGE_OAUTH_CLIENT_SECRET.")
    return CheckResult("ok", f"The forge takes the OAuth application's id and secret. It must redirect to {callback}")


async def _public_url(forge: Instance, site: str) -> CheckResult:
    """Look for the running server behind its proxy. It may not have been started yet, so a failure is a warning."""
    if await published_issuer(Instance(forge.name, forge.family, site, ca_file=forge.ca_file)) == f"{site}/":
        return CheckResult("ok", f"{site} serves the sign-in")
    return CheckResult(
        "warn", f"{site} serves no sign-in. Start the server, and check that the proxy passes on /.well-known/."
    )
