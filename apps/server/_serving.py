"""Runs the application under uvicorn."""

import contextlib
import gc
import socket
import sys
from pathlib import Path

import uvicorn

from claimeven.server._app import make_app
from claimeven.server._connection import limited_connection
from claimeven.server._limits import MOST_BODY_BYTES, Limits
from claimeven.server._store import Store

_PING_SECONDS = 10

# The database, the page's files, and the connections that are open only to be refused.
_SPARE_FILES = 1024


def _allow_files(count: int) -> None:
    """Many systems start a process with room for only 256 or 1,024 connections."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < count:
        with contextlib.suppress(OSError, ValueError):
            most = count if hard == resource.RLIM_INFINITY else min(count, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise OSError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # asyncio sets TCP_NODELAY only where the protocol is named, and create_server leaves it at 0.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def serve(
    host: str, port: int, data: Path, site: Path | None, proxies: list[str], limits: Limits
) -> None:
    """Raises OSError if the address or the data cannot be used."""
    _allow_files(limits.max_connections + _SPARE_FILES)
    with _listen(host, port) as listener, contextlib.closing(Store(data)) as store:
        config = uvicorn.Config(
            make_app(store, site, limits),
            http=limited_connection(limits),
            ws="websockets-sansio",
            ws_max_size=MOST_BODY_BYTES,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,
            lifespan="on",
            forwarded_allow_ips=proxies,
            server_header=False,
            timeout_keep_alive=round(limits.request_seconds) + 1,
            timeout_graceful_shutdown=2,
            # A path holds a room's id, which is its invitation.
            access_log=False,
            log_level="warning",
        )
        config.load()
        # A full collection would walk all that was imported, while every game waits.
        gc.freeze()
        address = f"[{host}]" if ":" in host else host
        print(f"Listening on http://{address}:{listener.getsockname()[1]}")
        print(f"Rooms are kept in {data}. The page is {site or 'not built'}.", flush=True)
        uvicorn.Server(config).run([listener])
