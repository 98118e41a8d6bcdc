"""Fits a move order, or the judge of 7x6. docs/search.md describes those small models.

`claimeven-train examples` gets the arguments that are not listed here, and sends the examples.
"""

import argparse
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

# As in detail/search/model.hpp.
WIDTH, GOALS, OUTPUT_UNIT = 32, 3, 2048 / 3

# As ExampleMove in examples.hpp.
MOVE = np.dtype(
    [("rows", "u2", 96)]
    + [(name, "u2") for name in ("size", "output_row", "example", "child")]
    + [(name, "f4") for name in ("label", "regret", "fewest_nodes")]
)

# One sum in this many may overflow its byte.
SUMS_PER_OVERFLOW = 2000


def sum_runs(rows: Tensor, indices: NDArray[np.integer], sizes: NDArray[np.integer]) -> Tensor:
    """The sum of the rows that each run of `indices` selects."""
    starts = np.append(0, sizes.cumsum()[:-1])
    bags = [torch.from_numpy(numbers.astype(np.int32)) for numbers in (indices, starts)]
    return functional.embedding_bag(bags[0], rows, bags[1], mode="sum")


class SumRuns(torch.autograd.Function):
    """The same with a gradient. By NumPy's radix sort it takes a sixth of PyTorch's own time."""

    @staticmethod
    def forward(
        context: Any, rows: Tensor, indices: NDArray[np.uint16], sizes: NDArray[np.integer]
    ) -> Tensor:
        context.given = len(rows), indices, sizes
        return sum_runs(rows.detach(), indices, sizes)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        count, indices, sizes = context.given
        runs = np.arange(len(sizes), dtype=np.int32).repeat(sizes)[indices.argsort(kind="stable")]
        return sum_runs(slopes, runs, np.bincount(indices, minlength=count)), None, None


class Batch:
    """The moves of some examples."""

    def __init__(self, stream: IO[bytes]) -> None:
        size = int.from_bytes(stream.read(4), sys.byteorder)
        self._moves = np.frombuffer(stream.read(size * MOVE.itemsize), MOVE)
        if size == 0 or len(self._moves) < size:
            raise SystemExit("the examples are cut short")
        self._used = np.arange(96) < self._moves["size"][:, None]

    def __getitem__(self, name: str) -> Tensor:
        field = self._moves[name]
        return torch.from_numpy(field.astype(np.int64 if field.dtype.kind == "u" else np.float32))

    def sums(self, rows: Tensor, first: int = 0, step: int = 1) -> Tensor:
        """For each move, of every `step`th row that it selects."""
        used = self._used[:, first::step]
        return SumRuns.apply(rows, self._moves["rows"][:, first::step][used], used.sum(1))

    def ratings(self, rows: Tensor) -> Tensor:
        return (self.sums(rows).relu() * functional.embedding(self["output_row"], rows)).sum(1)

    def by_example(self, values: Tensor, absent: float = 0) -> Tensor:
        places = self["example"], self["child"]
        shape = [int(place.max()) + 1 for place in places]
        return torch.full(shape, float(absent)).index_put(places, values)


def regret_loss(batch: Batch, ratings: Tensor) -> Tensor:
    """The expected regret of a move drawn by the softmax of the ratings.

    A little cross-entropy towards the cheap moves keeps the softmax from saturating.
    """
    logs = batch.by_example(ratings, -1e4).log_softmax(1)
    wishes = batch.by_example(
        (-2 * batch["regret"]).exp() * torch.where(batch["label"] > 0, 1, 0.1)
    )
    regret = (logs.exp() * batch.by_example(batch["regret"])).sum(1)
    entropy = -(wishes * logs).sum(1) / wishes.sum(1)
    # Large subtrees are rare among the samples, and matter as much as small ones.
    return (
        batch.by_example(batch["fewest_nodes"])[:, 0] ** 0.15 * (2 * regret + entropy / 10)
    ).sum()


def outcome_loss(batch: Batch, ratings: Tensor) -> Tensor:
    """The cross-entropy of each move's rating as the odds of a win, with a draw as half."""
    truth = (batch["label"] - 1) / 2
    return functional.binary_cross_entropy_with_logits(ratings, truth, reduction="sum")


