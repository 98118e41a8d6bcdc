"""Answers the two commonest requests, in their usual form, without FastAPI.

Its routing and argument handling cost more than all the rest of such a request. A shortcut only
ever succeeds. Whatever it cannot answer has changed nothing, and goes on to the ordinary route.
"""

import re

from starlette.types import ASGIApp, Receive, Scope, Send

from claimeven import Position, Solver
from claimeven.server._guard import body_of
from claimeven.server._lobby import Lobby
from claimeven.server._refusal import Refusal
from claimeven.server._room_forms import Move
from claimeven.server._solver_routes import pons_report

_PLAIN_MOVES = re.compile(rb"pos=([1-7]{0,42})")
_MOVES_PATH = re.compile(r"/api/rooms/([^/]+)/moves")


class Shortcuts:
    def __init__(self, app: ASGIApp, lobby: Lobby) -> None:
        self._app = app
        self._lobby = lobby
        # Apart from the solver of the searches, so that the event loop never waits for their locks.
        self._book = Solver(memory_mib=1, threads=1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        method = scope.get("method")
        try:
            if method == "GET" and scope["path"] == "/solve":
                answer = self._look_up(scope["query_string"])
            elif method == "POST" and (path := _MOVES_PATH.fullmatch(scope["path"])):
                answer = await self._play(path[1], scope)
        except (Refusal, ValueError):
            pass
        if answer is None:
            await self._app(scope, receive, send)
            return
        headers = [(b"content-length", b"%d" % len(answer)), (b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": answer})

    def _look_up(self, query: bytes) -> bytes | None:
        """What is known without a search, which therefore needs no place in the queue."""
        plain = _PLAIN_MOVES.fullmatch(query)
        if plain is None:
            return None
        moves = plain[1].decode()
        result = self._book.search(Position(moves), every_move=True, nodes=0)
        return pons_report(moves, result) if result.complete else None

    async def _play(self, room: str, scope: Scope) -> bytes | None:
        header = next((value for name, value in scope["headers"] if name == b"authorization"), b"")
        scheme, _, token = header.decode().partition(" ")
        if scheme != "Bearer":
            return None
        move = Move.model_validate_json(body_of(scope))
        live = self._lobby.find(room)
        seat = live.room.seat(token)
        await self._lobby.change(live, lambda now: move.apply(now, seat))
        return live.json()
