"""Reasons, and games graded move by move. docs/playing.md defines the terms."""

import json
from dataclasses import dataclass, field
from typing import Any, SupportsIndex, TypeAlias

from claimeven import _core, _drawing
from claimeven._core import Position, Rules, cell_name
from claimeven._input import PositionLike, as_position
from claimeven._layouts import First, Reading
from claimeven._results import Bounds, Score, exactly, plain


@dataclass(frozen=True)
class Reason:
    """A proven fact about a move. Each cell is (column, row), from 0 at the bottom left."""

    kind: str
    cells: list[tuple[int, int]]
    text: str

    # If it looks ahead: the stones of perfect play in turn, after which `cells` are to be seen.
    line: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        return self.text


def reasons_of(report: list[dict[str, Any]]) -> list[Reason]:
    def pairs(cells: list[dict[str, int]]) -> list[tuple[int, int]]:
        return [(cell["column"], cell["row"]) for cell in cells]

    return [
        Reason(one["kind"], pairs(one["cells"]), one["text"], tuple(pairs(one["line"])))
        for one in report
    ]


def explain(
    position: PositionLike,
    column: SupportsIndex,
    *,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
) -> list[Reason]:
    """The short reasons that are true of a move; often none."""
    board = as_position(position, Reading(zero_based, rules, first, bottom_first))
    return reasons_of(json.loads(_core.reasons_report(board, column)))


def _remark(position: Position, line: list[int], reasons: list[Reason]) -> str:
    return f"{cell_name(position, line[0])} {' and '.join(map(str, reasons))}"


# Those of the move, of the best line and of the refutation.
_Reasons: TypeAlias = tuple[list[Reason], ...]

_GUESSES = ("estimate", "best_estimate", "suggested_move", "likely_mistake")


@dataclass(frozen=True)
class MoveReview:
    """Scores are for the player who moves. What a limit has left unproven is None, or empty."""

    position: Position  # Before the move.
    column: int
    score: Score | None
    best_score: Score | None
    verdict: str | None  # "best", "inaccuracy", "mistake" or "blunder".

    # These three are empty for a best move.
    better_moves: list[int]
    best_line: list[int]  # In place of the move.
    refutation: list[int]  # After the move.

    # "none", "minor", "major" or "critical".
    severity: str | None = field(default=None, compare=False)
    at_stake: bool | None = field(default=None, compare=False)  # Some move gives the result away.
    _bounds: tuple[Bounds, ...] = field(default=(), repr=False, compare=False)
    _reasons: _Reasons = field(default=(), repr=False, compare=False)

    # Guesses, for a move without a verdict: expected results from 0 for a loss to 1 for a win.
    estimate: float | None = field(default=None, repr=False, compare=False)
    best_estimate: float | None = field(default=None, repr=False, compare=False)
    suggested_move: int | None = field(default=None, repr=False, compare=False)
    likely_mistake: bool = field(default=False, repr=False, compare=False)

    @property
    def score_bounds(self) -> Bounds:
        return self._bounds[0] if self._bounds else exactly(self.score)

    @property
    def best_score_bounds(self) -> Bounds:
        return self._bounds[1] if self._bounds else exactly(self.best_score)

    @property
    def reasons(self) -> list[Reason]:
        return self._reasons_of(0, self.position, [self.column])

    @property
    def best_line_reasons(self) -> list[Reason]:
        return self._reasons_of(1, self.position, self.best_line)

    @property
    def refutation_reasons(self) -> list[Reason]:
        return self._reasons_of(2, self.position.play(self.column), self.refutation)

    def _reasons_of(self, index: int, position: Position, line: list[int]) -> list[Reason]:
        """A pickle of release 0.1 holds none."""
        if self._reasons:
            return list(self._reasons[index])
        return explain(position, line[0]) if line else []

    def _remarks(self) -> list[str]:
        position = self.position
        remarks = list(map(str, self.reasons))
        if self.refutation_reasons:
            after = position.play(self.column)
            remarks.append("then " + _remark(after, self.refutation, self.refutation_reasons))
        if self.better_moves:
            cells = (cell_name(position, move) for move in self.better_moves)
            remarks.append("better is " + " or ".join(cells))
        if self.best_line_reasons:
            remarks.append(_remark(position, self.best_line, self.best_line_reasons))
        if self.likely_mistake and self.suggested_move is not None:
            cell = cell_name(position, self.suggested_move)
            remarks.append(f"likely a mistake: the guess for {cell} is {self.best_estimate:.0%}")
        return remarks

    def _to_dict(self) -> dict[str, Any]:
        names = (
            "column severity at_stake verdict score best_score score_bounds best_score_bounds "
            "reasons better_moves best_line best_line_reasons refutation refutation_reasons"
        )
        place = {"number": self.position.ply + 1, "player": self.position.to_move}
        return place | {name: plain(getattr(self, name)) for name in (*names.split(), *_GUESSES)}

    def __str__(self) -> str:
        position = self.position
        bounds = self.score_bounds
        remarks = [_core.with_sign(bounds) if bounds.outcome is None else bounds.describe(position)]
        if bounds.outcome is None and self.estimate is not None:
            remarks = [f"guess {self.estimate:.0%}"]
        move = f"{_drawing.MARKS[position.to_move]} {cell_name(position, self.column)}"
        grade = self.verdict or "unproven"
        if self.severity not in (None, "none"):
            grade = f"{self.severity} {grade}"
        return f"{position.ply + 1:3}. {move:5} {grade:18}{'; '.join(remarks + self._remarks())}"


