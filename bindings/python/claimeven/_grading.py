"""How well an agent plays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven import _benchmark, _core
from claimeven._answers import (
    Agent,
    Answer,
    ask,
    level_of,
    list_answers,
    read_answer,
    read_positions,
    warn_of_forms,
)
from claimeven._choices import choose_moves
from claimeven._core import Position, Rules
from claimeven._errors import whole_number
from claimeven._grade_report import AgentError, Grade, GradeReport
from claimeven._input import Positions
from claimeven._kinds import DEPTHS, PHASES, depth_of, phase_of
from claimeven._layouts import Layout
from claimeven._progress import Progress
from claimeven._samples import sample_positions
from claimeven._shares import Share
from claimeven._solver import Solver, shared

# Stored pickles look for the classes here.
__all__ = ["AgentError", "Grade", "GradeReport", "Share", "grade", "grade_moves"]

_SEVERITY = ["inaccuracy", "mistake", "blunder", "illegal"]


class _AnswerKey:
    """What perfect play says of some unfinished positions."""

    def __init__(self, boards: list[Position], solver: Solver, progress: Progress) -> None:
        truth = solver.analyze_many(boards, progress=progress)
        self._boards = boards
        self._scores: list[list[int]] = truth.scores.tolist()
        self._legal = truth.legal_moves
        self._goods = (truth.best_moves, truth.result_keeping_moves)
        self._phases = np.array([phase_of(board) for board in boards], str)
        self._depths = np.array(list(map(depth_of, boards, self._scores)), str)

    def _report(self, odds: NDArray[Any]) -> GradeReport:
        """For a player with these odds on each move: (N, columns)."""
        hits = [(odds * good).sum(axis=1) for good in self._goods]
        critical = [(self._legal & ~good).any(axis=1) for good in self._goods]

        def grade_of(chosen: NDArray[np.bool_]) -> Grade:
            counted = (chosen, chosen, chosen & critical[0], chosen & critical[1])
            pairs = zip(hits * 2, counted, strict=True)
            return Grade(
                *(Share(round(hit[rows].sum().item(), 6), int(rows.sum())) for hit, rows in pairs)
            )

        return GradeReport(
            grade_of(np.ones(len(odds), bool)),
            {name: grade_of(self._phases == name) for name in PHASES},
            0,
            [],
            {name: grade_of(self._depths == name) for name in DEPTHS},
        )

    def report_on(self, columns: ArrayLike) -> GradeReport:
        """An illegal move is -1."""
        return self._report(np.reshape(columns, (-1, 1)) == np.arange(self._legal.shape[1]))

    def report_on_random(self) -> GradeReport:
        """With the expected number of hits."""
        return self._report(self._legal / self._legal.sum(axis=1, keepdims=True))

    def errors(self, given: Sequence[Any], answers: Sequence[Answer]) -> list[AgentError]:
        """The worst first."""
        errors = []
        for index, (move, answer) in enumerate(zip(given, answers, strict=True)):
            board, row, column = self._boards[index], self._scores[index], answer.column
            best_moves = np.flatnonzero(self._goods[0][index]).tolist()
            best = row[best_moves[0]]
            if column is None:
                error = AgentError(board, move, "illegal", None, best, best_moves, answer.cause)
                errors.append(error)
            elif column not in best_moves:
                verdict = _core.verdict(row[column], best)
                errors.append(AgentError(board, column, verdict, row[column], best, best_moves))
        errors.sort(
            key=lambda one: (-_SEVERITY.index(one.verdict), (one.score or 0) - one.best_score)
        )
        return errors


def _grade(
    boards: list[Position],
    given: list[Any],
    worst: int,
    baselines: bool | None,
    solver: Solver,
    progress: Progress,
) -> GradeReport:
    answers = list(map(read_answer, boards, given))
    warn_of_forms(answers, stacklevel=3)
    key = _AnswerKey(boards, solver, progress)
    others = {"random": key.report_on_random()}
    if _benchmark.holds(boards) if baselines is None else baselines:
        for level in range(1, 11):
            columns = choose_moves(boards, level, solver=solver, progress=progress)
            others[f"level {level}"] = key.report_on(columns)
    causes = Counter(answer.cause for answer in answers if answer.cause)
    return replace(
        key.report_on([-1 if answer.column is None else answer.column for answer in answers]),
        illegal_moves=causes.total(),
        worst_errors=key.errors(given, answers)[:worst],
        illegal_causes=dict(causes.most_common()),
        baselines=others,
        benchmark=_benchmark.version_of(boards),
    )


def grade(
    agent: Agent | int,
    positions: Positions | None = None,
    *,
    batched: bool = False,
    batch_size: int = 1024,
    layout: Layout | None = None,
    seed: int = 0,
    worst: int = 10,
    solver: Solver = shared,
    progress: Progress = None,
    rules: Rules | None = None,
    baselines: bool | None = None,
) -> GradeReport:
    """Holds an agent's moves against perfect play, by default in 1,000 seeded random positions.

    Many of those are easy: benchmark_positions() tells agents apart much better. The agent takes a
    Position, or an array in `layout`, and gives a column from 0. If `batched`, it takes up to
    `batch_size` at once. It may also be a level. Finished games are left out, and an illegal move
    is a miss.

    With `baselines`, each level is graded too. That is the default on the benchmark's positions.
    """
    whole_number("batch_size", batch_size, 1)
    whole_number("worst", worst, 0)
    if positions is None:
        positions = sample_positions(1000, seed=seed, rules=rules)
    boards = [board for board in read_positions(positions, layout, rules) if not board.is_over]
    if callable(agent):
        batches = (
            boards[first : first + batch_size] for first in range(0, len(boards), batch_size)
        )
        given = [answer for batch in batches for answer in ask(agent, batch, batched, layout)]
    else:
        level = level_of(agent)
        given = choose_moves(boards, level, seed=seed, solver=solver, progress=progress).tolist()
    return _grade(boards, given, worst, baselines, solver, progress)


def grade_moves(
    positions: Positions,
    columns: Iterable[Any],
    *,
    layout: Layout | None = None,
    zero_based: bool | None = None,
    worst: int = 10,
    solver: Solver = shared,
    progress: Progress = None,
    rules: Rules | None = None,
    baselines: bool | None = None,
) -> GradeReport:
    """As grade(), for answers that were collected elsewhere: a column from 0 for each position."""
    whole_number("worst", worst, 0)
    boards = read_positions(positions, layout, rules, zero_based)
    given = list_answers(columns, len(boards), "columns has")
    rows = [row for row, board in enumerate(boards) if not board.is_over]
    boards, given = [boards[row] for row in rows], [given[row] for row in rows]
    return _grade(boards, given, worst, baselines, solver, progress)
