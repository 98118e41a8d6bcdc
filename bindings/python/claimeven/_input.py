"""Positions in the forms that callers have."""

import math
import numbers
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven._core import Batch, Position, ReadOptions, Rules, read_game, read_text
from claimeven._errors import Error, ErrorCode, ParseError, one_of
from claimeven._layouts import First, Layout, add_boards, as_array, from_array, write_boards

PositionLike: TypeAlias = Position | str | ArrayLike
Positions: TypeAlias = Iterable[PositionLike] | NDArray[Any]
OnError: TypeAlias = Literal["raise", "mark"] | Callable[[int, Error], object]

_USUAL_RULES = Rules()
_NARROW_ARROW_TYPE = re.compile(r"(dictionary<values=)?(half)?float\b")


def is_rounded(number: float | np.floating[Any]) -> bool:
    """Whether it is too large for its type to hold each digit. A spreadsheet keeps 15."""
    return bool(abs(float(number)) >= min(1e15, 2.0 ** (np.finfo(type(number)).nmant + 1)))


def _is_scalar(value: Any) -> bool:
    return isinstance(value, int) or np.ndim(value) == 0


def is_game(values: list[Any], layout: Layout | None, rules: Rules | None) -> bool:
    """Whether a sequence holds columns, and not cells.

    No game fills the board from three columns, so a flat board is never one.
    """
    if layout is not None or (values and not _is_scalar(values[0])):
        return False
    if len(values) != (rules or _USUAL_RULES).cells:
        return True
    return any(hasattr(value, "__index__") and operator.index(value) > 2 for value in values)


def _is_missing(value: object) -> bool:
    """Each library has its own way to say so."""
    if isinstance(value, float | np.floating):
        return bool(np.isnan(value))
    return value is None or value is np.ma.masked or type(value).__name__ in ("NAType", "NaTType")


def _digits(number: Any, zero_based: bool) -> str:
    """A table's column of moves is often read as numbers."""
    if isinstance(number, float | np.floating) and is_rounded(number):
        raise TypeError(
            f"a {np.dtype(type(number))} has rounded the digits of {number:.6g}; keep moves as text"
        )
    if not (isinstance(number, int) or math.isfinite(number)) or number != int(number):
        raise TypeError(f"{number} is not a whole number, so it is no list of moves")
    if zero_based:
        raise TypeError("zero-based moves must be text, as a number loses its first zeros")
    if number < 0:
        raise ParseError(f"{number} is not a list of moves", ErrorCode.MALFORMED_TEXT)
    return str(int(number))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal | np.number) and not isinstance(value, bool)


def as_game(moves: Any, zero_based: bool, rules: Rules | None) -> list[int]:
    """The columns, in their order, from text, a number such as 4453, or a list."""
    if isinstance(moves, Position):
        raise TypeError(
            "a Position does not know in which order its stones were played; "
            "pass the game's moves, such as '4453'"
        )
    if isinstance(moves, bytes):
        moves = moves.decode(errors="replace")
    elif _is_number(moves):
        moves = _digits(moves, zero_based)
    return read_game(items_of(moves), zero_based, rules)


def as_position(
    value: Any,
    layout: Layout | None = None,
    zero_based: bool = False,
    rules: Rules | None = None,
    first: First = None,
) -> Position:
    """From a position, text, a number such as 4453, a list of columns, or a board."""
    if isinstance(value, str):
        return read_text(value, zero_based, rules, first, layout)
    if isinstance(value, Position):
        if rules is not None and value.rules != rules:
            raise Error(
                f"the position is of {value.rules!r}, and not of {rules!r}", ErrorCode.BAD_RULES
            )
        return value
    if isinstance(value, list):
        return _from_list(value, layout, rules, first)
    if isinstance(value, bytes):
        return read_text(value.decode(errors="replace"), zero_based, rules, first, layout)
    if _is_missing(value):
        raise TypeError('the position is missing; the empty board is "start"')
    if _is_number(value):
        return read_text(_digits(value, zero_based), False, rules, None, None)
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return as_position(value[()], layout, zero_based, rules, first)
    if hasattr(value, "as_py"):
        (item,) = _arrow_items([value.as_py()], value.type)
        return as_position(item, layout, zero_based, rules, first)
    if isinstance(value, Mapping) or not (
        hasattr(value, "__len__") and hasattr(value, "__getitem__")
    ):
        raise TypeError(
            f"a position is text, a Position, columns or a board, not {type(value).__name__}"
        )
    if _has_rows(value):
        return from_array(value, layout or "grid", None, rules, first)
    return _from_list(list(items_of(value)), layout, rules, first)


