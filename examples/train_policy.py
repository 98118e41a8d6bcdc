"""Makes a data set, fits a tiny policy to it with NumPy, grades it, and plays a match."""

from typing import Any

import claimeven
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Policy:
    """One hidden layer over the mover's stones, the other's, and the cells that can be played."""

    def __init__(self, rng: np.random.Generator, hidden: int = 128) -> None:
        self.first: Array = rng.normal(0, 0.1, (3 * 42, hidden)).astype(np.float32)
        self.second: Array = np.zeros((hidden, 7), np.float32)

    def _forward(self, boards: Array) -> tuple[Array, Array, Array]:
        empty = boards == 0
        playable = np.diff(empty, axis=1, append=False)
        planes = np.stack([boards == 1, boards == -1, playable], axis=1)
        inputs = planes.reshape(len(boards), -1).astype(np.float32)
        hidden = np.maximum(inputs @ self.first, 0)
        return inputs, hidden, np.where(empty[:, 0], hidden @ self.second, -np.inf)

    def learn(self, boards: Array, policy: Array, rate: float = 0.3) -> None:
        """One step down the gradient of the cross-entropy."""
        inputs, hidden, logits = self._forward(boards)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        error = (odds / odds.sum(axis=1, keepdims=True) - policy) / len(boards)
        self.first -= rate * inputs.T @ ((error @ self.second.T) * (hidden > 0))
        self.second -= rate * hidden.T @ error

    def __call__(self, boards: Array) -> Array:
        columns: Array = self._forward(boards)[2].argmax(axis=1)
        return columns


def main() -> None:
    train, test = claimeven.training_set(
        20_000, levels=range(2, 6), mirrors=True, policy="result_keeping", layout="relative"
    )
    # In a lost position every move keeps the result, so there is nothing to learn.
    rows = np.flatnonzero(train.value >= 0)
    rng = np.random.default_rng(0)
    agent = Policy(rng)
    for _ in range(4000):
        batch = rng.choice(rows, 32)
        agent.learn(train.boards[batch], train.policy[batch])

    held_out = claimeven.grade_moves(test.positions, agent(test.boards), baselines=False)
    print(f"Held out, it keeps the result in {held_out.overall.critical_result_keeping}\n")
    benchmark = claimeven.benchmark_positions()
    print(claimeven.grade(agent, benchmark, batched=True, layout="relative"), end="\n\n")
    print(claimeven.play_match(agent, 1, 200, batched=True, layout="relative", openings=True))


if __name__ == "__main__":
    main()
