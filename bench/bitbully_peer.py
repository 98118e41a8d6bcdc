"""BitBully from PyPI, without its book, behind the line protocol."""

import sys
import time

from bitbully import bitbully_core


def main() -> None:
    cold = "--cold" in sys.argv[1:]
    solver = bitbully_core.BitBullyCore()
    solver.resetBook()
    solver.resetTranspositionTable()
    for line in sys.stdin:
        moves = line.split()[0]
        board = bitbully_core.BoardCore()
        for digit in "" if moves == "start" else moves:
            board.play(int(digit) - 1)
        if cold:
            solver.resetTranspositionTable()
        solver.resetNodeCounter()
        start = time.perf_counter_ns()
        score = solver.mtdf(board, 0)
        elapsed = time.perf_counter_ns() - start
        print(moves, score, solver.getNodeCounter(), elapsed / 1000)


if __name__ == "__main__":
    main()
