"""The columns that `label` adds to a piece of a table."""

import functools
import json
import pickle
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from claimeven import _core
from claimeven._batch import NO_SCORE
from claimeven._core import Rules
from claimeven._input import is_game, is_rounded
from claimeven._layouts import Layout
from claimeven._solver import Solver


@functools.cache
def _worker_solver() -> Solver:
    """Dask runs a task on each core, and those of one process share a table."""
    return Solver(threads=1)


def _is_blank(cell: object) -> bool:
    return isinstance(cell, str | bytes) and not cell.strip()


def changes_as_text(kind: Any) -> bool:
    """Whether positions of this Arrow type need Labeller.as_text."""
    return bool(pa.types.is_nested(kind) or kind in (pa.float16(), pa.float32()))


@dataclass(frozen=True)
class Labeller:
    every_move: bool
    weak: bool
    layout: Layout | None
    zero_based: bool
    rules: Rules | None
    first: str | None

    def labels(self, cells: Iterable[Any]) -> dict[str, Any]:
        """A cell without text is a missing position, and not the empty board."""
        positions: list[Any] = [None if _is_blank(cell) else cell for cell in cells]
        errors: list[str | None] = [None] * len(positions)
        options: dict[str, Any] = {
            "weak": self.weak,
            "layout": self.layout,
            "zero_based": self.zero_based,
            "rules": self.rules,
            "first": self.first,
            "progress": False,
            "on_error": lambda row, error: errors.__setitem__(row, str(error)),
        }
        if self.every_move:
            analysis = _worker_solver().analyze_many(positions, **options)
            scores = {"score": analysis.score}
            scores |= {f"score_{number}": one for number, one in enumerate(analysis.scores.T, 1)}
        else:
            scores = {"score": _worker_solver().solve_many(positions, **options)}
        columns = {name: pa.array(one, mask=one == NO_SCORE) for name, one in scores.items()}
        return columns | {"error": pa.array(errors, pa.string())}

    def task(self, cells: list[Any]) -> Callable[[], dict[str, Any]]:
        """Packed, as Dask's scheduler keeps the last thousand tasks that it sent to each worker."""
        return functools.partial(self._unpack_and_label, zlib.compress(pickle.dumps(cells), 1))

    def _unpack_and_label(self, packed: bytes) -> dict[str, Any]:
        return self.labels(pickle.loads(zlib.decompress(packed)))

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
