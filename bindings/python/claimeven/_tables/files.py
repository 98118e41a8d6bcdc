"""What the formats have in common."""

import bz2
import gzip
import json
import lzma
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from claimeven._errors import Error, ErrorCode, ParseError, Remedy

TABBED = (".tsv", ".tab")
DELIMITED = (".csv", ".txt", ".dat", ".data", ".out", "", *TABBED)
JSON_LINES = (".jsonl", ".ndjson")
PARQUET = (".parquet", ".pq")
FEATHER = (".feather", ".arrow")
FOREIGN = (".xlsx", ".xls", ".ods", ".orc", ".avro", ".zip", ".zst", ".npy", ".npz", ".sqlite")
COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}

_LONGEST_LINE = 1 << 24


class Source(NamedTuple):
    schema: Any
    column: int  # That of the positions.

    # Reads from the start. A piece is a table of the schema, and its columns as the file has them:
    # widened to suit other rows, a float32 would no longer show that it has lost digits.
    pieces: Callable[[], Iterator[tuple[Any, Any]]]


def format_of(path: Path) -> str:
    """The suffix before any of compression: `.csv` for `Games.CSV.gz`."""
    return (Path(path.stem) if path.suffix.lower() in COMPRESSIONS else path).suffix.lower()


def open_file(path: Path, mode: str, **options: str) -> Any:
    return COMPRESSIONS.get(path.suffix.lower(), open)(path, mode, **options)


def malformed(place: object, cause: object, remedy: Remedy | None = None) -> ParseError:
    return ParseError(f"{place}: {cause}", ErrorCode.MALFORMED_TEXT, remedy=remedy)


def lines_of(path: Path, encoding: str | None) -> Iterator[str]:
    """With their ends, and without the blank ones that end the file."""
    number = 0
    waiting: list[str] = []
    try:
        with open_file(path, "rb") as file:
            encoding = encoding or json.detect_encoding(file.read(4))
        with open_file(path, "rt", encoding=encoding, newline="") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE + 1), ""), 1):
                if len(line) > _LONGEST_LINE:
                    raise malformed(f"{path}, line {number}", f"over {_LONGEST_LINE} characters")
                waiting.append(line)
                if not line.isspace():
                    yield from waiting
                    waiting.clear()
    except UnicodeDecodeError as error:
        number += 1 + error.object.count(b"\n", 0, error.start)
        remedy = Remedy(
            "name its encoding, such as Western Windows's with", "encoding", ("cp1252",)
        )
        raise malformed(f"{path}, line {number}", f"not text in {encoding}", remedy) from None
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise malformed(path, error) from None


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


def common_type(kinds: Iterable[Any]) -> Any:
    """Text, if no other type holds them all."""
    schemas = [pa.schema({"": kind}) for kind in kinds]
    try:
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except pa.ArrowException:
        return pa.string()


def check_names(place: object, names: Sequence[str]) -> None:
    """Only CSV can hold columns that share a name."""
    if repeated := [name for name in names if names.count(name) > 1]:
        raise Error(f"{place} cannot have two columns named {repeated[0]!r}")
