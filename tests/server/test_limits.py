"""Addresses appear only in headers, as a proxy would send them, and are those kept for examples."""

import contextlib
import json
import socket
import sqlite3

import pytest
from games import Table, close_code, from_address, next_state, open_socket, sit, wait_until
from harness import PATIENCE, Server
from websockets.exceptions import WebSocketException

ANN, BO, CY = (from_address(f"192.0.2.{number}") for number in (1, 2, 3))


def raw_connection(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def status_of(server, request):
    with raw_connection(server) as connection, connection.makefile("rb") as answer:
        connection.sendall(request)
        return int(answer.readline().split()[1])


def in_time(request):
    """On a busy machine, an honest request may be too slow as well."""
    for _ in range(10):
        with contextlib.suppress(ConnectionError, WebSocketException):
            return request()
    return request()


def test_the_size_of_a_body(server):
    assert server.call("POST", "/api/rooms", b"{}".ljust(4096)).status == 200
    assert server.call("POST", "/api/rooms", b"{}".ljust(4097)).refusal == (413, "too_large")
    assert server.call("POST", "/api/rooms", b"{}".ljust(5_000_000)).refusal == (413, "too_large")
    # Neither of these bodies ever ends.
    post = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\n"
    assert status_of(server, post + b"Content-Length: 99999999999\r\n\r\n") == 413
    chunks = (b"400\r\n" + b" " * 1024 + b"\r\n") * 5
    assert status_of(server, post + b"Transfer-Encoding: chunked\r\n\r\n" + chunks) == 413


def test_the_size_of_a_head(server):
    assert server.call("GET", "/api/rooms", headers={"Cookie": "a" * 16_000}).status == 200
    assert server.call("GET", "/solve?pos=" + "4" * 17_000).refusal == (431, "too_large")
    assert status_of(server, b"GET / HTTP/1.1\r\nUnending: " + b"a" * 17_000) == 431


def test_many_requests_on_one_connection_are_not_one_long_head(server):
    with contextlib.closing(server.connect()) as connection:
        for _ in range(10):
            connection.request("GET", "/server.json", headers={"Cookie": "a" * 8000})
            assert json.load(connection.getresponse()) == {"rooms": True}


def test_the_number_of_rooms(tmp_path):
    def make(client):
        return server.call("POST", "/api/rooms", {}, headers=client)

    with Server(tmp_path, "--max-rooms", 3, "--client-rooms", 2) as server:
        first = make(ANN).json
        assert make(ANN).status == 200
        assert make(ANN).refusal == (429, "too_many_rooms")
        assert make(BO).status == 200
        assert make(BO).refusal == (503, "too_many_rooms")
        assert make(BO).headers["Retry-After"] == "1"
        server.call("DELETE", f"/api/rooms/{first['room']}", None, first["token"])
        assert make(ANN).status == 200
        server.restart()
        assert make(CY).refusal == (503, "too_many_rooms")


def test_the_rate_of_requests(tmp_path):
    def ask(client):
        return server.call("GET", "/solve?pos=", headers={**client, "Origin": "https://a.example"})

    # One request in 1,000 s, so the test does not depend on its own speed.
    with Server(tmp_path, "--client-rate", 0.001, local_clients=10**6) as server:
        assert ask(ANN).status == 200
        refused = ask(ANN)
        assert refused.refusal == (429, "too_many_requests")
        assert refused.headers["Access-Control-Allow-Origin"] == "*"
        # A client cannot shed its name by sending a header that the proxy adds to.
        assert ask(from_address("127.0.0.1, 192.0.2.1")).status == 429
        assert ask(from_address("::ffff:192.0.2.1")).status == 429
        networks = ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1")
        assert [ask(from_address(each)).status for each in networks] == [200, 429, 200]

        room = Table(server).room
        with open_socket(server, room, ANN) as refused_socket:
            assert close_code(refused_socket) == 4429
        with open_socket(server, room, BO) as talker:
            next_state(talker)
            talker.send("{}")
            assert close_code(talker) == 4429


def test_the_rate_recovers_and_only_a_proxy_names_clients(tmp_path):
    options = ("--client-rate", 0.5, "--proxy", "198.51.100.0/24")
    with Server(tmp_path, *options, local_clients=1) as server:
        clients = [from_address(f"192.0.2.{number}") for number in range(20)]
        assert 429 in {server.call("GET", "/api/rooms", headers=each).status for each in clients}
        wait_until(lambda: server.call("GET", "/api/rooms").status == 200)


def test_a_proxy_that_names_nobody_has_one_clients_limits(tmp_path):
    with Server(tmp_path, "--client-rooms", 2, local_clients=None) as server:
        answers = [server.call("POST", "/api/rooms") for _ in range(3)]
        assert [answer.status for answer in answers] == [200, 200, 429]
        assert "--local-clients" in answers[2].json["detail"]
        assert server.call("POST", "/api/rooms", headers=ANN).status == 200


def test_a_visitor_cannot_claim_this_machines_limits(tmp_path):
    def statuses(client):
        return [server.call("POST", "/api/rooms", headers=client).status for _ in range(4)]

    with Server(tmp_path, "--client-rooms", 1, local_clients=3) as server:
        assert statuses(from_address("127.0.0.1")) == [200, 429, 429, 429]
        assert statuses({}) == [200, 200, 200, 429]


def test_the_number_of_connections(tmp_path):
    options = ("--max-connections", 8, "--client-sockets", 2, "--request-seconds", PATIENCE)
    with Server(tmp_path, *options) as server:
        table = Table(server)
        with contextlib.ExitStack() as held:
            for client in (ANN, ANN, BO):
                next_state(held.enter_context(open_socket(server, table.room, client)))
            with open_socket(server, table.room, ANN) as refused:
                assert close_code(refused) == 4429
            next_state(held.enter_context(open_socket(server, table.room, BO)))
            with open_socket(server, table.room, CY) as refused:
                assert close_code(refused) == 4503
            assert table.play("4")["ply"] == 1

            for _ in range(8):
                held.enter_context(raw_connection(server))
            assert server.call("GET", table.path).refusal == (503, "too_many_connections")
        wait_until(lambda: server.call("GET", table.path).status == 200)
        with open_socket(server, table.room, ANN) as again:
            assert next_state(again)["ply"] == 1


def test_a_request_that_never_ends_is_dropped_but_a_socket_stays(tmp_path):
    beginnings = (b"", b"GET / HT", b"POST /api/rooms HTTP/1.1\r\nContent-Length: 9\r\n\r\n{")
    with Server(tmp_path, "--request-seconds", 1) as server, contextlib.ExitStack() as held:
        watcher = in_time(lambda: held.enter_context(Table(server).socket()))
        state = next_state(watcher)
        # These start after the socket, so its own time is up before theirs.
        connections = [held.enter_context(raw_connection(server)) for _ in beginnings]
        for connection, beginning in zip(connections, beginnings, strict=True):
            with contextlib.suppress(ConnectionError):
                connection.sendall(beginning)
        for connection in connections:
            with contextlib.suppress(ConnectionError):
                assert connection.recv(1) == b""
        watcher.send("{}")
        assert next_state(watcher) == state


def test_an_idle_room_expires_and_frees_its_place(tmp_path):
    with Server(tmp_path, "--idle-seconds", 2, "--max-rooms", 1) as server:
        table = Table(server, join=False, public=True)
        with table.socket() as waiting:
            sit(waiting, table.host)
            assert close_code(waiting) == 4404
        assert table.post("join").refusal == (404, "no_such_room")
        assert server.call("GET", "/api/rooms").json["count"] == 0
        with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as database:
            wait_until(lambda: not database.execute("SELECT * FROM rooms").fetchall())
        wait_until(lambda: server.call("POST", "/api/rooms", {}).status == 200)


@pytest.mark.parametrize(("hours", "status"), [(23, 200), (25, 404)])
def test_idle_time_counts_from_the_last_change_and_across_restarts(tmp_path, hours, status):
    def let_pass(hours):
        server.kill()
        with contextlib.closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as database, database:
            database.execute("UPDATE rooms SET changed = changed - ?", [hours * 3600])
        server.start()

    with Server(tmp_path) as server:
        table = Table(server)
        let_pass(20)
        table.play("4")
        let_pass(hours)
        assert server.call("GET", table.path).status == status
