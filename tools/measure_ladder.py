"""Measures the ladder that play_match rates by, and checks its intervals. See --help."""

import argparse
import itertools
import random
import sys
from collections.abc import Callable

import claimeven
import numpy as np
from claimeven import Position
from claimeven._ladder import LADDER, elo

Player = Callable[[list[Position]], list[int]]

LEVELS = range(1, 11)


def measure(games: int, seed: int) -> None:
    """Weighted least squares on the leads of each level over the two below it."""
    pairs = [(high, low) for low, high in itertools.combinations(LEVELS, 2) if high - low <= 2]
    design = np.array([[(one == high) - (one == low) for one in LEVELS[1:]] for high, low in pairs])
    leads, errors = np.zeros((2, len(pairs)))
    for row, (high, low) in enumerate(pairs):
        match = claimeven.play_match(high, low, games, seed=seed * len(pairs) + row)
        least, most = map(elo, match.interval)
        leads[row], errors[row] = match.rating_difference, (most - least) / 2
        print(f"Level {high} against {low}: {match.score}", flush=True)
    weighted = design / errors[:, None]
    ratings = np.linalg.lstsq(weighted, leads / errors, rcond=None)[0]
    reaches = np.sqrt(np.diag(np.linalg.inv(weighted.T @ weighted)))
    print("Ladder:", (0, *map(round, ratings)))
    print(f"Widest 95% interval: {reaches.max():.0f} each way")
    print(f"Greatest misfit of a pair: {np.abs(design @ ratings - leads).max():.0f}")


def careless(level: int, odds: float, rng: random.Random) -> Player:
    """A level that makes a random move with these odds."""

    def play(positions: list[Position]) -> list[int]:
        seeds = [rng.getrandbits(64) for _ in positions]
        columns = claimeven.choose_moves(positions, level, seed=seeds, resistance="longest")
        return [
            rng.choice(position.legal_moves) if rng.random() < odds else int(column)
            for position, column in zip(positions, columns, strict=True)
        ]

    return play


def central(positions: list[Position]) -> list[int]:
    return [min(one.legal_moves, key=lambda column: abs(column - 3)) for one in positions]


def guarded(player: Player) -> Player:
    """It wins at once if it can, and does not let the other side."""

    def guard(position: Position, column: int) -> int:
        moves = [column, *position.legal_moves]
        safe = [move for move in moves if not position.play(move).winning_moves]
        return (position.winning_moves or safe or moves)[0]

    return lambda positions: list(map(guard, positions, player(positions)))


def check(games: int, seed: int) -> bool:
    """Rates some levels, and players that are unlike them, against each level."""
    rng = random.Random(seed)
    players: dict[str, Player | int] = {
        **{f"level {level}": level for level in (2, 5, 8)},
        "win, block, else at random": guarded(careless(1, 1, rng)),
        "win, block, else the centre": guarded(central),
        "win, block, else perfect or 40% at random": guarded(careless(10, 0.4, rng)),
        "level 4, 10% at random": careless(4, 0.1, rng),
        "level 6, 25% at random": careless(6, 0.25, rng),
        "level 7, 10% at random": careless(7, 0.1, rng),
        **{
            f"perfect, {odds:.0%} at random": careless(10, odds, rng)
            for odds in (0.02, 0.05, 0.1, 0.2, 0.4)
        },
    }
    compared = apart = 0
    for name, player in players.items():
        print(name)
        intervals = []
        for level in LEVELS:
            match = claimeven.play_match(
                player, level, games, batched=True, seed=rng.getrandbits(31)
            )
            print(f"{level:4} ({LADDER[level - 1]:4}): {match.score}", end="")
            if match.rating_interval:
                intervals.append(match.rating_interval)
                low, high = match.rating_interval
                print(f"  {match.rating:.0f} ({low:.0f} to {high:.0f})", end="")
            print(flush=True)
        for lower, higher in itertools.combinations(sorted(intervals), 2):
            compared += 1
            apart += lower[1] < higher[0]
    print(f"{apart} of {compared} pairs of one player's intervals do not overlap.")
    return apart == 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs the package to be installed.")
    parser.add_argument("task", choices=["measure", "check"])
    parser.add_argument("--games", type=int, help="of each match: 4,000 or 600 by default")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.task == "measure":
        measure(given.games or 4000, given.seed)
    elif not check(given.games or 600, given.seed):
        sys.exit(1)


if __name__ == "__main__":
    main()
