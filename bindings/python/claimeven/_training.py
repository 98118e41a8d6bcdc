"""Labelled boards to train on."""

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from claimeven._answers import as_plain, read_positions
from claimeven._benchmark import shipped_positions
from claimeven._core import Position, Rules
from claimeven._errors import Error, one_of, whole_number
from claimeven._input import Positions, items_of, to_arrays
from claimeven._layouts import First, Layout, Reading
from claimeven._progress import Progress
from claimeven._samples import (
    USUAL_PLIES,
    Source,
    TooFewPositions,
    draw_sample,
    pair_of,
    with_mirrors,
)
from claimeven._solver import Solver, checked_limits, shared
from claimeven._splits import Sides, draw_sides, infer_games, split_games

USUAL_LEVELS = range(1, 7)
"""From play that does not block to play that is hard to beat. Higher levels take much longer."""

_CAUSES = ("game_over", "benchmark", "repeat", "near_other_side", "unfinished")


@dataclass(frozen=True, eq=False)
class Examples:
    positions: list[Position] = field(repr=False)
    boards: NDArray[Any]  # (N, ...), in the layout that was asked for.
    policy: NDArray[np.float32]  # (N, columns): equal odds on the good moves.
    value: NDArray[np.float32]  # (N,): 1, 0 or -1 for the side to move.
    legal_moves: NDArray[np.bool_]  # (N, columns)

    def __len__(self) -> int:
        return len(self.positions)


class _TwoSides(NamedTuple):
    train: Examples
    test: Examples


class TrainingSet(_TwoSides):
    """Unpacks as `train, test`.

    `left_out` counts, by cause, the positions that are on neither side. `unfinished` has those that
    met a limit.
    """

    left_out: Mapping[str, int] = MappingProxyType({})
    unfinished: Sequence[Position] = ()


def _sample(
    source: Source, count: int, test_share: float, balance: bool, mirrors: bool | None, seed: int
) -> Sides:
    benchmark = set(with_mirrors(shipped_positions()))

    def draw(size: int, stream: int, is_near: Callable[[Position], bool]) -> list[Position]:
        def unwanted(position: Position) -> bool:
            return position in benchmark or is_near(position)

        # The games of seed 0 include the benchmark's.
        own_seed = (2 * seed + stream) % (2**64 - 1) + 1
        return draw_sample(source, size, own_seed, None, balance, mirrors, unwanted)

    test_size = round(test_share * whole_number("count", count, 0))
    try:
        return draw_sides(draw, count - test_size, test_size)
    except TooFewPositions as error:
        raise Error(
            f"{error}, for one side of a set of {count}; ask for fewer, or for more plies"
        ) from None


def _reading_order(positions: Positions, count: int) -> Sequence[int]:
    """Sorted as text, moves come right before a continuation, however their rows were shuffled."""
    items = [] if getattr(positions, "ndim", 1) > 1 else list(items_of(positions))
    if len(items) == count and all(isinstance(item, str | int | np.integer) for item in items):
        return sorted(range(count), key=lambda row: str(items[row]))
    return range(count)


def _by_game(
    rows: list[Position], names: list[Hashable], mirrors: bool | None, left_out: dict[str, int]
) -> list[list[Position]]:
    """A position and its mirror image belong to the first game that has either."""
    benchmark = set(map(pair_of, shipped_positions()))
    games: dict[Hashable, list[Position]] = {}
    homes: dict[Hashable, list[Position]] = {}
    seen: set[Hashable] = set()
    for position, name in zip(rows, names, strict=True):
        pair = pair_of(position)
        identity = pair if mirrors is False else position
        if position.is_over:
            left_out["game_over"] += 1
        elif pair in benchmark:
            left_out["benchmark"] += 1
        elif identity in seen:
            left_out["repeat"] += 1
        else:
            seen.add(identity)
            homes.setdefault(pair, games.setdefault(name, [])).append(position)
    return [with_mirrors(game) if mirrors else game for game in games.values()]


def training_set(
    positions: int | Positions,
    ply: int | Iterable[int] = USUAL_PLIES,
    *,
    layout: Layout = "relative",
    policy: Literal["best", "result_keeping"] = "best",
    test_share: float = 0.1,
    quiet: bool | None = None,
    levels: int | Iterable[int] | None = USUAL_LEVELS,
    balance: bool = False,
    mirrors: bool | None = None,
    game_ids: Iterable[Hashable] | None = None,
    seed: int = 0,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    time_limit: float | None = None,
    nodes: int | None = None,
    solver: Solver = shared,
    progress: Progress = None,
) -> TrainingSet:
    """Boards with their exact policy and value, shuffled and split by game into `train` and `test`.

    No test position is within one move of a training position or its mirror image, and none on
    either side is in the shipped benchmark.

    A number is the size of a sample, with the options of sample_positions; but by default its
    positions are quiet, and from games between levels 1 to 6. For positions of your own, `game_ids`
    may name each one's game. Without it, a position is of the game of one that continues it.

    `time_limit` and `nodes` are for each position. One that meets them is left out.
    """
    one_of("policy", policy, "best", "result_keeping")
    if not 0 <= test_share <= 1:
        raise Error(f"test_share must be 0 to 1, not {test_share}")
    seed = whole_number("seed", seed, 0)
    checked_limits(time_limit, nodes)
    to_arrays([], layout, rules=rules)  # A bad layout fails before the work.
    left_out = dict.fromkeys(_CAUSES, 0)

    if isinstance(positions, int | np.integer):
        if game_ids is not None:
            raise Error("game_ids is for positions of your own")
        source = Source.of(rules, ply, levels, quiet is None or quiet, solver, time_limit, nodes)
        sides = _sample(source, int(positions), test_share, balance, mirrors, seed)
        rules = source.rules
    elif (
        ply is not USUAL_PLIES or quiet or balance or not (levels is None or levels is USUAL_LEVELS)
    ):
        raise Error("ply, quiet, levels and balance are for a sample, so give its size")
    else:
        given = list(positions) if isinstance(positions, Iterator) else positions
        rows = read_positions(given, Reading(zero_based, rules, first, bottom_first, layout))
        if game_ids is None:
            names = infer_games(rows, _reading_order(given, len(rows)))
        elif len(names := list(as_plain(game_ids))) != len(rows):
            raise Error(f"there are {len(names)} game_ids for {len(rows)} positions")
        games = _by_game(rows, names, mirrors, left_out)
        sides = split_games(games, test_share, seed)
        left_out["near_other_side"] = sum(map(len, games)) - sum(map(len, sides))
        rules = rows[0].rules if rows else rules

    shuffle = random.Random(seed).shuffle
    for side in sides:
        shuffle(side)
    boards = sides[0] + sides[1]
    arrays = to_arrays(boards, layout, rules=rules)
    truth = solver.analyze_many(
        boards,
        weak=policy == "result_keeping",
        rules=rules,
        time_limit=time_limit,
        nodes=nodes,
        progress=progress,
    )
    labels: list[NDArray[Any]] = [arrays, truth.policy(policy), truth.value(), truth.legal_moves]

    def examples(chosen: NDArray[np.bool_]) -> Examples:
        return Examples(
            [boards[row] for row in chosen.nonzero()[0]], *(one[chosen] for one in labels)
        )

    in_train = np.arange(len(boards)) < len(sides[0])
    result = TrainingSet(examples(truth.valid & in_train), examples(truth.valid & ~in_train))
    result.unfinished = [boards[row] for row in truth.unfinished.nonzero()[0]]
    result.left_out = left_out | {"unfinished": len(result.unfinished)}
    return result
