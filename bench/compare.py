"""Compares claimeven with other solvers in one run, and prints a table.

A peer reads one position a line, as moves or "start", and prints MOVES SCORE, or better
MOVES SCORE NODES MICROSECONDS. A peer that does not time itself is timed from outside, less its
start-up. The word {cold} in a command becomes --cold on the sets that take an empty table for each
position; a peer without it keeps its table. For another build of claimeven, the word {same} becomes
the arguments that this one gets.
"""

import argparse
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from protocol import Case, Peer, PeerError, Run, run

HERE = Path(__file__).resolve().parent
EMPTY_BOARD = "empty-board"
SETS = ["end-easy", "middle-easy", "begin-easy", "middle-medium", "begin-medium", "begin-hard"]
# The other sets are so quick that emptying a peer's table would take far longer than solving.
COLD_SETS = {"begin-medium", "begin-hard", EMPTY_BOARD}


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def parse_peer(text: str) -> Peer:
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=COMMAND")
    return Peer(name, shlex.split(command))


def parse_set(text: str) -> tuple[str, int | None]:
    name, _, size = text.partition(":")
    return name, positive(size) if size else None


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/compare",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--claimeven", required=True, help=argparse.SUPPRESS)
    parser.add_argument(
        "--sets", type=Path, default=HERE.parent / "data", metavar="FOLDER", help="default: data"
    )
    parser.add_argument(
        "--set",
        type=parse_set,
        action="append",
        metavar="NAME[:N]",
        help=f"a set, or its first N positions, or {EMPTY_BOARD}; "
        "default: all six, with 100 of begin-medium and 10 of begin-hard",
    )
    parser.add_argument(
        "--peer", type=parse_peer, action="append", default=[], metavar="NAME=COMMAND"
    )
    parser.add_argument(
        "--board",
        metavar="SIZE",
        help="another board, whose set hard-SIZE comes from claimeven-sets --board SIZE",
    )
    parser.add_argument(
        "--memory", type=positive, default=128, metavar="MIB", help="claimeven's; default: 128"
    )
    parser.add_argument("--bitbully", action="store_true", help="add BitBully from PyPI")
    parser.add_argument(
        "--rounds", type=positive, default=3, help="turns for each solver; the best counts"
    )
    return parser.parse_args()


def with_same(peer: Peer, ours: Sequence[str]) -> Peer:
    words = [part for word in peer.command for part in (ours if word == "{same}" else [word])]
    return Peer(peer.name, words)


def set_path(folder: Path, name: str) -> Path:
    """The standard set of a class, or else that from claimeven-sets."""
    path, seeded = folder / f"{name}.txt", folder / f"seeded-{name}.txt"
    return seeded if seeded.exists() and not path.exists() else path


def read_cases(path: Path, size: int | None) -> list[Case]:
    if path.stem == EMPTY_BOARD:
        return [Case("start", 1)]
    cases = []
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if fields := line.partition("#")[0].split():
            try:
                moves, score = fields
                cases.append(Case(moves, int(score)))
            except ValueError:
                raise ValueError(f"{path}, line {number}: expected MOVES SCORE") from None
    if not cases:
        raise ValueError(f"{path} has no positions")
    return cases[:size]


def format_time(microseconds: float) -> str:
    for unit, size in (("s", 1e6), ("ms", 1e3)):
        if microseconds >= 0.9995 * size:
            return f"{microseconds / size:.3g} {unit}"
    return f"{microseconds:.3g} us"


def print_row(*cells: str) -> None:
    widths = (-27, -12, 10, 14, 7, 5)
    padded = (
        cell.replace("|", "\\|").rjust(width).ljust(-width)
        for cell, width in zip(cells, widths, strict=True)
    )
    print("|", " | ".join(padded), "|", flush=True)


def compare(name: str, cases: Sequence[Case], peers: Sequence[Peer], rounds: int) -> list[Run]:
    """Prints a row for each peer. They take turns, so that noise falls on all alike."""
    cold = name.removeprefix("seeded-") in COLD_SETS or name.startswith("hard-")
    turns = [[run(peer, cases, cold) for peer in peers] for _ in range(rounds)]
    ours = min(turn[0].microseconds for turn in turns)
    for peer, runs in zip(peers, zip(*turns, strict=True), strict=True):
        best = min(runs, key=lambda one: one.microseconds)
        print_row(
            f"{name} ({len(cases)})",
            peer.name,
            format_time(best.microseconds / len(cases)) + ("*" if best.timed_from_outside else ""),
            "" if best.nodes is None else f"{best.nodes / len(cases):,.0f}",
            f"{best.microseconds / ours:.2f}" if ours > 0 else "",
            str(max(one.wrong for one in runs)),
        )
    return [one for turn in turns for one in turn]


def main() -> int:
    arguments = parse_arguments()
    flags = ["--stats", "--threads", "1", "--memory", str(arguments.memory), "--no-book", "{cold}"]
    sizes = {"begin-medium": 100, "begin-hard": 10}
    usual = [(name, sizes.get(name)) for name in SETS]
    if arguments.board:
        flags += ["--board", arguments.board]
        usual = [(f"hard-{arguments.board}", None)]
    peers = [Peer("claimeven", [arguments.claimeven, "{same}"]), *arguments.peer]
    peers = [with_same(peer, ["solve", *flags]) for peer in peers]
    if arguments.bitbully:
        peers.append(Peer("BitBully", [sys.executable, str(HERE / "bitbully_peer.py"), "{cold}"]))
    chosen = arguments.set or usual

    runs: list[Run] = []
    try:
        paths = [(set_path(arguments.sets, name), size) for name, size in chosen]
        sets = [(path.stem, read_cases(path, size)) for path, size in paths]
        print_row("set", "solver", "time", "nodes", "ratio", "wrong")
        print_row("---", "---", "---:", "---:", "---:", "---:")
        for name, cases in sets:
            runs += compare(name, cases, peers, arguments.rounds)
    except (OSError, ValueError, PeerError) as error:
        print(f"compare: {error}", file=sys.stderr)
        return 2
    print("\nTime and nodes are means for one position. The ratio is the time over claimeven's.")
    if any(one.timed_from_outside for one in runs):
        print("* Timed from outside, so reading and printing are included.")
    return 1 if any(one.wrong for one in runs) else 0


if __name__ == "__main__":
    sys.exit(main())
