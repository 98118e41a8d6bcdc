"""Positions in the forms that callers have, on their way to the library's reader."""

import math
import numbers
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven import _core
from claimeven._core import Batch, Evidence, Position, ReadOptions, Rules
from claimeven._errors import Error, ErrorCode, ParseError, one_of
from claimeven._layouts import First, Layout, Reading, add_boards, as_array, cells_of, write_boards

PositionLike: TypeAlias = Position | str | ArrayLike
Positions: TypeAlias = Iterable[PositionLike] | NDArray[Any]
OnError: TypeAlias = Literal["raise", "mark"] | Callable[[int, Error], object]
_Plain: TypeAlias = Position | str | tuple[NDArray[Any], ReadOptions]

_NARROW_ARROW_TYPE = re.compile(r"(dictionary<values=)?(half)?float\b")


def _is_rounded(number: float | np.floating[Any]) -> bool:
    """Whether it is too large for its type to hold each digit. A spreadsheet keeps 15."""
    return bool(abs(float(number)) >= min(1e15, 2.0 ** (np.finfo(type(number)).nmant + 1)))


def _is_missing(value: Any) -> bool:
    """Each library has its own way to say so."""
    if isinstance(value, float | np.floating):
        return bool(np.isnan(value))
    return value is None or value is np.ma.masked or type(value).__name__ in ("NAType", "NaTType")


def _text_of(value: Any, reading: Reading) -> str | None:
    """Of bytes or a number: a table's column of moves is often read as numbers."""
    if isinstance(value, str | bytes):
        return value if isinstance(value, str) else value.decode(errors="replace")
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | np.number):
        return None
    if isinstance(value, float | np.floating) and _is_rounded(value):
        raise TypeError(
            f"a {np.dtype(type(value))} has rounded the digits of {value:.6g}; keep moves as text"
        )
    if not (isinstance(value, int) or math.isfinite(value)) or value != int(value):
        raise TypeError(f"{value} is not a whole number, so it is no list of moves")
    if reading.zero_based:
        raise TypeError("zero-based moves must be text, as a number loses its first zeros")
    if value < 0:
        raise ParseError(f"{value} is not a list of moves", ErrorCode.MALFORMED_TEXT)
    return str(int(value))


def _has_rows(values: Any) -> bool:
    """Whether it is an array or a table of two or more dimensions, and no Arrow column."""
    return hasattr(values, "__array__") and not _is_arrow(values) and np.ndim(values) > 1


def _is_arrow(values: object) -> bool:
    return hasattr(type(values), "type") and hasattr(values, "to_pylist")


def _arrow_items(items: list[Any], kind: object) -> Iterable[Any]:
    narrow = _NARROW_ARROW_TYPE.match(str(kind))
    return np.array(items, np.float16 if narrow[2] else np.float32) if narrow else items


def items_of(values: Any) -> Iterable[Any]:
    """The items of a column. A float32 stays one, where pandas and Arrow would hide what it was."""
    if _is_arrow(values):
        return _arrow_items(values.to_pylist(), values.type)
    is_foreign = hasattr(values, "__array__") and not isinstance(values, np.ndarray | str)
    is_narrow = is_foreign and np.asarray(values).dtype in (np.float16, np.float32)
    return np.asarray(values) if is_narrow else values


def _from_list(values: list[Any], reading: Reading) -> _Plain:
    """No game fills the board from three columns, so a flat board is never one."""
    if reading.layout or (values and not isinstance(values[0], int) and np.ndim(values[0]) > 0):
        return cells_of(values, reading)
    if len(values) == (reading.rules or Rules()).cells and not any(
        isinstance(value, numbers.Integral) and int(value) > 2 for value in values
    ):
        return cells_of(values, reading._replace(layout="kaggle"))
    try:
        return Position.from_moves(values, rules=reading.rules)
    except TypeError as error:
        raise TypeError(
            f"a list of {len(values)} is read as columns, unless layout= or rules= makes it "
            f"a board, and {error}"
        ) from None


def _plain(value: Any, reading: Reading) -> _Plain:
    """From a position, text, a number such as 4453, a list of columns, or a board."""
    if isinstance(value, Position):
        if reading.rules not in (None, value.rules):
            cause = f"the position is of {value.rules!r}, and not of {reading.rules!r}"
            raise Error(cause, ErrorCode.BAD_RULES)
        return value
    if isinstance(value, list):
        return _from_list(value, reading)
    if _is_missing(value):
        raise TypeError('the position is missing; the empty board is "start"')
    if (text := _text_of(value, reading)) is not None:
        return text
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return _plain(value[()], reading)
    if hasattr(value, "as_py"):
        (item,) = _arrow_items([value.as_py()], value.type)
        return _plain(item, reading)
    if isinstance(value, Mapping) or not (
        hasattr(value, "__len__") and hasattr(value, "__getitem__")
    ):
        raise TypeError(
            f"a position is text, a Position, columns or a board, not {type(value).__name__}"
        )
    if _has_rows(value):
        return cells_of(value, reading)
    return _from_list(list(items_of(value)), reading)


def _read(plain: _Plain, reading: Reading) -> Position:
    if isinstance(plain, str):
        return _core.read_text(plain, reading.options)
    return plain if isinstance(plain, Position) else _core.read_array(*plain)


def as_position(value: Any, reading: Reading) -> Position:
    return _read(value if isinstance(value, str) else _plain(value, reading), reading)


def from_array(board: ArrayLike, reading: Reading) -> Position:
    return _read(cells_of(board, reading), reading)


def as_game(moves: Any, reading: Reading) -> list[int]:
    """The columns, in their order, from text, a number such as 4453, or a list."""
    if isinstance(moves, Position):
        raise TypeError(
            "a Position does not know in which order its stones were played; "
            "pass the game's moves, such as '4453'"
        )
    text = _text_of(moves, reading)
    return _core.read_game(items_of(moves) if text is None else text, reading.options)


def gather(positions: Positions, reading: Reading, report: Callable[[int, Any], None]) -> Batch:
    """Each row as it reads alone. No row may be answered until the batch is settled."""
    if isinstance(positions, str | bytes | Position):
        raise TypeError("a batch is an iterable of positions; for one position, put it in a list")
    if isinstance(positions, numbers.Number | np.generic | None):
        raise TypeError(f"a batch is an iterable of positions, not {type(positions).__name__}")
    if isinstance(positions, Mapping):
        raise TypeError("a dict may hold positions on either side; pass its .keys() or .values()")
    if reading.first is not None:
        # A symbol that no board has is the call's fault, and not that of each row.
        Position(first=reading.first)
    batch = Batch(reading.rules)
    if _has_rows(positions):
        add_boards(batch, as_array(positions), reading, report)
    else:
        batch.add_items(items_of(positions), reading.options, lambda x: _plain(x, reading), report)
    return batch


def read_batch(
    positions: Positions, reading: Reading, on_error: OnError = "raise"
) -> tuple[Batch, dict[int, Error]]:
    """The rows, and the errors of those that were marked. A row that others put in doubt is bad."""
    if not callable(on_error):
        one_of("on_error", on_error, "raise", "mark")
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

    batch, evidence = gather(positions, reading, report), Evidence()
    evidence.add(batch)
    batch.settle(evidence, report)
    return batch, dict(sorted(errors.items()))


def to_arrays(
    positions: Positions,
    layout: Layout = "grid",
    *,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
) -> NDArray[Any]:
    """The boards of a batch in one array, each as Position.to_array gives it."""
    batch, _ = read_batch(positions, Reading(zero_based, rules, first, bottom_first))
    return write_boards(batch, layout, None)
