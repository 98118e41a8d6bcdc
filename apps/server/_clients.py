"""Who is asking, and how much each may have."""

import functools
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from starlette.types import Scope

from claimeven.server._refusal import Refusal

_BURST_SECONDS = 2


class Client(NamedTuple):
    address: str
    shares: int  # How many times a client's limits it gets.

    @property
    def in_words(self) -> str:
        if self.address == "local":
            return "the server's own machine (see --local-clients and --proxy)"
        return "your address"


@functools.lru_cache(maxsize=4096)
def identify(host: str, forwarded: bool, local_shares: int) -> Client:
    """A request that was `forwarded` is a visitor's, even if it names this machine."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return Client("unknown", 1)
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback and not forwarded:
        return Client("local", local_shares)
    # One household has a whole /64.
    return Client(str(address) if address.version == 4 else address.packed[:8].hex(), 1)


def client_of(scope: Scope) -> Client:
    """As the guard has identified it."""
    client: Client = scope["claimeven.client"]
    return client


class Quota:
    """Counts things that are held, against one limit for all and one for each client."""

    def __init__(self, things: str, in_all: int, each: int) -> None:
        self._things = things
        self._in_all = in_all
        self._each = each
        self._total = 0
        self._held: Counter[Client | None] = Counter()

    def take(self, client: Client | None) -> None:
        """None stands for a holder from before a restart, who is never refused."""
        if client is not None:
            self._check(self._total, self._in_all, 503, "the server")
            self._check(self._held[client], self._each * client.shares, 429, client.in_words)
        self._total += 1
        self._held[client] += 1

    def give_back(self, client: Client | None) -> None:
        self._total -= 1
        self._held[client] -= 1
        if not self._held[client]:
            del self._held[client]

    @contextmanager
    def held(self, client: Client) -> Iterator[None]:
        self.take(client)
        try:
            yield
        finally:
            self.give_back(client)

    def _check(self, held: int, most: int, status: int, holder: str) -> None:
        if held >= most:
            detail = f"{holder} is at its limit of {self._things}, {most}"
            raise Refusal(status, f"too_many_{self._things}", detail)


class Rate:
    """A token bucket for each client, kept as the time at which it will be full again."""

    def __init__(self, per_second: float) -> None:
        self._per_second = per_second
        self._full_at: dict[Client, float] = {}
        self._next_sweep = 0.0

    def count(self, client: Client) -> None:
        now = time.monotonic()
        if now > self._next_sweep:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._next_sweep = now + _BURST_SECONDS
        rate = self._per_second * client.shares
        full_at = max(self._full_at.get(client, now), now)
        if full_at - now >= _BURST_SECONDS:
            detail = f"{client.in_words} is at its limit of requests, {rate:g} a second"
            raise Refusal(429, "too_many_requests", detail)
        self._full_at[client] = full_at + 1 / rate
