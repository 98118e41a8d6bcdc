"""Makes a data set, fits a tiny policy to it with NumPy, grades it, and plays a match."""

from typing import Any

import claimeven
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[Any]


class Policy:
    """Rates each move by the 7x7 cells around where its stone lands, through one hidden layer."""

    def __init__(self, rng: np.random.Generator, hidden: int = 32) -> None:
        self.first: Array = rng.normal(0, 0.1, (3 * 7 * 7, hidden))
        self.second: Array = np.zeros(hidden)

    def _forward(self, boards: Array) -> tuple[Array, Array, Array]:
        planes = np.stack([boards == 1, boards == -1, boards == 0], axis=-1)
        padded = np.pad(planes, [(0, 0), (3, 3), (3, 3), (0, 0)])
        windows = sliding_window_view(padded, (7, 7), axis=(1, 2))
        landing_rows = (boards == 0).sum(axis=1) - 1
        around = windows[np.arange(len(boards))[:, None], landing_rows, np.arange(7)]
        inputs = around.reshape(len(boards) * 7, -1).astype(float)
        hidden = np.maximum(inputs @ self.first, 0)
        logits = (hidden @ self.second).reshape(-1, 7)
        return inputs, hidden, np.where(landing_rows >= 0, logits, -np.inf)

    def learn(self, boards: Array, policy: Array, rate: float = 0.3) -> None:
        """One step down the gradient of the cross-entropy."""
        inputs, hidden, logits = self._forward(boards)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        error = (odds / odds.sum(axis=1, keepdims=True) - policy).ravel() / len(boards)
        self.first -= rate * inputs.T @ (np.outer(error, self.second) * (hidden > 0))
        self.second -= rate * hidden.T @ error

    def __call__(self, boards: Array) -> Array:
        columns: Array = self._forward(boards)[2].argmax(axis=1)
        return columns

    def play(self, position: claimeven.Position) -> int:
        """It has seen only quiet positions, so a rule takes each win and stops each loss."""
        ranked = np.argsort(-self._forward(position.to_array("relative")[None])[2][0]).tolist()
        legal: list[int] = ranked[: len(position.legal_moves)]
        safe = [column for column in legal if not position.play(column).winning_moves]
        return (position.winning_moves or safe or legal)[0]


def main() -> None:
    train, test = claimeven.training_set(10_000)
    rng = np.random.default_rng(0)
    agent = Policy(rng)
    for _ in range(3000):
        batch = rng.choice(len(train), 32)
        agent.learn(train.boards[batch], train.policy[batch])

    held_out = claimeven.grade_moves(test.positions, agent(test.boards))
    print(f"Held out: {held_out.score}\n")
    print(claimeven.grade(agent, batched=True, layout="relative"), end="\n\n")
    print(claimeven.play_match(agent.play, level=4, games=200))


if __name__ == "__main__":
    main()
