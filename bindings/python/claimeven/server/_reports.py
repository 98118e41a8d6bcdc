"""The solver's results in the JSON of the command line. A test holds the two against each other."""

from collections.abc import Iterable
from typing import Any

from claimeven import Analysis, MoveReview, Position, Reason, Review, Score, SearchResult
from claimeven.server._room import result_of, side_to_move

Json = dict[str, Any]


def _from_one(columns: Iterable[int]) -> list[int]:
    return [column + 1 for column in columns]


def _cells(cells: Iterable[tuple[int, int]]) -> list[Json]:
    return [{"column": column + 1, "row": row + 1} for column, row in cells]


def _score(score: Score, position: Position) -> Json:
    return {
        "score": int(score),
        "outcome": score.outcome.name.lower(),
        "moves_to_end": score.moves_to_end(position),
        "plies_to_end": score.plies_to_end(position),
    }


def pons_report(moves: str, result: SearchResult) -> Json:
    return {"pos": moves, "score": [move.lower if move else 100 for move in result.moves]}


def analysis_report(moves: str, analysis: Analysis) -> Json:
    position = analysis.position
    line = position.winning_line
    return {
        "position": moves or "start",
        "board": position.to_array().tolist(),
        "to_move": side_to_move(position.ply),
        "result": result_of(position),
        "winning_line": line and _cells(line),
        **_score(analysis.score, position),
        "scores": analysis.scores,
        "columns": [
            {"column": column, **_score(score, position)}
            for column, score in enumerate(analysis.scores, 1)
            if score is not None
        ],
        "best_moves": _from_one(analysis.best_moves),
        "result_keeping_moves": _from_one(analysis.result_keeping_moves),
        "best_line": _from_one(analysis.best_line),
    }


def _reasons(reasons: Iterable[Reason]) -> list[Json]:
    return [{"kind": each.kind, "cells": _cells(each.cells), "text": each.text} for each in reasons]


def _move(move: MoveReview) -> Json:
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
    }


def _player(review: Review, index: int) -> Json:
    verdicts = [move.verdict for move in review.moves[index::2]]
    return {
        "moves": len(verdicts),
        "best": verdicts.count("best"),
        "inaccuracies": verdicts.count("inaccuracy"),
        "mistakes": verdicts.count("mistake"),
        "blunders": verdicts.count("blunder"),
        "accuracy": review.accuracy[index],
    }


def review_report(review: Review) -> Json:
    return {
        "result": result_of(review.final_position),
        "moves": [_move(move) for move in review.moves],
        "first": _player(review, 0),
        "second": _player(review, 1),
        "turning_point": None if review.turning_point is None else review.turning_point + 1,
    }
