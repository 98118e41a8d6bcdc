"""What goes to an agent, and what comes back."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple, TypeAlias

from claimeven._core import Position, Rules, read_game
from claimeven._errors import Error, whole_number
from claimeven._input import Positions, read_batch, to_arrays
from claimeven._layouts import Layout, Reading
from claimeven._numbering import KeepsResult, check_numbering

Agent: TypeAlias = Callable[[Any], Any]

_FEWEST_TO_MISS_ALL = 5


class Answer(NamedTuple):
    column: int | None  # If it is legal.
    cause: str | None = None  # If it is not.
    given: int | str | None = None


def read_positions(positions: Positions, reading: Reading) -> list[Position]:
    """Boards are read in the agent's `layout`. Lists of columns and grids may come instead."""
    given = list(positions) if isinstance(positions, Iterator) else positions

    def read(layout: Layout | None) -> list[Position]:
        rows = read_batch(given, reading._replace(layout=layout))[0].positions()
        return [row for row in rows if row is not None]

    try:
        return read(reading.layout)
    except Error as error:
        if reading.layout is None:
            raise
        try:
            return read(None)
        except Error as plain_error:
            # The reading that got further is the one that was meant.
            further = (plain_error.index or 0) > (error.index or 0)
            raise (plain_error if further else error) from None


def as_plain(value: Any) -> Any:
    """Lists and numbers, from the arrays and tensors of any library."""
    if hasattr(value, "to_pylist"):
        return value.to_pylist()
    array = value.to_numpy() if hasattr(value, "iloc") else value
    return array.tolist() if hasattr(array, "tolist") else value


def list_answers(answers: Any, count: int, source: str) -> list[Any]:
    plain = as_plain(answers)
    if count == 1 and isinstance(plain, int | float):
        return [plain]  # squeeze() leaves this of a batch of one.
    if not isinstance(plain, Iterable) or isinstance(plain, str | Mapping | Set):
        raise Error(f"{source} one {type(plain).__name__} for {count} positions, and no sequence")
    listed = list(plain)
    if len(listed) != count:
        raise Error(f"{source} {len(listed)} moves for {count} positions")
    return listed


def level_of(player: Any) -> int:
    """For a player that is no function."""
    if not hasattr(player, "__index__"):
        raise TypeError(
            "a player is a level from 1 to 10, or a function from a position to a column, "
            f"not {type(player).__name__}"
        )
    return whole_number("level", player, 1, 10)


def ask(agent: Agent, positions: list[Position], batched: bool, layout: Layout | None) -> list[Any]:
    """The agent's answer in each position."""
    inputs = to_arrays(positions, layout) if layout else list(positions)
    if batched:
        return list_answers(agent(inputs), len(positions), "the agent gave")
    return [agent(one) for one in inputs]


def _describe(value: Any) -> str:
    """An answer of the wrong kind."""
    if isinstance(value, list):
        return f"a row of {len(value)} values, such as logits; give one column, as argmax does"
    if isinstance(value, tuple):
        return f"a tuple of {len(value)} values; give the column alone"
    if isinstance(value, float):
        return f"{value}, which is not whole; give a column"
    return f"of type {type(value).__name__}; give a column, as a number or as text"


def _unwrapped(given: Any, place: str) -> int | str | None:
    """None is a missing answer, however its library says so."""
    value = as_plain(given)
    while isinstance(value, list | tuple) and len(value) == 1:
        value = as_plain(value[0])
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if value is None or isinstance(value, str):
        return value
    if type(value).__name__ == "NAType" or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise Error(f"{place}: the answer is {_describe(value)}")
    return operator.index(value)


def _one_move(text: str, zero_based: bool, rules: Rules) -> int | None:
    try:
        columns = read_game(text, Reading(zero_based, rules).options)
    except Error:
        return None
    return columns[0] if len(columns) == 1 else None


class AnswerReader:
    """Reads one player's answers, and then checks them as a whole.

    Unless `count_from` says otherwise, numbers count from 0, and text from 1 or by `zero_based`.
    """

    def __init__(
        self, count_from: int | None, zero_based: bool | None = None, option: str = "count_from"
    ) -> None:
        self._stated = None if count_from is None else whole_number(option, count_from, 0, 1)
        self._option = option
        self._text_first = int(not zero_based)
        self._numbers: dict[int, list[tuple[Position, int]]] = {0: [], 1: []}  # By their first.
        self._unanswered: set[Position] = set()
        self._has_answered = False

    def read(self, position: Position, given: Any, place: str) -> Answer:
        """Text that names no column is bad play, as a language model may write anything."""
        value = _unwrapped(given, place)
        if value is None:
            self._unanswered.add(position)
            return Answer(None, "no answer")
        self._has_answered = True
        usual_first = self._text_first if isinstance(value, str) else 0
        first = usual_first if self._stated is None else self._stated
        if isinstance(value, str):
            from_0, from_1 = (_one_move(value, zero, position.rules) for zero in (True, False))
            number = from_0 if from_1 is None else from_1 + 1
            if number is None:
                return Answer(None, "text that is not one column", value)
            if from_0 == from_1:  # A letter.
                return self._answer(position, number, 1, value)
        else:
            number = value
        self._numbers[first].append((position, number))
        return self._answer(position, number, first, value)

    @staticmethod
    def _answer(position: Position, number: int, first: int, given: int | str) -> Answer:
        column, columns = number - first, position.rules.columns
        if column in position.legal_moves:
            return Answer(column, None, given)
        if 0 <= column < columns:
            return Answer(None, "a full column", given)
        return Answer(None, f"a column outside {first} to {first + columns - 1}", given)

    def check(self, keeps: KeepsResult | None = None) -> None:
        """Raises for a fault of the agent's code, which would pass for one of its play."""
        if not self._has_answered and len(self._unanswered) >= _FEWEST_TO_MISS_ALL:
            raise Error("every answer is None or NaN; an agent must return its column")
        if self._stated is None:
            for first, numbers in self._numbers.items():
                check_numbering(numbers, first, self._option, keeps)
