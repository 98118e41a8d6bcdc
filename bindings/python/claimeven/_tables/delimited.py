"""CSV and TSV. A cell is text, or None in a row that ends before it."""

import csv
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from claimeven._errors import Error
from claimeven._tables import text
from claimeven._tables.source import Source, candidates, find_column, in_lists, malformed

_TAB_SUFFIXES = (".tsv", ".tab")
SUFFIXES = (".csv", ".txt", ".dat", ".data", ".out", "", *_TAB_SUFFIXES)

_MOST_TITLE_LINES = 20
_FORMULA = re.compile(r"[=@\t\r]|[+-](?!(?:[\d.,]*(?:e[+-]?\d+)? ?%?|inf|infinity|nan)\Z)", re.I)


def _delimiter(path: Path) -> str:
    return "\t" if text.format_suffix(path) in _TAB_SUFFIXES else ","


@dataclass(frozen=True)
class _Header:
    names: list[str]
    delimiter: str
    padded: bool  # As in "id, moves": a blank after a delimiter is then no part of a cell.
    line: int


def _read_header(path: Path, lines: Iterator[str], column: str) -> _Header:
    for number, line in enumerate(itertools.islice(lines, _MOST_TITLE_LINES), 1):
        for delimiter in _delimiter(path) + ",;\t|":
            try:
                names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            except csv.Error as error:
                raise malformed(f"{path}, line {number}", error) from None
            if candidates(names, column):
                padded = line.count(f"{delimiter} ") >= len(names) - 1 > 0
                return _Header(names, delimiter, padded, number)
    raise Error(f"{path} has no header with the column {column!r}")


def _records(path: Path, lines: Iterator[str], header: _Header) -> Iterator[list[str]]:
    """Each record's cells; none for an empty line."""
    written: list[str] = []

    def noted(line: str) -> str:
        written.append(line)
        return line

    # A quote may follow a blank, so blanks are skipped to find the cells, and then put back.
    reader = csv.reader(
        map(noted, lines), delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    width = len(header.names)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[width:]):
                raise csv.Error(f"{len(cells)} cells under a header of {width}")
            if not header.padded and any(" " in line for line in written):
                whole = next(csv.reader(written, delimiter=header.delimiter))
                if [cell.lstrip(" ") for cell in whole] == [cell.lstrip(" ") for cell in cells]:
                    cells = whole
            yield cells[:width] if any(map(str.strip, written)) else []
            written.clear()
    except csv.Error as error:
        raise malformed(f"{path}, line {header.line + reader.line_num}", error) from None


def _rows(records: Iterator[list[str]], width: int) -> Iterator[list[str]]:
    """Under a single name, an empty line is an empty cell, unless only empty lines follow."""
    if width > 1:
        yield from (cells for cells in records if any(map(str.strip, cells)))
        return
    empty_lines = 0
    for cells in records:
        if cells:
            yield from itertools.repeat([""], empty_lines)
            yield cells
        empty_lines = 0 if cells else empty_lines + 1


def read(path: Path, column: str, rows: int) -> Source:
    lines = text.lines(path)
    header = _read_header(path, lines, column)
    schema = pa.schema([(name, pa.string()) for name in header.names])
    index = find_column(path, header.names, column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        for piece in in_lists(_rows(_records(path, lines, header), len(schema)), rows):
            columns = [
                pa.array([cells[i] if i < len(cells) else None for cells in piece], pa.string())
                for i in range(len(schema))
            ]
            yield pa.Table.from_arrays(columns, schema=schema), columns[index]

    return Source(schema, index, pieces())


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=text.as_text)
    if isinstance(value, bytes):
        value = text.as_text(value)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def write(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    with text.create(path) as file:
        writer = csv.writer(file, delimiter=_delimiter(path))
        writer.writerow(map(_cell, schema.names))
        for piece in pieces:
            columns = (map(_cell, text.values_of(column)) for column in piece.columns)
            writer.writerows(zip(*columns, strict=True))
