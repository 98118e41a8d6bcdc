"""The WebSocket that pushes a room's states, and tells who is present."""

import asyncio
import contextlib

from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from claimeven.server._clients import Quota, Rate, client_of
from claimeven.server._limits import Limits
from claimeven.server._lobby import Listener, LiveRoom, Lobby, no_such_room
from claimeven.server._refusal import Refusal
from claimeven.server._room_forms import Greeting


async def _tell(socket: WebSocket, live: LiveRoom, listener: Listener) -> None:
    while not live.closed:
        listener.news.clear()
        await socket.send_text(live.json().decode())
        await listener.news.wait()
    raise no_such_room()


async def _hear(socket: WebSocket, live: LiveRoom, listener: Listener, rate: Rate) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        rate.count(client_of(socket.scope))
        try:
            token = Greeting.model_validate_json(message.get("text") or "").token
        except ValidationError:
            raise Refusal(422, "bad_request", 'a message is {} or {"token": "..."}') from None
        if token is not None:
            live.seat_listener(listener, live.room.seat(token))
        listener.news.set()
    raise WebSocketDisconnect


async def _converse(socket: WebSocket, live: LiveRoom, rate: Rate) -> None:
    """Ends by raising Refusal or WebSocketDisconnect."""
    listener = Listener()
    live.listeners.add(listener)
    tasks = [
        asyncio.create_task(_tell(socket, live, listener)),
        asyncio.create_task(_hear(socket, live, listener, rate)),
    ]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        live.listeners.remove(listener)
        live.seat_listener(listener, None)


def add_push_route(app: FastAPI, lobby: Lobby, rate: Rate, limits: Limits) -> None:
    # The other half of the connections is left for moves.
    sockets = Quota("connections", limits.max_connections // 2, limits.client_sockets)

    @app.websocket("/api/rooms/{room}/socket")
    async def push(socket: WebSocket, room: str) -> None:
        client = client_of(socket.scope)
        # uvicorn raises RuntimeError on a send after it has dropped a silent peer.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            # A browser learns the cause of a refusal only from a socket that was accepted.
            await socket.accept()
            try:
                rate.count(client)
                with sockets.held(client):
                    await _converse(socket, lobby.find(room), rate)
            except Refusal as refusal:
                await socket.close(refusal.close_code, str(refusal))
