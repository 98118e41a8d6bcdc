"""The solver."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from claimeven import _core
from claimeven._batch import BatchAnalysis
from claimeven._errors import BookError, Error, ErrorCode, one_of, whole_number
from claimeven._input import OnError, PositionLike, Positions, as_position, read_batch
from claimeven._layouts import Layout
from claimeven._progress import Progress, reporter
from claimeven._results import Analysis, Bounds, MoveChoice, Score, SearchResult
from claimeven._review import MoveReview, Review

_MOST_BOOK_BYTES = 1 << 30


def _read_book(path: Path) -> bytes:
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BOOK_BYTES:
            raise OSError(
                0, "it is not a file of at most 1024 MiB" if path.exists() else "no such file"
            )
        return path.read_bytes()
    except OSError as error:
        raise BookError(
            f"{path}: cannot read the book: {error.strerror}", ErrorCode.BOOK_UNREADABLE
        ) from None


def _limits(time_limit: float | None, nodes: int | None) -> tuple[float | None, int | None]:
    if time_limit is not None and not time_limit >= 0:
        raise Error(f"time_limit must be 0 seconds or more, not {time_limit}")
    return time_limit, None if nodes is None else whole_number("nodes", nodes, 0)


class Solver:
    """Solves positions exactly, and remembers what it has proven from one call to the next.

    `memory_mib` is the most that the table may take. `threads` is 0 for all cores. `book` is True
    for the embedded opening book, False or None for none, or a book's path or bytes.

    Threads may share a solver. A pickled solver keeps its options, and not what it has proven.
    """

    def __init__(
        self,
        memory_mib: int = 128,
        threads: int = 0,
        book: bool | bytes | str | os.PathLike[str] | None = True,
    ) -> None:
        if isinstance(book, str | os.PathLike):
            book = _read_book(Path(book))
        if not isinstance(book, bool | bytes | None):
            raise TypeError(f"book must be True, False, a path or bytes, not {type(book).__name__}")
        self._options = (memory_mib, threads, book)
        self._core = _core.Solver(
            whole_number("memory_mib", memory_mib, 1, 262144),
            whole_number("threads", threads, 0, 1024),
            book is True,
            book if isinstance(book, bytes) else None,
        )

    def __reduce__(self) -> str | tuple[Any, ...]:
        # The module's functions are methods of `shared`. Each process has its own.
        return "shared" if self is shared else (type(self), self._options)

    def solve(
        self, position: PositionLike, *, weak: bool = False, zero_based: bool = False
    ) -> Score:
        """The exact score for the side to move; with `weak`, only 1, 0 or -1."""
        return Score(self._core.solve(as_position(position, None, zero_based), bool(weak)))

    def analyze(self, position: PositionLike, *, zero_based: bool = False) -> Analysis:
        """Each move's score, the best moves and the best line."""
        board = as_position(position, None, zero_based)
        score, moves, _, _ = self._core.search(board, False, True, None, None)
        scores = [None if move is None else Score(move[0]) for move in moves]
        return Analysis(board, Score(score[0]), scores, self.best_line)

    def best_line(self, position: PositionLike) -> list[int]:
        """Perfect play by both sides to the end of the game."""
        return self._core.best_line(as_position(position))

    def search(
        self,
        position: PositionLike,
        *,
        weak: bool = False,
        every_move: bool = False,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> SearchResult:
        """The bounds that can be proven within `time_limit` seconds and `nodes` nodes."""
        score, moves, complete, work = self._core.search(
            as_position(position), bool(weak), bool(every_move), *_limits(time_limit, nodes)
        )
        bounds = [None if move is None else Bounds(*move) for move in moves]
        return SearchResult(Bounds(*score), bounds, complete, work)

    def choose_move(
        self,
        position: PositionLike,
        level: int = 10,
        *,
        seed: int = 0,
        time_limit: float | None = None,
        nodes: int | None = None,
        resistance: Literal["traps", "longest"] = "traps",
    ) -> MoveChoice:
        """A legal move at a level from 1 to 10, within `time_limit` seconds and `nodes` nodes."""
        column, proven, score, move_score, work = self._core.choose_move(
            as_position(position),
            whole_number("level", level, 1, 10),
            whole_number("seed", seed, 0),
            one_of("resistance", resistance, "traps", "longest") == "traps",
            *_limits(time_limit, nodes),
        )
        return MoveChoice(column, proven, Bounds(*score), Bounds(*move_score), work)

    def review(self, moves: str | Iterable[SupportsIndex], *, zero_based: bool = False) -> Review:
        """Grades and explains each move of a game, finished or not."""
        graded, end, turning_point, accuracy = self._core.review(_core.read_game(moves, zero_based))
        return Review(
            [
                MoveReview(
                    position, column, Score(score), Score(best), verdict, better, line, refutation
                )
                for position, column, score, best, verdict, better, line, refutation in graded
            ],
            end,
            turning_point,
            accuracy,
        )

    def solve_many(
        self,
        positions: Positions,
        *,
        weak: bool = False,
        layout: Layout | None = None,
        zero_based: bool = False,
        on_error: OnError = "raise",
        progress: Progress = None,
    ) -> NDArray[np.int8]:
        """The scores of a batch, shape (N,), on all of the solver's threads.

        `positions` is any iterable of positions, or an array of boards in `layout`. A bad row
        raises with its index, unless `on_error` is "mark" or a function of the index and the error:
        then its score is NO_SCORE. `progress` is True, False, or a function of the work done and
        the total.
        """
        batch, _ = read_batch(positions, layout, zero_based, on_error)
        with reporter(progress) as report:
            return batch.label(self._core, bool(weak), False, report)[:, 0].copy()

    def analyze_many(
        self,
        positions: Positions,
        *,
        weak: bool = False,
        layout: Layout | None = None,
        zero_based: bool = False,
        on_error: OnError = "raise",
        progress: Progress = None,
    ) -> BatchAnalysis:
        """Each move's score in each position of a batch. The options are those of solve_many."""
        batch, errors = read_batch(positions, layout, zero_based, on_error)
        with reporter(progress) as report:
            labels = batch.label(self._core, bool(weak), True, report)
        return BatchAnalysis(labels[:, 0].copy(), labels[:, 1:].copy(), errors)

    def clear(self) -> None:
        """Forgets all that was proven, and gives the table's memory back."""
        self._core.clear()


shared = Solver()
"""The solver behind the module's functions. It takes memory only as searches need it."""

if hasattr(os, "register_at_fork"):
    # Another thread may hold one of the solver's locks at the moment of a fork.
    os.register_at_fork(after_in_child=lambda: Solver.__init__(shared))
