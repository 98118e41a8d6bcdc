"""A fixed set of positions to grade agents on."""

import functools
import random
from collections import Counter
from importlib import resources

from claimeven import _core
from claimeven._core import Position, Rules
from claimeven._errors import Error, whole_number
from claimeven._kinds import PHASES, depth_of, phase_of, plies_of
from claimeven._progress import Progress
from claimeven._samples import Source, pair_of
from claimeven._solver import Solver, checked_limits, shared

VERSION = 1
FILE_NAME = f"_benchmark-{VERSION}.txt"

_SIZE = 3000
_LEVELS = [2, 3, 4, 5, 6]

# For each position of the set, in each phase. Quiet draws grow rare as the games go on.
_GAMES = {"opening": 1, "middle": 2, "end": 8}

_Kind = tuple[str, str, str]
_Limits = tuple[float | None, int | None]

# A training loop grades again and again, and on the same positions each time.
_made: dict[tuple[Rules, _Limits], list[Position]] = {}


@functools.cache
def shipped_positions() -> tuple[Position, ...]:
    text = resources.files("claimeven").joinpath(FILE_NAME).read_text(encoding="utf-8")
    return tuple(Position(line) for line in text.splitlines() if line[0] != "#")


def holds(positions: list[Position]) -> bool:
    """Whether there are some, and all are of the shipped set."""
    return bool(positions) and set(positions) <= set(shipped_positions())


def version_of(positions: list[Position]) -> int | None:
    """If they are the whole shipped set, in any order."""
    return VERSION if Counter(positions) == Counter(shipped_positions()) else None


def kind_of(position: Position, scores: list[int]) -> _Kind:
    return phase_of(position), "win" if max(scores) else "draw", depth_of(position, scores)


def _candidates(
    rules: Rules, size: int, solver: Solver, progress: Progress, limits: _Limits
) -> dict[_Kind, list[Position]]:
    """Quiet positions in which a move gives the result away, and not by losing at once."""
    pairs: dict[object, Position] = {}
    for number, phase in enumerate(PHASES):
        source = Source(rules, list(plies_of(phase, rules.cells)), _LEVELS, True, solver)
        for position in source.draw(_GAMES[phase] * size, len(PHASES) * VERSION + number):
            pairs.setdefault(pair_of(position), position)
    pool = list(pairs.values())
    random.Random(VERSION).shuffle(pool)
    seconds, nodes = limits
    outcomes = solver.solve_many(
        pool, weak=True, progress=progress, time_limit=seconds, nodes=nodes
    )
    pool = [position for position, outcome in zip(pool, outcomes, strict=True) if outcome >= 0]
    truth = solver.analyze_many(pool, progress=progress, time_limit=seconds, nodes=nodes)

    kinds: dict[_Kind, list[Position]] = {}
    wrong_moves = truth.legal_moves & ~truth.result_keeping_moves
    for position, scores, wrong in zip(pool, truth.scores.tolist(), wrong_moves, strict=True):
        if any(not position.play(column).winning_moves for column in wrong.nonzero()[0]):
            kinds.setdefault(kind_of(position, scores), []).append(position)
    return kinds


def make_benchmark(
    rules: Rules,
    size: int = _SIZE,
    solver: Solver = shared,
    progress: Progress = None,
    limits: _Limits = (None, None),
) -> list[Position]:
    """Takes each next position from the kind whose phase, outcome and depth are the rarest so far.

    An even spread over the kinds is not to be had: no proof is deep near the end of a game.
    """
    kinds = _candidates(rules, size, solver, progress, limits)
    counts: Counter[object] = Counter()

    def crowding(kind: _Kind) -> tuple[float, _Kind]:
        phase, outcome, depth = kind
        return 3 * counts[phase] + 2 * counts[outcome] + 3 * counts[depth] + counts[kind] / 4, kind

    chosen: list[Position] = []
    while len(chosen) < size and any(kinds.values()):
        kind = min((kind for kind, left in kinds.items() if left), key=crowding)
        chosen.append(kinds[kind].pop())
        counts.update((kind, *kind))
    random.Random(VERSION).shuffle(chosen)
    return chosen


def benchmark_positions(
    version: int = 1,
    *,
    rules: Rules | None = None,
    solver: Solver = shared,
    progress: Progress = None,
    time_limit: float | None = None,
    nodes: int | None = None,
) -> list[Position]:
    """3,000 quiet positions where the choice matters, balanced by phase, outcome and depth.

    A version never changes. For other `rules` the same recipe makes a set now, which may be smaller
    and may change between releases. A position that meets `time_limit` or `nodes` is passed over.
    """
    if whole_number("version", version, 0) != VERSION:
        raise Error(f"this release has version {VERSION} of the benchmark, and not {version}")
    rules, limits = _core.rules_or_usual(rules), checked_limits(time_limit, nodes)
    if rules == Rules():
        return list(shipped_positions())
    if (rules, limits) not in _made:
        _made[rules, limits] = make_benchmark(rules, _SIZE, solver, progress, limits)
    return list(_made[rules, limits])
