"""A room as a value, and what its players may do with it. A repeat gives back the same room."""

import hashlib
import hmac
import math
import secrets
import time
from dataclasses import dataclass, field, replace
from typing import Literal

from claimeven import Position
from claimeven.server._refusal import Refusal

Seat = Literal["host", "guest"]
Side = Literal["first", "second"]
Status = Literal["waiting", "playing", "finished"]
Result = Literal["unfinished", "first_player_won", "second_player_won", "draw"]

SEATS: tuple[Seat, Seat] = ("host", "guest")

_PLIES_TO_ABORT = 2  # Until both have moved.


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> bytes:
    """A token is some 256 random bits, so it needs neither a salt nor a slow hash."""
    return hashlib.sha256(token.encode()).digest()


def side_to_move(ply: int) -> Side:
    return "second" if ply % 2 else "first"


def result_of(position: Position) -> Result:
    if position.winner is None:
        return "draw" if position.is_over else "unfinished"
    return "first_player_won" if position.winner == 1 else "second_player_won"


def _other(seat: Seat) -> Seat:
    return "guest" if seat == "host" else "host"


@dataclass(frozen=True, slots=True)
class Player:
    name: str | None
    token_digest: bytes


@dataclass(frozen=True, slots=True, kw_only=True)
class Room:
    id: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    version: int = 1
    changed: float = field(default_factory=time.time)
    public: bool
    host: Player
    guest: Player | None = None
    game: int = 1
    first: Seat
    moves: tuple[int, ...] = ()  # Columns from 0.
    position: Position
    resigned: Seat | None = None
    abandoned: Seat | None = None  # Who was away when the other claimed the win.
    aborted: bool = False
    wants_rematch: Seat | None = None

    @property
    def status(self) -> Status:
        if self.guest is None:
            return "waiting"
        stopped = self.resigned or self.abandoned or self.aborted
        return "finished" if stopped or self.position.is_over else "playing"

    @property
    def result(self) -> Result:
        loser = self.resigned or self.abandoned
        if loser is None:
            return result_of(self.position)
        return "second_player_won" if loser == self.first else "first_player_won"

    @property
    def awaited(self) -> Seat | None:
        """Who is to move, in a game that is too far on to be aborted."""
        if self.status != "playing" or len(self.moves) < _PLIES_TO_ABORT:
            return None
        return _other(self.first) if len(self.moves) % 2 else self.first

    def side(self, seat: Seat) -> Side:
        return "first" if seat == self.first else "second"

    def find_seat(self, token: str) -> Seat | None:
        given = digest(token)
        if hmac.compare_digest(given, self.host.token_digest):
            return "host"
        if self.guest and hmac.compare_digest(given, self.guest.token_digest):
            return "guest"
        return None

    def seat(self, token: str) -> Seat:
        seat = self.find_seat(token)
        if seat is None:
            raise Refusal(403, "wrong_token", "the token is not of a seat in this room")
        return seat

    def join(self, guest: Player) -> "Room":
        if self.guest is not None:
            raise Refusal(409, "room_full", "both seats are taken, but you may watch")
        return replace(self, guest=guest)

    def play(self, seat: Seat, column: int, ply: int, game: int | None) -> "Room":
        self._check_game(game)
        own = side_to_move(ply) == self.side(seat)
        if own and self.moves[ply : ply + 1] == (column,):
            return self
        self._check_playing()
        if ply != len(self.moves):
            raise Refusal(409, "wrong_ply", f"the game is at ply {len(self.moves)}, not {ply}")
        if not own:
            raise Refusal(409, "not_your_turn", "it is not your turn")
        return replace(self, moves=(*self.moves, column), position=self.position.play(column))

    def resign(self, seat: Seat, game: int | None) -> "Room":
        self._check_game(game)
        if self.resigned == seat:
            return self
        self._check_playing()
        return replace(self, resigned=seat)

    def abort(self, game: int | None) -> "Room":
        self._check_game(game)
        if self.aborted:
            return self
        self._check_playing()
        if self.awaited:
            raise Refusal(409, "too_late", "both players have moved, so the game cannot be aborted")
        return replace(self, aborted=True)

    def claim(self, seat: Seat, game: int | None, wait: float | None) -> "Room":
        """`wait` is what the awaited player has left, and None if they are present."""
        self._check_game(game)
        if self.abandoned == _other(seat):
            return self
        self._check_playing()
        if self.awaited is None:
            cause = "both players must have moved; until then the game can be aborted"
        elif self.awaited == seat:
            cause = "it is your turn"
        elif wait is None:
            cause = "your opponent is here"
        elif wait > 0:
            cause = f"your opponent has {math.ceil(wait)} s more to return"
        else:
            return replace(self, abandoned=self.awaited)
        raise Refusal(409, "cannot_claim", cause)

    def ask_rematch(self, seat: Seat, game: int | None) -> "Room":
        if game is not None and game < self.game:
            return self
        self._check_game(game)
        if self.status != "finished":
            raise Refusal(409, "game_not_over", "the game is not over")
        if self.wants_rematch is None:
            return replace(self, wants_rematch=seat)
        if self.wants_rematch == seat:
            return self
        return replace(
            self,
            game=self.game + 1,
            first=_other(self.first),
            moves=(),
            position=Position(rules=self.position.rules),
            resigned=None,
            abandoned=None,
            aborted=False,
            wants_rematch=None,
        )

    def _check_game(self, game: int | None) -> None:
        if game is not None and game != self.game:
            raise Refusal(409, "wrong_game", f"the room is at game {self.game}, not {game}")

    def _check_playing(self) -> None:
        if self.status == "waiting":
            raise Refusal(409, "not_started", "the second player has not joined yet")
        if self.status == "finished":
            raise Refusal(409, "game_over", "the game is over")
