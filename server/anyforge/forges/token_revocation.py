"""Build the request by which a token revokes itself."""

from typing import Any

from anyforge.settings import Family
from anyforge_api.call import Call


def revocation(family: Family) -> Call[Any]:
    if family == "gitlab":
        from anyforge_api.gitlab import calls as gitlab

        return gitlab.revoke_own_token()
    from anyforge_api.forgejo import calls as forgejo

    return forgejo.revoke_own_token()
