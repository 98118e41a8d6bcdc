"""Boards as arrays. A grid is (N, 6, 7), top row first, with 0, 1 for the first player, and 2."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven._core import Batch, Position
from claimeven._errors import ErrorCode, IllegalBoardError, one_of, whole_number

Layout: TypeAlias = Literal[
    "grid", "signed", "relative", "pettingzoo", "pgx", "openspiel", "kaggle", "uci"
]
Array: TypeAlias = NDArray[Any]
OnError: TypeAlias = Callable[[int, Exception], None]

# Stands in for any cell that is no stone, so that the rules refuse its board.
_BAD = 3
_UCI_LETTERS = {"b": 0, "x": 1, "o": 2}


def _coded(cells: Array, codes: dict[Any, int]) -> Array:
    grids = np.full(cells.shape, _BAD, np.int8)
    for value, code in codes.items():
        grids[cells == value] = code
    return grids


def _from_planes(*planes: Array) -> Array:
    """From the planes of the first and second player, and perhaps that of the empty cells."""
    first, second, *empty = (_coded(plane, {0: 0, 1: 1}) for plane in planes)
    sound = first + second + empty[0] == 1 if empty else first + second <= 1
    return np.where(sound, first + 2 * second, np.int8(_BAD))


def _swapped(grids: Array, where: Array) -> Array:
    stones = (grids == 1) | (grids == 2)
    return np.where(stones & where[:, None, None], 3 - grids, grids)


def _lead(grids: Array) -> Array:
    """How many more ones each grid has than twos."""
    lead: Array = (grids == 1).sum(axis=(1, 2)) - (grids == 2).sum(axis=(1, 2))
    return lead


def _read_uci(boards: Array) -> Array:
    letters = boards.dtype.kind in "UO" and any(isinstance(cell, str) for cell in boards.flat[:1])
    cells = _coded(boards, _UCI_LETTERS if letters else {0: 0, 2: 1, 1: 2})
    return cells.reshape(-1, 7, 6).transpose(0, 2, 1)[:, ::-1]


def _write_uci(grids: Array) -> Array:
    letters: Array = np.array(list(_UCI_LETTERS))[grids[:, ::-1].transpose(0, 2, 1)]
    return letters.reshape(-1, 42)


def _read_numbers(boards: Array) -> Array:
    return _coded(boards, {0: 0, 1: 1, 2: 2, -1: 2}).reshape(-1, 6, 7)


def _write_signs(grids: Array) -> Array:
    return np.where(grids == 2, np.int8(-1), grids)


def _read_two_planes(boards: Array) -> Array:
    return _from_planes(boards[..., 0], boards[..., 1])


def _write_two_planes(grids: Array) -> Array:
    return np.stack([grids == 1, grids == 2], axis=-1)


@dataclass(frozen=True)
class _Form:
    shape: tuple[int, ...]
    cells: str
    read: Callable[[Array], Array]
    write: Callable[[Array], Array]
    egocentric: bool = False  # The observer's stones stand where the first player's would.


_NUMBERS = "0, 1, or else 2 or -1"
_PLANES = "0 or 1 in each plane, and 1 in at most one"
_FORMS = {
    "grid": _Form((6, 7), _NUMBERS, _read_numbers, lambda grids: grids),
    "signed": _Form((6, 7), _NUMBERS, _read_numbers, _write_signs),
    "relative": _Form((6, 7), _NUMBERS, _read_numbers, _write_signs, egocentric=True),
    "pettingzoo": _Form(
        (6, 7, 2),
        _PLANES,
        _read_two_planes,
        lambda grids: _write_two_planes(grids).astype(np.int8),
        egocentric=True,
    ),
    "pgx": _Form((6, 7, 2), _PLANES, _read_two_planes, _write_two_planes, egocentric=True),
    "openspiel": _Form(
        (3, 6, 7),
        "1 in just one of the planes x, o and empty, and 0 in the others",
        lambda boards: _from_planes(*boards.swapaxes(0, 1))[:, ::-1],
        lambda grids: np.stack([grids[:, ::-1] == code for code in (1, 2, 0)], 1).astype(
            np.float32
        ),
    ),
    "kaggle": _Form((42,), _NUMBERS, _read_numbers, lambda grids: grids.reshape(-1, 42)),
    "uci": _Form((42,), "b, x or o; or 0, 2 for x and 1 for o", _read_uci, _write_uci),
}


def _form(layout: str, observer: int | None) -> _Form:
    if observer is not None:
        whole_number("observer", observer, 1, 2)
    return _FORMS[one_of("layout", layout, *_FORMS)]


def _refuse(message: str) -> NoReturn:
    raise IllegalBoardError(message, ErrorCode.BAD_CELL)


def _fits(shape: tuple[int, ...], form: _Form) -> bool:
    """OpenSpiel hands its planes over as one flat list."""
    return shape == form.shape or (form is _FORMS["openspiel"] and shape == (126,))


def read_boards(boards: Array, layout: str, observer: int | None, on_error: OnError) -> Batch:
    form = _form(layout, observer)
    if not _fits(boards.shape[1:], form):
        _refuse(
            f"a board in the layout {layout!r} has the shape {form.shape}, not {boards.shape[1:]}"
        )
    grids = form.read(boards.reshape(-1, *form.shape))
    if form.egocentric:
        # With equal numbers of stones, the observer is taken to be the side to move.
        second = _lead(grids) < 0 if observer is None else np.full(len(grids), observer == 2)
        grids = _swapped(grids, second)

    def name_bad_cells(index: int, error: Exception) -> None:
        if isinstance(error, IllegalBoardError) and error.code == ErrorCode.BAD_CELL:
            row, column = np.argwhere(grids[index] == _BAD)[0]
            error.args = (
                f"column {column + 1}, row {6 - row} from the bottom, holds no stone of the layout "
                f"{layout!r}, in which a cell is {form.cells}",
            )
        on_error(index, error)

    return Batch.from_grids(np.ascontiguousarray(grids), name_bad_cells)


def write_boards(batch: Batch, layout: str, observer: int | None) -> Array:
    form = _form(layout, observer)
    grids = batch.to_grids()
    if form.egocentric:
        second = _lead(grids) > 0 if observer is None else np.full(len(grids), observer == 2)
        grids = _swapped(grids, second)
    return form.write(grids)


def _raise(_index: int, error: Exception) -> NoReturn:
    raise error


def from_array(board: ArrayLike, layout: str, observer: int | None) -> Position:
    try:
        cells = np.asarray(board)
    except ValueError:
        _refuse("the rows of the board differ in length")
    (position,) = read_boards(cells[None], layout, observer, _raise).positions()
    assert position is not None
    return position


def to_array(position: Position, layout: str, observer: int | None) -> Array:
    board: Array = write_boards(
        Batch.from_items([position], False, Position, _raise), layout, observer
    )[0]
    return board
