"""The columns that `label` adds to each piece of a table, here or on a cluster."""

import contextlib
import functools
import json
import pickle
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from claimeven import _core
from claimeven._batch import NO_SCORE
from claimeven._core import Rules
from claimeven._input import is_game, is_rounded, items_of
from claimeven._layouts import First, Layout
from claimeven._solver import Solver, shared
from claimeven._tables.files import Source

_UNFINISHED = "unfinished: the limit was met"
_WORKER_TABLE_MIB = 128
_TASKS_PER_THREAD = 8


class Labels(NamedTuple):
    columns: dict[str, Any]
    bad: int
    unfinished: int


def _is_blank(cell: object) -> bool:
    return isinstance(cell, str | bytes) and not cell.strip()


def changes_as_text(kind: Any) -> bool:
    """Whether positions of this Arrow type need Labeller.as_text."""
    return bool(pa.types.is_nested(kind) or kind in (pa.float16(), pa.float32()))


@dataclass(frozen=True)
class Labeller:
    every_move: bool
    weak: bool
    time_limit: float | None
    nodes: int | None
    layout: Layout | None
    zero_based: bool
    rules: Rules | None
    first: First

    def labels(self, cells: list[Any], solver: Solver = shared) -> Labels:
        """A cell without text is a missing position, and not the empty board."""
        positions: list[Any] = [None if _is_blank(cell) else cell for cell in cells]
        errors: dict[int, str] = {}
        options: dict[str, Any] = {
            "weak": self.weak,
            "time_limit": self.time_limit,
            "nodes": self.nodes,
            "layout": self.layout,
            "zero_based": self.zero_based,
            "rules": self.rules,
            "first": self.first,
            "progress": False,
            "on_error": lambda row, error: errors.__setitem__(row, str(error)),
        }
        if self.every_move:
            analysis = solver.analyze_many(positions, **options)
            scores = {"score": analysis.score}
            scores |= {f"score_{number}": one for number, one in enumerate(analysis.scores.T, 1)}
        else:
            scores = {"score": solver.solve_many(positions, **options)}
        columns = {name: pa.array(one, mask=one == NO_SCORE) for name, one in scores.items()}
        causes = [
            errors.get(row, _UNFINISHED) if score == NO_SCORE else None
            for row, score in enumerate(scores["score"].tolist())
        ]
        columns["error"] = pa.array(causes, pa.string())
        return Labels(columns, len(errors), columns["score"].null_count - len(errors))

    def as_text(self, cell: Any) -> str | None:
        """A cell for a file of text, from which it must not come back as another position."""
        if isinstance(cell, float | np.floating):
            if np.isnan(cell):
                return None
            return np.format_float_scientific(cell) if is_rounded(cell) else str(cell)
        if not isinstance(cell, list):
            return None if cell is None else str(cell)
        if not is_game(cell, self.layout, self.rules):
            return json.dumps(cell, default=str)
        # In text, [3, 3, 4, 2] counts from 1. Letters mean the same however digits are counted.
        try:
            columns = _core.read_game(cell, False, self.rules)
        except (TypeError, ValueError):
            return f"not a game: {cell}"
        if self.zero_based:
            return "".join(chr(ord("a") + column) for column in columns) or "start"
        return _core.write_game(columns, False, self.rules) or "start"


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

    for number, (piece, positions) in enumerate(table.pieces()):
        # Packed, as Dask's scheduler keeps the last thousand tasks that it sent to each worker.
        packed = zlib.compress(pickle.dumps(list(items_of(positions))), 1)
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
    return ((piece, labeller.labels(list(items_of(cells)))) for piece, cells in table.pieces())
