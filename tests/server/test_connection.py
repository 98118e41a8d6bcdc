"""What happens below the routes: offers of other protocols, and the socket's options."""

import asyncio
import contextlib
import json
import socket

import pytest
from claimeven.server._serving import _listen
from harness import PATIENCE

# As Java's HttpClient and `curl --http2` send it.
H2C = {
    "Connection": "Upgrade, HTTP2-Settings",
    "Upgrade": "h2c",
    "HTTP2-Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
}
ROOM = json.dumps({"name": "Ann", "rules": {"columns": 9, "rows": 7}}).encode()


def is_the_room(body):
    state = json.loads(body)
    return (state["host"]["name"], state["rules"]["columns"]) == ("Ann", 9)


def head(headers, line="POST /api/rooms HTTP/1.1"):
    lines = [line, "Host: x", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()


@contextlib.contextmanager
def connected(server):
    with (
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection,
        connection.makefile("rb") as answers,
    ):
        yield connection.sendall, answers


def next_answer(answers):
    status, length = int(answers.readline().split()[1]), 0
    while line := answers.readline().strip():
        if line.startswith(b"content-length:"):
            length = int(line.split()[1])
    return status, answers.read(length)


@pytest.mark.parametrize(
    "offer",
    [
        H2C,
        H2C | {"Connection": "close, Upgrade"},
        H2C | {"Upgrade": "TLS/1.2"},
        H2C | {"Cookie": "a" * 10_000},
    ],
    ids=["h2c", "closing", "tls", "long"],
)
def test_an_offer_of_another_protocol_keeps_its_body(server, offer):
    assert is_the_room(server.call("POST", "/api/rooms", ROOM, headers=offer).body)
    assert "upgrade" not in server.log


def test_such_a_body_may_come_later(server):
    with connected(server) as (send, answers):
        send(head(H2C | {"Content-Length": len(ROOM), "Expect": "100-continue"}))
        assert next_answer(answers) == (100, b"")
        send(ROOM)
        assert is_the_room(next_answer(answers)[1])


def test_such_requests_may_follow_each_other(server):
    whole = head(H2C | {"Content-Length": len(ROOM)}) + ROOM
    chunked = head(H2C | {"Transfer-Encoding": "chunked"})
    chunked += b"%x\r\n%s\r\n0\r\n\r\n" % (len(ROOM), ROOM)
    with connected(server) as (send, answers):
        send(whole + chunked + head(H2C, "GET /server.json HTTP/1.1") + whole)
        bodies = [next_answer(answers)[1] for _ in range(4)]
    assert json.loads(bodies.pop(2)) == {"rooms": True}
    assert all(map(is_the_room, bodies))


def test_such_a_request_has_the_usual_limits(server):
    answer = server.call("POST", "/api/rooms", ROOM.ljust(4097), headers=H2C)
    assert answer.refusal == (413, "too_large")
    answer = server.call("POST", "/api/rooms", ROOM, headers=H2C | {"Cookie": "a" * 17_000})
    assert answer.refusal == (431, "too_large")
    with connected(server) as (send, answers):
        send(head(H2C | {"Transfer-Encoding": "chunked"}) + b"no size\r\n")
        assert next_answer(answers)[0] == 400
    with connected(server) as (send, answers):
        send(head(H2C, "CONNECT /server.json HTTP/1.1"))
        assert next_answer(answers)[0] == 405


def test_without_uvloop_an_answer_does_not_wait_for_an_acknowledgement():
    async def accepted_option():
        accepted = asyncio.Queue()
        listener = _listen("127.0.0.1", 0)
        async with await asyncio.start_server(lambda _, to: accepted.put(to), sock=listener):
            with (
                socket.create_connection(listener.getsockname()),
                contextlib.closing(await accepted.get()) as writer,
            ):
                connection = writer.get_extra_info("socket")
                return connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(accepted_option())
