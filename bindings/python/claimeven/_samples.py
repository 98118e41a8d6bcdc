"""Seeded samples of positions, and the list of them all."""

import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from claimeven import _core
from claimeven._core import Position, Rules
from claimeven._errors import Error, one_of, whole_number
from claimeven._results import Outcome
from claimeven._solver import Solver, checked_limits, shared

USUAL_PLIES = range(40)
"""As a default, it stands for the plies that random games reach on the board at hand."""

# A sample is given up after this many games in a row without a new position for it.
_MOST_RANDOM_GAMES_IN_VAIN = 200_000
_MOST_LEVEL_GAMES_IN_VAIN = 5_000


class TooFewPositions(Error):
    """The games do not have as many positions as were asked for."""


def all_positions(
    ply: int, *, finished: bool = True, mirrors: bool = True, rules: Rules | None = None
) -> Iterator[Position]:
    """Each position with `ply` stones, once and lazily, in a fixed order.

    Without `finished`, only games that go on. Without `mirrors`, one of each two mirror images.
    """
    rules = _core.rules_or_usual(rules)
    ply = whole_number("ply", ply, 0, rules.cells)
    return _core.AllPositions(ply, bool(finished), bool(mirrors), rules)


def pair_of(position: Position) -> tuple[Rules, int]:
    """The same for a position and its mirror image, and for no other."""
    return position.rules, min(position.key, position.mirrored().key)


def _whole_numbers(name: str, given: int | Iterable[int], least: int, most: int) -> list[int]:
    each = given if isinstance(given, Iterable) else [given]
    numbers = [whole_number(name, one, least, most) for one in each]
    if not numbers:
        raise Error(f"{name} must name at least one number from {least} to {most}")
    return numbers


@dataclass(frozen=True)
class Source:
    """Random games, or games between `levels`."""

    rules: Rules
    plies: list[int]
    levels: list[int] | None
    quiet: bool
    solver: Solver
    time_limit: float | None = None  # These two are for each position that is solved.
    nodes: int | None = None

    @staticmethod
    def of(
        rules: Rules | None,
        ply: int | Iterable[int],
        levels: int | Iterable[int] | None,
        quiet: bool,
        solver: Solver,
        time_limit: float | None,
        nodes: int | None,
    ) -> "Source":
        rules = _core.rules_or_usual(rules)
        if ply is USUAL_PLIES and rules != Rules():
            ply = range(min(rules.cells - 2, _core.usual_game_length(rules) + 1))
        return Source(
            rules,
            _whole_numbers("ply", ply, 0, rules.cells - 1),
            None if levels is None else _whole_numbers("levels", levels, 1, 10),
            bool(quiet),
            solver,
            *checked_limits(time_limit, nodes),
        )

    def draw(self, games: int, seed: int) -> list[Position]:
        if self.levels is None:
            drawn = _core.random_positions(self.plies, games, seed, self.rules)
            return list(filter(_core.is_quiet, drawn)) if self.quiet else drawn
        return _core.positions_from_games(
            self.solver._core, self.rules, self.levels, self.plies, self.quiet, games, seed
        )

    def outcomes(self, positions: list[Position]) -> list[int]:
        """NO_SCORE where a limit is met."""
        found: list[int] = self.solver.solve_many(
            positions, weak=True, progress=False, time_limit=self.time_limit, nodes=self.nodes
        ).tolist()
        return found

    def rounds(
        self, count: int, seed: int, mirrors: bool | None, unwanted: Callable[[Position], bool]
    ) -> Iterator[tuple[int, list[Position]]]:
        """For ever, the number of further games and their new positions."""
        games = min(4096, 2 * count + 64) if self.levels is None else min(256, count // 4 + 8)
        seen: set[Position] = set()
        for round_seed in itertools.count(seed * 0x9E3779B97F4A7C15):
            fresh = []
            for position in self.draw(games, round_seed % 2**64):
                if position not in seen:
                    if not unwanted(position):
                        fresh.append(position)
                    seen.add(position)
                    if mirrors is not None:
                        seen.add(position.mirrored())
            yield games, fresh


def with_mirrors(positions: Iterable[Position]) -> list[Position]:
    """Each position, and after it its mirror image."""
    return list(dict.fromkeys(image for one in positions for image in (one, one.mirrored())))


def _quotas(count: int, outcome: Outcome | str | None, balance: bool) -> Counter[int | None]:
    """How many positions are wanted with each outcome. None is any."""
    if isinstance(outcome, str):
        outcome = Outcome[one_of("outcome", outcome, "win", "draw", "loss").upper()]
    if not balance:
        return Counter({None if outcome is None else Outcome(outcome): count})
    if outcome is not None:
        raise Error("a sample of one outcome cannot be balanced; give outcome or balance")
    return Counter({one: (count + 1 + one) // 3 for one in Outcome})


def draw_sample(
    source: Source,
    count: int,
    seed: int,
    outcome: Outcome | str | None,
    balance: bool,
    mirrors: bool | None,
    unwanted: Callable[[Position], bool] = lambda _: False,
) -> list[Position]:
    count, seed = whole_number("count", count, 0), whole_number("seed", seed, 0)
    wanted = _quotas(count, outcome, balance)
    random_games = source.levels is None
    rounds = source.rounds(count, seed, mirrors, unwanted)
    found: list[Position] = []
    in_vain = 0
    while len(found) < count:
        games, fresh = next(rounds)
        in_vain += games
        outcomes = [None] * len(fresh) if None in wanted else source.outcomes(fresh)
        for position, kind in zip(fresh, outcomes, strict=True):
            if taken := (with_mirrors([position]) if mirrors else [position])[: wanted[kind]]:
                found += taken
                wanted[kind] -= len(taken)
                in_vain = 0
        if in_vain >= (_MOST_RANDOM_GAMES_IN_VAIN if random_games else _MOST_LEVEL_GAMES_IN_VAIN):
            origin = "random games" if random_games else "games between these levels"
            raise TooFewPositions(f"{origin} give only {len(found)} such positions, not {count}")
    if balance or not random_games:
        # The rarest outcome comes last, and a game's positions come together.
        random.Random(seed).shuffle(found)
    return found


def sample_positions(
    count: int,
    ply: int | Iterable[int] = USUAL_PLIES,
    *,
    outcome: Outcome | Literal["win", "draw", "loss"] | None = None,
    seed: int = 0,
    solver: Solver = shared,
    rules: Rules | None = None,
    quiet: bool = False,
    levels: int | Iterable[int] | None = None,
    balance: bool = False,
    mirrors: bool | None = None,
    time_limit: float | None = None,
    nodes: int | None = None,
) -> list[Position]:
    """Distinct unfinished positions from random games, with `ply` stones, or with one of several.

    With `outcome`, only those in which the side to move has that result under perfect play; with
    `balance`, a third with each. With `quiet`, none has a win at once or one to block. With
    `levels`, the games are between those. `mirrors` is True for both of two mirror images, and
    False for only one. A position whose outcome takes over `time_limit` or `nodes` is passed over.
    """
    source = Source.of(rules, ply, levels, quiet, solver, time_limit, nodes)
    return draw_sample(source, count, seed, outcome, balance, mirrors)
