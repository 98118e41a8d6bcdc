"""Rates, with their intervals."""

import math
from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class Share:
    hits: float
    total: int

    # As many independent trials would tell as much. None if these are independent.
    effective_total: float | None = field(default=None, compare=False, repr=False)

    @property
    def rate(self) -> float:
        """NaN if there was nothing to count."""
        return self.hits / self.total if self.total else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval."""
        if not self.effective_total:
            return wilson(self.hits, self.total)
        return wilson(self.rate * self.effective_total, self.effective_total)

    def to_dict(self) -> dict[str, Any]:
        return {
            "hits": self.hits,
            "total": self.total,
            "rate": finite(self.rate),
            "interval": list(self.interval),
        }

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%})" if self.total else "-"
