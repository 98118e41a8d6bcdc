"""Phases and depths, by which positions are graded and the benchmark is balanced."""

from claimeven._batch import NO_SCORE
from claimeven._core import Position
from claimeven._results import Score

PHASES = ("opening", "middle", "end")

# The greatest depth of each class but the last.
DEPTHS = {"shallow": 4, "medium": 8, "deep": None}


def plies_of(phase: str, cells: int) -> range:
    third = PHASES.index(phase)
    return range(third * cells // 3, (third + 1) * cells // 3)


def phase_of(position: Position) -> str:
    return next(name for name in PHASES if position.ply in plies_of(name, position.rules.cells))


def depth_of(position: Position, scores: list[int]) -> str:
    """By how many stones one must see ahead to be sure of the result, given each move's score.

    That is the N of "wins in N" or "loses in N". In a draw, that of the slowest loss to avoid.
    """
    deciding = max(scores) or max((one for one in scores if NO_SCORE < one < 0), default=0)
    depth = Score(deciding).moves_to_end(position)
    return next(name for name, most in DEPTHS.items() if most is None or depth <= most)