@dataclass(frozen=True)
class Review:
    moves: list[MoveReview]
    final_position: Position
    turning_point: int | None  # The index in `moves` of the last mistake or blunder.
    accuracy: tuple[float | None, float | None]  # Each player's share of best moves, if proven.
    complete: bool = True  # No limit was met.
    _players: tuple[dict[str, Any], ...] = field(default=(), repr=False, compare=False)

    @property
    def accuracy_at_stake(self) -> tuple[float | None, float | None]:
        """Each player's share of the moves at stake that kept the result."""
        first, second = (player.get("accuracy_at_stake") for player in self._tallies())
        return first, second

    def _tallies(self) -> list[dict[str, Any]]:
        return list(map(dict, self._players)) or [{"accuracy": one} for one in self.accuracy]

    def to_dict(self) -> dict[str, Any]:
        """For JSON. Columns, rows and the turning point count from 0, as they do here."""
        first, second = self._tallies()
        return {
            "rules": plain(self.final_position.rules),
            "complete": self.complete,
            "is_over": self.final_position.is_over,
            "winner": self.final_position.winner,
            "turning_point": self.turning_point,
            "first": first,
            "second": second,
            "moves": [move._to_dict() for move in self.moves],
        }

    def to_records(self) -> list[dict[str, Any]]:
        """A flat row for each move, as a data frame takes them. Lists of moves become text."""
        rules, columns = self.final_position.rules, [move.column for move in self.moves]
        records = []
        for index, move in enumerate(self.moves):
            record: dict[str, Any] = {
                "moves_before": _core.write_game(columns[:index], False, rules) or "start"
            }
            for name, value in move._to_dict().items():
                if name.endswith("_bounds"):
                    stem = name.removesuffix("bounds")
                    record[f"{stem}lower"], record[f"{stem}upper"] = value
                elif name.endswith("reasons"):
                    record[name] = "; ".join(reason["text"] for reason in value)
                else:
                    is_moves = isinstance(value, list)
                    record[name] = _core.write_game(value, False, rules) if is_moves else value
            records.append(record | {"turning_point": index == self.turning_point})
        return records

    def __str__(self) -> str:
        lines = [*map(str, self.moves), "", str(self.final_position), ""]
        for mark, accuracy, kept in zip("XO", self.accuracy, self.accuracy_at_stake, strict=True):
            if accuracy is not None:
                stake = "" if kept is None else f"kept the result in {kept:.0%} of moves at stake; "
                lines.append(f"{mark}: {stake}accuracy {accuracy:.0%}.")
        if self.turning_point is not None:
            lines.append(f"Turning point: move {self.turning_point + 1}.")
        elif self.complete:
            lines.append("No move changed the outcome.")
        if not self.complete:
            lines.append("A limit was met, so not all is proven.")
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        points = []
        for move in self.moves:
            # Of the scores that are still possible, the one nearest to a draw.
            score = sorted((*move.score_bounds, 0))[1]
            grade = move.verdict or "unproven"
            points.append(
                (score if move.position.to_move == 1 else -score, grade, str(move).strip())
            )
        return _drawing.chart_svg(points, self.final_position.rules.cells // 2)


def _move_review(position: Position, report: dict[str, Any]) -> MoveReview:
    score, best = Bounds(**report["score_bounds"]), Bounds(**report["best_score_bounds"])
    reasons = ("reasons", "best_line_reasons", "refutation_reasons")
    same = ("column", "verdict", "better_moves", "best_line", "refutation", "severity", "at_stake")
    return MoveReview(
        position=position,
        score=score.exact,
        best_score=best.exact,
        _bounds=(score, best),
        _reasons=tuple(reasons_of(report[name]) for name in reasons),
        **{name: report[name] for name in same + _GUESSES},
    )


def review_of(report: dict[str, Any]) -> Review:
    position, moves = Position(rules=Rules(**report["rules"])), []
    for move in report["moves"]:
        moves.append(_move_review(position, move))
        position = position.play(move["column"])
    players = report["first"], report["second"]
    accuracy = players[0]["accuracy"], players[1]["accuracy"]
    return Review(moves, position, report["turning_point"], accuracy, report["complete"], players)
