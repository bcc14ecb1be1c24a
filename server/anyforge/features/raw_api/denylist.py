"""List the raw operations and arguments that are never sent."""

import re

from anyforge.errors import ToolError
from anyforge.features.raw_api.lookup import shape
from anyforge.features.raw_api.port import Operation
from anyforge.features.raw_api.signature import Argument, arguments_of

SECRET = "its reply is a secret"
DOWNLOAD = "its reply is an opaque download"
INTERNAL = "it is meant for the forge's own services"
# Searched in "METHOD /path", with {} for each placeholder.
REFUSED = {
    r"^GET .*/terraform/state/": SECRET,
    r"^GET .*/secure_files/{}/download$": SECRET,
    r"registration.token$|/reset_authentication_token$|/rotate$|/renew-secret$|/support_pin$": SECRET,
    r"^POST .*([/_]tokens|/triggers|/client_keys|/direct_access|/connection_details)$": SECRET,
    r"^POST (/user|.*/actions)?/runners$": SECRET,
    r"^(POST|PATCH) (/user)?/applications(/oauth2(/{})?)?$": SECRET,
    r"^GET /repos/.*/(raw|media)/{}$|^GET .*/repository/(files|blobs)/{}/raw$": "get_file_content reads files",
    r"^GET .*/jobs/{}/(trace|logs)$|^GET .*/runs/{}/logs$": "browse_pipelines log reads logs",
    r"^GET .*/uploads/{}(/{})?$": "download_attachment reads uploads",
    r"^GET .*/(download|zip|snapshot|archive|archive/{}|jobs/{}/artifacts|usage_export)$": DOWNLOAD,
    r"^GET /(projects|groups)/{}/(avatar|placeholder_reassignments)$|^GET /projects/{}/attestations/": DOWNLOAD,
    r"/packages/(cargo|composer|conan|debian|helm|maven|npm|nuget|pypi|rpm|rubygems|terraform)\b": (
        "it is part of a package manager's protocol"
    ),
    r" /(internal|geo|chaos|vscode|jobs|feature_flags/unleash|ai/duo_workflows)/": INTERNAL,
    r"/authorize$| /mcp$|^POST /activitypub/": INTERNAL,
    r"^HEAD ": "the GET of the same path says more",
}
SECRET_REPLY = re.compile(r"With(Token|Secret)$|RegistrationToken|RegisterRunner|RunnerRegistration|ResetToken")
CREDENTIAL = re.compile(r"(^|_)(sudo|(?<!page_)token)$|^(private|access|job|oauth)token$", re.IGNORECASE)
HAS_ITS_OWN_SECRET = re.compile(r"/hooks(/{})?$|^PUT .*/(integrations|services)/")


def why_refused(operation: Operation) -> str | None:
    route = shape(operation.route)
    if reason := next((reason for pattern, reason in REFUSED.items() if re.search(pattern, route)), None):
        return reason
    if SECRET_REPLY.search(operation.returns):
        return SECRET
    if operation.returns == "bytes":
        return DOWNLOAD
    if _needs_an_upload(operation):
        return "it takes a file upload, and only JSON is sent (commit_files writes to a repository)"
    needed = (each.name for each in arguments_of(operation).values() if each.required and each.place != "path")
    if name := next((name for name in needed if is_credential(operation, name)), None):
        return f"it needs {name}, and tokens are not taken as arguments"
    return None


def _needs_an_upload(operation: Operation) -> bool:
    if not isinstance(operation.body, dict):
        return operation.body not in (None, "object")
    # Beside an optional file, GitLab also takes JSON. Forgejo's attachment routes do not.
    return any(kind == "bytes" and name.endswith(("!", "attachment")) for name, kind in operation.body.items())


def is_credential(operation: Operation, name: str) -> bool:
    if not CREDENTIAL.search(name.replace("-", "_")):
        return False
    return not (name in arguments_of(operation) and HAS_ITS_OWN_SECRET.search(shape(operation.route)))


def offered_arguments(operation: Operation) -> list[Argument]:
    arguments = arguments_of(operation).values()
    return [each for each in arguments if each.place == "path" or not is_credential(operation, each.name)]


def check_argument(operation: Operation, name: str) -> None:
    if is_credential(operation, name):
        raise ToolError(f"{name[:80]} is refused: every request is made as the configured token's user.")
