"""Arrays, on their way to and from the library's layouts."""

import functools
import math
import numbers
import sys
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven import _core
from claimeven._core import Batch, Position, ReadOptions, Rules
from claimeven._errors import Error, ErrorCode, IllegalBoardError, Remedy

Layout: TypeAlias = Literal[
    "grid",
    "signed",
    "relative",
    "pettingzoo",
    "pgx",
    "openspiel",
    "kaggle",
    "uci",
    "openspiel_egocentric",
]
First: TypeAlias = str | int | None
Array: TypeAlias = NDArray[Any]

# The library reads doubles, so a large array goes to it a slice at a time.
_BOARDS_AT_ONCE = 4096

# The library gives every layout as int8. These have another type where they come from.
_TYPES: dict[str, type] = {"pgx": bool, "openspiel": np.float32, "openspiel_egocentric": np.float32}
_UCI_LETTERS = np.array(["b", "o", "x"])


class Reading(NamedTuple):
    """What a caller has stated about the way in which its positions are written."""

    zero_based: bool | None = None
    rules: Rules | None = None
    first: First = None
    bottom_first: bool | None = None
    layout: Layout | None = None
    observer: int | None = None

    @property
    def options(self) -> ReadOptions:
        zero_based, rules, first, bottom_first, layout, observer = self
        return ReadOptions(zero_based, rules, first, layout, observer, bottom_first)


def _refuse(cause: str, remedy: Remedy | None = None) -> NoReturn:
    raise IllegalBoardError(cause, ErrorCode.BAD_CELL, remedy=remedy)


def _as_number(cell: object) -> float:
    """NaN is no cell in any layout, so the library refuses its board and names its place."""
    whole = isinstance(cell, numbers.Number | np.bool_) and cell in (-1, 0, 1, 2)
    return complex(cell).real if whole else np.nan  # type: ignore[call-overload]


def as_array(boards: Any) -> Array:
    """Like np.asarray, but a masked cell stays masked, also in a list of rows."""
    try:
        if isinstance(boards, list | tuple) and any(map(np.ma.isMaskedArray, boards)):
            return np.ma.stack(boards)
        return boards if np.ma.isMaskedArray(boards) else np.asarray(boards)
    except ValueError:
        _refuse("the rows of the board differ in length")


def _as_numbers(cells: Array, layout: str) -> NDArray[np.float64]:
    values = np.asarray(cells)
    if values.dtype.kind in "biuf":
        found = values.astype(np.float64)
    elif values.dtype.kind == "U" and layout == "uci":
        found = np.select([values == letter for letter in _UCI_LETTERS], [0.0, 1.0, 2.0], np.nan)
    else:
        letters = {str(one): code for code, one in enumerate(_UCI_LETTERS) if layout == "uci"}
        each = (letters.get(cell) if isinstance(cell, str) else cell for cell in values.flat)
        found = np.fromiter(map(_as_number, each), np.float64).reshape(values.shape)
    if np.ma.isMaskedArray(cells):
        found[np.ma.getmaskarray(cells)] = np.nan
    return found


def _check_shape(shape: tuple[int, ...], layout: str, rules: Rules | None) -> None:
    """OpenSpiel hands its planes over as one flat list."""
    wanted = _core.array_shape(layout, rules)
    if shape == wanted or (layout.startswith("openspiel") and shape == (math.prod(wanted),)):
        return
    cause = f"a board in the layout {layout!r} has the shape {wanted}, not {shape}"
    if fitting := tuple(name for name in _core.layouts if _core.array_shape(name, rules) == shape):
        _refuse(cause, Remedy("pass", "layout", fitting))
    advice = "for another size, pass"
    if len(shape) == 1:
        advice = f"pass a table's column of moves, or .tolist() of an array of games; or {advice}"
    _refuse(cause, Remedy(advice, "rules"))


@functools.cache
def _is_egocentric(pyspiel: Any) -> bool:
    """Whether this OpenSpiel gives the players different tensors by default."""
    state = pyspiel.load_game("connect_four").new_initial_state()
    state.apply_action(0)
    return bool(state.observation_tensor(0) != state.observation_tensor(1))


def _check_source(layout: str) -> None:
    """With equal numbers of stones, a tensor does not show its layout, but its maker can."""
    pyspiel = sys.modules.get("pyspiel")
    if layout == "openspiel" and pyspiel is not None and _is_egocentric(pyspiel):
        cause = "read as 'openspiel', the tensors of the imported OpenSpiel swap their colours"
        raise Error(cause, remedy=Remedy("pass", "layout", ("openspiel_egocentric",)))


def add_boards(
    batch: Batch, boards: Array, reading: Reading, on_error: Callable[[int, Exception], None]
) -> None:
    layout = reading.layout or "grid"
    _check_shape(boards.shape[1:], layout, reading.rules)
    _check_source(layout)
    for start in range(0, len(boards), _BOARDS_AT_ONCE):
        some = _as_numbers(boards[start : start + _BOARDS_AT_ONCE], layout)
        batch.add_arrays(some.reshape(len(some), -1), reading.options, on_error)


def cells_of(board: ArrayLike, reading: Reading) -> str | tuple[Array, ReadOptions]:
    """A board of symbols as text, and any other as numbers."""
    layout, cells = reading.layout or "grid", as_array(board)
    _check_shape(cells.shape, layout, reading.rules)
    _check_source(layout)
    if cells.dtype.kind == "U" and layout in ("grid", "kaggle") and not np.ma.is_masked(cells):
        return str(cells.tolist())
    return _as_numbers(cells, layout), reading.options


def _typed(values: NDArray[np.int8], layout: str) -> Array:
    if layout == "uci":
        return _UCI_LETTERS[values]
    return values.astype(_TYPES[layout]) if layout in _TYPES else values


def write_boards(batch: Batch, layout: str, observer: int | None) -> Array:
    values, rules = batch.to_arrays(ReadOptions(layout=layout, observer=observer))
    return _typed(values.reshape(-1, *_core.array_shape(layout, rules)), layout)


def to_array(position: Position, layout: str, observer: int | None) -> Array:
    values = _core.write_array(position, ReadOptions(layout=layout, observer=observer))
    return _typed(values.reshape(_core.array_shape(layout, position.rules)), layout)
