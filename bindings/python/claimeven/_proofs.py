"""Proofs that claimeven-check confirms without trusting the solver. See docs/proofs.md."""

import contextlib
import functools
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO

from claimeven import _core
from claimeven._core import Position, Rules
from claimeven._errors import Error
from claimeven._input import PositionLike, as_game, as_position
from claimeven._layouts import First, Reading
from claimeven._progress import Bar
from claimeven._results import Bounds
from claimeven._solver import Solver, checked_limits, shared


@dataclass(frozen=True)
class ProofResult:
    score: Bounds  # What the proof shows; without a whole proof, what the search had found.
    complete: bool  # False if a limit stopped the work.
    nodes: int
    bytes: int


def _own_moves(position: PositionLike, board: Position, reading: Reading) -> list[int]:
    """The moves in the caller's order, or none if the position came as a board."""
    with contextlib.suppress(Error, TypeError):
        moves = as_game(position, reading._replace(rules=board.rules))
        if Position.from_moves(moves, rules=board.rules) == board:
            return moves
    return []


def _write_all(file: IO[bytes], piece: bytes) -> None:
    """An unbuffered file may take only a part."""
    while piece and (taken := file.write(piece)) is not None:
        piece = piece[taken:]


def prove(
    position: PositionLike,
    out: str | os.PathLike[str] | IO[bytes],
    *,
    weak: bool = False,
    time_limit: float | None = None,
    nodes: int | None = None,
    progress: bool | None = None,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    solver: Solver = shared,
) -> ProofResult:
    """Writes a proof of the exact score, or with `weak` of the outcome. No book is used.

    `out` is a path, where the file appears whole or not at all, or an open binary file. At a limit
    the result is not `complete`, and no checker accepts what an open file has been given.
    """
    reading = Reading(zero_based, rules, first, bottom_first)
    board = as_position(position, reading)
    target: bytes | Callable[[bytes], object]
    if isinstance(out, str | bytes | os.PathLike):
        target = os.fsencode(out)
        if not target or b"\0" in target:
            raise Error(f"out is not the name of a file: {out!r}")
    elif hasattr(out, "write"):
        out.write(b"")  # A file that is closed, or is for text, fails before the search.
        target = functools.partial(_write_all, out)
    else:
        raise TypeError(f"out must be a path or a binary file, not {type(out).__name__}")

    with contextlib.closing(Bar(progress, unit=" nodes", unit_scale=True)) as bar:
        score, complete, searched, size = _core.prove(
            solver._core,
            board,
            _own_moves(position, board, reading),
            target,
            bool(weak),
            *checked_limits(time_limit, nodes),
            lambda lower, upper, done: bar.show(done, note=f"score {lower} to {upper}"),
        )
    return ProofResult(Bounds(*score), complete, searched, size)
