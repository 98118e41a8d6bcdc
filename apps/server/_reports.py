"""The solver's results in the JSON of the command line. A test holds the two against each other."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from claimeven import (
    Analysis,
    Bounds,
    MoveChoice,
    MoveReview,
    Position,
    Reason,
    Review,
    SearchResult,
)
from claimeven._results import plain
from claimeven.server._room import result_of, side_to_move

Json = dict[str, Any]

_UNPLAYABLE = 100


class Entry(NamedTuple):
    position: Position
    moves: str  # As plain digits or letters.
    first: str  # For a diagram, the symbol that was taken to have started.


def pons_report(moves: str, result: SearchResult) -> Json:
    return {"pos": moves, "score": [move.lower if move else _UNPLAYABLE for move in result.moves]}


def _from_one(columns: Iterable[int]) -> list[int]:
    return [column + 1 for column in columns]


def _cells(cells: Iterable[tuple[int, int]]) -> list[Json]:
    return [{"column": column + 1, "row": row + 1} for column, row in cells]


def _score(bounds: Bounds, position: Position) -> Json:
    score, outcome = bounds.exact, bounds.outcome
    return {
        "score": score,
        "outcome": None if outcome is None else outcome.name.lower(),
        "moves_to_end": None if score is None else score.moves_to_end(position),
        "plies_to_end": None if score is None else score.plies_to_end(position),
        "score_bounds": bounds._asdict(),
    }


def analysis_report(entry: Entry, analysis: Analysis, best_line: list[int] | None) -> Json:
    position = entry.position
    line = position.winning_line
    return {
        "position": entry.moves or "start",
        "board": position.to_array().tolist(),
        "to_move": side_to_move(position.ply),
        "result": result_of(position),
        "winning_line": line and _cells(line),
        **_score(analysis.score_bounds, position),
        "scores": analysis.scores,
        "columns": [
            {"column": column, **_score(bounds, position)}
            for column, bounds in enumerate(analysis.move_bounds, 1)
            if bounds is not None
        ],
        "best_moves": _from_one(analysis.best_moves),
        "result_keeping_moves": _from_one(analysis.result_keeping_moves),
        "best_line": _from_one(best_line or []),
        "rules": plain(position.rules),
        "first": entry.first or None,
        "complete": best_line is not None,
    }


def move_report(entry: Entry, choice: MoveChoice) -> Json:
    return {
        "position": entry.moves or "start",
        "rules": plain(entry.position.rules),
        "column": choice.column + 1,
        "proven": choice.proven,
    }


def _reasons(reasons: Iterable[Reason]) -> list[Json]:
    return [
        {"kind": one.kind, "cells": _cells(one.cells), "text": one.text, "line": _cells(one.line)}
        for one in reasons
    ]


def _reviewed(move: MoveReview) -> Json:
    return {
        "number": move.position.ply + 1,
        "player": side_to_move(move.position.ply),
        "column": move.column + 1,
        "row": move.position.height(move.column) + 1,
        "score": move.score,
        "best_score": move.best_score,
        "verdict": move.verdict,
        "reasons": _reasons(move.reasons),
        "better_moves": _from_one(move.better_moves),
        "best_line": _from_one(move.best_line),
        "best_line_reasons": _reasons(move.best_line_reasons),
        "refutation": _from_one(move.refutation),
        "refutation_reasons": _reasons(move.refutation_reasons),
        "severity": move.severity,
        "at_stake": move.at_stake,
        "score_bounds": move.score_bounds._asdict(),
        "best_score_bounds": move.best_score_bounds._asdict(),
    }


def review_report(review: Review) -> Json:
    exported = review.to_dict()
    return {
        "result": result_of(review.final_position),
        "moves": [_reviewed(move) for move in review.moves],
        "first": exported["first"],
        "second": exported["second"],
        "turning_point": None if review.turning_point is None else review.turning_point + 1,
        "rules": exported["rules"],
        "complete": review.complete,
    }
