"""The create-commit route of lib/api/commits.rb."""

import base64

from standin.state import DEVELOPER
from standin.web import route


@route("POST", "/projects/{id}/repository/commits")
def create_commit(request, key):
    repository = request.project(key, DEVELOPER).repository
    branch, message, actions = request.require("branch", "commit_message", "actions")
    parent = repository.resolve(request.params.get("start_branch") or branch)
    files = {
        action["file_path"]: None if action["action"] == "delete" else base64.b64decode(action["content"])
        for action in actions
    }
    return {"id": repository.commit(branch, files, message, request.user.name, parent=parent)}
