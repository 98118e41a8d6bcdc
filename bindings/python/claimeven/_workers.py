"""Dask's workers and their memory.

Dask pauses a worker that nears its limit. It moves neither that worker's table nor the tasks that
wait for its threads, so both are left to us.
"""

import contextlib
import uuid
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

import distributed

_Name = TypeVar("_Name", bound=Hashable)

_PATIENCE_SECONDS = 1


def table_mib(most: int) -> int:
    """On a worker: half of what it may still take before Dask pauses it, up to `most`."""
    worker = distributed.get_worker()
    limits = worker.memory_manager
    if not limits.memory_limit:
        return most
    ceiling = limits.memory_limit * (limits.memory_pause_fraction or 0.8)
    room = int(ceiling - worker.monitor.get_process_memory()) >> 20
    return max(1, min(most, room // 2))


def roll_call(cluster: Any) -> tuple[dict[str, int], list[str]]:
    """The threads of each worker that takes tasks, and the workers that do not."""
    # Client.scheduler_info may answer from a cache, and with only some of the workers.
    workers = cluster.sync(cluster.scheduler.identity)["workers"]
    running = {name: one["nthreads"] for name, one in workers.items() if one["status"] == "running"}
    return running, [name for name in workers if name not in running]


class Tasks(Generic[_Name]):
    """Tasks under way, each under a name of the caller's."""

    def __init__(self, cluster: Any, kind: str) -> None:
        self._cluster, self._kind = cluster, kind
        self._started: dict[_Name, tuple[Callable[[], Any], Any]] = {}

    def names(self) -> list[_Name]:
        """Oldest first."""
        return list(self._started)

    def start(self, name: _Name, task: Callable[[], Any]) -> None:
        # Dask would read strings among a task's arguments as keys, so the task holds them itself.
        self._started[name] = task, self._cluster.submit(task, key=f"{self._kind}-{uuid.uuid4()}")

    def take_one_of(self, names: list[_Name]) -> tuple[_Name, Any]:
        """Waits until one is done, and gives its name and its result."""
        while True:
            futures = {name: self._started[name][1] for name in names}
            name = max(futures, key=lambda name: futures[name].done())
            with contextlib.suppress(distributed.TimeoutError):
                result = futures[name].result(timeout=_PATIENCE_SECONDS)
                del self._started[name]
                return name, result
            self._restart_the_stuck()

    def _restart_the_stuck(self) -> None:
        if paused := roll_call(self._cluster)[1]:
            held = self._cluster.processing()
            stuck = {key for worker in paused for key in held.get(worker, ())}
            for name, (task, future) in list(self._started.items()):
                if future.key in stuck:
                    future.cancel()
                    self.start(name, task)
