"""The solver."""

import functools
import json
import os
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from claimeven import _core
from claimeven._batch import BatchAnalysis
from claimeven._core import Position, Rules
from claimeven._errors import BookError, Error, ErrorCode, one_of, whole_number
from claimeven._input import OnError, PositionLike, Positions, as_game, as_position, read_batch
from claimeven._layouts import First, Layout, Reading
from claimeven._progress import Progress, reporter
from claimeven._puzzles import Puzzle, puzzle_of
from claimeven._results import Analysis, Bounds, MoveChoice, Score, SearchResult
from claimeven._review import Review, review_of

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


def checked_limits(time_limit: float | None, nodes: int | None) -> tuple[float | None, int | None]:
    if time_limit is not None and not hasattr(time_limit, "__float__"):
        raise TypeError(f"time_limit must be a number of seconds, not {type(time_limit).__name__}")
    if time_limit is not None and not time_limit >= 0:
        raise Error(f"time_limit must be 0 seconds or more, not {time_limit}")
    return time_limit, None if nodes is None else whole_number("nodes", nodes, 0)


def _search_result(
    score: tuple[int, int],
    moves: list[tuple[int, int] | None],
    complete: bool,
    nodes: int,
    estimates: list[float | None],
    suggested_move: int | None,
) -> SearchResult:
    bounds = [None if move is None else Bounds(*move) for move in moves]
    return SearchResult(Bounds(*score), bounds, complete, nodes, estimates or None, suggested_move)


