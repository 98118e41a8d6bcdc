"""Moves in many positions at once."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from claimeven import _core
from claimeven._core import Position, Rules
from claimeven._errors import Error, ErrorCode, IllegalMoveError, one_of, whole_number
from claimeven._input import OnError, Positions, read_batch
from claimeven._layouts import First, Layout, Reading
from claimeven._progress import Progress, reporter
from claimeven._solver import Solver, checked_limits, shared


def _seeds(seed: Any, count: int) -> list[int]:
    if not isinstance(seed, Iterable) or getattr(seed, "ndim", None) == 0:
        return [whole_number("seed", seed, 0)] * count
    seeds = [whole_number("seed", one, 0) for one in seed]
    if len(seeds) != count:
        raise Error(f"there are {len(seeds)} seeds for {count} positions")
    return seeds


def _report_finished(boards: list[Position | None], on_error: OnError) -> None:
    for index, board in enumerate(boards):
        if board is None or not board.is_over:
            continue
        message = "the game is over, so there is no move to choose"
        if on_error == "raise":
            message = f'index {index}: {message}; on_error="mark" gives -1 there'
        error = IllegalMoveError(message, ErrorCode.GAME_OVER)
        error.index = index
        if on_error == "raise":
            raise error
        if callable(on_error):
            on_error(index, error)


def choose_moves(
    positions: Positions,
    level: int = 10,
    *,
    seed: SupportsIndex | Iterable[SupportsIndex] = 0,
    layout: Layout | None = None,
    time_limit: float | None = None,
    nodes: int | None = None,
    resistance: Literal["traps", "longest"] = "traps",
    vary: bool = False,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    on_error: OnError = "raise",
    solver: Solver = shared,
    progress: Progress = None,
) -> NDArray[np.int64]:
    """The column that choose_move gives in each position of a batch, shape (N,), on all cores.

    `seed` is one for all positions, or one for each. The limits are for each move. A finished game
    is a bad row, and a bad row that is marked gets -1. The rest is as for solve_many.
    """
    options = (
        whole_number("level", level, 1, 10),
        one_of("resistance", resistance, "traps", "longest") == "traps",
        bool(vary),
        *checked_limits(time_limit, nodes),
    )
    reading = Reading(zero_based, rules, first, bottom_first, layout)
    boards = read_batch(positions, reading, on_error)[0].positions()
    seeds = _seeds(seed, len(boards))
    _report_finished(boards, on_error)
    playing = {row: board for row, board in enumerate(boards) if board and not board.is_over}
    columns = np.full(len(boards), -1, np.int64)
    with reporter(progress) as report:
        columns[list(playing)] = _core.choose_columns(
            solver._core, list(playing.values()), [seeds[row] for row in playing], *options, report
        )
    return columns
