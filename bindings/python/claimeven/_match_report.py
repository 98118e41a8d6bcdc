"""What a match finds."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from claimeven._core import Rules
from claimeven._grade_report import rules_to_dict
from claimeven._ladder import LADDER, elo
from claimeven._results import Outcome
from claimeven._shares import Share, finite

# Few pairs tell little of their variance, so a low one is drawn towards that of independent games,
# with the weight of this many pairs.
_PRIOR_PAIRS = 10

_LADDER_OF_0_2_0 = (0, 202, 393, 548, 722, 868, 971, 1062, 1180, 1584)


@dataclass(frozen=True)
class Game:
    moves: str  # From the empty board.
    agent_started: bool  # The agent had the first player's stones.
    outcome: Outcome  # The agent's.
    forfeited: bool  # The agent lost by an illegal move.
    opponent_forfeited: bool = False
    cause: str | None = field(default=None, compare=False)  # Of either forfeit.
    opening: str = ""  # The first moves, which neither side chose.

    def to_dict(self) -> dict[str, Any]:
        names = ("moves", "opening", "agent_started", "forfeited", "opponent_forfeited", "cause")
        return {name: getattr(self, name) for name in names} | {
            "outcome": self.outcome.name.lower()
        }


@dataclass(frozen=True)
class MatchResult:
    """`rating` is on the ladder of the levels. Where it is None, `rating_note` says why."""

    level: int | None  # The opponent's, if it is a level.
    games: list[Game]
    rules: Rules = Rules()  # noqa: RUF009
    rating: float | None = field(default=None, compare=False)
    rating_interval: tuple[float, float] | None = field(default=None, compare=False)
    rating_note: str | None = field(default=None, compare=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Release 0.2.0 stored the games alone. Its results keep the figures that it gave them."""
        vars(self).update(state)
        if "rating" in state:
            return
        vars(self)["_effective_games"] = self._games_without_repeats()
        vars(self)["rating_note"] = "the match is older than today's ladder"
        if self.level is not None and "rules" in state:
            base = _LADDER_OF_0_2_0[self.level - 1]
            vars(self)["rating"] = base + self.rating_difference
            vars(self)["rating_interval"] = tuple(base + elo(end) for end in self.interval)

    def _count(self, outcome: Outcome) -> int:
        return sum(game.outcome == outcome for game in self.games)

    @property
    def wins(self) -> int:
        return self._count(Outcome.WIN)

    @property
    def draws(self) -> int:
        return self._count(Outcome.DRAW)

    @property
    def losses(self) -> int:
        return self._count(Outcome.LOSS)

    @property
    def score(self) -> Share:
        """The agent's, with a draw as half a win."""
        return Share(self.wins + self.draws / 2, len(self.games), self._effective_games)

    @property
    def distinct_games(self) -> int:
        return len({game.moves for game in self.games})

    @property
    def forfeits(self) -> int:
        """The games that the agent lost by an illegal move."""
        return sum(game.forfeited for game in self.games)

    @property
    def opponent_forfeits(self) -> int:
        return sum(game.opponent_forfeited for game in self.games)

    def _games_without_repeats(self) -> float:
        """Kish's effective sample size: a game that came up w times is one result of weight w."""
        weights = Counter(game.moves for game in self.games).values()
        return len(self.games) ** 2 / max(1, sum(weight * weight for weight in weights))

    @cached_property
    def _effective_games(self) -> float:
        """As many independent wins and losses would tell as much.

        The two games of an opening are not independent, so the variance is that of their pairs.
        """
        size = self._games_without_repeats()
        points = [(game.outcome + 1) / 2 for game in self.games]
        rate = sum(points) / max(1, len(points))
        if rate in (0, 1):
            return size
        pairs = (points[first : first + 2] for first in range(0, len(points), 2))
        squares = sum((sum(pair) - rate * len(pair)) ** 2 for pair in pairs)
        design_effect = squares / (len(points) * rate * (1 - rate))
        with_prior = (size / 2 * design_effect + _PRIOR_PAIRS) / (size / 2 + _PRIOR_PAIRS)
        return size / max(design_effect, with_prior)

    @property
    def interval(self) -> tuple[float, float]:
        """The score's, at 95%. A repeated game adds no certainty."""
        return self.score.interval

    @property
    def rating_difference(self) -> float:
        """The agent's lead in Elo points. A clean sweep counts as if a draw had followed it."""
        if not self.games:
            return math.nan
        least = 0.5 / (self._effective_games + 1)
        return elo(min(max(self.score.rate, least), 1 - least))

    def to_records(self) -> list[dict[str, Any]]:
        """For a data frame: a row for each game."""
        return [game.to_dict() for game in self.games]

    def to_dict(self) -> dict[str, Any]:
        """For JSON. What is unknown or infinite is None."""
        counts = ("wins", "draws", "losses", "distinct_games", "forfeits", "opponent_forfeits")
        ratings = self.rating_interval
        return {
            "level": self.level,
            "rules": rules_to_dict(self.rules),
            **{name: getattr(self, name) for name in counts},
            "score": self.score.to_dict(),
            "interval": list(self.interval),
            "rating_difference": finite(self.rating_difference),
            "rating": finite(self.rating),
            "rating_interval": ratings and list(map(finite, ratings)),
            "rating_note": self.rating_note,
            "games": self.to_records(),
        }

    def _lead_line(self) -> str:
        """A clean sweep gives only a bound."""
        low, high = map(elo, self.interval)
        if math.isinf(low):
            return f"Rating difference: under {high:+.0f}"
        if math.isinf(high):
            return f"Rating difference: over {low:+.0f}"
        return f"Rating difference: {self.rating_difference:+.0f} ({low:+.0f} to {high:+.0f})"

    def _rating_line(self) -> str:
        if self.rating is None or self.rating_interval is None:
            return f"No rating: {self.rating_note}" if self.rating_note else "No rating"
        low, high = self.rating_interval
        scale = self.rating_note or f"levels 1 to 10 have {LADDER[0]} to {LADDER[-1]}"
        return f"Rating: {self.rating:.0f} ({low:.0f} to {high:.0f}); {scale}"

    def __str__(self) -> str:
        opponent = "another agent" if self.level is None else f"level {self.level}"
        tally = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        causes = Counter(game.cause for game in self.games if game.cause)
        lines = [
            f"Against {opponent}: {tally}; {self.score}",
            f"Distinct games: {self.distinct_games} of {len(self.games)}",
            f"Forfeits: {self.forfeits} by the agent, {self.opponent_forfeits} by its opponent",
            *(f"{count:7}: {cause}" for cause, count in causes.most_common()),
            *([self._lead_line()] if self.level is None and self.games else []),
            self._rating_line(),
        ]
        return "\n".join(lines)
