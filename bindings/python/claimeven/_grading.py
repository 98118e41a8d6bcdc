"""How well an agent plays."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from claimeven import _core
from claimeven._core import Position
from claimeven._errors import Error, whole_number
from claimeven._input import Positions, read_batch, to_arrays
from claimeven._layouts import Layout
from claimeven._progress import Progress
from claimeven._samples import sample_positions
from claimeven._solver import Solver, shared

Agent: TypeAlias = Callable[[Any], Any]

_PHASES = {"opening": range(14), "middle": range(14, 28), "end": range(28, 42)}
_SEVERITY = ["inaccuracy", "mistake", "blunder", "illegal"]


@dataclass(frozen=True)
class Share:
    hits: float
    total: int

    @property
    def rate(self) -> float:
        """NaN if there was nothing to count."""
        return self.hits / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval."""
        if self.total == 0:
            return 0.0, 1.0
        z = 1.959964
        centre = self.hits + z * z / 2
        reach = z * math.sqrt(self.hits * (1 - self.rate) + z * z / 4)
        scale = self.total + z * z
        return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%})" if self.total else "-"


@dataclass(frozen=True)
class Grade:
    """The critical shares count only positions in which some legal move would miss."""

    top_score: Share
    result_keeping: Share
    critical_top_score: Share
    critical_result_keeping: Share


@dataclass(frozen=True)
class AgentError:
    position: Position
    move: object  # As the agent gave it, or as a column if it is legal.
    verdict: str  # "inaccuracy", "mistake", "blunder" or "illegal".
    score: int | None
    best_score: int
    best_moves: list[int]


@dataclass(frozen=True)
class GradeReport:
    overall: Grade
    phases: dict[str, Grade]
    illegal_moves: int
    worst_errors: list[AgentError]

    def __str__(self) -> str:
        headings = ("top score", "keeps the result", "critical: top score", "critical: keeps")
        lines = [f"{'':8}{'moves':>7}  " + "".join(f"{heading:27}" for heading in headings)]
        for name, grade in {**self.phases, "overall": self.overall}.items():
            shares = "".join(f"{share!s:27}" for share in vars(grade).values())
            lines.append(f"{name:8}{grade.top_score.total:7}  {shares}")
        lines.append(f"Illegal moves: {self.illegal_moves}")
        return "\n".join(line.rstrip() for line in lines)


def ask(agent: Agent, positions: list[Position], batched: bool, layout: Layout | None) -> list[Any]:
    """The agent's answer in each position."""
    inputs = to_arrays(positions, layout) if layout else list(positions)
    answers = list(agent(inputs)) if batched else [agent(one) for one in inputs]
    if len(answers) != len(positions):
        raise Error(f"the agent gave {len(answers)} moves for {len(positions)} positions")
    return answers


def legal_column(position: Position, answer: Any) -> int | None:
    try:
        column = operator.index(answer)
    except TypeError:
        return None
    return column if column in position.legal_moves else None


def _errors(
    boards: Sequence[Position],
    answers: Sequence[Any],
    scores: NDArray[np.int8],
    missed: NDArray[np.bool_],
) -> list[AgentError]:
    errors = []
    for index in np.flatnonzero(missed).tolist():
        row = scores[index].tolist()
        best = max(row)
        best_moves = [move for move, score in enumerate(row) if score == best]
        column = legal_column(boards[index], answers[index])
        if column is None:
            errors.append(
                AgentError(boards[index], answers[index], "illegal", None, best, best_moves)
            )
        else:
            verdict = _core.verdict(row[column], best)
            errors.append(AgentError(boards[index], column, verdict, row[column], best, best_moves))
    errors.sort(
        key=lambda error: (-_SEVERITY.index(error.verdict), (error.score or 0) - error.best_score)
    )
    return errors


def grade(
    agent: Agent,
    positions: Positions | None = None,
    *,
    batched: bool = False,
    batch_size: int = 1024,
    layout: Layout | None = None,
    seed: int = 0,
    worst: int = 10,
    solver: Solver = shared,
    progress: Progress = None,
) -> GradeReport:
    """Holds an agent's moves against perfect play, by default in 1,000 seeded random positions.

    The agent takes a Position, or an array in `layout`, and gives a column from 0. If `batched`, it
    takes up to `batch_size` at once. Finished games are left out, and an illegal move is a miss.
    """
    whole_number("batch_size", batch_size, 1)
    whole_number("worst", worst, 0)
    given = sample_positions(1000, seed=seed) if positions is None else positions
    boards = [board for board in read_batch(given)[0].positions() if board and not board.is_over]
    answers = []
    for first in range(0, len(boards), batch_size):
        answers += ask(agent, boards[first : first + batch_size], batched, layout)
    truth = solver.analyze_many(boards, progress=progress)

    played = np.zeros_like(truth.legal_moves)
    for index, (board, answer) in enumerate(zip(boards, answers, strict=True)):
        if (column := legal_column(board, answer)) is not None:
            played[index, column] = True
    goods = (truth.best_moves, truth.result_keeping_moves)
    hits = [(played & good).any(axis=1) for good in goods]
    critical = [(truth.legal_moves & ~good).any(axis=1) for good in goods]
    plies = np.array([board.ply for board in boards])

    def grade_of(phase: range) -> Grade:
        chosen = np.isin(plies, phase)
        counted = (chosen, chosen, chosen & critical[0], chosen & critical[1])
        pairs = zip(hits * 2, counted, strict=True)
        return Grade(*(Share(int(np.sum(hit & rows)), int(rows.sum())) for hit, rows in pairs))

    return GradeReport(
        grade_of(range(42)),
        {name: grade_of(phase) for name, phase in _PHASES.items()},
        len(boards) - int(played.sum()),
        _errors(boards, answers, truth.scores, np.logical_not(hits[0]))[:worst],
    )
