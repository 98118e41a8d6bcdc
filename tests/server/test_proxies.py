"""The manual's two examples, in the real proxies: on loopback, with a certificate of our own."""

import contextlib
import http.client
import json
import re
import select
import shutil
import socket
import socketserver
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from games import Table, from_address, next_state, wait_until
from harness import PATIENCE, Answer, Server
from websockets.sync.client import connect

DOCS = Path(__file__).resolve().parents[2] / "docs" / "web.md"

CADDY_OPTIONS = """{
    admin off
    auto_https off
    ocsp_stapling off
    default_bind 127.0.0.1
}
"""
NGINX_OPTIONS = "daemon off; master_process off; pid nginx.pid; events {}"
NGINX_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="visitors come from 127.0.0.x")


def example(language, changes):
    text = re.search(f"```{language}\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def caddy(folder, port, upstream):
    site = f"https://localhost:{port} {{\n    tls fullchain.pem privkey.pem"
    changes = {"connect4.example.org {": site, ":8000": f":{upstream}"}
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + example("caddyfile", changes))
    return ["run"]


def nginx(folder, port, upstream):
    changes = {"443": f"127.0.0.1:{port}", "/etc/ssl/connect4/": "", ":8000": f":{upstream}"}
    folders = "".join(f"{name}_temp_path {name};" for name in NGINX_FOLDERS)
    site = example("nginx", changes)
    (folder / "nginx.conf").write_text(
        f"{NGINX_OPTIONS} http {{ {folders} access_log off; {site} }}"
    )
    return ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]


class Proxy:
    def __init__(self, port, certificate):
        self.port = port
        self.tls = ssl.create_default_context(cafile=certificate)

    def connect(self, visitor="127.0.0.2"):
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE, (visitor, 0))
        return self.tls.wrap_socket(plain, server_hostname="localhost")

    def call(self, method, path, body=None, token=None, headers=None, visitor="127.0.0.2"):
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        with contextlib.closing(http.client.HTTPConnection("localhost", self.port)) as connection:
            connection.sock = self.connect(visitor)
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())


@contextlib.contextmanager
def proxy_of(configure, folder, upstream):
    def is_up():
        assert process.poll() is None
        with contextlib.suppress(ConnectionError), proxy.connect():
            return True

    name = configure.__name__
    program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if program is None:
        pytest.skip(f"{name} is not installed")
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        proxy = Proxy(free.getsockname()[1], folder / "fullchain.pem")
    command = [program, *configure(folder, proxy.port, upstream)]
    with subprocess.Popen(command, cwd=folder, env={"HOME": str(folder)}) as process:
        try:
            wait_until(is_up)
            yield proxy
        finally:
            process.kill()


@pytest.mark.parametrize("configure", [caddy, nginx])
def test_a_game_is_played_and_each_visitor_has_their_own_limits(tmp_path, configure):
    with (
        Server(tmp_path / "data", "--client-rooms", 1, local_clients=None) as server,
        proxy_of(configure, tmp_path, server.port) as proxy,
    ):
        table = Table(proxy)
        with connect(f"ws://localhost{table.path}/socket", sock=proxy.connect()) as watcher:
            state = table.play("4343434")
            assert next_state(watcher, lambda pushed: pushed["ply"] == 7) == state

        disguised = proxy.call("POST", "/api/rooms", {}, headers=from_address("192.0.2.1"))
        assert disguised.refusal == (429, "too_many_rooms")
        offer = {"Connection": "Upgrade", "Upgrade": "h2c"}
        other = proxy.call("POST", "/api/rooms", {"name": "Bo"}, None, offer, "127.0.0.3")
        assert other.json["host"]["name"] == "Bo"


def test_caddy_gives_up_an_idle_connection_before_the_server_does(server, tmp_path):
    """Else a request may cross the server's close. A relay holds that back, so that one does."""
    ended = threading.Event()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                other = {self.request: upstream, upstream: self.request}
                with contextlib.suppress(ConnectionError):
                    while data := (sender := select.select(other, [], [])[0][0]).recv(65536):
                        other[sender].sendall(data)
            ended.set()
            self.request.recv(1)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever).start()
        try:
            with proxy_of(caddy, tmp_path, relay.server_address[1]) as proxy:
                assert proxy.call("POST", "/api/rooms", {}).status == 200
                assert ended.wait(PATIENCE)
                assert proxy.call("POST", "/api/rooms", {}).status == 200
        finally:
            relay.shutdown()
