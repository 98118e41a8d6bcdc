"""What a checkpoint costs and saves, and what a second Dask worker gains, on an empty board."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from claimeven import Rules
from claimeven.distributed import SolveProgress, solve
from distributed import Client


class Run(NamedTuple):
    score: int
    nodes: int
    seconds: float


def run_program(command: list[str], timeout: float | None = None) -> Run:
    result = subprocess.run(
        command, input="start\n", capture_output=True, text=True, check=True, timeout=timeout
    )
    _, score, nodes, microseconds = result.stdout.split()
    return Run(int(score), int(nodes), int(microseconds) / 1e6)


def show(name: str, run: Run, base: Run) -> None:
    if run.score != base.score:
        sys.exit(f"{name}: score {run.score}, and not {base.score}")
    print(
        f"{name:<32}{run.nodes:>15,} nodes {run.nodes / base.nodes:5.0%}"
        f"{run.seconds:10.2f} s {run.seconds / base.seconds:5.0%}",
        flush=True,
    )


def measure_checkpoint(options: argparse.Namespace, folder: Path) -> Run:
    command = [options.program, "solve", f"--board={options.board}", "--threads=1", "--stats"]
    command.append(f"--memory={options.memory}")
    plain = run_program(command)
    show(f"no checkpoint, score {plain.score}", plain, plain)
    unbroken = run_program([*command, f"--checkpoint={folder / 'unbroken'}"])
    show(f"checkpoint of {(folder / 'unbroken').stat().st_size / 1e6:.1f} MB", unbroken, plain)
    command.append(f"--checkpoint={folder / 'broken'}")
    try:
        run_program(command, timeout=0.6 * unbroken.seconds)
    except subprocess.TimeoutExpired:
        show("resumed after a kill at 60%", run_program(command), unbroken)
        return plain
    sys.exit("the solve ended before it was killed; take a larger board")


def run_cluster(
    options: argparse.Namespace, folder: Path, workers: int, kill_after: float | None = None
) -> Run:
    columns, rows = map(int, options.board.split("x"))
    path = folder / f"cluster-{workers}-{kill_after}"
    with Client(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        client.run(callable, solve)  # The imports are not timed.
        victims = list(client.run(os.getpid).values())[:1]
        nodes = 0
        start = time.perf_counter()

        def watch(now: SolveProgress) -> None:
            nonlocal nodes
            nodes = now.nodes
            if kill_after is not None and victims and time.perf_counter() - start >= kill_after:
                os.kill(victims.pop(), signal.SIGKILL)  # Its nanny starts another.

        rules = Rules(columns, rows)
        score = solve("", rules=rules, checkpoint=path, memory_mib=options.memory, progress=watch)
        return Run(score, nodes, time.perf_counter() - start)


def measure_cluster(options: argparse.Namespace, folder: Path, plain: Run) -> None:
    one = run_cluster(options, folder, 1)
    show("one worker", one, plain)
    two = run_cluster(options, folder, 2)
    show(f"two workers: {one.seconds / two.seconds:.2f} times", two, one)
    hurt = run_cluster(options, folder, 2, kill_after=two.seconds / 2)
    show(f"one of two killed: {one.seconds / hurt.seconds:.2f} times", hurt, one)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", help="such as 7x7")
    parser.add_argument("--memory", type=int, default=1024, help="MiB for each table")
    parser.add_argument("--program", default=str(Path(sys.executable).with_name("claimeven")))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        plain = measure_checkpoint(options, Path(folder))
        measure_cluster(options, Path(folder), plain)


if __name__ == "__main__":
    main()
