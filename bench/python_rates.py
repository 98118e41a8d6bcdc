"""Times the installed Python package, beside the native command and BitBully. See --help."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import claimeven
import numpy as np


def seconds(work: Callable[[], object], rounds: int = 1) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def bitbully_scorer() -> Callable[[Sequence[str]], list[int]]:
    import bitbully

    agent = bitbully.BitBully(opening_book="12-ply-dist")
    zero_based = str.maketrans("1234567", "0123456")
    return lambda games: [agent.mtdf(bitbully.Board(game.translate(zero_based))) for game in games]


def time_book_calls(peer: Callable[[Sequence[str]], list[int]]) -> None:
    games = [position.to_moves() for position in claimeven.sample_positions(20_000, 12)]
    ours = seconds(lambda: [claimeven.solve(game) for game in games], 5) / len(games)
    theirs = seconds(lambda: peer(games[:2000])) / 2000
    print(f"one call at ply 12: {1e6 * ours:.1f} us; BitBully {1e6 * theirs:.1f} us")


def time_batch(native: Path, peer: Callable[[Sequence[str]], list[int]]) -> None:
    games = [position.to_moves() for position in claimeven.sample_positions(20_000, range(14, 28))]
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(games))
        file.flush()
        command = [str(native), "solve", file.name]
        turns = [
            (
                seconds(lambda: claimeven.Solver().solve_many(games, progress=False)),
                seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)),
            )
            for _ in range(5)
        ]
    ours, compiled = (1e6 * min(times) / len(games) for times in zip(*turns, strict=True))
    theirs = 1e6 * seconds(lambda: peer(games[:2000])) / 2000
    print(f"in a batch: {ours:.0f} us; C++ {compiled:.0f} us; BitBully {theirs:.0f} us")


def time_many(count: int, peer: Callable[[Sequence[str]], list[int]]) -> None:
    boards = np.empty((count, 6, 7), np.int8)
    for first in range(0, count, 10_000):
        piece = claimeven.sample_positions(min(10_000, count - first), seed=first)
        boards[first : first + len(piece)] = claimeven.to_arrays(piece)

    def peak_mib() -> float:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    before = peak_mib()
    ours = seconds(lambda: claimeven.Solver().solve_many(boards))
    print(f"{count:,} boards: {ours:.0f} s; the peak grew by {peak_mib() - before:.0f} MiB")
    games = [claimeven.Position.from_array(board).to_moves() for board in boards[:500]]
    scores: list[int] = []
    theirs = seconds(lambda: scores.extend(peer(games))) * count / len(games)
    differ = int(np.sum(claimeven.solve_many(games) != scores))
    print(f"BitBully, from the first {len(games)}: {theirs:.0f} s; {differ} of its scores differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--native", type=Path, default=Path(sys.executable).with_name("claimeven"))
    parser.add_argument("--boards", type=int, default=1_000_000)
    arguments = parser.parse_args()
    peer = bitbully_scorer()
    time_many(arguments.boards, peer)
    time_book_calls(peer)
    time_batch(arguments.native, peer)


if __name__ == "__main__":
    main()
