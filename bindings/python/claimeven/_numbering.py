"""Tells answers that count from the wrong number from bad play."""

from collections.abc import Callable, Iterable

from claimeven._core import Position
from claimeven._errors import Error, Remedy

# Less than this says nothing: an agent may have one bad habit, and a position many samples.
_FEWEST_POSITIONS = 5
_FEWEST_NUMBERS = 3

# So many faults that one reading has, and the other has not, are no chance.
_MANY = 8

KeepsResult = Callable[[Position, int], bool]


class _Reading:
    """The faults of some answers, if they count from `first`."""

    def __init__(
        self, answers: set[tuple[Position, int]], first: int, keeps: KeepsResult | None
    ) -> None:
        self.illegal: list[int] = []
        self.just_outside = self.misses = 0
        for position, number in answers:
            column = number - first
            if column not in position.legal_moves:
                self.illegal.append(number)
                self.misses += 1
                self.just_outside += column == (-1 if first else position.rules.columns)
            elif keeps is not None and not keeps(position, column):
                self.misses += 1


def check_numbering(
    given: Iterable[tuple[Position, int]], first: int, option: str, keeps: KeepsResult | None
) -> None:
    """Raises if numbers that were counted from `first`, 0 or 1, fit the other far better."""
    answers = set(given)
    positions, numbers = {one for one, _ in answers}, {one for _, one in answers}
    if len(positions) < _FEWEST_POSITIONS or len(numbers) < _FEWEST_NUMBERS:
        return
    this, other = _Reading(answers, first, keeps), _Reading(answers, 1 - first, keeps)

    varied_faults = len(this.illegal) >= _MANY and len(set(this.illegal)) >= _FEWEST_NUMBERS
    other_is_legal = not other.illegal and (this.just_outside > 1 or varied_faults)
    other_is_perfect = keeps and not other.misses and (this.just_outside or this.misses >= _MANY)
    # An agent that makes illegal moves either way still passes one edge, and not the other.
    lopsided = this.just_outside >= max(_MANY * (other.just_outside + 1), len(answers) / 50)
    if other_is_legal or other_is_perfect or lopsided:
        faults = "are illegal or give the result away" if keeps else "are illegal"
        raise Error(
            f"the answers seem to count from {1 - first}: {other.misses} of {len(answers)} "
            f"{faults} that way, and {this.misses} from {first}",
            remedy=Remedy("to say which is meant, pass", option, (1 - first, first)),
        )
