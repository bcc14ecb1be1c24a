"""Start a throwaway, seeded Gitea on loopback. Run it to get the settings that point anyforge at it."""

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2

import accounts
from accounts import ADMIN

GITEA_VERSION = "1.25.5"
INSTALL_DIR = Path(__file__).resolve().parent.parent / ".cache" / f"gitea-{GITEA_VERSION}"
BOOT_SECONDS = 90
PROJECT = "alice/demo"

CONFIG = """\
RUN_MODE = prod
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = {home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
LFS_START_SERVER = true
[database]
DB_TYPE = sqlite3
PATH = {home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[repository]
DEFAULT_BRANCH = main
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""


@dataclass(frozen=True)
class Sandbox:
    url: str
    tokens: dict[str, str]
    home: Path

    def client(self, user: str = "alice") -> httpx2.Client:
        headers = {"Authorization": f"token {self.tokens[user]}"}
        return httpx2.Client(base_url=f"{self.url}/api/v1", headers=headers, trust_env=False, timeout=60)

    def environment(self, user: str = "alice") -> dict[str, str]:
        return {"FORGEJO_URL": self.url, "FORGEJO_TOKEN": self.tokens[user]}


def find_gitea() -> Path:
    if on_path := shutil.which("gitea"):
        return Path(on_path)
    return conda_program("gitea", GITEA_VERSION, INSTALL_DIR)


def conda_program(name: str, version: str, folder: Path) -> Path:
    """Return a program's path in this folder, after installing it from conda-forge if it is missing."""
    program = folder / "bin" / name
    if not program.exists():
        print(f"Installing {name} {version} from conda-forge", file=sys.stderr)
        # In a thread, since the caller may be inside a running event loop.
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, install_from_conda(f"{name}={version}", folder)).result()
    return program


async def install_from_conda(package: str, folder: Path) -> None:
    import rattler

    packages = await rattler.solve(["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, folder, show_progress=False)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running_gitea(extra_config: str = "") -> Iterator[Sandbox]:
    program, port = find_gitea(), free_port()
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory(prefix="anyforge-gitea-", ignore_cleanup_errors=True) as home:
        config, log = Path(home, "app.ini"), Path(home, "gitea.log")
        config.write_text(CONFIG.format(home=home, port=port) + extra_config)
        command = [str(program), "--config", str(config), "--work-path", home]
        # conda-forge's git stands beside its gitea.
        env = {"HOME": home, "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}"}
        with log.open("w") as output:
            server = subprocess.Popen([*command, "web"], env=env, stdout=output, stderr=output)
        try:
            _wait_until_up(url, server, log)
            password = secrets.token_urlsafe()
            account = ["--username", ADMIN, "--password", password, "--email", f"{ADMIN}@example.com", "--admin"]
            subprocess.run([*command, "admin", "user", "create", *account], env=env, check=True, capture_output=True)
            yield _seed(url, password, Path(home))
        finally:
            server.kill()
            server.wait()


def _wait_until_up(url: str, server: subprocess.Popen[bytes], log: Path) -> None:
    give_up = time.monotonic() + BOOT_SECONDS
    with httpx2.Client(trust_env=False) as http:
        while server.poll() is None and time.monotonic() < give_up:
            try:
                if http.get(f"{url}/api/v1/version").is_success:
                    return
            except httpx2.TransportError:
                pass
            time.sleep(0.1)
    raise RuntimeError(f"Gitea did not start:\n{log.read_text()[-2000:]}")


def _seed(url: str, password: str, home: Path) -> Sandbox:
    wanted = {"name": "sandbox", "scopes": ["all"]}
    made = httpx2.post(f"{url}/api/v1/users/{ADMIN}/tokens", json=wanted, auth=(ADMIN, password), trust_env=False)
    sandbox = Sandbox(url, accounts.on_forgejo(url, made.raise_for_status().json()["sha1"]), home)
    with sandbox.client() as alice:
        demo = {"name": PROJECT.split("/")[1], "description": "A project to try anyforge on", "auto_init": True}
        alice.post("/user/repos", json=demo).raise_for_status()
        alice.put(f"/repos/{PROJECT}/collaborators/bob", json={"permission": "write"}).raise_for_status()
    return sandbox


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with running_gitea() as sandbox:
            print("export", *(f"{name}={value}" for name, value in sandbox.environment().items()), flush=True)
            print(f"Try project {PROJECT}. Ctrl-C stops Gitea and deletes its data.", file=sys.stderr)
            signal.pause()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
