"""What a solver says of many positions."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from claimeven._core import good_moves
from claimeven._errors import Error, one_of

NO_SCORE = -128
"""In an array of scores: a column that cannot be played, or a bad or unfinished row."""


@dataclass(frozen=True, eq=False)
class BatchAnalysis:
    score: NDArray[np.int8]  # (N,): each position's.
    scores: NDArray[np.int8]  # (N, columns): each move's.
    errors: dict[int, Error]  # By index, for the rows that were marked as bad.

    def __len__(self) -> int:
        return len(self.score)

    @property
    def valid(self) -> NDArray[np.bool_]:
        """(N,): the rows that have their scores."""
        return self.score > NO_SCORE

    @property
    def unfinished(self) -> NDArray[np.bool_]:
        """(N,): the positions that met a limit. As a bad row does, they have no scores or moves."""
        rows = ~self.valid
        rows[list(self.errors)] = False
        return rows

    @property
    def legal_moves(self) -> NDArray[np.bool_]:
        """(N, columns)"""
        return self.scores > NO_SCORE

    @property
    def best_moves(self) -> NDArray[np.bool_]:
        """(N, columns): the moves with the top score."""
        return good_moves(self.scores, True)

    @property
    def result_keeping_moves(self) -> NDArray[np.bool_]:
        """(N, columns): the moves with the best outcome."""
        return good_moves(self.scores, False)

    def policy(self, moves: Literal["best", "result_keeping"] = "best") -> NDArray[np.float32]:
        """(N, columns): equal odds on the good moves. All zero where no move has a score."""
        best = one_of("moves", moves, "best", "result_keeping") == "best"
        good = (self.best_moves if best else self.result_keeping_moves).astype(np.float32)
        good /= np.maximum(good.sum(axis=1, keepdims=True), 1)
        return good

    def value(self) -> NDArray[np.float32]:
        """(N,): 1, 0 or -1 for the side to move. NaN for a bad or unfinished row."""
        return np.where(self.valid, np.sign(self.score), np.nan).astype(np.float32)
