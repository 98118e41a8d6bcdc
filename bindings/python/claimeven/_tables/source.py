"""What the reader of each format gives."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from claimeven._errors import Error, ErrorCode, ParseError

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Source:
    schema: Any
    column: int  # That of the positions.

    # Each is a table of the schema, and its positions in the type that the file gave them: widened
    # to suit other rows, a float32 would no longer show that it has lost digits.
    pieces: Iterator[tuple[Any, Any]]


def candidates(names: Sequence[str], column: str) -> list[int]:
    """The columns of that name, or else of that name in another case or with blanks round it."""
    loose = column.strip().casefold()
    return [index for index, name in enumerate(names) if name == column] or [
        index for index, name in enumerate(names) if name.strip().casefold() == loose
    ]


def find_column(path: Path, names: Sequence[str], column: str) -> int:
    found = candidates(names, column)
    if not found:
        raise Error(f"{path} has no column {column!r}, only {', '.join(names) or 'empty rows'}")
    if len(found) > 1:
        both = " and ".join(f"{names[index]!r} (column {index + 1})" for index in found)
        raise Error(f"{path} has more than one column that may be {column!r}: {both}")
    return found[0]


def malformed(place: object, cause: object) -> ParseError:
    return ParseError(f"{place}: {cause}", ErrorCode.MALFORMED_TEXT)


def in_lists(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    stream = iter(items)
    while some := list(itertools.islice(stream, size)):
        yield some
