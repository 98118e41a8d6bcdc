"""What every request passes before its route: its client's rate, its size, and common headers."""

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from claimeven.server._clients import Rate, client_of, identify
from claimeven.server._limits import MOST_BODY_BYTES, MOST_HEAD_BYTES
from claimeven.server._refusal import Refusal, head_too_large

_HEADERS = [
    (b"cache-control", b"no-cache"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),  # The page's address may hold an invitation.
]


def _check_body_size(size: int) -> None:
    if size > MOST_BODY_BYTES:
        raise Refusal(413, "too_large", f"the body is over {MOST_BODY_BYTES} bytes")


async def _with_whole_body(scope: Scope, receive: Receive) -> Receive:
    request = Request(scope, receive)
    _check_body_size(int(request.headers.get("content-length", 0)))
    body = b""
    async for chunk in request.stream():
        body += chunk
        _check_body_size(len(body))
    # Every body is JSON, although `curl -d` calls it a form. With no cookies, that is safe.
    others = [header for header in scope["headers"] if header[0] != b"content-type"]
    scope["headers"] = [*others, (b"content-type", b"application/json")]
    scope["claimeven.body"] = body
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def body_of(scope: Scope) -> bytes:
    """Of any request but a GET."""
    body: bytes = scope["claimeven.body"]
    return body


class Guard:
    def __init__(self, app: ASGIApp, rate: Rate, local_shares: int, open_paths: set[str]) -> None:
        """Pages on other origins may read `open_paths`, and their refusals too."""
        self._app = app
        self._rate = rate
        self._local_shares = local_shares
        self._open_paths = open_paths
        self._open = CORSMiddleware(self._admit, allow_origins=["*"], allow_headers=["*"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        host, _ = scope.get("client") or ("", 0)
        forwarded = any(name == b"x-forwarded-for" for name, _ in scope.get("headers", ()))
        scope["claimeven.client"] = identify(host, forwarded, self._local_shares)
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif scope["path"] in self._open_paths:
            await self._open(scope, receive, send)
        else:
            await self._admit(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        try:
            self._rate.count(client_of(scope))
            head = sum(len(name) + len(value) for name, value in scope["headers"])
            if head + len(scope["raw_path"]) + len(scope["query_string"]) > MOST_HEAD_BYTES:
                raise head_too_large()
            if scope["method"] != "GET":
                receive = await _with_whole_body(scope, receive)
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers)