@torch.no_grad()
def report(batch: Batch, ratings: Tensor, outcomes: bool) -> str:
    top = batch.by_example(ratings, -1e4).argmax(1, keepdim=True)
    if not outcomes:
        return f"held-out regret {batch.by_example(batch['regret']).gather(1, top).mean():.4f}"
    labels = batch.by_example(batch["label"])
    errors = (labels.gather(1, top) < labels.amax(1, keepdim=True)).float().mean()
    return f"held-out share of top moves that give the result away {errors:.4f}"


@dataclass
class Layout:
    rows_per_parity: int
    tables: list[tuple[int, int]]  # The first row and the bits of each table of patterns.


class Model:
    """A column pattern's row is its own weights plus those of each cell in the pattern.

    So a rare pattern starts from what its cells have learnt elsewhere.
    """

    def __init__(self, layout: Layout) -> None:
        size = 2 * layout.rows_per_parity
        self.is_output = (
            torch.arange(size) % layout.rows_per_parity >= layout.rows_per_parity - GOALS
        )
        self.own = (torch.rand(size, WIDTH) - 0.5) * 0.7 * self.is_output[:, None]
        self.cells = (torch.rand(8 * len(layout.tables), WIDTH) - 0.5) * 0.24
        pairs = [
            (first + pattern, 8 * table + bit)
            for table, (first, bits) in enumerate(layout.tables)
            for pattern in range(1 << bits)
            for bit in range(bits)
            if pattern >> bit & 1
        ]
        self._row, self._cell = torch.tensor(pairs).T

    def rows(self) -> Tensor:
        return self.own.index_add(0, self._row, self.cells.index_select(0, self._cell))

    @torch.no_grad()
    def to_bytes(self, batch: Batch) -> bytes:
        """Each unit is scaled so that nearly all its sums fit a byte, and its outputs inversely."""
        rows = self.rows()
        # The search adds the rows by turns into two halves, and then the halves.
        one, other = batch.sums(rows, 0, 2), batch.sums(rows, 1, 2)
        sizes = torch.stack([one.abs(), other.abs(), one + other]).amax(0).clamp(min=1e-6)
        scales = 127 / sizes.topk(len(sizes) // SUMS_PER_OVERFLOW + 1, dim=0).values[-1]
        scaled = rows * torch.where(self.is_output[:, None], OUTPUT_UNIT / scales, scales)
        return bytes(scaled.round().clamp(-127, 127).char().numpy().tobytes())


def fit(stream: IO[bytes], options: argparse.Namespace) -> bytes:
    header = list(map(int, stream.readline().split()))
    if not header:
        raise SystemExit(1)
    epochs, batches, rows_per_parity, *tables = header
    model = Model(Layout(rows_per_parity, list(zip(tables[::2], tables[1::2], strict=True))))
    groups = [
        {
            "params": model.own.requires_grad_(),
            "lr": options.learning_rate / 2,
            "weight_decay": 0.1,
        },
        {"params": model.cells.requires_grad_(), "lr": options.learning_rate, "weight_decay": 0.01},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(1, (step + 1) / 30) * (1 - step / (epochs * batches))
    )
    loss = outcome_loss if options.outcomes else regret_loss
    held_out = Batch(stream)
    for epoch in range(1, epochs + 1):
        for _ in range(batches):
            batch = Batch(stream)
            optimiser.zero_grad()
            loss(batch, batch.ratings(model.rows())).backward()
            optimiser.step()
            schedule.step()
        summary = report(held_out, held_out.ratings(model.rows()), options.outcomes)
        print(f"epoch {epoch}: {summary}", file=sys.stderr)
    return model.to_bytes(held_out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--trainer", type=Path, required=True, help="claimeven-train")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--learning-rate", type=float, default=0.01)
    parser.add_argument("--outcomes", action="store_true", help="fit the judge")
    options, rest = parser.parse_known_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)  # So that the sums do not depend on the number of cores.
    command = [options.trainer, "examples", f"--seed={options.seed}", *rest]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as examples:
        assert examples.stdout is not None
        options.out.write_bytes(fit(examples.stdout, options))


if __name__ == "__main__":
    main()
