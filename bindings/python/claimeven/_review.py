"""Reasons, and games graded move by move. docs/review.md defines the terms."""

from dataclasses import dataclass
from typing import SupportsIndex

from claimeven import _core, _drawing
from claimeven._core import Position
from claimeven._input import PositionLike, as_position
from claimeven._results import Score


@dataclass(frozen=True)
class Reason:
    """A proven fact about a move. Each cell is (column, row), from 0 at the bottom left."""

    kind: str
    cells: list[tuple[int, int]]
    text: str

    def __str__(self) -> str:
        return self.text


def explain(position: PositionLike, column: SupportsIndex) -> list[Reason]:
    """The short reasons that are true of a move; often none."""
    return [Reason(*reason) for reason in _core.explain(as_position(position), column)]


def _cell(position: Position, column: int) -> str:
    return f"{'abcdefg'[column]}{position.height(column) + 1}"


@dataclass(frozen=True)
class MoveReview:
    """Scores are for the player who moves. The last three fields are empty for a best move."""

    position: Position  # Before the move.
    column: int
    score: Score
    best_score: Score
    verdict: str  # "best", "inaccuracy", "mistake" or "blunder".
    better_moves: list[int]
    best_line: list[int]  # In place of the move.
    refutation: list[int]  # After the move.

    @property
    def reasons(self) -> list[Reason]:
        return explain(self.position, self.column)

    @property
    def best_line_reasons(self) -> list[Reason]:
        return explain(self.position, self.best_line[0]) if self.best_line else []

    @property
    def refutation_reasons(self) -> list[Reason]:
        if not self.refutation:
            return []
        return explain(self.position.play(self.column), self.refutation[0])

    def __str__(self) -> str:
        position = self.position
        remarks = [self.score.describe(position), *map(str, self.reasons)]
        if self.better_moves:
            remarks.append(
                "better is " + " or ".join(_cell(position, move) for move in self.better_moves)
            )
        move = f"{_drawing.MARKS[position.to_move]} {_cell(position, self.column)}"
        return f"{position.ply + 1:3}. {move}  {self.verdict:12}{'; '.join(remarks)}"


@dataclass(frozen=True)
class Review:
    moves: list[MoveReview]
    final_position: Position
    turning_point: int | None  # The index in `moves` of the last mistake or blunder.
    accuracy: tuple[float | None, float | None]  # Each player's share of best moves.

    def __str__(self) -> str:
        lines = [*map(str, self.moves), "", str(self.final_position), ""]
        for player, accuracy in enumerate(self.accuracy, 1):
            if accuracy is not None:
                lines.append(f"{_drawing.MARKS[player]}: accuracy {accuracy:.0%}.")
        if self.turning_point is None:
            return "\n".join([*lines, "No move changed the outcome."])
        return "\n".join([*lines, f"Turning point: move {self.turning_point + 1}."])

    def _repr_svg_(self) -> str:
        return _drawing.chart_svg(
            [
                (
                    move.score if move.position.to_move == 1 else -move.score,
                    move.verdict,
                    str(move).strip(),
                )
                for move in self.moves
            ]
        )
