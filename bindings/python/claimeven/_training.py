"""Labelled boards to train on."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from claimeven._answers import read_positions
from claimeven._benchmark import shipped_positions
from claimeven._core import Position, Rules
from claimeven._errors import Error, one_of, whole_number
from claimeven._input import Positions, to_arrays
from claimeven._layouts import Layout
from claimeven._progress import Progress
from claimeven._samples import USUAL_PLIES, Source, draw_sample, pair_of, with_mirrors
from claimeven._solver import Solver, shared


@dataclass(frozen=True, eq=False)
class Examples:
    positions: list[Position] = field(repr=False)
    boards: NDArray[Any]  # (N, ...), in the layout that was asked for.
    policy: NDArray[np.float32]  # (N, columns): equal odds on the good moves.
    value: NDArray[np.float32]  # (N,): 1, 0 or -1 for the side to move.
    legal_moves: NDArray[np.bool_]  # (N, columns)

    def __len__(self) -> int:
        return len(self.positions)


class TrainingSet(NamedTuple):
    """No position is on both sides, and none has its mirror image on the other."""

    train: Examples
    test: Examples


def _unfinished(
    positions: Positions, layout: Layout, rules: Rules | None, mirrors: bool | None
) -> list[Position]:
    boards = (board for board in read_positions(positions, layout, rules) if not board.is_over)
    if mirrors is None:
        return list(dict.fromkeys(boards))
    return with_mirrors(boards) if mirrors else list({pair_of(one): one for one in boards}.values())


def _split(positions: list[Position], test_share: float, seed: int) -> list[list[Position]]:
    pairs: dict[object, list[Position]] = {}
    for position in positions:
        pairs.setdefault(pair_of(position), []).append(position)
    shuffle = random.Random(whole_number("seed", seed, 0)).shuffle
    groups = list(pairs.values())
    shuffle(groups)
    train: list[Position] = []
    test: list[Position] = []
    for group in groups:
        (test if len(test) < round(test_share * len(positions)) else train).extend(group)
    shuffle(train)
    shuffle(test)
    return [train, test]


def training_set(
    positions: int | Positions,
    ply: int | Iterable[int] = USUAL_PLIES,
    *,
    layout: Layout = "relative",
    policy: Literal["best", "result_keeping"] = "best",
    test_share: float = 0.1,
    quiet: bool = False,
    levels: int | Iterable[int] | None = None,
    balance: bool = False,
    mirrors: bool | None = None,
    seed: int = 0,
    rules: Rules | None = None,
    solver: Solver = shared,
    progress: Progress = None,
) -> TrainingSet:
    """Boards with their exact policy and value, shuffled and split into `train` and `test`.

    A number is the size of a sample, with the options of sample_positions, that leaves out the
    benchmark's positions. Of positions of your own, repeats and finished games are left out.
    """
    one_of("policy", policy, "best", "result_keeping")
    if not 0 <= test_share <= 1:
        raise Error(f"test_share must be 0 to 1, not {test_share}")
    to_arrays([], layout, rules=rules)  # A bad layout fails before the work.
    if isinstance(positions, int | np.integer):
        source = Source.of(rules, ply, levels, quiet, solver)
        held_out = with_mirrors(shipped_positions())
        boards = draw_sample(source, int(positions), seed, None, balance, mirrors, held_out)
    elif ply is not USUAL_PLIES or quiet or levels is not None or balance:
        raise Error("ply, quiet, levels and balance are for a sample, so give its size")
    else:
        boards = _unfinished(positions, layout, rules, mirrors)

    train, test = _split(boards, test_share, seed)
    boards = train + test
    arrays = to_arrays(boards, layout, rules=rules)
    truth = solver.analyze_many(
        boards, weak=policy == "result_keeping", rules=rules, progress=progress
    )
    labels: list[NDArray[Any]] = [arrays, truth.policy(policy), truth.value(), truth.legal_moves]
    sides = slice(len(train)), slice(len(train), None)
    return TrainingSet(*(Examples(boards[rows], *(one[rows] for one in labels)) for rows in sides))
