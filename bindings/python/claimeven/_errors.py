"""What the package raises on bad input."""

import enum
import operator
from collections.abc import Callable
from typing import NamedTuple, SupportsIndex


class ErrorCode(enum.IntEnum):
    """The cause of an Error, as in C and C++. Later releases may add causes."""

    MALFORMED_TEXT = 1
    TEXT_TOO_LONG = 2
    NO_SUCH_COLUMN = 3
    COLUMN_FULL = 4
    GAME_OVER = 5
    WRONG_ROW = 6
    BAD_CELL = 7
    FLOATING_STONE = 8
    WRONG_STONE_COUNT = 9
    BOTH_HAVE_FOUR = 10
    PLAY_AFTER_FOUR = 11
    UNREACHABLE_BOARD = 12
    BAD_OPTION = 13
    BOOK_UNREADABLE = 14
    NOT_A_BOOK = 15
    BOOK_DAMAGED = 16
    BOOK_TOO_NEW = 17
    BAD_RULES = 18
    BOARD_UNDECIDED = 19


class Remedy(NamedTuple):
    """What would settle an Error: `option` with any one of `values`. None leaves the value open.

    `advice` is the words before the option, or without an option the whole advice.
    """

    advice: str
    option: str | None = None
    values: tuple[object, ...] = (None,)


def _as_keyword(option: str, value: object) -> str:
    return f"{option}=" if value is None else f"{option}={value!r}"


class Error(ValueError):
    """Bad input. The message names the cause, the place and any remedy, and counts from 1.

    `move` is the move at fault, from 1, and `index` the row of a batch, from 0. Either may be None,
    and so may `remedy`. `cause` is the message without the index and the remedy.
    """

    def __init__(
        self,
        message: str,
        code: int = ErrorCode.BAD_OPTION,
        move: int = 0,
        remedy: Remedy | None = None,
    ) -> None:
        self.cause = message
        self.code = ErrorCode(code)
        self.move = move or None
        self.remedy = remedy
        self.index: int | None = None
        super().__init__(self.worded(_as_keyword))

    def worded(self, spell: Callable[[str, object], str]) -> str:
        """The message for another front end, which writes an option as `spell(option, value)`."""
        if self.remedy is None:
            return self.cause
        advice, option, values = self.remedy
        if option is not None:
            advice += " " + " or ".join(spell(option, value) for value in values)
        return f"{self.cause}; {advice}"


class ParseError(Error):
    """Input that cannot be read as a position."""


class IllegalMoveError(Error):
    """A move that the rules forbid."""


class IllegalBoardError(Error):
    """A board that no game can reach."""


class BookError(Error):
    """An opening book that cannot be used."""


def whole_number(name: str, value: SupportsIndex, least: int, most: int = 2**64 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise Error(f"{name} must be {least} to {most}, not {number}")
    return number


def one_of(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        raise Error(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return value
