"""A bounded queue of searches, which run off the event loop and give way to it."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.requests import ClientDisconnect

from claimeven import Solver, _core
from claimeven.server._clients import Client, Quota
from claimeven.server._limits import Limits
from claimeven.server._refusal import Refusal

_Answer = TypeVar("_Answer")

_NICENESS = 10


def _give_way() -> None:
    # Elsewhere, niceness belongs to the whole process.
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)


class Searches:
    def __init__(self, limits: Limits) -> None:
        self._quota = Quota("searches", limits.max_searches, limits.client_searches)
        self._most_wait = limits.max_seconds
        # More threads than cores, so that a short search need not wait for the end of a long one.
        threads = 2 * _core.default_threads()
        self._threads = ThreadPoolExecutor(threads, "search", _give_way)
        self._turns = asyncio.Semaphore(threads)
        self._solver = Solver(threads=1)

    async def run(
        self, client: Client, search: Callable[[Solver], _Answer], gone: asyncio.Future[None]
    ) -> _Answer:
        """`search` must limit its own time. It ends early once the client is `gone`."""
        with self._quota.held(client):
            await self._take_turn(gone)
            try:
                cancel = _core.Cancel()
                gone.add_done_callback(lambda _: cancel.set())
                job = self._threads.submit(cancel.call, lambda: search(self._solver))
                return await asyncio.wrap_future(job)
            finally:
                self._turns.release()

    async def _take_turn(self, gone: asyncio.Future[None]) -> None:
        turn = asyncio.create_task(self._turns.acquire())
        try:
            await asyncio.wait(
                (turn, gone), timeout=self._most_wait, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            missed = turn.cancel()
        if missed and gone.done():
            raise ClientDisconnect
        if missed:
            detail = f"the search had no turn within {self._most_wait:g} s"
            raise Refusal(503, "too_many_searches", detail)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
