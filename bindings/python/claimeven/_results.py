"""What a solver says of one position."""

import dataclasses
import enum
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from claimeven import _core, _drawing
from claimeven._core import Position, Rules


class Outcome(enum.IntEnum):
    """The result under perfect play. As an integer it is the weak score."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Score(int):
    """An int: 0 draws, and a loss is negative. On 7x6, a win with the winner's nth stone is 22 - n.

    On any board, a win on ply n is (cells + 2 - n) // 2.
    """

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
        return _core.in_words((self, self), position)


class Bounds(NamedTuple):
    """What is proven of a score: lower <= score <= upper."""

    lower: int
    upper: int

    @property
    def exact(self) -> Score | None:
        """The score, if the bounds meet."""
        return Score(self.lower) if self.lower == self.upper else None

    @property
    def outcome(self) -> Outcome | None:
        """The outcome, if the bounds settle it."""
        outcome = Score(self.lower).outcome
        return outcome if outcome == Score(self.upper).outcome else None

    def describe(self, position: Position) -> str:
        """As Score.describe; or "wins", "loses" or "unproven" if the bounds do not meet."""
        if self.exact is not None:
            return self.exact.describe(position)
        return "unproven" if self.outcome is None else "wins" if self.outcome > 0 else "loses"


def plain(value: Any) -> Any:
    """In the types that JSON has."""
    if isinstance(value, Rules):
        return {"columns": value.columns, "rows": value.rows, "connect": value.connect}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if dataclasses.is_dataclass(value):
        return {one.name: plain(getattr(value, one.name)) for one in dataclasses.fields(value)}
    return int(value) if isinstance(value, Score) else value


def exactly(score: int | None) -> Bounds:
    assert score is not None
    return Bounds(int(score), int(score))


@dataclass(frozen=True)
class SearchResult:
    score: Bounds
    moves: list[Bounds | None]
    complete: bool
    nodes: int

    # Guesses, if they were asked for. Analysis describes them.
    estimates: list[float | None] | None = None
    suggested_move: int | None = None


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
    """Each move's score. Columns count from 0 here, and from 1 in the printed and drawn forms.

    If a limit was met, what is not proven is None, and the bounds say what is.
    """

    position: Position
    score: Score | None
    scores: list[Score | None]
    _find_line: Callable[[Position], list[int] | None] = field(repr=False, compare=False)
    _unfinished: SearchResult | None = field(default=None, repr=False)

    @property
    def complete(self) -> bool:
        return self._unfinished is None

    @property
    def score_bounds(self) -> Bounds:
        return self._unfinished.score if self._unfinished else exactly(self.score)

    @property
    def move_bounds(self) -> list[Bounds | None]:
        """None for a column that cannot be played."""
        if self._unfinished:
            return self._unfinished.moves
        return [None if score is None else exactly(score) for score in self.scores]

    @property
    def estimates(self) -> list[float | None]:
        """A guess for each move whose outcome is not proven: from 0 for a loss to 1 for a win."""
        found = self._unfinished and self._unfinished.estimates
        return found or [None] * len(self.scores)

    @property
    def suggested_move(self) -> int | None:
        """If a limit was met, the move that looks best. It is a guess."""
        return self._unfinished.suggested_move if self._unfinished else None

    @property
    def outcome(self) -> Outcome | None:
        return self.score_bounds.outcome

    @property
    def moves_to_end(self) -> int | None:
        """The N of "wins in N" and "loses in N"."""
        return None if self.score is None else self.score.moves_to_end(self.position)

    @property
    def plies_to_end(self) -> int | None:
        return None if self.score is None else self.score.plies_to_end(self.position)

    @property
    def best_moves(self) -> list[int]:
        """The moves that are proven to have the top score."""
        return _core.good_columns(self.score_bounds, self.move_bounds)[0]

    @property
    def result_keeping_moves(self) -> list[int]:
        """The moves that are proven to have the best outcome."""
        return _core.good_columns(self.score_bounds, self.move_bounds)[1]

    @cached_property
    def best_line(self) -> list[int] | None:
        """Perfect play to the end of the game.

        It is searched for when it is first asked for, under the limits that the analysis had.
        """
        return None if self.score is None else self._find_line(self.position)

    def __str__(self) -> str:
        position = self.position
        if position.is_over:
            ending = f"{_drawing.MARKS[position.winner]} has won" if position.winner else "a draw"
            return f"{position}\n\nThe game is over: {ending}."
        mover, bounds = _drawing.MARKS[position.to_move], self.score_bounds
        verdict = f" {bounds.describe(position)}" if bounds.outcome is not None else ": unproven"
        table = _core.score_table(
            position, bounds, self.move_bounds, self.estimates, self.suggested_move
        )
        return f"{position}\n\n{mover} to move{verdict}.\n\n{table.rstrip()}"

    def _repr_svg_(self) -> str:
        return _drawing.board_svg(self.position, self.move_bounds, self.best_moves, self.estimates)
