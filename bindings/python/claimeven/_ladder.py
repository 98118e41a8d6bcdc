"""The levels' ratings, and what a match against one says of an agent's.

An agent's rating is the place on the ladder at which it would score half. The figures here are from
tools/measure_ladder.py.
"""

import math
from typing import NamedTuple

from claimeven._shares import Share

LADDER = (0, 101, 233, 350, 475, 615, 739, 830, 914, 1028)

# More than any level's 95% interval, and than the misfit of any pair of levels.
_LADDER_ERROR = 25

# The points of its lead that an agent loses for each point up the ladder. Elo's model has 1, as do
# the levels. But a stray blunder loses to a weak level too, so a careless player has about 0.4.
_SLOPES = (1 / 3, 1.25)

# The widest gap of the ladder fits between these, so some level suits any agent on it.
_LEAST_SCORE, _MOST_SCORE = 0.25, 0.75

# A forfeit is as likely against any level, so many would take the slope below those.
_MOST_FORFEITS = 0.05

_FEWEST_GAMES = 20


def elo(rate: float) -> float:
    """The difference in rating at which this share of the points is expected."""
    if not 1e-9 < rate < 1 - 1e-9:
        return math.copysign(math.inf, rate - 0.5)
    return 400 * math.log10(rate / (1 - rate))


class Rating(NamedTuple):
    rating: float | None = None
    rating_interval: tuple[float, float] | None = None
    rating_note: str | None = None


def _obstacle(level: int, score: Share, forfeits: int) -> str | None:
    if score.total < _FEWEST_GAMES:
        return f"that takes at least {_FEWEST_GAMES} games"
    if forfeits > _MOST_FORFEITS * score.total:
        return f"the agent lost over {_MOST_FORFEITS:.0%} of its games by an illegal move"
    if score.rate < _LEAST_SCORE:
        advice = "play a lower level" if level > 1 else "the agent is below the ladder"
        return f"the score is under {_LEAST_SCORE:.0%}, so {advice}"
    if score.rate > _MOST_SCORE:
        advice = "play a higher level" if level < len(LADDER) else "play more games"
        return f"the score is over {_MOST_SCORE:.0%}, so {advice}"
    return None


def rate(level: int, score: Share, forfeits: int) -> Rating:
    """For a match under the ladder's conditions."""
    if note := _obstacle(level, score, forfeits):
        return Rating(rating_note=note)
    base = LADDER[level - 1]
    ends = [base + elo(end) / slope for end in score.interval for slope in _SLOPES]
    return Rating(base + elo(score.rate), (min(ends) - _LADDER_ERROR, max(ends) + _LADDER_ERROR))
