"""Loads a claimeven-server of its own, on loopback, and checks the targets in docs/performance.md.

Run it with scripts/bench server. It reads /proc, so it needs Linux. The load comes from this one
process, which shares the cores with the server, so its HTTP client is as plain as can be.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

import claimeven
import uvloop
from websockets.asyncio.client import ClientConnection, connect

DRAWN_GAME = [int(column) for column in "547125662261271266215743771576315353334444"]
BOOK_PLIES = 11  # The book has the score of every move up to here.
SEARCHERS = 24  # More than the queue holds.
MOST_SECONDS_A_PART = 150


class Http:
    """One connection that is kept open."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    async def send(self, route: str, body: object = None, header: str = "") -> tuple[int, bytes]:
        content = "" if body is None else json.dumps(body)
        head = f"{route} HTTP/1.1\r\nHost: localhost\r\n{header}Content-Length: {len(content)}"
        self._writer.write(f"{head}\r\n\r\n{content}".encode())
        answer = await self._reader.readuntil(b"\r\n\r\n")
        length = answer.partition(b"content-length: ")[2].partition(b"\r")[0]
        return int(answer[9:12]), await self._reader.readexactly(int(length))

    async def call(self, route: str, body: object = None, header: str = "") -> Any:
        status, content = await self.send(route, body, header)
        if status != 200:
            raise RuntimeError(f"{route}: {status} {content.decode()}")
        return json.loads(content)


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self._status = Path(f"/proc/{pid}")
        self._port = port

    def cpu_seconds(self) -> float:
        fields = (self._status / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mebibytes(self) -> float:
        pages = int((self._status / "statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    @contextlib.asynccontextmanager
    async def http(self) -> AsyncIterator[Http]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with contextlib.closing(writer):
            yield Http(reader, writer)

    def socket(self, room: str) -> connect:
        url = f"ws://127.0.0.1:{self._port}/api/rooms/{room}/socket"
        return connect(url, ping_interval=None, compression=None, proxy=None)


@contextlib.contextmanager
def started(folder: Path, *options: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(dir=folder, prefix="build-load-") as data:
        command = [sys.executable, "-m", "claimeven.server", "--port", "0", "--data", data]
        command += ["--local-clients", "200"]
        with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                yield Server(process.pid, int(process.stdout.readline().rpartition(":")[2]))
            finally:
                process.kill()


class Game:
    """Two players, each with a socket."""

    def __init__(self, http: Http, room: str, seats: list[tuple[str, ClientConnection]]) -> None:
        self._http = http
        self._room = room
        self._seats = seats

    async def play(self, ply: int) -> float:
        """Gives the time at which the opponent had the move."""
        (token, own), (_, other) = self._seats[ply % 2], self._seats[1 - ply % 2]
        move = {"column": DRAWN_GAME[ply], "ply": ply}
        header = f"Authorization: Bearer {token}\r\n"
        await self._http.call(f"POST /api/rooms/{self._room}/moves", move, header)
        times = []
        for socket in (other, own):
            while json.loads(await socket.recv())["ply"] <= ply:
                pass
            times.append(time.perf_counter())
        return times[0]


@contextlib.asynccontextmanager
async def new_game(server: Server) -> AsyncIterator[Game]:
    async with server.http() as http:
        host = await http.call("POST /api/rooms", {})
        room = host["room"]
        guest = await http.call(f"POST /api/rooms/{room}/join", {})
        async with server.socket(room) as first, server.socket(room) as second:
            seats = [(host["token"], first), (guest["token"], second)]
            for token, socket in seats:
                await socket.send(json.dumps({"token": token}))
            yield Game(http, room, seats)


def book_positions(count: int) -> list[str]:
    chance = random.Random(1)
    positions: list[str] = []
    while len(positions) < count:
        moves = "".join(chance.choices("1234567", k=chance.randint(0, BOOK_PLIES)))
        with contextlib.suppress(claimeven.IllegalMoveError):
            if not claimeven.Position(moves).is_over:
                positions.append(moves)
    return positions


def report(met: bool, text: str) -> bool:
    print(f"{'met   ' if met else 'MISSED'} {text}", flush=True)
    return met


async def measure_games(server: Server, games: int, seconds: int, searchers: int) -> bool:
    chance = random.Random(1)
    delays: list[float] = []
    searches: Counter[int] = Counter()

    async def search_hard() -> None:
        async with server.http() as http:
            while True:
                opening = "".join(chance.choices("123456789", k=3))
                status, _ = await http.send(f"GET /api/analyze?board=9x7&pos={opening}")
                searches[status] += 1
                await asyncio.sleep(0 if status == 200 else 0.1)

    async def play(game: Game, start: float) -> None:
        for ply in range(seconds):
            # From when the move was due, so that a stall counts against every move that it delays.
            await asyncio.sleep(start + ply - time.perf_counter())
            delays.append(await game.play(ply) - (start + ply))

    async with contextlib.AsyncExitStack() as stack:
        tables = [await stack.enter_async_context(new_game(server)) for _ in range(games)]
        gc.freeze()
        searching = [asyncio.create_task(search_hard()) for _ in range(searchers)]
        start, cpu = time.perf_counter() + 0.5, server.cpu_seconds()
        await asyncio.gather(*(play(game, start + chance.random()) for game in tables))
        cpu = server.cpu_seconds() - cpu
        for task in searching:
            task.cancel()

    centiles = [1000 * cut for cut in statistics.quantiles(delays, n=100, method="inclusive")]
    queue_was_full = searches[503] > 0 and searches.keys() <= {200, 503}
    return report(
        centiles[98] <= 100 and (queue_was_full or not searchers),
        f"{games} games, {len(delays)} moves: at the opponent in {centiles[49]:.1f} ms (median), "
        f"{centiles[98]:.1f} ms (99%, at most 100), {1000 * max(delays):.1f} ms (worst); "
        + (
            f"searches by status {dict(searches)}"
            if searchers
            else f"{1e6 * cpu / len(delays):.0f} µs of CPU a move"
        ),
    )


async def measure_solving(server: Server, seconds: int) -> bool:
    positions = book_positions(20_000)
    answers: dict[str, bytes] = {}
    statuses: Counter[int] = Counter()

    async def ask(chance: random.Random) -> None:
        async with server.http() as http:
            while time.perf_counter() < start + seconds:
                moves = chance.choice(positions)
                status, content = await http.send(f"GET /solve?pos={moves}")
                statuses[status] += 1
                if status == 200:
                    answers[moves] = content

    async with server.http() as first:
        await first.call("GET /solve?pos=")
    start, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.gather(*(ask(random.Random(seed)) for seed in range(32)))
    rate = statuses[200] / (time.perf_counter() - start)
    cpu = server.cpu_seconds() - cpu
    for moves, content in answers.items():
        scores = [100 if score is None else score for score in claimeven.analyze(moves).scores]
        if json.loads(content) != {"pos": moves, "score": scores}:
            raise RuntimeError(f"a wrong answer: {content.decode()}")
    return report(
        rate >= 2000,
        f"/solve in the book: {rate:,.0f} answers a second (at least 2,000), "
        f"{1e6 * cpu / statuses.total():.0f} µs of CPU each; by status {dict(statuses)}",
    )


async def measure_memory(server: Server, rounds: int) -> bool:
    """Each round has new rooms, sockets, positions and client addresses, and 25 requests."""
    positions = iter(book_positions(10 * rounds * 12))

    async def work(numbers: Iterator[int]) -> None:
        for number in numbers:
            async with new_game(server) as game, server.http() as http:
                for ply in range(6):
                    await game.play(ply)
                client = f"X-Forwarded-For: 2001:db8:{number >> 16:x}:{number & 65535:x}::1\r\n"
                for route in ["/solve"] * 11 + ["/api/move"]:
                    await http.send(f"GET {route}?level=1&pos={next(positions)}", None, client)
                for route in ("/api/rooms", f"/api/rooms/{number}", f"/solve?pos=0{number}"):
                    await http.send(f"GET {route}", None, client)

    sizes = []
    for numbers in (iter(range(rounds)), iter(range(rounds, 10 * rounds))):
        await asyncio.gather(*(work(numbers) for _ in range(8)))
        sizes.append(server.mebibytes())
    return report(
        sizes[1] <= 1.05 * sizes[0],
        f"memory: {sizes[0]:.1f} MiB after {25 * rounds:,} requests, "
        f"{sizes[1]:.1f} MiB after {250 * rounds:,} (at most 5% more)",
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--only", choices=["games", "solve", "memory"], help="one part")
    add("--games", type=int, default=500, help="games at once")
    add("--seconds", type=int, default=30, help="of games, up to 42; /solve gets a third")
    add("--searchers", type=int, default=SEARCHERS, help="clients that ask for hard searches")
    add("--rounds", type=int, default=400, help="of 25 requests, before memory is first read")
    add("--folder", type=Path, default=Path(), help="the database goes on this folder's disk")
    options = parser.parse_args()
    if not 3 <= options.seconds <= len(DRAWN_GAME):
        parser.error(f"--seconds must be 3 to {len(DRAWN_GAME)}")

    parts: dict[str, Any] = {
        "games": lambda s: measure_games(s, options.games, options.seconds, options.searchers),
        "solve": lambda s: measure_solving(s, options.seconds // 3),
        "memory": lambda s: measure_memory(s, options.rounds),
    }
    results = []
    for name in [options.only] if options.only else parts:
        # A room takes memory until it expires.
        with started(options.folder, *["--idle-seconds", "2"] * (name == "memory")) as server:
            try:
                results.append(
                    uvloop.run(asyncio.wait_for(parts[name](server), MOST_SECONDS_A_PART))
                )
            except asyncio.TimeoutError:
                results.append(report(False, f"{name}: not done in {MOST_SECONDS_A_PART} s"))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
