"""Positions in the forms that callers have."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven._core import Batch, Position
from claimeven._errors import Error, ErrorCode, ParseError, one_of
from claimeven._layouts import Layout, from_array, read_boards, write_boards

PositionLike: TypeAlias = Position | str | ArrayLike
Positions: TypeAlias = Iterable[PositionLike] | NDArray[Any]
OnError: TypeAlias = Literal["raise", "mark"] | Callable[[int, Error], object]


def as_position(value: Any, layout: Layout | None = None, zero_based: bool = False) -> Position:
    """From a position, text, a number such as 4453, a list of columns, or a board."""
    if isinstance(value, str):
        return Position(value, zero_based=zero_based)
    if isinstance(value, Position):
        return value
    if isinstance(value, bytes):
        return Position(value.decode(errors="replace"), zero_based=zero_based)
    # A table's column of moves is often read as numbers. With zero-based moves, zeros get lost.
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if isinstance(value, int | np.integer) and not isinstance(value, bool) and not zero_based:
        if value < 0:
            raise ParseError(f"{value} is not a list of moves", ErrorCode.MALFORMED_TEXT)
        return Position(str(value))
    if isinstance(value, Mapping) or not (
        hasattr(value, "__len__") and hasattr(value, "__getitem__")
    ):
        raise TypeError(
            f"a position is text, a Position, columns or a board, not {type(value).__name__}"
        )
    if layout is None and (len(value) == 0 or np.ndim(value[0]) == 0):
        return Position.from_moves(value)
    return from_array(value, layout or "grid", None)


def read_batch(
    positions: Positions,
    layout: Layout | None = None,
    zero_based: bool = False,
    on_error: OnError = "raise",
) -> tuple[Batch, dict[int, Error]]:
    """The rows, and the errors of those that were marked."""
    if not callable(on_error):
        one_of("on_error", on_error, "raise", "mark")
    if isinstance(positions, str | bytes | Position):
        raise TypeError("a batch is an iterable of positions; for one position, put it in a list")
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

    if hasattr(positions, "__array__") and np.ndim(positions) > 1:  # type: ignore[arg-type]
        return read_boards(np.asarray(positions), layout or "grid", None, report), errors
    batch = Batch.from_items(
        positions, zero_based, lambda item: as_position(item, layout, zero_based), report
    )
    return batch, errors


def to_arrays(positions: Positions, layout: Layout = "grid") -> NDArray[Any]:
    """The boards of a batch in one array, each as Position.to_array gives it."""
    return write_boards(read_batch(positions)[0], layout, None)
