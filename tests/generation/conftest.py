import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import bump
import generate
import pull
from harness.small_project import small_spec, write_inputs, write_server
from specs import build, pins


@pytest.fixture(scope="session")
def built_project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pins, "CACHE", root / ".cache")
        write_inputs(root, small_spec())
        write_server(root)
        build.write(build.all_files(root / "openapi"), root / "generated" / "anyforge_api")
    return root


@pytest.fixture
def project(built_project, tmp_path, monkeypatch):
    """A copy of the small project, which the scripts take for the real one."""
    root = shutil.copytree(built_project, tmp_path / "project")
    monkeypatch.setattr(pins, "CACHE", root / ".cache")
    monkeypatch.setattr(generate, "PACKAGE", root / "generated" / "anyforge_api")
    for script in (bump, generate, pull):
        monkeypatch.setattr(script, "ROOT", root)
    return root


@pytest.fixture
def site(monkeypatch):
    """A web server on loopback that answers from `site.pages`, and claims `site.missing` more bytes than it sends."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.authorizations.append(self.headers["Authorization"])
            page = server.pages.get(self.path, "").encode()
            self.send_response(200 if page else 404)
            self.send_header("Content-Length", str(len(page) + server.missing))
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.missing, server.authorizations = {}, 0, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