def _from_list(
    values: list[Any], layout: Layout | None, rules: Rules | None, first: First
) -> Position:
    if is_game(values, layout, rules):
        try:
            return Position.from_moves(values, rules=rules)
        except TypeError as error:
            raise TypeError(
                f"a list of {len(values)} is read as columns, unless layout= or rules= makes it "
                f"a board, and {error}"
            ) from None
    is_flat = len(values) > 0 and _is_scalar(values[0])
    return from_array(values, layout or ("kaggle" if is_flat else "grid"), None, rules, first)


def _is_arrow_column(values: object) -> bool:
    return hasattr(values, "to_pylist") and hasattr(values, "type")


def _has_rows(values: Any) -> bool:
    """Whether it is an array or a table of two or more dimensions."""
    return hasattr(values, "__array__") and not _is_arrow_column(values) and np.ndim(values) > 1


def _arrow_items(items: list[Any], kind: object) -> Iterable[Any]:
    narrow = _NARROW_ARROW_TYPE.match(str(kind))
    return np.array(items, np.float16 if narrow[2] else np.float32) if narrow else items


def items_of(values: Any) -> Iterable[Any]:
    """The items of a column. A float32 stays one, where pandas and Arrow would hide what it was."""
    if _is_arrow_column(values):
        return _arrow_items(values.to_pylist(), values.type)
    if hasattr(values, "__array__") and not isinstance(values, np.ndarray | str):
        array = np.asarray(values)
        if array.dtype in (np.float16, np.float32):
            return array
    items: Iterable[Any] = values
    return items


def read_batch(
    positions: Positions,
    layout: Layout | None = None,
    zero_based: bool = False,
    on_error: OnError = "raise",
    rules: Rules | None = None,
    first: First = None,
) -> tuple[Batch, dict[int, Error]]:
    """The rows, and the errors of those that were marked."""
    if not callable(on_error):
        one_of("on_error", on_error, "raise", "mark")
    if isinstance(positions, str | bytes | Position):
        raise TypeError("a batch is an iterable of positions; for one position, put it in a list")
    if isinstance(positions, numbers.Number | np.generic | None):
        raise TypeError(f"a batch is an iterable of positions, not {type(positions).__name__}")
    if isinstance(positions, Mapping):
        raise TypeError("a dict may hold positions on either side; pass its .keys() or .values()")
    if first is not None:
        # A symbol that no board has is the call's fault, and not that of each row.
        read_text("", False, rules, first, None)
    errors: dict[int, Error] = {}

    def report(index: int, cause: Exception) -> None:
        error = (
            cause if isinstance(cause, Error) else ParseError(str(cause), ErrorCode.MALFORMED_TEXT)
        )
        error.index = index
        if on_error == "raise":
            error.args = (f"index {index}: {error}",)
            raise error from None
        errors[index] = error.with_traceback(None)
        if callable(on_error):
            on_error(index, error)

    batch = Batch(rules)
    if _has_rows(positions):
        add_boards(batch, as_array(positions), layout or "grid", rules, first, report)
    else:
        batch.add_items(
            items_of(positions),
            ReadOptions(zero_based, rules, first, layout, None),
            lambda item: as_position(item, layout, zero_based, rules, first),
            report,
        )
    return batch, errors


def to_arrays(
    positions: Positions,
    layout: Layout = "grid",
    *,
    zero_based: bool = False,
    rules: Rules | None = None,
    first: First = None,
) -> NDArray[Any]:
    """The boards of a batch in one array, each as Position.to_array gives it."""
    return write_boards(
        read_batch(positions, None, zero_based, "raise", rules, first)[0], layout, None
    )