class Solver:
    """Solves positions exactly, and remembers what it has proven from one call to the next.

    `memory_mib` is the most that one board's table may take. `threads` is 0 for all cores. `book`
    is True for the embedded opening book, False or None for none, or a book's path or bytes.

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
        self,
        position: PositionLike,
        *,
        weak: bool = False,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> Score:
        """The exact score for the side to move; with `weak`, only 1, 0 or -1."""
        board = as_position(position, Reading(zero_based, rules, first, bottom_first))
        return Score(self._core.solve(board, bool(weak)))

    def analyze(
        self,
        position: PositionLike,
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> Analysis:
        """Each move's score, the best moves and the best line; at a limit, bounds and guesses."""
        board = as_position(position, Reading(zero_based, rules, first, bottom_first))
        found = self._core.search(board, False, True, True, *checked_limits(time_limit, nodes))
        score, moves, complete = found[:3]
        scores = [Score(move[0]) if move and move[0] == move[1] else None for move in moves]
        find_line: Callable[[Position], list[int] | None] = self.best_line
        if time_limit is not None or nodes is not None:
            find_line = functools.partial(self.best_line, time_limit=time_limit, nodes=nodes)
        if complete:
            return Analysis(board, Score(score[0]), scores, find_line)
        return Analysis(board, Bounds(*score).exact, scores, find_line, _search_result(*found))

    @overload
    def best_line(
        self,
        position: PositionLike,
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> list[int]: ...

    @overload
    def best_line(
        self,
        position: PositionLike,
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> list[int] | None: ...

    def best_line(
        self,
        position: PositionLike,
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> list[int] | None:
        """Perfect play by both sides to the end of the game; None if a limit is met."""
        board = as_position(position, Reading(zero_based, rules, first, bottom_first))
        return self._core.best_line(board, *checked_limits(time_limit, nodes))

    def search(
        self,
        position: PositionLike,
        *,
        weak: bool = False,
        every_move: bool = False,
        estimate: bool = False,
        time_limit: float | None = None,
        nodes: int | None = None,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> SearchResult:
        """The bounds that can be proven within `time_limit` seconds and `nodes` nodes.

        With `estimate`, it scores every move, and keeps a quarter of the limits for guesses.
        """
        board = as_position(position, Reading(zero_based, rules, first, bottom_first))
        asked = bool(weak), bool(every_move), bool(estimate)
        return _search_result(*self._core.search(board, *asked, *checked_limits(time_limit, nodes)))

    def choose_move(
        self,
        position: PositionLike,
        level: int = 10,
        *,
        seed: int = 0,
        time_limit: float | None = None,
        nodes: int | None = None,
        resistance: Literal["traps", "longest"] = "traps",
        vary: bool = False,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> MoveChoice:
        """A legal move at a level from 1 to 10, within `time_limit` seconds and `nodes` nodes.

        Off 7x6, a move without either has a default budget of nodes. With `vary`, the seed picks
        level 10's move among all that keep the result.
        """
        column, proven, score, move_score, work = _core.choose_move(
            self._core,
            as_position(position, Reading(zero_based, rules, first, bottom_first)),
            whole_number("level", level, 1, 10),
            whole_number("seed", seed, 0),
            one_of("resistance", resistance, "traps", "longest") == "traps",
            bool(vary),
            *checked_limits(time_limit, nodes),
        )
        return MoveChoice(column, proven, Bounds(*score), Bounds(*move_score), work)

    def review(
        self,
        moves: str | int | Iterable[SupportsIndex],
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> Review:
        """Grades and explains each move of a game, finished or not. A limit is for all of it."""
        columns = as_game(moves, Reading(zero_based, rules))
        limits = checked_limits(time_limit, nodes)
        return review_of(json.loads(_core.review_report(self._core, columns, rules, True, *limits)))

    def puzzles(
        self,
        count: int = 1,
        *,
        kind: Literal["win", "save"] = "win",
        wins_in: int | None = None,
        seed: int = 0,
        rules: Rules | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> list[Puzzle]:
        """Distinct positions in which exactly one move wins, or exactly one saves the game.

        It warns if a limit is met, or the board has no more, before it has `count`.
        """
        report = _core.puzzles_report(
            self._core,
            count,
            one_of("kind", kind, "win", "save") == "win",
            wins_in,
            whole_number("seed", seed, 0),
            rules,
            *checked_limits(time_limit, nodes),
        )
        found = list(map(puzzle_of, json.loads(report)))
        if len(found) < count:
            warnings.warn(f"only {len(found)} of {count} such puzzles were found", stacklevel=2)
        return found

    def solve_many(
        self,
        positions: Positions,
        *,
        weak: bool = False,
        layout: Layout | None = None,
        zero_based: bool | None = None,
        on_error: OnError = "raise",
        progress: Progress = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> NDArray[np.int8]:
        """The scores of a batch, shape (N,), on all of the solver's threads.

        `positions` is any iterable of positions, or an array of boards in `layout`. A bad row
        raises with its index, unless `on_error` is "mark" or a function of the index and the error:
        then its score is NO_SCORE. `progress` is True, False, or a function of the work done and
        the total. Text and arrays are read under `rules`. A Position has its own.

        `time_limit` and `nodes` are for each position. One that they cut short gets NO_SCORE.
        """
        limits = checked_limits(time_limit, nodes)
        reading = Reading(zero_based, rules, first, bottom_first, layout)
        batch, _ = read_batch(positions, reading, on_error)
        with reporter(progress) as report:
            return _core.label(self._core, batch, bool(weak), False, *limits, report)[:, 0].copy()

    def analyze_many(
        self,
        positions: Positions,
        *,
        weak: bool = False,
        layout: Layout | None = None,
        zero_based: bool | None = None,
        on_error: OnError = "raise",
        progress: Progress = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
        time_limit: float | None = None,
        nodes: int | None = None,
    ) -> BatchAnalysis:
        """Each move's score in each position of a batch. The options are those of solve_many.

        A row that a limit cuts short is `unfinished`, and has no score at all.
        """
        limits = checked_limits(time_limit, nodes)
        reading = Reading(zero_based, rules, first, bottom_first, layout)
        batch, errors = read_batch(positions, reading, on_error)
        with reporter(progress) as report:
            labels = _core.label(self._core, batch, bool(weak), True, *limits, report)
        return BatchAnalysis(labels[:, 0].copy(), labels[:, 1:].copy(), errors)

    def clear(self) -> None:
        """Forgets all that was proven, and gives the table's memory back."""
        self._core.clear()


shared = Solver()
"""The solver behind the module's functions. It takes memory only as searches need it."""

if hasattr(os, "register_at_fork"):
    # Another thread may hold one of the solver's locks at the moment of a fork.
    os.register_at_fork(after_in_child=lambda: Solver.__init__(shared))
