"""What goes to an agent, and what comes back."""

import operator
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from claimeven._core import Position, Rules
from claimeven._errors import Error, whole_number
from claimeven._input import Positions, read_batch, to_arrays
from claimeven._layouts import Layout, Reading

Agent: TypeAlias = Callable[[Any], Any]


class Answer(NamedTuple):
    column: int | None  # If it is legal.
    cause: str | None = None  # If it is not.
    is_number: bool = True  # Whether it is one whole number at all.


def read_positions(
    positions: Positions, layout: Layout | None, rules: Rules | None, zero_based: bool | None = None
) -> list[Position]:
    """Boards are read in the agent's `layout`. Lists of columns and grids may come instead."""
    given = list(positions) if isinstance(positions, Iterator) else positions

    def read(layout: Layout | None) -> list[Position]:
        rows = read_batch(given, Reading(zero_based, rules, layout=layout))[0].positions()
        return [row for row in rows if row is not None]

    try:
        return read(layout)
    except Error as error:
        if layout is None:
            raise
        try:
            return read(None)
        except Error as plain_error:
            # The reading that got further is the one that was meant.
            further = (plain_error.index or 0) > (error.index or 0)
            raise (plain_error if further else error) from None


def _plain(value: Any) -> Any:
    """Lists and numbers, from the arrays and tensors of any library."""
    if hasattr(value, "to_pylist"):
        return value.to_pylist()
    array = value.to_numpy() if hasattr(value, "iloc") else value
    return array.tolist() if hasattr(array, "tolist") else value


def list_answers(answers: Any, count: int, source: str) -> list[Any]:
    plain = _plain(answers)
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
    """An answer that is no whole number. Answers of one kind get the same words."""
    if value is None:
        return "None, and not a column"
    if isinstance(value, str | bytes):
        return "text; give the column as a number from 0"
    if isinstance(value, list):
        return f"a row of {len(value)} values, such as logits; give one column, as argmax does"
    if isinstance(value, tuple):
        return f"a tuple of {len(value)} values; give the column alone"
    if isinstance(value, float):
        return "NaN" if np.isnan(value) else "a number that is not whole"
    return f"a value of type {type(value).__name__}, and not a column"


def read_answer(position: Position, given: Any) -> Answer:
    value = _plain(given)
    while isinstance(value, list | tuple) and len(value) == 1:
        value = _plain(value[0])
    try:
        whole = isinstance(value, float) and value.is_integer()
        column = int(value) if whole else operator.index(value)
    except TypeError:
        return Answer(None, _describe(value), False)
    if column in position.legal_moves:
        return Answer(column)
    if 0 <= column < position.rules.columns:
        return Answer(None, "a full column")
    return Answer(None, f"a column outside 0 to {position.rules.columns - 1}")


def warn_of_forms(answers: Iterable[Answer], stacklevel: int) -> None:
    """An answer that is no number is a fault of the agent's code, and not of its play."""
    for cause in dict.fromkeys(answer.cause for answer in answers if not answer.is_number):
        warnings.warn(f"counted as an illegal move: {cause}", stacklevel=stacklevel + 1)
