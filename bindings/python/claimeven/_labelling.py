"""The columns that `label` adds to each piece of a table, here or on a cluster."""

import contextlib
import functools
import pickle
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow as pa

from claimeven import _core
from claimeven._batch import NO_SCORE
from claimeven._layouts import Reading
from claimeven._solver import Solver, shared
from claimeven._tables import cells
from claimeven._tables.files import Source

_UNFINISHED = "unfinished: the limit was met"
_WORKER_TABLE_MIB = 128
_TASKS_PER_THREAD = 8


class Labels(NamedTuple):
    columns: dict[str, Any]
    bad: int
    unfinished: int


@dataclass(frozen=True)
class Labeller:
    weak: bool
    every_move: bool
    limits: tuple[float | None, int | None]
    reading: Reading
    evidence: _core.Evidence

    def survey(self, table: Source) -> int:
        """Gathers what the whole table shows of the way in which it was written. Gives its rows."""
        count = 0
        for _, rows in cells.pieces(table):
            self.evidence.add(cells.read(rows, self.reading, {}), count + 1)
            count += len(rows)
        return count

    def labels(self, rows: cells.Rows, solver: Solver = shared) -> Labels:
        errors: dict[int, Exception] = {}
        batch = cells.read(rows, self.reading, errors)
        batch.settle(self.evidence, errors.__setitem__)
        scores = _core.label(
            solver._core, batch, self.weak, self.every_move, *self.limits, lambda *_: None
        )
        columns = {
            f"score_{number}" if number else "score": pa.array(one, mask=one == NO_SCORE)
            for number, one in enumerate(scores.T if self.every_move else scores.T[:1])
        }
        causes = [
            str(errors.get(row, _UNFINISHED)) if score == NO_SCORE else None
            for row, score in enumerate(scores[:, 0].tolist())
        ]
        columns["error"] = pa.array(causes, pa.string())
        return Labels(columns, len(errors), columns["score"].null_count - len(errors))


@functools.cache
def _worker_solver() -> Solver:
    """Dask runs a task on each core, and those of one process share a table."""
    from claimeven._workers import table_mib

    return Solver(table_mib(_WORKER_TABLE_MIB), threads=1)


def _label_on_worker(labeller: Labeller, packed: bytes) -> Labels:
    return labeller.labels(pickle.loads(zlib.decompress(packed)), _worker_solver())


def _on_cluster(table: Source, labeller: Labeller, cluster: Any) -> Iterator[tuple[Any, Labels]]:
    """Enough tasks are under way to keep the cluster busy, and no more, so memory stays bounded."""
    from claimeven._workers import Tasks

    tasks = Tasks[int](cluster, "label")
    waiting: dict[int, Any] = {}

    def oldest() -> tuple[Any, Labels]:
        number, labels = tasks.take_one_of([next(iter(waiting))])
        return waiting.pop(number), labels

    for number, (piece, rows) in enumerate(cells.pieces(table)):
        # Packed, as Dask's scheduler keeps the last thousand tasks that it sent to each worker.
        packed = zlib.compress(pickle.dumps(rows), 1)
        tasks.start(number, functools.partial(_label_on_worker, labeller, packed))
        waiting[number] = piece
        if len(waiting) > _TASKS_PER_THREAD * max(1, sum(cluster.nthreads().values())):
            yield oldest()
    while waiting:
        yield oldest()


def labelled(table: Source, labeller: Labeller, client: Any) -> Iterator[tuple[Any, Labels]]:
    """Each piece with its labels, in order."""
    # A program that has not imported Dask has no client.
    if client is None and "distributed" in sys.modules:
        with contextlib.suppress(ValueError):
            client = sys.modules["distributed"].get_client()
    if client is not None:
        return _on_cluster(table, labeller, client)
    return ((piece, labeller.labels(rows)) for piece, rows in cells.pieces(table))
