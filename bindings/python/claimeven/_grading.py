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
    AnswerReader,
    ask,
    level_of,
    list_answers,
    read_positions,
)
from claimeven._choices import choose_moves
from claimeven._core import Position, Rules
from claimeven._errors import whole_number
from claimeven._grade_report import AgentError, Grade, GradeReport
from claimeven._input import Positions
from claimeven._kinds import DEPTHS, PHASES, depth_of, phase_of
from claimeven._layouts import First, Layout, Reading
from claimeven._progress import Progress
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
        self._rows = {board: row for row, board in enumerate(boards)}
        self._legal = truth.legal_moves
        self._goods = (truth.best_moves, truth.result_keeping_moves)
        self._critical = [(self._legal & ~good).sum(axis=1) > 0 for good in self._goods]
        self._phases = np.array([phase_of(board) for board in boards], str)
        self._depths = np.array(list(map(depth_of, boards, self._scores)), str)

    def _report(self, odds: NDArray[Any]) -> GradeReport:
        """For a player with these odds on each move: (N, columns)."""
        hits = [(odds * good).sum(axis=1) for good in self._goods]

        def grade_of(chosen: NDArray[np.bool_]) -> Grade:
            counted = (chosen, chosen, *(chosen & critical for critical in self._critical))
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

    def keeps_result(self, board: Position, column: int) -> bool:
        return bool(self._goods[1][self._rows[board], column])

    def result_of(self, row: int, answer: Answer) -> dict[str, Any]:
        scores, column = self._scores[row], answer.column
        best = max(scores)
        return {
            "position": self._boards[row],
            "answer": answer.given,
            "column": column,
            "legal": column is not None,
            "result_kept": column is not None and bool(self._goods[1][row, column]),
            "score_lost": None if column is None else best - scores[column],
            "verdict": "illegal" if column is None else _core.verdict(scores[column], best),
            "critical": bool(self._critical[1][row]),
            "cause": answer.cause,
        }

    def errors(self, answers: Sequence[Answer]) -> list[AgentError]:
        """The worst first."""
        errors = []
        for index, (column, cause, given) in enumerate(answers):
            board, row = self._boards[index], self._scores[index]
            best_moves = np.flatnonzero(self._goods[0][index]).tolist()
            best = row[best_moves[0]]
            if column is None:
                errors.append(AgentError(board, given, "illegal", None, best, best_moves, cause))
            elif column not in best_moves:
                verdict = _core.verdict(row[column], best)
                errors.append(AgentError(board, column, verdict, row[column], best, best_moves))
        errors.sort(
            key=lambda one: (-_SEVERITY.index(one.verdict), (one.score or 0) - one.best_score)
        )
        return errors


def _grade(
    rows: list[Position],
    given: Iterable[Any],
    reader: AnswerReader,
    worst: int,
    baselines: bool | None,
    solver: Solver,
    progress: Progress,
) -> GradeReport:
    """`given` has an answer for each of the rows that is not a finished game."""
    playing = {index: board for index, board in enumerate(rows) if not board.is_over}
    boards = list(playing.values())
    answers = [
        reader.read(board, one, f"index {index}")
        for (index, board), one in zip(playing.items(), given, strict=True)
    ]
    key = _AnswerKey(boards, solver, progress)
    reader.check(key.keeps_result)
    others = {"random": key.report_on_random()}
    if _benchmark.holds(boards) if baselines is None else baselines:
        for level in range(1, 11):
            columns = choose_moves(boards, level, solver=solver, progress=progress)
            others[f"level {level}"] = key.report_on(columns)
    causes = Counter(answer.cause for answer in answers if answer.cause)
    results = (key.result_of(row, answer) for row, answer in enumerate(answers))
    return replace(
        key.report_on([-1 if answer.column is None else answer.column for answer in answers]),
        illegal_moves=causes.total(),
        worst_errors=key.errors(answers)[:worst],
        illegal_causes=dict(causes.most_common()),
        baselines=others,
        benchmark=_benchmark.version_of(boards),
        _rows=[
            {"position": board, "cause": "the game is over"} if board.is_over else next(results)
            for board in rows
        ],
    )


def grade(
    agent: Agent | int,
    positions: Positions | None = None,
    *,
    batched: bool = False,
    batch_size: int = 1024,
    layout: Layout | None = None,
    zero_based: bool | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    count_from: int | None = None,
    seed: int = 0,
    worst: int = 10,
    solver: Solver = shared,
    progress: Progress = None,
    rules: Rules | None = None,
    baselines: bool | None = None,
) -> GradeReport:
    """Holds an agent's moves against perfect play, by default in benchmark_positions().

    The agent takes a Position, or an array in `layout`, and gives a column: a number from 0, or
    text from 1, unless `count_from` says otherwise. If `batched`, it takes up to `batch_size` at
    once. It may also be a level, which plays by `seed`. Finished games are left out, and an illegal
    move is a miss. Answers of another kind, or that seem to count the other way, are an Error.

    `zero_based` is for all text, and `count_from` for the answers alone.

    With `baselines`, each level is graded too. That is the default on the benchmark's positions.
    """
    whole_number("batch_size", batch_size, 1)
    whole_number("worst", worst, 0)
    reader = AnswerReader(count_from if callable(agent) else 0, zero_based)
    player = agent if callable(agent) else level_of(agent)
    if positions is None:
        rows = _benchmark.benchmark_positions(rules=rules, solver=solver, progress=progress)
        baselines = baselines is None or baselines
    else:
        rows = read_positions(positions, Reading(zero_based, rules, first, bottom_first, layout))
    boards = [board for board in rows if not board.is_over]
    given: Iterable[Any]
    if callable(player):
        # One at a time if it can be, so that an answer of the wrong kind ends a costly run at once.
        step = batch_size if batched else 1
        batches = (boards[start : start + step] for start in range(0, len(boards), step))
        given = (answer for batch in batches for answer in ask(player, batch, batched, layout))
    else:
        given = choose_moves(boards, player, seed=seed, solver=solver, progress=progress).tolist()
    return _grade(rows, given, reader, worst, baselines, solver, progress)


def grade_moves(
    positions: Positions,
    columns: Iterable[Any],
    *,
    layout: Layout | None = None,
    zero_based: bool | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    count_from: int | None = None,
    worst: int = 10,
    solver: Solver = shared,
    progress: Progress = None,
    rules: Rules | None = None,
    baselines: bool | None = None,
) -> GradeReport:
    """As grade(), for answers that were collected elsewhere: a column for each position."""
    whole_number("worst", worst, 0)
    reader = AnswerReader(count_from, zero_based)
    rows = read_positions(positions, Reading(zero_based, rules, first, bottom_first, layout))
    listed = list_answers(columns, len(rows), "columns has")
    given = (answer for board, answer in zip(rows, listed, strict=True) if not board.is_over)
    return _grade(rows, given, reader, worst, baselines, solver, progress)
