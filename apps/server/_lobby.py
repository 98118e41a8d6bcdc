"""The rooms in memory. Each shows only what is already on disk."""

import asyncio
import contextlib
import heapq
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from pydantic_core import to_json

from claimeven.server._clients import Client, Quota
from claimeven.server._limits import MOST_LISTED_ROOMS, Limits
from claimeven.server._refusal import Refusal
from claimeven.server._room import Room, Seat
from claimeven.server._room_forms import RoomState, WaitingRooms, state_of
from claimeven.server._store import Store

_MOST_SECONDS_BETWEEN_SWEEPS = 60


def no_such_room() -> Refusal:
    return Refusal(404, "no_such_room", "there is no such room, or it has expired")


@dataclass(eq=False, slots=True)
class Listener:
    """One socket. A flag in place of a queue means that a slow reader costs no memory."""

    news: asyncio.Event = field(default_factory=asyncio.Event)
    seat: Seat | None = None


class LiveRoom:
    def __init__(self, room: Room, maker: Client | None) -> None:
        self.room = room
        self.maker = maker
        self.closed = False
        self.changing = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self._json: bytes | None = None

    def present(self) -> set[Seat | None]:
        return {listener.seat for listener in self.listeners}

    def state(self) -> RoomState:
        return state_of(self.room, self.present())

    def json(self) -> bytes:
        self._json = self._json or to_json(self.state())
        return self._json

    def announce(self) -> None:
        self._json = None
        for listener in self.listeners:
            listener.news.set()

    def seat_listener(self, listener: Listener, seat: Seat | None) -> None:
        if listener.seat != seat:
            listener.seat = seat
            self.announce()


class Lobby:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._idle_seconds = limits.idle_seconds
        self._quota = Quota("rooms", limits.max_rooms, limits.client_rooms)
        self._rooms: dict[str, LiveRoom] = {}
        self._listed: set[LiveRoom] = set()
        for room in store.load():
            self._quota.take(None)
            self._add(room, None)

    def find(self, room_id: str) -> LiveRoom:
        live = self._rooms.get(room_id)
        if live is None or self._is_idle(live.room):
            raise no_such_room()
        return live

    def waiting(self) -> WaitingRooms:
        rooms = [live for live in self._listed if not self._is_idle(live.room)]
        shown = heapq.nlargest(
            MOST_LISTED_ROOMS,
            rooms,
            key=lambda live: (bool(live.listeners) and "host" in live.present(), live.room.changed),
        )
        return {"count": len(rooms), "rooms": [live.state() for live in shown]}

    async def open(self, room: Room, maker: Client) -> LiveRoom:
        self._quota.take(maker)
        try:
            await self._store.save(room)
        except Refusal:
            self._quota.give_back(maker)
            raise
        return self._add(room, maker)

    async def change(self, live: LiveRoom, action: Callable[[Room], Room]) -> None:
        """Changes of one room take turns, so that each is judged by the outcome of the last."""
        async with live.changing:
            if live.closed:
                raise no_such_room()
            room = action(live.room)
            if room is live.room:
                return
            room = replace(room, version=room.version + 1, changed=time.time())
            await self._store.save(room)
            live.room = room
            self._listed.discard(live)
            live.announce()

    async def close(self, live: LiveRoom, condition: Callable[[Room], bool]) -> bool:
        """Closes the room if the condition holds when its turn comes."""
        async with live.changing:
            if not live.closed and condition(live.room):
                await self._store.delete(live.room)
                live.closed = True
                del self._rooms[live.room.id]
                self._listed.discard(live)
                self._quota.give_back(live.maker)
                live.announce()
            return live.closed

    async def keep_expiring(self) -> None:
        async def expire(live: LiveRoom) -> None:
            with contextlib.suppress(Refusal):  # The next sweep tries again.
                await self.close(live, self._is_idle)

        while True:
            idle = [live for live in self._rooms.values() if self._is_idle(live.room)]
            await asyncio.gather(*map(expire, idle))
            await asyncio.sleep(min(self._idle_seconds / 4, _MOST_SECONDS_BETWEEN_SWEEPS))

    def _is_idle(self, room: Room) -> bool:
        return time.time() - room.changed > self._idle_seconds

    def _add(self, room: Room, maker: Client | None) -> LiveRoom:
        live = self._rooms[room.id] = LiveRoom(room, maker)
        if room.public and room.status == "waiting":
            self._listed.add(live)
        return live
