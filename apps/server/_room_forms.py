"""The JSON that goes into rooms and comes out of them."""

import re
from collections.abc import Container
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from typing_extensions import TypedDict

from claimeven import Error, ErrorCode, _core
from claimeven._results import plain
from claimeven.server._limits import MOST_NAME_CHARACTERS
from claimeven.server._refusal import Refusal
from claimeven.server._room import Player, Result, Room, Seat, Side, Status, side_to_move

_Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True,
        max_length=MOST_NAME_CHARACTERS,
        pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$",
    ),
]

# Unicode's Bidi_Control. They come unseen with pasted names, and older rooms hold them too.
_DIRECTION_CONTROLS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class RulesOptions(_Body):
    columns: int = 7
    rows: int = 6
    connect: int = 4


class Joining(_Body):
    name: _Name | None = None
    token: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{43,128}$")] | None = Field(
        default=None,
        description="A random token of your own making, so that a repeat finds its seat",
    )


class RoomOptions(_Body):
    name: _Name | None = None
    public: bool = False
    first: Literal["host", "guest", "random"] = "host"
    rules: RulesOptions = RulesOptions()


class InGame(_Body):
    game: int | None = Field(
        default=None, ge=1, description="Keeps a late copy out of a later game"
    )


class Move(InGame):
    column: int = Field(description="From 1", examples=[4])
    ply: int = Field(ge=0, description="The number of stones before the move")

    def apply(self, room: Room, seat: Seat) -> Room:
        try:
            return room.play(seat, self.column - 1, self.ply, self.game)
        except Error as error:
            if error.code is not ErrorCode.NO_SUCH_COLUMN:
                raise
            # The library names the index that it was given.
            detail = f"column {self.column} is outside 1 to {room.position.rules.columns}"
            raise Refusal(422, "no_such_column", detail) from None


class Greeting(_Body):
    """A message on a socket."""

    token: str | None = None


class RulesState(TypedDict):
    columns: int
    rows: int
    connect: int


class PlayerState(TypedDict):
    name: str | None
    side: Side
    present: bool
    wants_rematch: bool


class RoomState(TypedDict):
    room: str
    version: int
    status: Status
    public: bool
    rules: RulesState
    game: int
    position: str
    moves: list[int]
    ply: int
    to_move: Side | None
    result: Result
    resigned: Side | None
    abandoned: Side | None
    aborted: bool
    host: PlayerState
    guest: PlayerState | None


class SeatedState(RoomState):
    token: str
    seat: Seat


class ClaimWait(TypedDict):
    seconds: float | None


class WaitingRooms(TypedDict):
    playing: int
    count: int
    rooms: list[RoomState]


def state_of(room: Room, present: Container[Seat | None]) -> RoomState:
    def describe(seat: Seat, player: Player) -> PlayerState:
        return {
            "name": _DIRECTION_CONTROLS.sub("", player.name or "").strip() or None,
            "side": room.side(seat),
            "present": seat in present,
            "wants_rematch": room.wants_rematch == seat,
        }

    status, rules = room.status, room.position.rules
    return {
        "room": room.id,
        "version": room.version,
        "status": status,
        "public": room.public,
        "rules": plain(rules),
        "game": room.game,
        "position": _core.write_game(room.moves, False, rules),
        "moves": [column + 1 for column in room.moves],
        "ply": len(room.moves),
        "to_move": side_to_move(len(room.moves)) if status == "playing" else None,
        "result": room.result,
        "resigned": room.side(room.resigned) if room.resigned else None,
        "abandoned": room.side(room.abandoned) if room.abandoned else None,
        "aborted": room.aborted,
        "host": describe("host", room.host),
        "guest": describe("guest", room.guest) if room.guest else None,
    }
