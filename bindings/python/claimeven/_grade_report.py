"""What grading finds."""

from dataclasses import dataclass, field
from typing import Any

from claimeven import _grade_drawing
from claimeven._core import Position, Rules
from claimeven._errors import Error
from claimeven._shares import Share

_ROW_KEYS = (
    "position",
    "answer",
    "column",
    "legal",
    "result_kept",
    "score_lost",
    "verdict",
    "critical",
    "cause",
)


def rules_to_dict(rules: Rules) -> dict[str, int]:
    return {"columns": rules.columns, "rows": rules.rows, "connect": rules.connect}


@dataclass(frozen=True)
class Grade:
    """The critical shares count only positions in which some legal move would miss."""

    top_score: Share
    result_keeping: Share
    critical_top_score: Share
    critical_result_keeping: Share

    def to_dict(self) -> dict[str, Any]:
        return {name: share.to_dict() for name, share in vars(self).items()}


@dataclass(frozen=True)
class AgentError:
    position: Position
    move: object  # As the agent gave it, or as a column if it is legal.
    verdict: str  # "inaccuracy", "mistake", "blunder" or "illegal".
    score: int | None
    best_score: int
    best_moves: list[int]
    cause: str | None = field(default=None, compare=False)  # Why it is illegal.

    def to_dict(self) -> dict[str, Any]:
        return {
            "position": self.position.to_moves(),
            "rules": rules_to_dict(self.position.rules),
            "move": self.move if isinstance(self.move, int | str | None) else repr(self.move),
            "verdict": self.verdict,
            "score": self.score,
            "best_score": self.best_score,
            "best_moves": list(self.best_moves),
            "cause": self.cause,
        }


def _table(title: str, grades: dict[str, Grade]) -> list[str]:
    """The critical shares, as the others mostly tell how easy the positions are."""
    lines = [f"{title:10}{'keeps the result':26}{'of':>6}    {'top score':26}{'of':>6}"]
    for name, grade in grades.items():
        shares = grade.critical_result_keeping, grade.critical_top_score
        lines.append(f"{name:10}" + "".join(f"{one!s:26}{one.total:6}    " for one in shares))
    return lines


@dataclass(frozen=True)
class GradeReport:
    """`baselines` has the reports of "random", and perhaps "level 1" to "level 10", without errors.

    `benchmark` is the version of the benchmark, if the positions are just those.
    """

    overall: Grade
    phases: dict[str, Grade]
    illegal_moves: int
    worst_errors: list[AgentError]
    depths: dict[str, Grade] = field(default_factory=dict, compare=False)
    illegal_causes: dict[str, int] = field(default_factory=dict, compare=False)
    baselines: dict[str, "GradeReport"] = field(default_factory=dict, compare=False, repr=False)
    benchmark: int | None = field(default=None, compare=False)
    _rows: list[dict[str, Any]] | None = field(default=None, compare=False, repr=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """An older pickle has fewer fields."""
        vars(self).update(vars(GradeReport(**state)))

    @property
    def score(self) -> Share:
        """The moves that keep the result, where some move would not.

        It is the figure to compare: positions in which no move can be wrong do not raise it.
        """
        return self.overall.critical_result_keeping

    def _grades_to_dict(self) -> dict[str, Any]:
        return {
            "overall": self.overall.to_dict(),
            "phases": {name: grade.to_dict() for name, grade in self.phases.items()},
            "depths": {name: grade.to_dict() for name, grade in self.depths.items()},
        }

    def to_dict(self) -> dict[str, Any]:
        """For JSON, with each rate and interval."""
        return self._grades_to_dict() | {
            "illegal_moves": self.illegal_moves,
            "illegal_causes": dict(self.illegal_causes),
            "worst_errors": [error.to_dict() for error in self.worst_errors],
            "baselines": {name: one._grades_to_dict() for name, one in self.baselines.items()},
            "benchmark": self.benchmark,
        }

    def to_records(self) -> list[dict[str, Any]]:
        """For a data frame: a row for each player, group of positions and share."""
        records = []
        for player, report in {"agent": self, **self.baselines}.items():
            groups = {"overall": report.overall, **report.phases, **report.depths}
            for group, grade in groups.items():
                for name, share in grade.to_dict().items():
                    low, high = share.pop("interval")
                    labels = {"player": player, "group": group, "share": name}
                    records.append(labels | share | {"low": low, "high": high})
        return records

    def to_rows(self) -> list[dict[str, Any]]:
        """The result of each answer, in the order of the positions that were given.

        An illegal move keeps no result, and its `score_lost` is None. A finished game has only its
        `position` and a `cause`.
        """
        if self._rows is None:
            raise Error("a baseline, or a report from before 0.3.0, holds no answers")
        blank = dict.fromkeys(_ROW_KEYS)
        return [blank | row | {"position": row["position"].to_moves()} for row in self._rows]

    def __str__(self) -> str:
        score = f"{self.score} of {self.score.total}"
        lines = [f"Score: {score} moves keep the result, where some move would not.", ""]
        lines += _table("", {**self.phases, "overall": self.overall})
        lines.append(f"Illegal moves: {self.illegal_moves}")
        lines += [f"{count:7}: {cause}" for cause, count in self.illegal_causes.items()]
        if self.depths:
            lines += ["", *_table("Depth", self.depths)]
        if self.baselines:
            others = {name: report.overall for name, report in self.baselines.items()}
            lines += ["", *_table("Beside", others)]
        if self.benchmark is not None:
            lines += ["", f"The positions are version {self.benchmark} of the benchmark."]
        return "\n".join(line.rstrip() for line in lines)

    def _repr_svg_(self) -> str:
        own = {**self.phases, **self.depths, "overall": self.overall}
        others = {name: report.overall for name, report in self.baselines.items()}
        return _grade_drawing.bars_svg(
            {name: grade.critical_result_keeping for name, grade in own.items()},
            {name: grade.critical_result_keeping for name, grade in others.items()},
            [f"{count} illegal: {cause}" for cause, count in self.illegal_causes.items()],
        )
