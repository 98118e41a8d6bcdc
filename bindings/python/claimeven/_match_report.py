"""What a match finds."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from claimeven._core import Rules
from claimeven._grade_report import rules_to_dict
from claimeven._results import Outcome
from claimeven._shares import Share, finite, percentages, wilson

LADDER = (0, 202, 393, 548, 722, 868, 971, 1062, 1180, 1584)
"""The ratings of levels 1 to 10, as in docs/playing.md."""


def _elo(rate: float) -> float:
    """The difference in rating at which this share of the points is expected."""
    if not 1e-9 < rate < 1 - 1e-9:
        return math.copysign(math.inf, rate - 0.5)
    return 400 * math.log10(rate / (1 - rate))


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
    level: int | None  # The opponent's, if it is a level.
    games: list[Game]
    rules: Rules = Rules()  # noqa: RUF009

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
        """The agent's, with a draw as half a win. Its interval takes a repeat for a new game."""
        return Share(self.wins + self.draws / 2, len(self.games))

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

    def _effective_games(self) -> float:
        """Kish's effective sample size: a game that came up w times is one result of weight w."""
        weights = Counter(game.moves for game in self.games).values()
        return len(self.games) ** 2 / max(1, sum(weight * weight for weight in weights))

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval of the score, to which a repeated game adds no certainty."""
        size = self._effective_games()
        return wilson(self.score.rate * size, size)

    @property
    def rating_difference(self) -> float:
        """The agent's lead in Elo points. A clean sweep counts as if a draw had followed it."""
        if not self.games:
            return math.nan
        least = 0.5 / (self._effective_games() + 1)
        return _elo(min(max(self.score.rate, least), 1 - least))

    @property
    def rating(self) -> float | None:
        """The agent's on the ladder of the levels, if it played one of them."""
        return None if self.level is None else LADDER[self.level - 1] + self.rating_difference

    @property
    def rating_interval(self) -> tuple[float, float] | None:
        """After a clean sweep, one end is infinite."""
        if self.level is None:
            return None
        low, high = (LADDER[self.level - 1] + _elo(end) for end in self.interval)
        return low, high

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
            "games": self.to_records(),
        }

    def _rating_line(self) -> str:
        if self.level is None:
            return f"Rating difference: {self._rating_text(0, '+.0f')}"
        ladder = f"levels 1 to 10 have {LADDER[0]} to {LADDER[-1]}"
        board = "" if self.rules == Rules() else " on 7x6"
        return f"Rating: {self._rating_text(LADDER[self.level - 1], '.0f')}, where {ladder}{board}"

    def _rating_text(self, base: int, form: str) -> str:
        """A clean sweep gives only a bound."""
        low, high = (base + _elo(end) for end in self.interval)
        if math.isinf(low):
            return f"under {high:{form}}"
        if math.isinf(high):
            return f"over {low:{form}}"
        return f"{base + self.rating_difference:{form}} ({low:{form}} to {high:{form}})"

    def __str__(self) -> str:
        opponent = "another agent" if self.level is None else f"level {self.level}"
        tally = f"Against {opponent}: {self.wins} won, {self.draws} drawn, {self.losses} lost"
        # Programs read the single line of a match from the empty 7x6 board against a level.
        from_the_start = self.rules == Rules() and not any(game.opening for game in self.games)
        if not self.games or (from_the_start and self.level is not None):
            return f"{tally}; {self.score}"
        causes = Counter(game.cause for game in self.games if game.cause)
        lines = [
            f"{tally}; {percentages(self.score.rate, self.interval)}",
            f"Distinct games: {self.distinct_games} of {len(self.games)}",
            f"Forfeits: {self.forfeits} by the agent, {self.opponent_forfeits} by its opponent",
            *(f"{count:7}: {cause}" for cause, count in causes.most_common()),
            self._rating_line(),
        ]
        return "\n".join(lines)
