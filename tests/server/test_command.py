import gzip
import re
import subprocess
import sys
from pathlib import Path

import pytest
from harness import Server

DOCS = Path(__file__).resolve().parents[2] / "docs" / "web.md"


def run(*arguments):
    command = [Path(sys.executable).with_name("claimeven-server"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_without_the_extra_the_command_names_it():
    code = "import sys; sys.modules['fastapi'] = None; import claimeven.server.__main__"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.endswith("pip install 'claimeven[server]'\n")


def test_the_manual_has_every_option():
    options = set(re.findall(r"--[a-z-]+", run("--help").stdout)) - {"--help", "--version"}
    assert len(options) > 10
    assert options <= set(re.findall(r"--[a-z-]+", DOCS.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--port", "70000"),
        ("--max-rooms", "0"),
        ("--max-seconds", "nan"),
        ("--proxy", "everyone"),
        ("--site", "nowhere"),
    ],
)
def test_a_bad_option_is_named(option, value):
    result = run(option, value)
    assert result.returncode == 2
    assert f"argument {option}: " in result.stderr


def test_a_port_that_is_taken(server, tmp_path):
    result = run("--port", server.port, "--data", tmp_path)
    assert result.returncode == 1
    assert f"cannot listen on 127.0.0.1, port {server.port}" in result.stderr


def test_the_page_is_served_and_finds_the_server(server):
    assert "Listening on http://127.0.0.1:" in server.log
    assert server.call("GET", "/?room=abc").body == b"<title>the page</title>"
    assert server.call("GET", "/core.wasm").headers["Content-Type"] == "application/wasm"
    assert server.call("GET", "/server.json").json == {"rooms": True}


def test_text_is_compressed_and_large_files_are_not(tmp_path):
    content = b"long enough to be worth it " * 100
    encodings = {"index.html": "gzip", "main.js": "gzip", "core.wasm.gz": None, "small.book": None}
    for name in encodings:
        (tmp_path / name).write_bytes(content)
    with Server(tmp_path / "data", "--site", tmp_path) as server:
        for name, encoding in (encodings | {"": "gzip"}).items():
            answer = server.call("GET", f"/{name}", headers={"Accept-Encoding": "gzip"})
            assert answer.headers["Content-Encoding"] == encoding
            assert (gzip.decompress(answer.body) if encoding else answer.body) == content
        assert server.call("GET", "/main.js").body == content


def test_file_types_do_not_come_from_the_host(tmp_path):
    types = {
        "index.html": "text/html",
        "main.js": "text/javascript",
        "core.mjs": "text/javascript",
        "core.wasm": "application/wasm",
        "page.css": "text/css",
        "icon.svg": "image/svg+xml",
    }
    for name in types:
        (tmp_path / name).touch()
    # Python reads this where, on Windows, it reads the registry.
    registry = tmp_path / "mime.types"
    registry.write_text("text/plain html js mjs wasm css svg\n")
    prelude = f"import mimetypes; mimetypes.knownfiles[:] = [{str(registry)!r}]"
    with Server(tmp_path / "data", "--site", tmp_path, prelude=prelude) as server:
        types["api/docs/files/swagger-ui-bundle.js"] = "text/javascript"
        served = {name: server.call("GET", f"/{name}").headers.get_content_type() for name in types}
        assert served == types


@pytest.mark.parametrize(
    "path", ["/../data/rooms.sqlite", "/%2e%2e/data/rooms.sqlite", "/%00", "/" + "a" * 5000]
)
def test_nothing_else_is_served(server, path):
    assert server.call("GET", path).refusal == (404, "not_found")


def test_wrong_methods_and_paths(server, table):
    assert server.call("GET", f"{table.path}/moves").refusal == (405, "method_not_allowed")
    assert server.call("POST", "/api/nothing").refusal == (404, "not_found")


def test_the_openapi_page_needs_no_other_site(server):
    links = re.findall(r'(?:src|href)="([^"]+)"', server.call("GET", "/api/docs").body.decode())
    assert len(links) >= 2
    for link in links:
        assert link.startswith("/api/")
        assert server.call("GET", link).status == 200


def test_the_page_is_found_where_it_is_built(tmp_path, monkeypatch):
    (tmp_path / "build-web" / "site").mkdir(parents=True)
    (tmp_path / "build-web" / "site" / "index.html").write_text("built here")
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path / "data") as server:
        assert server.call("GET", "/").body == b"built here"
