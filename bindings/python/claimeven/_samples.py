"""Seeded samples of positions."""

import itertools
from collections.abc import Iterable
from typing import Literal

from claimeven._core import Position, random_positions
from claimeven._errors import Error, one_of, whole_number
from claimeven._results import Outcome
from claimeven._solver import Solver, shared

# A sample is given up after this many random games in a row without a new position for it.
_MOST_IN_VAIN = 200_000


def sample_positions(
    count: int,
    ply: int | Iterable[int] = range(40),
    *,
    outcome: Outcome | Literal["win", "draw", "loss"] | None = None,
    seed: int = 0,
    solver: Solver = shared,
) -> list[Position]:
    """Distinct unfinished positions from random games, with `ply` stones, or with one of several.

    With `outcome`, only those in which the side to move has that result under perfect play.
    """
    whole_number("count", count, 0)
    whole_number("seed", seed, 0)
    plies = [
        whole_number("ply", one, 0, 41) for one in (ply if isinstance(ply, Iterable) else [ply])
    ]
    if not plies:
        raise Error("ply must name at least one number of stones")
    if isinstance(outcome, str):
        outcome = Outcome[one_of("outcome", outcome, "win", "draw", "loss").upper()]
    wanted = None if outcome is None else Outcome(outcome)

    seen: set[Position] = set()
    found: list[Position] = []
    in_vain = 0
    rounds = itertools.count(seed * 0x9E3779B97F4A7C15)
    while len(found) < count:
        drawn = random_positions(plies, min(4096, 2 * count + 64), next(rounds) % 2**64)
        fresh = [position for position in dict.fromkeys(drawn) if position not in seen]
        seen.update(fresh)
        if wanted is not None:
            outcomes = solver.solve_many(fresh, weak=True, progress=False)
            fresh = list(itertools.compress(fresh, outcomes == wanted))
        found += fresh
        in_vain = 0 if fresh else in_vain + len(drawn)
        if in_vain >= _MOST_IN_VAIN:
            raise Error(f"random games give only {len(found)} such positions, not {count}")
    return found[:count]
