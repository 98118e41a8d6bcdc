"""The network in floating point, and how it learns. docs/network.md describes both."""

import copy
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

# As in detail/network/network.hpp.
PLANES, WIDTH, BLOCKS = 28, 96, 4
UNIT_ONE, WEIGHT_ONE = 32, 128

# As LabelledColumn in self_play.hpp.
COLUMN = np.dtype(
    [
        ("inputs", "u1", (2, PLANES)),
        ("position_result", "u2"),
        ("move_result", "u2"),
        ("looks", "u2"),
        ("columns", "u1"),
        ("exact", "u1"),
    ]
)

# A step sums the gradients of this many batches, each of one width.
BATCH, BATCHES_PER_STEP = 256, 4

Positions = NDArray[np.void]


def read_games(path: Path) -> list[Positions]:
    """For each width, an array of positions by columns."""
    columns = np.fromfile(path, COLUMN)
    widths = columns["columns"]
    return [columns[widths == width].reshape(-1, width) for width in np.unique(widths)]


def activate(totals: Tensor) -> Tensor:
    return functional.hardtanh(totals, 0, 127 / UNIT_ONE)


def forward(weights: Sequence[Tensor], inputs: Tensor) -> tuple[Tensor, Tensor]:
    """The value of each position and of its moves, as in layers.inc."""
    matrices, vectors = iter(weights[:-1]), iter(weights[-1].unbind())

    def layer(units: Tensor) -> Tensor:
        return functional.linear(units, next(matrices)).add_(next(vectors))

    def from_whole_board(units: Tensor) -> Tensor:
        return layer(activate(units.sum(1) / 4))

    units = activate(layer(inputs))
    for _ in range(BLOCKS):
        whole = from_whole_board(units)
        kernel = next(matrices).view(WIDTH, 1, 3, WIDTH).permute(0, 3, 1, 2)
        near = functional.conv2d(units[None].permute(0, 3, 1, 2), kernel, padding=(0, 1))
        units = activate(layer(activate(near.permute(0, 2, 3, 1)[0] + whole[:, None])) + units)
    last = activate(from_whole_board(units))
    return last.float() @ next(vectors).float(), units.float() @ next(vectors).float()


class Weights(nn.Module):
    """In the file's order: the matrices, then the biases and the two outputs' weights."""

    def __init__(self) -> None:
        super().__init__()
        layers = [(8 * PLANES, 1.5), *[(WIDTH, 0.3), (3 * WIDTH, 1.2), (WIDTH, 0.3)] * BLOCKS]
        self.matrices = nn.ParameterList(
            torch.randn(WIDTH, size) * gain / size**0.5 for size, gain in [*layers, (WIDTH, 0.7)]
        )
        self.vectors = nn.Parameter(torch.zeros(2 * BLOCKS + 4, WIDTH))
        self.vectors.data[-2:].normal_(std=0.02)

    def with_scales(self) -> list[tuple[Tensor, Tensor]]:
        """Each tensor, and the byte that stands for 1 in it."""
        one = torch.tensor(WEIGHT_ONE)
        of_vectors = torch.tensor([UNIT_ONE] * (2 * BLOCKS + 2) + [WEIGHT_ONE] * 2)[:, None]
        return [*((matrix, one) for matrix in self.matrices), (self.vectors, of_vectors)]

    @torch.no_grad()
    def rounded(self) -> list[Tensor]:
        """What the bytes stand for."""
        return [(weights * one).round() / one for weights, one in self.with_scales()]

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        *matrices, vectors = [(weights * one).round().char() for weights, one in self.with_scales()]
        parts = [*(matrix.view(WIDTH, -1, 4).transpose(0, 1) for matrix in matrices), vectors]
        return b"".join(part.numpy().tobytes() for part in parts)


def losses(weights: Sequence[Tensor], batch: Positions) -> Tensor:
    """Of the values and of the moves, less what a perfect fit would leave."""
    half = len(batch) // 2
    batch = np.concatenate([batch[:half], batch[half:, ::-1]]).view(COLUMN)
    planes = np.concatenate([batch["inputs"][:half, :, 0], batch["inputs"][half:, :, 1]])
    inputs = torch.from_numpy(np.unpackbits(planes, axis=2, bitorder="little"))
    value, moves = forward(weights, inputs.to(weights[0].dtype))

    def field(name: str) -> Tensor:
        return torch.from_numpy(batch[name].astype(np.float32))

    result = field("position_result")[:, 0] / 65535
    value_loss = functional.binary_cross_entropy_with_logits(value, result)
    value_loss = value_loss - functional.binary_cross_entropy(result, result)

    # A move deserves its share by its odds, and a little by its looks, which its odds rest on.
    looks = field("looks")
    wanted = (1.5 * (field("move_result") / 65535).logit(0.004) + 0.5 * looks.log()).softmax(1)
    given = moves.masked_fill(looks == 0, -1e4).log_softmax(1)
    return torch.stack([value_loss, functional.kl_div(given, wanted, reduction="batchmean")])


class Learner:
    """The weights that learn, and their running mean, which plays."""

    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.weights = Weights()
        self.mean = copy.deepcopy(self.weights)
        self.optimisers = [
            torch.optim.Muon(self.weights.matrices.parameters(), weight_decay=0.02, momentum=0.9),
            torch.optim.AdamW([self.weights.vectors], betas=(0.9, 0.99), weight_decay=0),
        ]

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self.weights, self.mean, *self.optimisers]

    def save(self, path: Path) -> None:
        torch.save([part.state_dict() for part in self._parts()], path)

    def load(self, path: Path) -> None:
        for part, state in zip(self._parts(), torch.load(path), strict=True):
            part.load_state_dict(state)

    def learn(self, games: Sequence[Positions], steps: int, rate: float, seed: int) -> list[float]:
        """Gives the two mean losses."""
        random = np.random.default_rng(seed)
        pools = [
            np.concatenate([some.view("V64") for some in games if some.shape[1] == width])
            for width in sorted({some.shape[1] for some in games})
        ]
        sizes = np.array([len(pool) for pool in pools])
        for optimiser, share in zip(self.optimisers, (1, 0.25), strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
        total = torch.zeros(2)
        for _ in range(steps):
            chosen = random.choice(len(pools), BATCHES_PER_STEP, p=sizes / sizes.sum())
            total += self._step([pools[i][random.integers(sizes[i], size=BATCH)] for i in chosen])
        return (total / steps).tolist()

    def _step(self, batches: Sequence[Positions]) -> Tensor:
        # The gradient is taken at the rounded weights, which bfloat16 holds exactly.
        rounded = [weights.bfloat16().requires_grad_() for weights in self.weights.rounded()]
        total = torch.zeros(2)
        for batch in batches:
            both = losses(rounded, batch) / len(batches)
            (both[0] + 0.3 * both[1]).backward()
            total += both.detach()
        for (weights, _), used in zip(self.weights.with_scales(), rounded, strict=True):
            assert used.grad is not None
            weights.grad = used.grad.float()
        for optimiser in self.optimisers:
            optimiser.step()
        with torch.no_grad():
            for (weights, one), (mean, _) in zip(
                self.weights.with_scales(), self.mean.with_scales(), strict=True
            ):
                weights.clamp_(-127 / one, 127 / one)
                mean.lerp_(weights, 0.01)
        return total
