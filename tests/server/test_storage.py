import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest
from claimeven.server._store import Store
from games import Table, listing, open_socket, sit, wait_until
from harness import Server

FIXTURES = Path(__file__).parent / "fixtures"


def execute(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def refusal_of(folder):
    with pytest.raises(RuntimeError, match="status 1") as ended:
        Server(folder).start()
    assert "Traceback" not in str(ended.value)
    return str(ended.value)


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_still_opens(tmp_path, version):
    shutil.copy(FIXTURES / f"version-{version}.sqlite", tmp_path / "rooms.sqlite")
    rooms = json.loads((FIXTURES / f"version-{version}.json").read_text(encoding="utf-8"))
    with Server(tmp_path, "--idle-seconds", 10**9) as server:
        server.restart()  # The first start has brought the file up to date.
        for room in rooms:
            path = f"/api/rooms/{room['state']['room']}"
            assert room["state"].items() <= server.call("GET", path).json.items()
            for seat, token in room["tokens"].items():
                assert server.call("POST", f"{path}/join", {}, token).json["seat"] == seat
        waiting = rooms[0]
        with open_socket(server, waiting["state"]["room"]) as socket:
            sit(socket, waiting["tokens"]["host"])
            wait_until(lambda: listing(server)["count"] == 1)
        assert Table(server).play("4")["ply"] == 1


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("PRAGMA user_version = 3", "schema version 3, and this release reads 1 to 2"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
def test_another_format_is_refused_and_left_alone(tmp_path, statement, words):
    path = shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "rooms.sqlite")
    execute(path, statement)
    before = path.read_bytes()
    assert words in refusal_of(tmp_path)
    assert path.read_bytes() == before


def test_a_damaged_file_is_named(tmp_path):
    whole = (FIXTURES / "version-1.sqlite").read_bytes()
    for damaged in (b"not a database" * 100, whole[:4096] + b"\xff" * (len(whole) - 4096)):
        (tmp_path / "rooms.sqlite").write_bytes(damaged)
        assert f"cannot use {tmp_path / 'rooms.sqlite'}" in refusal_of(tmp_path)


def test_a_damaged_room_costs_no_other(tmp_path):
    with Server(tmp_path) as server:
        damaged, sound = Table(server), Table(server)
        server.kill()
        statement = "UPDATE rooms SET moves = '[9]' WHERE id = ?"
        execute(tmp_path / "rooms.sqlite", statement, damaged.room)
        server.start()
        assert server.call("GET", damaged.path).status == 404
        assert sound.play("4")["ply"] == 1
    assert "leaving out row" in server.log


def test_a_stored_name_is_kept_whole_and_shown_in_its_own_direction(tmp_path):
    path = shutil.copy(FIXTURES / "version-1.sqlite", tmp_path / "rooms.sqlite")
    execute(path, "UPDATE rooms SET host_name = ?", "Ann\u202e")
    with Server(tmp_path, "--idle-seconds", 10**9) as server:
        room = server.call("GET", "/api/rooms/sK80cl03G7NySA_yggw8MQ").json
        joined = server.call("POST", f"/api/rooms/{room['room']}/join").json
        assert room["host"]["name"] == joined["host"]["name"] == "Ann"
    with contextlib.closing(sqlite3.connect(path)) as database:
        assert set(database.execute("SELECT host_name FROM rooms")) == {("Ann\u202e",)}


def test_a_commit_asks_the_drive_to_empty_its_cache(tmp_path):
    for _ in ("new", "opened again"):
        with contextlib.closing(Store(tmp_path)) as store:
            settings = store._database.execute("SELECT * FROM pragma_synchronous, pragma_fullfsync")
            assert settings.fetchall() == [(2, 1)]


def test_one_server_at_a_time(server):
    assert "another server is using it" in refusal_of(server.data)


def test_a_backup_of_a_running_server_can_be_served(server, table, tmp_path):
    state = table.play("4453")
    execute(server.data / "rooms.sqlite", "VACUUM INTO ?", str(tmp_path / "rooms.sqlite"))
    with Server(tmp_path) as table.server:
        assert table.state() == state
        assert table.play("1")["position"] == "44531"


def test_a_clean_stop_leaves_everything_in_one_file(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server)
        with table.socket():
            server.stop()
        assert {path.name for path in tmp_path.iterdir()} == {"lock", "rooms.sqlite"}
        server.start()
        assert table.play("4")["ply"] == 1
