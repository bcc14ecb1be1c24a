"""Make the users and the group that the tests expect, on any disposable server, with an administrator's token."""

import secrets
from datetime import date, timedelta
from typing import Any

import httpx2

ADMIN = "root"
PEOPLE = {"alice": "Alice Example", "bob": "Bob Example"}
ORGANISATION = "acme"
EVERYONE = {ADMIN: "Administrator", **PEOPLE}


def _json(reply: httpx2.Response) -> Any:
    if not reply.is_success:
        request = reply.request
        raise RuntimeError(f"{request.method} {request.url.path} gave {reply.status_code}: {reply.text[:300]}")
    return reply.json() if reply.content else None


def _bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def on_forgejo(url: str, admin_token: str) -> dict[str, str]:
    """Make the users and return a new token for each. That takes a password, so an existing user gets a new one."""
    tokens, password = {}, f"{secrets.token_urlsafe()}aA1!"
    with httpx2.Client(base_url=f"{url}/api/v1", timeout=60, trust_env=False) as http:
        admin = _bearer(admin_token)
        if not (me := _json(http.get("/user", headers=admin))).get("is_admin"):
            raise RuntimeError("The token is not an administrator's.")
        for login, name in EVERYONE.items():
            if login == me["login"] == ADMIN:
                tokens[login] = admin_token
                continue
            account = {"password": password, "must_change_password": False}
            if http.get(f"/users/{login}", headers=admin).status_code == 404:
                person = {"username": login, "full_name": name, "email": f"{login}@example.com"}
                _json(http.post("/admin/users", json=person | account, headers=admin))
            settings = {"login_name": login, "source_id": 0, "admin": login == ADMIN}
            _json(http.patch(f"/admin/users/{login}", json=account | settings, headers=admin))
            wanted = {"name": f"tests-{secrets.token_hex(4)}", "scopes": ["all"]}
            tokens[login] = _json(http.post(f"/users/{login}/tokens", json=wanted, auth=(login, password)))["sha1"]
        if http.get(f"/orgs/{ORGANISATION}", headers=admin).status_code == 404:
            _json(http.post("/orgs", json={"username": ORGANISATION}, headers=_bearer(tokens["alice"])))
    return tokens


def on_gitlab(url: str, admin_token: str) -> dict[str, str]:
    """Make the users and return a new token for each."""
    tokens = {}
    with httpx2.Client(base_url=f"{url}/api/v4", timeout=60, trust_env=False, headers=_bearer(admin_token)) as http:
        for login, name in EVERYONE.items():
            if not (found := _json(http.get("/users", params={"username": login}))):
                person = {"username": login, "name": name, "email": f"{login}@example.com", "admin": login == ADMIN}
                account = {"password": secrets.token_urlsafe(), "skip_confirmation": True}
                found = [_json(http.post("/users", json=person | account))]
            wanted = {"name": "tests", "scopes": ["api"], "expires_at": str(date.today() + timedelta(days=2))}
            tokens[login] = _json(http.post(f"/users/{found[0]['id']}/personal_access_tokens", json=wanted))["token"]
        alice, parent = _bearer(tokens["alice"]), None
        for path in (ORGANISATION, f"{ORGANISATION}%2Ftools"):
            if (reply := http.get(f"/namespaces/{path}", headers=alice)).status_code == 404:
                name = path.rpartition("%2F")[2]
                group = {"name": name, "path": name, "parent_id": parent, "visibility": "public"}
                reply = http.post("/groups", json=group, headers=alice)
            parent = _json(reply)["id"]
    return tokens
