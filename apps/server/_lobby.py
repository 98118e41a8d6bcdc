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
from claimeven.server._room import SEATS, Room, Seat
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
    def __init__(
        self, room: Room, maker: Client | None, on_news: Callable[["LiveRoom"], None]
    ) -> None:
        self.room = room
        self.maker = maker
        self.closed = False
        self.changing = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self._on_news = on_news
        self._json: bytes | None = None
        self._changed_at = time.monotonic()
        self._left_at: dict[Seat | None, float] = {}

    def present(self) -> set[Seat | None]:
        return {listener.seat for listener in self.listeners}

    def seconds_away(self, seat: Seat) -> float | None:
        """Since the player left, the room changed or the server started, whichever came last."""
        since = max(self._changed_at, self._left_at.get(seat, self._changed_at))
        return None if seat in self.present() else time.monotonic() - since

    def state(self) -> RoomState:
        return state_of(self.room, self.present())

    def json(self) -> bytes:
        self._json = self._json or to_json(self.state())
        return self._json

    def become(self, room: Room) -> None:
        self.room = room
        self._changed_at = time.monotonic()
        self.announce()

    def announce(self) -> None:
        self._json = None
        self._on_news(self)
        for listener in self.listeners:
            listener.news.set()

    def seat_listener(self, listener: Listener, seat: Seat | None) -> None:
        if listener.seat != seat:
            self._left_at[listener.seat] = time.monotonic()
            listener.seat = seat
            self.announce()


class Lobby:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self._idle_seconds = limits.idle_seconds
        self._claim_seconds = limits.claim_seconds
        self._quota = Quota("rooms", limits.max_rooms, limits.client_rooms)
        self._rooms: dict[str, LiveRoom] = {}
        self._listed: set[LiveRoom] = set()
        self._playing: set[tuple[LiveRoom, Seat]] = set()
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
        shown = heapq.nlargest(MOST_LISTED_ROOMS, rooms, key=lambda live: live.room.changed)
        states = [live.state() for live in shown]
        return {"playing": len(self._playing), "count": len(rooms), "rooms": states}

    def claim_wait(self, live: LiveRoom) -> float | None:
        """The seconds that the player to move has left to return. None unless one is away."""
        awaited = live.room.awaited
        away = None if awaited is None else live.seconds_away(awaited)
        return None if away is None else max(0, self._claim_seconds - away)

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
            live.become(room)

    async def close(self, live: LiveRoom, condition: Callable[[Room], bool]) -> bool:
        """Closes the room if the condition holds when its turn comes."""
        async with live.changing:
            if not live.closed and condition(live.room):
                await self._store.delete(live.room)
                live.closed = True
                del self._rooms[live.room.id]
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
        live = self._rooms[room.id] = LiveRoom(room, maker, self._recount)
        return live

    def _recount(self, live: LiveRoom) -> None:
        """Keeps the listing up to date, so that asking for it need not look at every room."""
        status, present = "closed" if live.closed else live.room.status, live.present()
        listed = status == "waiting" and live.room.public and "host" in present
        (self._listed.add if listed else self._listed.discard)(live)
        for seat in SEATS:
            plays = status == "playing" and seat in present
            (self._playing.add if plays else self._playing.discard)((live, seat))
