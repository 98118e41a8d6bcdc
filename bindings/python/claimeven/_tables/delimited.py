"""Reads CSV and TSV. Each cell is text."""

import contextlib
import functools
import itertools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from claimeven._core import is_total
from claimeven._errors import Error
from claimeven._tables import files

_MOST_TITLE_LINES = 19
_MOST_LINES_IN_QUOTES = 10_000
_TOTAL = Error("the row sums up the others, and holds no position")
_NAME = re.compile(r"(?!start$)[A-Za-z][\w ]{0,19}")


def _unpadded(line: str, delimiter: str) -> str:
    """Under a header such as `id, moves`, a blank after a delimiter is no part of a cell."""
    return re.sub(rf'("[^"]*")|(?<=[{delimiter}]) +', r"\1", line)


def _header(path: Path, lines: Iterator[str], column: str) -> tuple[int, str, bool, list[str]]:
    """Of the first line that names the column: its number, delimiter, padding and names."""
    for number, line in enumerate(itertools.islice(lines, _MOST_TITLE_LINES + 1), 1):
        for delimiter in "\t,;|" if files.format_of(path) in files.TABBED else ",;\t|":
            with contextlib.suppress(pa.ArrowInvalid):
                text = pa.BufferReader(f"{_unpadded(line, delimiter)}\n".encode())
                options = csv.ParseOptions(delimiter=delimiter)
                names = csv.read_csv(text, parse_options=options).column_names
                if files.candidates(names, column):
                    padded = line.count(f"{delimiter} ") >= len(names) - 1 > 0
                    return number, delimiter, padded, names
    raise Error(f"{path} has no header with the column {column!r}")


def _parse(lines: list[str], delimiter: str, width: int) -> tuple[Any, list[Any], bool]:
    """The rows, those of another width, and whether the lines end outside quotes."""
    # An open quote takes all that follows without complaint, so a last row shows whether one did.
    end = delimiter * width + "\0"
    text = ("".join(lines).removesuffix("\n") + f"\n{end}").encode()
    names = list(map(str, range(width)))
    misfits: list[Any] = []

    def set_aside(row: Any) -> str:
        misfits.append(row)
        return "skip"

    table = csv.read_csv(
        pa.BufferReader(text),
        csv.ReadOptions(use_threads=False, block_size=len(text), column_names=names),
        csv.ParseOptions(
            delimiter=delimiter, ignore_empty_lines=False, invalid_row_handler=set_aside
        ),
        csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
    )
    return table, misfits, bool(misfits) and misfits[-1].text == end


def _with_misfits(table: Any, misfits: list[Any], delimiter: str, path: Path, above: int) -> Any:
    """Editors leave out the empty cells at the end of a row, and spreadsheets add some."""
    parts, taken, width = [], 0, table.num_columns
    for count, row in enumerate(misfits):
        surplus = row.actual_columns - width
        if not row.text.rstrip().endswith(delimiter * surplus):
            cause = f"its number of cells is {row.actual_columns}, not {width}"
            raise files.malformed(f"{path}, row {above + row.number}", cause)
        text = row.text.rstrip()[:-surplus] if surplus > 0 else row.text + delimiter * -surplus
        end = row.number - 1 - count
        parts += [table[taken:end], _parse([text], delimiter, width)[0]]
        taken = end
    return pa.concat_tables([*parts, table[taken:]])


def _check_one_header(path: Path, table: Any, index: int, name: str) -> None:
    """Files that were joined need not have their columns in the same order."""
    for number, cells in enumerate(table.columns, 1):
        beside = table.column(index).filter(pc.equal(pc.utf8_lower(cells), name.lower()))
        if number != index + 1 and any(map(_NAME.fullmatch, beside.to_pylist())):
            raise files.malformed(path, f"a later header has {name!r} in column {number}")


def read(path: Path, column: str, rows: int, encoding: str | None) -> files.Source:
    above, delimiter, padded, names = _header(path, files.lines_of(path, encoding), column)
    index = files.find_column(path, names, column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        lines: Iterator[str] = itertools.islice(files.lines_of(path, encoding), above, None)
        if padded:
            lines = (_unpadded(line, delimiter) for line in lines)
        done = above
        while some := list(itertools.islice(lines, rows)):
            table, misfits, closed = _parse(some, delimiter, len(names))
            while not closed:
                if len(some) > rows + _MOST_LINES_IN_QUOTES or not (line := next(lines, "")):
                    place = f"{path}, row {done + len(table) + len(misfits)}"
                    raise files.malformed(place, "a quote is not closed")
                some.append(line)
                if '"' in line:
                    table, misfits, closed = _parse(some, delimiter, len(names))
            table = _with_misfits(table, misfits[:-1], delimiter, path, done)
            done += len(table)
            if len(names) > 1:
                filled = (pc.match_substring_regex(cells, r"\S") for cells in table.columns)
                table = table.filter(functools.reduce(pc.or_, filled))
            _check_one_header(path, table, index, names[index])
            own = table.columns
            pairs = zip(own[0].to_pylist(), own[index].to_pylist(), strict=True)
            own[index] = [_TOTAL if is_total(first) else cell for first, cell in pairs]
            yield table.rename_columns(names), own

    return files.Source(pa.schema([(name, pa.string()) for name in names]), index, pieces)
