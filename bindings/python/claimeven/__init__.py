"""A perfect-play Connect Four solver.

>>> import claimeven
>>> claimeven.analyze("").scores
[-2, -1, 0, 1, 0, -1, -2]

Text counts columns from 1, and integers count them from 0.
"""

from claimeven import _core, _solver, agents
from claimeven._batch import NO_SCORE, BatchAnalysis
from claimeven._benchmark import benchmark_positions
from claimeven._choices import choose_moves
from claimeven._core import Position, Rules
from claimeven._errors import (
    BookError,
    Error,
    ErrorCode,
    IllegalBoardError,
    IllegalMoveError,
    ParseError,
)
from claimeven._grading import AgentError, Grade, GradeReport, Share, grade, grade_moves
from claimeven._input import to_arrays
from claimeven._labels import LabelSummary, label
from claimeven._layouts import Layout
from claimeven._matches import Game, MatchResult, play_match
from claimeven._proofs import ProofResult, prove
from claimeven._puzzles import Puzzle
from claimeven._results import Analysis, Bounds, MoveChoice, Outcome, Score, SearchResult
from claimeven._review import MoveReview, Reason, Review, explain
from claimeven._samples import all_positions, sample_positions
from claimeven._solver import Solver
from claimeven._training import Examples, TrainingSet, training_set

__version__ = _core.version

solve = _solver.shared.solve
analyze = _solver.shared.analyze
search = _solver.shared.search
choose_move = _solver.shared.choose_move
review = _solver.shared.review
puzzles = _solver.shared.puzzles
solve_many = _solver.shared.solve_many
analyze_many = _solver.shared.analyze_many

__all__ = [
    "NO_SCORE",
    "AgentError",
    "Analysis",
    "BatchAnalysis",
    "BookError",
    "Bounds",
    "Error",
    "ErrorCode",
    "Examples",
    "Game",
    "Grade",
    "GradeReport",
    "IllegalBoardError",
    "IllegalMoveError",
    "LabelSummary",
    "Layout",
    "MatchResult",
    "MoveChoice",
    "MoveReview",
    "Outcome",
    "ParseError",
    "Position",
    "ProofResult",
    "Puzzle",
    "Reason",
    "Review",
    "Rules",
    "Score",
    "SearchResult",
    "Share",
    "Solver",
    "TrainingSet",
    "agents",
    "all_positions",
    "analyze",
    "analyze_many",
    "benchmark_positions",
    "choose_move",
    "choose_moves",
    "explain",
    "grade",
    "grade_moves",
    "label",
    "play_match",
    "prove",
    "puzzles",
    "review",
    "sample_positions",
    "search",
    "solve",
    "solve_many",
    "to_arrays",
    "training_set",
]
