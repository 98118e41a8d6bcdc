"""What the server refuses to go past. Each field of Limits is an option of the command."""

from dataclasses import dataclass, field
from typing import Any

MOST_BODY_BYTES = 4096
MOST_HEAD_BYTES = 16384
MOST_NAME_CHARACTERS = 40
MOST_LISTED_ROOMS = 100


def _limit(default: float, text: str) -> Any:
    return field(default=default, metadata={"help": text})


@dataclass(frozen=True)
class Limits:
    max_rooms: int = _limit(10_000, "rooms")
    max_connections: int = _limit(8000, "open connections, of which half may be WebSockets")
    max_searches: int = _limit(16, "searches that run or wait")
    max_seconds: float = _limit(5, "the time of a search, and of its wait for a turn")
    client_rooms: int = _limit(100, "rooms made by one client")
    client_sockets: int = _limit(40, "one client's WebSockets")
    client_searches: int = _limit(4, "one client's searches that run or wait")
    client_rate: float = _limit(100, "one client's requests and messages a second")
    local_clients: int = _limit(1, "how many clients this machine counts for")
    idle_seconds: float = _limit(86_400, "a room expires after this long without a change")
    claim_seconds: float = _limit(60, "a player who is away for this long on their turn may lose")
    request_seconds: float = _limit(10, "the time that a connection has for sending a request")
