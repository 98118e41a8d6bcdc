"""The HTTP routes of rooms."""

import secrets
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, FastAPI, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from claimeven import Position, Rules
from claimeven.server._clients import client_of
from claimeven.server._lobby import LiveRoom, Lobby
from claimeven.server._refusal import Refusal
from claimeven.server._room import SEATS, Player, Room, Seat, digest, new_token
from claimeven.server._room_forms import (
    ClaimWait,
    InGame,
    Joining,
    Move,
    RoomOptions,
    RoomState,
    SeatedState,
    WaitingRooms,
)

_Bearer = Annotated[
    HTTPAuthorizationCredentials | None,
    Depends(HTTPBearer(auto_error=False, description="The token of a seat")),
]


def _seat(live: LiveRoom, bearer: _Bearer) -> Seat:
    if bearer is None:
        raise Refusal(401, "no_token", "send the seat's token as 'Authorization: Bearer TOKEN'")
    return live.room.seat(bearer.credentials)


def _state(live: LiveRoom) -> Response:
    return Response(live.json(), media_type="application/json")


def _seated(live: LiveRoom, token: str) -> SeatedState:
    return {**live.state(), "token": token, "seat": live.room.seat(token)}


def add_room_routes(app: FastAPI, lobby: Lobby) -> None:
    async def act(room: str, bearer: _Bearer, action: Callable[[Room, Seat], Room]) -> Response:
        live = lobby.find(room)
        seat = _seat(live, bearer)
        await lobby.change(live, lambda now: action(now, seat))
        return _state(live)

    @app.post("/api/rooms/{room}/moves", tags=["rooms"], response_model=RoomState)
    async def play(room: str, move: Move, bearer: _Bearer) -> Response:
        """A repeated request answers as if it had played, and changes nothing."""
        return await act(room, bearer, move.apply)

    @app.post("/api/rooms", tags=["rooms"])
    async def make_room(request: Request, options: RoomOptions | None = None) -> SeatedState:
        """Gives the host's token. Changes are pushed on the WebSocket /api/rooms/{room}/socket."""
        options = options or RoomOptions()
        token = new_token()
        room = Room(
            public=options.public,
            host=Player(options.name or None, digest(token)),
            first=secrets.choice(SEATS) if options.first == "random" else options.first,
            position=Position(rules=Rules(**dict(options.rules))),
        )
        return _seated(await lobby.open(room, client_of(request.scope)), token)

    @app.get("/api/rooms", tags=["rooms"])
    async def list_rooms() -> WaitingRooms:
        """The public rooms that wait with their host present, the newest first."""
        return lobby.waiting()

    @app.get("/api/rooms/{room}", tags=["rooms"], response_model=RoomState)
    async def read_room(room: str) -> Response:
        return _state(lobby.find(room))

    @app.post("/api/rooms/{room}/join", tags=["rooms"])
    async def join(room: str, bearer: _Bearer, joining: Joining | None = None) -> SeatedState:
        """Takes the second seat. With a token of this room, gives that seat again."""
        live = lobby.find(room)
        if bearer and live.room.find_seat(bearer.credentials):
            return _seated(live, bearer.credentials)
        joining = joining or Joining()
        token = joining.token or new_token()
        guest = Player(joining.name or None, digest(token))
        await lobby.change(live, lambda now: now if now.find_seat(token) else now.join(guest))
        return _seated(live, token)

    @app.post("/api/rooms/{room}/resign", tags=["rooms"], response_model=RoomState)
    async def resign(room: str, bearer: _Bearer, body: InGame | None = None) -> Response:
        return await act(room, bearer, lambda now, seat: now.resign(seat, (body or InGame()).game))

    @app.post("/api/rooms/{room}/abort", tags=["rooms"], response_model=RoomState)
    async def abort(room: str, bearer: _Bearer, body: InGame | None = None) -> Response:
        """Ends the game without a result, before both players have moved."""
        return await act(room, bearer, lambda now, _: now.abort((body or InGame()).game))

    @app.get("/api/rooms/{room}/claim", tags=["rooms"])
    async def read_claim_wait(room: str) -> ClaimWait:
        """The time until the win can be claimed; null unless the player to move is away."""
        return {"seconds": lobby.claim_wait(lobby.find(room))}

    @app.post("/api/rooms/{room}/claim", tags=["rooms"], response_model=RoomState)
    async def claim(room: str, bearer: _Bearer, body: InGame | None = None) -> Response:
        """Wins the game, once the opponent has been away on their turn for long enough."""
        live, game = lobby.find(room), (body or InGame()).game
        return await act(
            room, bearer, lambda now, own: now.claim(own, game, lobby.claim_wait(live))
        )

    @app.post("/api/rooms/{room}/rematch", tags=["rooms"], response_model=RoomState)
    async def ask_rematch(room: str, bearer: _Bearer, body: InGame | None = None) -> Response:
        """Once both players have asked, the next game starts with the sides swapped."""
        game = (body or InGame()).game
        return await act(room, bearer, lambda now, seat: now.ask_rematch(seat, game))

    @app.delete("/api/rooms/{room}", tags=["rooms"], status_code=204)
    async def close_room(room: str, bearer: _Bearer) -> None:
        """Closes a room that still waits."""
        live = lobby.find(room)
        _seat(live, bearer)
        if not await lobby.close(live, lambda now: now.status == "waiting"):
            raise Refusal(409, "room_full", "a second player has joined, so the room stays open")
