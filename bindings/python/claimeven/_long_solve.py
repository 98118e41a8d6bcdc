"""One position on a Dask cluster. C++ decides on the jobs; this only carries them about."""

import concurrent.futures
import contextlib
import functools
import os
import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import distributed

from claimeven import _core
from claimeven._core import Position, Rules
from claimeven._errors import whole_number
from claimeven._input import PositionLike, as_position
from claimeven._layouts import First, Reading
from claimeven._progress import Bar
from claimeven._results import Bounds, Score
from claimeven._workers import roll_call, table_mib

_ROLL_CALL_SECONDS = 0.25


@dataclass(frozen=True)
class SolveProgress:
    """How far a solve has come. The counts include those of its checkpoint."""

    score: Bounds
    nodes: int
    jobs: int


@dataclass(frozen=True)
class _Plan:
    name: str
    root: Position
    memory_mib: int
    job_nodes: int


@dataclass
class _Seat:
    """A worker's table. It has only one, so a client that dies leaves no more than that behind."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    plan_name: str = ""
    runner: _core.JobRunner | None = None
    ended: str = ""  # The name of a plan whose cancelled turn may still arrive.


_seats: dict[str, _Seat] = {}


def _take_turn(
    plan: _Plan, threads: int, fresh: bool, news: bytes, job: tuple[Position, int, int | None]
) -> bytes | None:
    """On a worker. None if it has lost its table, and so needs all records again."""
    seat = _seats.setdefault(distributed.get_worker().address, _Seat())
    with seat.lock:
        if fresh and seat.ended != plan.name:
            seat.runner = None
            memory_mib = table_mib(plan.memory_mib)
            seat.runner = _core.JobRunner(plan.root, memory_mib, threads, plan.job_nodes)
            seat.plan_name = plan.name
        if seat.runner is None or seat.plan_name != plan.name:
            return None
        return seat.runner.run(news, *job)


def _leave(plan_name: str, dask_worker: Any, for_good: bool = True) -> None:
    """The table goes with the seat, once any turn that still runs has ended."""
    seat = _seats.get(dask_worker.address)
    if seat is None or seat.plan_name in ("", plan_name):
        _seats[dask_worker.address] = _Seat(ended=plan_name if for_good else "")


class _Crew:
    """The workers of one solve, each with at most one turn under way."""

    def __init__(self, cluster: Any, plan: _Plan, dispatcher: _core.Dispatcher) -> None:
        self._cluster, self._plan, self._dispatcher = cluster, plan, dispatcher
        self._threads: dict[str, int] = {}
        self._next_roll_call = 0.0
        self._turns: dict[str, Any] = {}
        self._ended: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._log: list[tuple[str, bytes]] = []  # Each author, with its records.
        self._heard: dict[str, int] = {}  # How much of the log each worker has.

    def add(self, records: bytes, author: str = "") -> None:
        self._dispatcher.absorb(records)
        self._log.append((author, records))

    def start_turns(self) -> None:
        if time.monotonic() >= self._next_roll_call:
            self._call_the_roll()
        for worker, threads in self._threads.items():
            if worker not in self._turns and (job := self._dispatcher.assign(worker)):
                heard = self._heard.get(worker)
                news = b"".join(
                    records
                    for author, records in self._log[heard or 0 :]
                    if heard is None or author != worker
                )
                self._heard[worker] = len(self._log)
                task = functools.partial(_take_turn, self._plan, threads, heard is None, news, job)
                turn = self._cluster.submit(task, key=f"solve-{uuid.uuid4()}", workers=[worker])
                self._turns[worker] = turn
                turn.add_done_callback(self._ended.put)

    def end_a_turn(self) -> bytes:
        """Its records; none if no turn ends before the next roll call."""
        try:
            turn = self._ended.get(timeout=_ROLL_CALL_SECONDS)
        except queue.Empty:
            return b""
        worker = next((name for name, own in self._turns.items() if own is turn), None)
        if worker is None:
            return b""
        try:
            records: bytes | None = self._result(worker, turn)
        except concurrent.futures.CancelledError:
            records = None
        if records is None:
            self._dismiss(worker)
            return b""
        del self._turns[worker]
        self.add(records, worker)
        return records

    def close(self) -> None:
        # A cluster that is gone holds nothing, and its error would hide the first one.
        with contextlib.suppress(OSError, RuntimeError):
            for worker in list(self._turns):
                self._dismiss(worker)
            self._cluster.run(_leave, self._plan.name, on_error="ignore")

    def _result(self, worker: str, turn: Any) -> Any:
        """A worker that dies with its result would be awaited for ever, as no other may redo it."""
        while worker in self._threads:
            with contextlib.suppress(distributed.TimeoutError):
                return turn.result(timeout=1)
            self._call_the_roll()
        return None

    def _call_the_roll(self) -> None:
        present, paused = roll_call(self._cluster)
        for worker in self._threads.keys() - present.keys():
            self._dismiss(worker)
            if worker in paused:
                # Without its table it may go on, and then gets one that fits.
                free = functools.partial(_leave, self._plan.name, for_good=False)
                self._cluster.run(free, workers=[worker], on_error="ignore")
        self._threads = present
        self._next_roll_call = time.monotonic() + _ROLL_CALL_SECONDS

    def _dismiss(self, worker: str) -> None:
        self._dispatcher.release(worker)
        self._heard.pop(worker, None)
        if (turn := self._turns.pop(worker, None)) is not None:
            turn.cancel()


@contextlib.contextmanager
def _reporter(
    progress: bool | Callable[[SolveProgress], object] | None,
) -> Iterator[Callable[[SolveProgress], object]]:
    if callable(progress):
        yield progress
        return
    with contextlib.closing(Bar(progress, unit=" nodes", unit_scale=True)) as bar:

        def report(now: SolveProgress) -> None:
            lower, upper = now.score
            bar.show(now.nodes, note=f"score {lower} to {upper}, {now.jobs} jobs done")

        yield report


def solve(
    position: PositionLike,
    *,
    checkpoint: str | os.PathLike[str] | None = None,
    weak: bool = False,
    client: Any = None,
    memory_mib: int = 1024,
    job_nodes: int = _core.default_job_nodes,
    progress: bool | Callable[[SolveProgress], object] | None = None,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
) -> Score:
    """The exact score for the side to move; with `weak`, only 1, 0 or -1.

    `checkpoint` is the file of `claimeven solve --checkpoint`, and the same call resumes from it.
    A file that another run is using is refused.
    Each worker uses all its threads, and a table of up to `memory_mib`, or less if its memory limit
    is near. Workers may come, go and be paused; while none is running, this waits.
    """
    plan = _Plan(
        str(uuid.uuid4()),
        as_position(position, Reading(zero_based, rules, first, bottom_first)),
        whole_number("memory_mib", memory_mib, 1, 262144),
        whole_number("job_nodes", job_nodes, 1, _core.most_job_nodes),
    )
    dispatcher = _core.Dispatcher(plan.root, bool(weak))
    crew = _Crew(client or distributed.get_client(), plan, dispatcher)
    with contextlib.ExitStack() as stack:
        journal = None if checkpoint is None else _core.Journal(os.fsencode(checkpoint), plan.root)
        if journal is not None:
            stack.callback(journal.close)
            crew.add(journal.take_records())
        stack.callback(crew.close)
        report = stack.enter_context(_reporter(progress))
        while not dispatcher.is_done():
            crew.start_turns()
            if records := crew.end_a_turn():
                if journal is not None:
                    journal.append(records)
                lower, upper, nodes, jobs = dispatcher.status()
                report(SolveProgress(Bounds(lower, upper), nodes, jobs))
    score = dispatcher.status()[0]
    return Score((score > 0) - (score < 0) if weak else score)
