"""What the tests share: a room as its two players see it, and its sockets."""

import contextlib
import json
import time

import pytest
from harness import PATIENCE
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def from_address(address):
    """The header with which a proxy names its client."""
    return {"X-Forwarded-For": address}


def open_socket(server, room, headers=None):
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{room}/socket"
    return connect(url, additional_headers=headers, open_timeout=PATIENCE, proxy=None)


def next_state(socket, wanted=lambda state: True):
    while not wanted(state := json.loads(socket.recv(PATIENCE))):
        pass
    return state


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        next_state(socket, lambda state: False)
    return closed.value.rcvd.code


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def sit(socket, token):
    socket.send(json.dumps({"token": token}))


def listing(server):
    return server.call("GET", "/api/rooms").json


class Table:
    def __init__(self, server, join=True, **options):
        self.server = server
        made = server.call("POST", "/api/rooms", options)
        assert made.status == 200, made.body
        self.room, self.host = made.json["room"], made.json["token"]
        self.path = f"/api/rooms/{self.room}"
        if join:
            self.guest = self.post("join").json["token"]

    def post(self, action, token=None, **body):
        return self.server.call("POST", f"{self.path}/{action}", body, token)

    def state(self):
        return self.server.call("GET", self.path).json

    def token_at(self, ply, state):
        return self.host if (state["host"]["side"] == "first") == (ply % 2 == 0) else self.guest

    def play(self, columns):
        state = self.state()
        for column in columns:
            ply = state["ply"]
            answer = self.post("moves", self.token_at(ply, state), column=int(column), ply=ply)
            assert answer.status == 200, answer.body
            state = answer.json
        return state

    def socket(self):
        return open_socket(self.server, self.room)

    @contextlib.contextmanager
    def present(self, seat):
        """The server knows of the player's coming at the start, and of their going at the end."""
        with self.socket() as socket:
            sit(socket, getattr(self, seat))
            next_state(socket, lambda state: state[seat]["present"])
            yield socket
        wait_until(lambda: not (self.state().get(seat) or {}).get("present"))
