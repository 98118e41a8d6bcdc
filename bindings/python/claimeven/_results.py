"""What a solver says of one position."""

import enum
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from claimeven import _core, _drawing
from claimeven._core import Position


class Outcome(enum.IntEnum):
    """The result under perfect play. As an integer it is the weak score."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Score(int):
    """An int: 0 draws, and a win with the winner's nth stone is 22 - n. A loss is negative."""

    __slots__ = ()

    @property
    def outcome(self) -> Outcome:
        return Outcome((self > 0) - (self < 0))

    def moves_to_end(self, position: Position) -> int:
        """The N of "wins in N" and "loses in N", for the score of `position` or of a move in it."""
        return _core.distance(self, position)[0]

    def plies_to_end(self, position: Position) -> int:
        """How many more stones both sides play."""
        return _core.distance(self, position)[1]

    def describe(self, position: Position) -> str:
        """Such as "wins in 5", or "draws"."""
        if self == 0:
            return "draws"
        return f"{'wins' if self > 0 else 'loses'} in {self.moves_to_end(position)}"


class Bounds(NamedTuple):
    """What is proven of a score: lower <= score <= upper."""

    lower: int
    upper: int


@dataclass(frozen=True)
class SearchResult:
    score: Bounds
    moves: list[Bounds | None]
    complete: bool
    nodes: int


@dataclass(frozen=True)
class MoveChoice:
    """A chosen move. It stands in for its column wherever an integer index is wanted."""

    column: int
    proven: bool  # No other move has a better outcome.
    score: Bounds
    move_score: Bounds
    nodes: int = field(compare=False)

    def __index__(self) -> int:
        return self.column


@dataclass(frozen=True)
class Analysis:
    """Each move's score. Columns count from 0 here, and from 1 in the printed and drawn forms."""

    position: Position
    score: Score
    scores: list[Score | None]
    _find_line: Callable[[Position], list[int]] = field(repr=False, compare=False)

    @property
    def outcome(self) -> Outcome:
        return self.score.outcome

    @property
    def moves_to_end(self) -> int:
        """The N of "wins in N" and "loses in N"."""
        return self.score.moves_to_end(self.position)

    @property
    def plies_to_end(self) -> int:
        return self.score.plies_to_end(self.position)

    @property
    def best_moves(self) -> list[int]:
        """The moves with the top score."""
        return [column for column, score in enumerate(self.scores) if score == self.score]

    @property
    def result_keeping_moves(self) -> list[int]:
        """The moves with the best outcome."""
        return [
            column
            for column, score in enumerate(self.scores)
            if score is not None and score.outcome == self.outcome
        ]

    @cached_property
    def best_line(self) -> list[int]:
        """Perfect play to the end of the game. It is searched for when it is first asked for."""
        return self._find_line(self.position)

    def __str__(self) -> str:
        position = self.position
        if position.is_over:
            ending = f"{_drawing.MARKS[position.winner]} has won" if position.winner else "a draw"
            return f"{position}\n\nThe game is over: {ending}."
        lines = [
            f"{position}\n",
            f"{_drawing.MARKS[position.to_move]} to move {self.score.describe(position)}.\n",
            "Column  Score  Result",
        ]
        for column, score in enumerate(self.scores):
            number, words = (
                ("", "full")
                if score is None
                else (f"{score:+}" if score else "0", score.describe(position))
            )
            lines.append(f"{column + 1:6}{number:>7}  {words}{'  <- best' * (score == self.score)}")
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        return _drawing.board_svg(self.position, self.scores)
