"""No acknowledged move is lost or doubled, whatever happens to the process or its disk."""

import http.client
import itertools
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import claimeven
import pytest
from games import Table, listing, next_state, wait_until
from harness import Server

CUT_OFF = (OSError, http.client.HTTPException)
MOST_MOVES = 100_000


class Match:
    """Plays random games, and remembers what was acknowledged and what is in doubt."""

    def __init__(self, server, seed):
        self.server = server
        self.chance = random.Random(seed)
        self.finished = []
        self.acknowledged = 0
        self.table = Table(server)
        self.moves = []
        self.in_doubt = None

    def step(self):
        """Sends the move in doubt again, or else a new one. Gives the answer's status."""
        position = claimeven.Position.from_moves([column - 1 for column in self.moves])
        if position.is_over:
            table = Table(self.server)
            self.finished.append((self.table, self.moves))
            self.table, self.moves = table, []
            return 200
        self.in_doubt = self.in_doubt or self.chance.choice(position.legal_moves) + 1
        ply = len(self.moves)
        token = self.table.guest if ply % 2 else self.table.host
        answer = self.table.post("moves", token, column=self.in_doubt, ply=ply)
        if answer.status == 200:
            self.moves.append(self.in_doubt)
            self.in_doubt = None
            self.acknowledged += 1
            assert answer.json["moves"] == self.moves
        return answer.status

    def play_until_cut_off(self):
        with pytest.raises(CUT_OFF):
            for _ in range(MOST_MOVES):
                assert self.step() == 200

    def check(self):
        """Gives whether the move in doubt was played."""
        stored = self.table.state()["moves"]
        assert stored in (self.moves, [*self.moves, self.in_doubt])
        return stored != self.moves

    def check_finished_games(self):
        for table, moves in self.finished:
            assert table.state()["moves"] == moves


def test_kill_9_at_random_moments_under_load(tmp_path, full):
    chance = random.Random(1)
    kills = 50 if full else 4
    played_unheard = 0
    with ThreadPoolExecutor(12) as threads, Server(tmp_path) as server:
        matches = [Match(server, seed) for seed in range(12)]

        def acknowledged():
            return sum(match.acknowledged for match in matches)

        for _ in range(kills):
            enough = acknowledged() + chance.randint(1, 200)
            playing = [threads.submit(match.play_until_cut_off) for match in matches]
            wait_until(lambda e=enough, p=playing: acknowledged() >= e or any(j.done() for j in p))
            time.sleep(chance.uniform(0, 0.05))
            server.kill()
            for job in playing:
                job.result()
            assert acknowledged() >= enough
            server.start()
            played_unheard += sum(match.check() for match in matches)
        for match in matches:
            match.check_finished_games()
    print(f"{kills} kills, {acknowledged()} moves, {played_unheard} stored but not acknowledged")


def test_all_of_a_room_survives_a_restart(tmp_path):
    with Server(tmp_path) as server:
        waiting = Table(server, join=False, public=True, name="Zoë", first="guest")
        closed, resigned = Table(server, join=False), Table(server)
        rematched = Table(server, rules={"columns": 9, "rows": 6, "connect": 5})
        server.call("DELETE", closed.path, None, closed.host)
        for table in (resigned, rematched):
            table.play("445")
            table.post("resign", table.guest)
            table.post("rematch", table.guest)
        rematched.post("rematch", rematched.host)
        states = [table.state() for table in (waiting, resigned, rematched)]

        server.restart()
        assert [table.state() for table in (waiting, resigned, rematched)] == states
        with waiting.present("host"):
            assert listing(server)["rooms"] == [waiting.state()]
        assert server.call("GET", closed.path).status == 404
        assert rematched.play("19")["position"] == "19"


class FileSizeLimit:
    """Makes the server's writes fail past a size."""

    def __init__(self, server):
        self.server = server

    def fill(self, spare):
        self._limit((self.server.data / "rooms.sqlite-wal").stat().st_size + spare)

    def free(self):
        self._limit(-1)

    def _limit(self, size):
        import resource

        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE, (size, -1))


class SmallDisk:
    """Takes up the space of a small file system."""

    def __init__(self, folder):
        self.ballast = folder / "ballast"

    def fill(self, spare):
        self.ballast.write_bytes(bytes(shutil.disk_usage(self.ballast.parent).free - spare))

    def free(self):
        self.ballast.unlink()


@pytest.fixture(params=["file size limit", "tmpfs"])
def server_and_disk(request, tmp_path, full):
    if sys.platform != "linux":
        pytest.skip("filling a disk needs Linux")
    if request.param == "file size limit":
        with Server(tmp_path) as server:
            yield server, FileSizeLimit(server)
        return
    if not full or os.geteuid() != 0:
        pytest.skip("a real full disk needs --full, as root")
    mount = subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", tmp_path])
    if mount.returncode != 0:
        pytest.skip("cannot mount a tmpfs")
    try:
        with Server(tmp_path / "data") as server:
            yield server, SmallDisk(tmp_path)
    finally:
        subprocess.run(["umount", tmp_path], check=True)


def test_a_full_disk(server_and_disk):
    server, disk = server_and_disk
    waiting = Table(server, join=False)
    matches = [Match(server, seed) for seed in range(6)]

    def play_until_refused(match):
        statuses = (match.step() for _ in range(MOST_MOVES))
        assert next(itertools.dropwhile(lambda status: status == 200, statuses)) == 503

    # The odd size leaves room for part of a write.
    for spare, kill in ((30_000, False), (11_111, True)):
        before = sum(match.acknowledged for match in matches)
        disk.fill(spare)
        with ThreadPoolExecutor(len(matches)) as threads:
            list(threads.map(play_until_refused, matches))
        assert sum(match.acknowledged for match in matches) > before
        assert server.call("POST", "/api/rooms", {}).refusal == (503, "cannot_store")
        assert server.call("GET", "/solve?pos=4453").status == 200
        for match in matches:
            with match.table.socket() as socket:
                assert next_state(socket)["moves"] == match.moves
        if kill:
            server.restart()
        assert not any(match.check() for match in matches)
        disk.free()
        assert all(match.step() == 200 for match in matches)

    server.restart()
    assert waiting.post("join").status == 200
    for match in matches:
        assert not match.check()
        match.check_finished_games()
    assert "refusing changes" in server.log
