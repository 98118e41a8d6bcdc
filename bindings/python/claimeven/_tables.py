"""CSV and Parquet files, read and written a piece at a time."""

import codecs
import csv
import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from claimeven._errors import Error, ErrorCode, ParseError

_MOST_TITLE_LINES = 20
_FORMULA = re.compile(r"[=@\t\r]|[+-](?![\d.,]*(?:[eE][+-]?\d+)?$)")


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() in {".parquet", ".pq"} or path.is_dir()


def find_column(names: list[str], column: str) -> int | None:
    """The column of that name, or else of that name in another case or with blanks round it."""
    loose = [name.strip().casefold() for name in names]
    if column in names:
        return names.index(column)
    return loose.index(column.strip().casefold()) if column.strip().casefold() in loose else None


def _encoding(path: Path) -> str:
    decoder = codecs.getincrementaldecoder("utf-8")()
    with path.open("rb") as file:
        if file.read(2) in {codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE}:
            return "utf-16"
        file.seek(0)
        try:
            while piece := file.read(1 << 20):
                decoder.decode(piece)
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8-sig"


def _read_header(lines: Iterator[str], column: str) -> tuple[list[str], str, int] | None:
    """The names, the delimiter and the line's number."""
    for number, line in enumerate(itertools.islice(lines, _MOST_TITLE_LINES), 1):
        for delimiter in ",;\t|":
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if find_column(names, column) is not None:
                return names, delimiter, number
    return None


def _read_csv(path: Path, column: str, rows: int) -> Iterator[Any]:
    with path.open(encoding=_encoding(path), errors="replace", newline="") as file:
        header = _read_header(file, column)
        if header is None:
            raise Error(f"{path} has no header with the column {column!r}")
        names, delimiter, first_line = header
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)

        def records() -> Iterator[list[str | None]]:
            try:
                for cells in reader:
                    if any(cell.strip() for cell in cells[len(names) :]):
                        raise csv.Error(f"{len(cells)} cells under a header of {len(names)}")
                    if any(cell.strip() for cell in cells):
                        yield [*cells, *[None] * len(names)][: len(names)]
            except csv.Error as error:
                place = f"{path}, line {first_line + reader.line_num}"
                raise ParseError(f"{place}: {error}", ErrorCode.MALFORMED_TEXT) from None

        stream = records()
        while True:
            piece = list(itertools.islice(stream, rows))
            columns = [
                pa.array([cells[i] for cells in piece], pa.string()) for i in range(len(names))
            ]
            yield pa.Table.from_arrays(columns, names)
            if len(piece) < rows:
                return


def read_pieces(path: Path, column: str, rows: int) -> Iterator[Any]:
    """Tables of at most `rows` rows; at least one. A CSV cell is text, or None if absent."""
    if not is_parquet(path):
        yield from _read_csv(path, column, rows)
        return
    import pyarrow.dataset

    dataset = pyarrow.dataset.dataset(path, format="parquet", partitioning="hive")
    if find_column(dataset.schema.names, column) is None:
        raise Error(f"{path} has no column {column!r}, only {', '.join(dataset.schema.names)}")
    yield dataset.schema.empty_table()
    for batch in dataset.to_batches(batch_size=rows):
        yield pa.Table.from_batches([batch])


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def write_pieces(path: Path, pieces: Iterable[Any], parquet: bool) -> None:
    stream = iter(pieces)
    first = next(stream)
    if parquet:
        with pq.ParquetWriter(path, first.schema) as parquet_writer:
            for piece in itertools.chain([first], stream):
                parquet_writer.write_table(piece)
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(_as_text, first.column_names))
        for piece in itertools.chain([first], stream):
            columns = (map(_as_text, cells.to_pylist()) for cells in piece.columns)
            writer.writerows(zip(*columns, strict=True))
