"""The rooms on disk."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from claimeven import Position, Rules
from claimeven.server._refusal import Refusal
from claimeven.server._room import Player, Room

_log = logging.getLogger("uvicorn.error")

_APPLICATION_ID = int.from_bytes(b"c4rm", "big")

# Step N leads from schema version N to the next.
_STEPS = (
    f"""
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    changed REAL NOT NULL,  -- Seconds since 1970.
    public INTEGER NOT NULL,
    board_columns INTEGER NOT NULL,
    board_rows INTEGER NOT NULL,
    connect INTEGER NOT NULL,
    host_name TEXT,
    host_token_sha256 BLOB NOT NULL,
    guest_name TEXT,
    guest_token_sha256 BLOB,  -- NULL while the room waits.
    game INTEGER NOT NULL,
    first_seat TEXT NOT NULL,  -- 'host' or 'guest', as are the last two unless they are NULL.
    moves TEXT NOT NULL,  -- A JSON list of columns from 1.
    resigned TEXT,
    wants_rematch TEXT
) WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION_ID};
""",
    """
ALTER TABLE rooms ADD COLUMN abandoned TEXT;  -- 'host', 'guest' or NULL.
ALTER TABLE rooms ADD COLUMN aborted INTEGER NOT NULL DEFAULT 0;
""",
)
_SAVE = f"REPLACE INTO rooms VALUES ({', '.join('?' * 18)})"
_DELETE = "DELETE FROM rooms WHERE id = ?"

_Write = tuple[str, Sequence[Any]]


def _to_row(room: Room) -> tuple[Any, ...]:
    guest, rules = room.guest, room.position.rules
    return (
        *(room.id, room.version, room.changed, room.public),
        *(rules.columns, rules.rows, rules.connect),
        *(room.host.name, room.host.token_digest),
        *((guest.name, guest.token_digest) if guest else (None, None)),
        *(room.game, room.first, json.dumps([column + 1 for column in room.moves])),
        *(room.resigned, room.wants_rematch, room.abandoned, room.aborted),
    )


def _from_row(row: sqlite3.Row) -> Room:
    moves = tuple(column - 1 for column in json.loads(row["moves"]))
    rules = Rules(row["board_columns"], row["board_rows"], row["connect"])
    guest_digest = row["guest_token_sha256"]
    return Room(
        id=row["id"],
        version=row["version"],
        changed=float(row["changed"]),
        public=bool(row["public"]),
        host=Player(row["host_name"], row["host_token_sha256"]),
        guest=Player(row["guest_name"], guest_digest) if guest_digest else None,
        game=row["game"],
        first=row["first_seat"],
        moves=moves,
        position=Position.from_moves(moves, rules=rules),
        resigned=row["resigned"],
        abandoned=row["abandoned"],
        aborted=bool(row["aborted"]),
        wants_rematch=row["wants_rematch"],
    )


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's lock is portable and dies with its process. On a file apart, it lets backups in."""
    lock = sqlite3.connect(folder / "lock", timeout=1, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if "locked" in str(error):
            raise OSError("another server is using it") from None
        raise
    return lock


def _prepare(database: sqlite3.Connection) -> None:
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != _APPLICATION_ID:
        raise OSError("it is the database of another program")
    latest = len(_STEPS)
    if tables and not 1 <= version <= latest:
        raise OSError(f"it has schema version {version}, and this release reads 1 to {latest}")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    database.executescript(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"
    )
    if steps := "".join(_STEPS[version if tables else 0 :]):
        database.executescript(f"BEGIN; {steps} PRAGMA user_version = {latest}; COMMIT")


class Store:
    """A write returns once it is on disk. Writes that wait together share one transaction."""

    def __init__(self, folder: Path) -> None:
        """Raises OSError if the folder or its database cannot be used."""
        self._path = folder / "rooms.sqlite"
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(closing(_lock(folder)))
                self._database = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
                opened.enter_context(closing(self._database))
                _prepare(self._database)
            except (OSError, sqlite3.Error) as error:
                raise OSError(f"cannot use {self._path}: {error}") from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "store"))
            self._opened = opened.pop_all()
        self._waiting: list[tuple[_Write, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._failing = False

    def close(self) -> None:
        self._opened.close()

    def load(self) -> Iterator[Room]:
        cursor = self._database.cursor()
        cursor.row_factory = sqlite3.Row
        try:
            for number, row in enumerate(cursor.execute("SELECT * FROM rooms"), 1):
                try:
                    yield _from_row(row)
                except (ValueError, TypeError) as error:
                    _log.warning("%s: leaving out row %d: %s", self._path, number, error)
        except sqlite3.Error as error:
            raise OSError(f"cannot use {self._path}: {error}") from None

    async def save(self, room: Room) -> None:
        await self._write((_SAVE, _to_row(room)))

    async def delete(self, room: Room) -> None:
        await self._write((_DELETE, (room.id,)))

    async def _write(self, write: _Write) -> None:
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        if not await stored:
            raise Refusal(503, "cannot_store", "the server cannot write to its disk just now")

    async def _write_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            success = await loop.run_in_executor(self._thread, self._commit, writes)
            for _, stored in batch:
                if not stored.cancelled():
                    stored.set_result(success)

    def _commit(self, writes: list[_Write]) -> bool:
        try:
            with self._database:
                for statement, values in writes:
                    self._database.execute(statement, values)
        except sqlite3.Error as error:
            # Once only, as the log may be on the same full disk.
            if not self._failing:
                _log.error("%s: refusing changes until they can be stored: %s", self._path, error)
            self._failing = True
        else:
            self._failing = False
        return not self._failing
