import contextlib

import pytest
from games import Table, close_code, next_state, open_socket, sit
from harness import Server


def test_each_change_reaches_players_and_watchers(server):
    table = Table(server, join=False)
    with table.socket() as player, table.socket() as watcher:
        assert next_state(player) == next_state(watcher) == table.state()
        table.guest = table.post("join").json["token"]
        assert next_state(player)["status"] == next_state(watcher)["status"] == "playing"
        for change in (
            lambda: table.play("4"),
            lambda: table.play("5"),
            lambda: table.post("resign", table.host).json,
            lambda: table.post("rematch", table.host).json,
            lambda: table.post("rematch", table.guest).json,
        ):
            assert change() == next_state(player) == next_state(watcher)


def test_a_player_is_present_until_their_last_socket_closes(table):
    with table.socket() as watcher:
        assert not next_state(watcher)["guest"]["present"]
        with table.socket() as phone:
            sit(phone, table.guest)
            assert not next_state(watcher, lambda s: s["guest"]["present"])["host"]["present"]
            with table.socket() as desktop:
                sit(desktop, table.guest)
                next_state(watcher)
            assert next_state(watcher)["guest"]["present"]
        assert not next_state(watcher)["guest"]["present"]


def test_a_silent_peer_is_pinged_and_then_dropped(tmp_path):
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Version": "13",
    }
    prelude = "from claimeven.server import _serving; _serving._PING_SECONDS = 0.2"
    with Server(tmp_path, prelude=prelude) as server, contextlib.closing(server.connect()) as peer:
        peer.request("GET", f"{Table(server).path}/socket", headers=handshake)
        with peer.sock.makefile("rb") as stream:
            head, _, frames = stream.read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 101")
    assert frames.partition(b"false}}")[2].startswith(b"\x89")  # A ping follows the state.


def test_every_message_is_answered(table):
    with table.socket() as socket:
        state = next_state(socket)
        socket.send("{}")
        assert next_state(socket) == state


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ('{"token": "wrong"}', 4403),
        ('{"token": "\\ud800"}', 4422),
        ('{"column": 4, "ply": 0}', 4422),
        ("hello", 4422),
        (b"{}", 4422),
        (" " * 5000 + "{}", 1009),
    ],
)
def test_a_bad_message_closes_the_socket(table, message, code):
    before = table.state()
    with table.socket() as socket:
        socket.send(message)
        assert close_code(socket) == code
    assert table.state() == before


def test_a_room_that_is_gone(server):
    table = Table(server, join=False)
    with table.socket() as socket:
        next_state(socket)
        server.call("DELETE", table.path, None, table.host)
        assert close_code(socket) == 4404
    with open_socket(server, "nowhere") as socket:
        assert close_code(socket) == 4404
