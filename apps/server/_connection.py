"""One connection: the limits that hold before there is a request, and offers of an upgrade."""

import asyncio
from http import HTTPStatus

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from claimeven.server._limits import MOST_HEAD_BYTES, Limits
from claimeven.server._refusal import Refusal, head_too_large


class _DecliningUpgrades(HttpToolsProtocol):
    """Answers in HTTP/1.1 a request that offers a protocol other than WebSocket, such as h2c.

    httptools takes any offer as accepted, so it ends the request at its head and skips the body.
    Such a head is therefore parsed again without the offer, before any route has seen it.
    """

    _plain_head = b""

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        unread = memoryview(data)
        while True:
            head, self._plain_head = self._plain_head, b""
            try:
                if head:
                    # After `Connection: close`, the old parser would take no more.
                    self.parser = httptools.HttpRequestParser(self)
                    self.parser.feed_data(head)
                self.parser.feed_data(unread)
            except httptools.HttpParserError:
                self.send_400_response("Invalid HTTP request received.")
            except httptools.HttpParserUpgrade as upgrade:
                if self._plain_head:
                    unread = unread[upgrade.args[0] :]
                    continue
                if self._should_upgrade():
                    self.handle_websocket_upgrade()
            return

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade() and not self._should_upgrade():
            kept = [b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade"]
            if len(kept) < len(self.headers):  # CONNECT is an upgrade with no such header.
                method, version = self.parser.get_method(), self.parser.get_http_version().encode()
                self._plain_head = b"%s %s HTTP/%s\r\n%s\r\n" % (
                    method,
                    self.url,
                    version,
                    b"".join(kept),
                )
                return
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()


class _Connection(_DecliningUpgrades):
    """uvicorn by itself waits for a request for ever, and keeps headers of any length."""

    limits: Limits
    _admitted = False
    _head_bytes = 0  # Of the request that is arriving: all but its body.
    _progressed = False  # Since the last check.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._admitted = len(self.connections) <= self.limits.max_connections
        self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._timer.cancel()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        if not self._admitted:
            most = self.limits.max_connections
            self._refuse(Refusal(503, "too_many_connections", f"all {most} connections are taken"))
            return
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MOST_HEAD_BYTES and not self.transport.is_closing():
            self._refuse(head_too_large())

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._plain_head:
            self._head_bytes = 0
            self._progressed = True
        super().on_message_complete()

    def _check_later(self) -> None:
        self._progressed = False
        self._timer = self.loop.call_later(self.limits.request_seconds, self._check)

    def _check(self) -> None:
        cycle = self.cycle
        answering = cycle is not None and not (cycle.more_body or cycle.response_complete)
        if self._progressed or (answering and not self.flow.write_paused):
            self._check_later()
        else:
            self.transport.abort()

    def _refuse(self, refusal: Refusal) -> None:
        response = refusal.response()
        lines = [
            f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}".encode(),
            *(name + b": " + value for name, value in response.raw_headers),
            b"access-control-allow-origin: *",
            b"connection: close",
        ]
        self.transport.write(b"\r\n".join([*lines, b"", bytes(response.body)]))
        self.transport.close()


def limited_connection(limits: Limits) -> type[asyncio.Protocol]:
    return type("Connection", (_Connection,), {"limits": limits})
