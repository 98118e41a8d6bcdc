"""Positions with exactly one right move. docs/playing.md defines the terms."""

from dataclasses import dataclass, fields
from typing import Any

from claimeven import _drawing
from claimeven._core import Position, Rules
from claimeven._results import Score, plain
from claimeven._review import Reason, reasons_of


@dataclass(frozen=True)
class Puzzle:
    """Printed or drawn, it shows the question and not the answer."""

    position: Position
    moves: str  # A game that leads to the position.
    kind: str  # "win" or "save".
    column: int  # The answer.
    score: Score
    wins_in: int  # In a "save" puzzle, the most stubborn wrong move loses in so many.
    line: list[int]  # Perfect play to the end of the game, the answer first.
    theme: str
    difficulty: int  # From 1 to 5.
    reasons: list[Reason]

    def to_dict(self) -> dict[str, Any]:
        """For JSON. Columns and rows count from 0, as they do here."""
        names = (one.name for one in fields(self) if one.name != "position")
        return {"rules": plain(self.position.rules)} | {
            name: plain(getattr(self, name)) for name in names
        }

    def __str__(self) -> str:
        task = f"win in {self.wins_in}" if self.kind == "win" else "save the game"
        return f"{self.position}\n\n{_drawing.MARKS[self.position.to_move]} to move and {task}."

    def _repr_svg_(self) -> str:
        return _drawing.board_svg(self.position)


def puzzle_of(report: dict[str, Any]) -> Puzzle:
    same = ("kind", "column", "wins_in", "line", "theme", "difficulty")
    return Puzzle(
        position=Position.from_moves(report["moves"], rules=Rules(**report["rules"])),
        moves=report["position"],
        score=Score(report["score"]),
        reasons=reasons_of(report["reasons"]),
        **{name: report[name] for name in same},
    )
