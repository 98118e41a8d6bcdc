"""What the package raises on bad input."""

import enum
import operator
import re
from typing import SupportsIndex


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


class Error(ValueError):
    """Bad input. The message names the cause and the place, and counts from 1.

    `move` is the move at fault, from 1, and `index` the row of a batch, from 0. Either may be None.
    """

    def __init__(self, message: str, code: int = ErrorCode.BAD_OPTION, move: int = 0) -> None:
        super().__init__(message)
        self.code = ErrorCode(code)
        self.move = move or None
        self.index: int | None = None


class ParseError(Error):
    """Input that cannot be read as a position."""


class IllegalMoveError(Error):
    """A move that the rules forbid."""


class IllegalBoardError(Error):
    """A board that no game can reach."""


class BookError(Error):
    """An opening book that cannot be used."""


# The library's messages name the command line's flags.
_KEYWORDS = {
    r"--zero-based( or Numbering::zero_based)?": "zero_based=True",
    r"--board (\d+)x(\d+) --connect (\d+)": r"rules=Rules(\1, \2, \3)",
    r"--board": "rules=",
    r"(use|or) --(first|layout) (-?\w+)": r"\1 \2='\3'",
    r"--(first|layout)": r"\1=",
}


def with_keywords(message: str) -> str:
    if "--" in message:
        for flag, keyword in _KEYWORDS.items():
            message = re.sub(flag, keyword, message)
    return message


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
