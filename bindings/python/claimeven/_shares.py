"""Rates, with their intervals."""

import math
from dataclasses import dataclass
from typing import Any


def wilson(hits: float, total: float) -> tuple[float, float]:
    """Wilson's 95% confidence interval."""
    if total == 0:
        return 0.0, 1.0
    z = 1.959964
    centre = hits + z * z / 2
    reach = z * math.sqrt(hits * (1 - hits / total) + z * z / 4)
    scale = total + z * z
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def finite(number: float | None) -> float | None:
    """JSON has no NaN and no infinity."""
    return number if number is not None and math.isfinite(number) else None


def percentages(rate: float, interval: tuple[float, float]) -> str:
    return "-" if math.isnan(rate) else f"{rate:.1%} ({interval[0]:.1%} to {interval[1]:.1%})"


@dataclass(frozen=True)
class Share:
    hits: float
    total: int

    @property
    def rate(self) -> float:
        """NaN if there was nothing to count."""
        return self.hits / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval."""
        return wilson(self.hits, self.total)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"rate": finite(self.rate), "interval": list(self.interval)}

    def __str__(self) -> str:
        return percentages(self.rate, self.interval)
