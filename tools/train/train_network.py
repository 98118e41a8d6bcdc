"""Trains the network by self-play. `scripts/train network` runs it.

In each generation one core plays games with the latest weights, while another fits the next weights
to the games before. Run again, it goes on after the last whole generation.
"""

import argparse
import os
import shutil
import subprocess
import time
from pathlib import Path

import torch
from fit_network import Learner, Positions, read_games

# Each board's share of the games, by its size and its line's length. 9x6 stays out, to show that
# the network carries over.
BOARDS = {
    **{("8x7", 4): 24, ("9x7", 4): 12, ("7x6", 4): 12, ("8x6", 4): 9, ("8x8", 4): 7},
    **{("10x7", 4): 5, ("10x6", 4): 5, ("7x7", 4): 4, ("9x5", 4): 4, ("7x8", 4): 2},
    **{(size, 4): 1 for size in ("6x7", "9x8", "6x10", "11x4", "5x5", "12x6", "9x9", "15x7")},
    **{("8x6", 5): 1, ("9x7", 5): 2, ("10x6", 5): 2, ("12x8", 6): 1, ("5x5", 3): 1},
}

STEPS, RATE = 480, 0.008

# The games of a generation and the looks of a move, before this generation and from it on.
DEEPENING, QUICK, DEEP = 45, (2400, 100), (1600, 180)

# The first generations are shorter, as their games are soon outdated. In the last, the rate falls.
GROWING, COOLING = 12, 24


def size_of(generation: int) -> float:
    return min(1, (generation + 2) / GROWING)


def start_games(
    options: argparse.Namespace, generation: int, weights: Path
) -> subprocess.Popen[bytes]:
    games, looks = QUICK if generation < DEEPENING else DEEP
    command = [options.trainer, "self-play", "--weights", weights, "--book", options.book]
    command += ["--seed", 1000 * options.seed + generation, "--looks", looks]
    command += ["--games", round(games * size_of(generation))]
    command += ["--out", options.folder / f"{generation}.games"]
    for (size, line), share in BOARDS.items():
        command += ["--board", size, line] * share
    for folder in options.hold_out:
        command += ["--hold-out", folder]
    return subprocess.Popen(list(map(str, command)), env={**os.environ, "OMP_NUM_THREADS": "1"})


def finish(games: subprocess.Popen[bytes]) -> None:
    if games.wait() != 0:
        raise SystemExit("self-play failed")


def train(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    learner = Learner(options.seed)
    done = max((int(path.stem) for path in folder.glob("*.state")), default=0)
    if done:
        learner.load(folder / f"{done}.state")
    else:
        (folder / "0.bin").write_bytes(learner.mean.to_bytes())
        finish(start_games(options, 0, folder / "0.bin"))

    recent: dict[int, list[Positions]] = {}
    for generation in range(done + 1, options.generations + 1):
        started = time.monotonic()
        with start_games(options, generation, folder / f"{generation - 1}.bin") as playing:
            recent = {
                earlier: recent.get(earlier) or read_games(folder / f"{earlier}.games")
                for earlier in range(generation // 2, generation)
            }
            games = [some for positions in recent.values() for some in positions]
            rate = RATE * min(1, (options.generations + 1 - generation) / COOLING)
            steps = round(STEPS * size_of(generation))
            value, moves = learner.learn(games, steps, rate, 1000 * options.seed + generation)
            finish(playing)
        (folder / f"{generation}.bin").write_bytes(learner.mean.to_bytes())
        learner.save(folder / "unfinished")
        (folder / "unfinished").replace(folder / f"{generation}.state")
        print(
            f"generation {generation}: {sum(map(len, games))} positions, losses {value:.4f} of "
            f"values and {moves:.4f} of moves, {time.monotonic() - started:.0f} s",
            flush=True,
        )
    shutil.copyfile(folder / f"{options.generations}.bin", options.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("--trainer", "--book", "--folder", "--out"):
        parser.add_argument(name, type=Path, required=True)
    parser.add_argument("--hold-out", type=Path, action="append", default=[])
    parser.add_argument("--generations", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    torch.set_num_threads(1)
    train(options)


if __name__ == "__main__":
    main()
