"""Writes each format."""

import csv
import errno
import json
import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from claimeven._drafts import draft_of
from claimeven._errors import Error
from claimeven._tables import files

_FORMULA = re.compile(r"[=@\t\r]|[+-](?!(?:[\d.,]*(?:e[+-]?\d+)? ?%?|inf|infinity|nan)\Z)", re.I)

# A writer keeps a description of each row group until the end, so many small ones add up.
_ROW_GROUP_BYTES = 16 << 20


def check_target(path: Path) -> None:
    is_text = files.format_of(path) in files.DELIMITED + files.JSON_LINES
    if not is_text and path.suffix.lower() not in files.PARQUET + files.FEATHER:
        raise Error(
            f"cannot write {path.name}: a target ends in .parquet or .feather; or in .csv, .tsv or "
            f".jsonl, perhaps followed by one of {', '.join(files.COMPRESSIONS)}"
        )
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, "the target's folder does not exist", str(path.parent))
    if path.is_dir():
        raise OSError(errno.EISDIR, "the target is one file, not a folder", str(path))


def _plain(value: object) -> Any:
    """JSON has no bytes, and no number that is not finite: that becomes "NaN" or "-Infinity"."""
    if isinstance(value, dict):
        return {key: _plain(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value


def _as_text(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)


def _values(column: Any) -> Any:
    """Python's values, where they print as what the column holds."""
    if column.type == pa.float32():
        column = column.cast(pa.string()).cast(pa.float64())  # 0.1, and not 0.10000000149011612.
    elif getattr(column.type, "unit", None) == "ns":
        column = column.cast(pa.string())  # Python's times end at microseconds.
    return column.to_pylist()


def _rows(pieces: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    for piece in pieces:
        yield from zip(*map(_values, piece.columns), strict=True)


def _write_delimited(path: Path, schema: Any, pieces: Iterable[Any], escape: bool) -> None:
    def cell(value: object) -> object:
        if isinstance(value, list | dict):
            return json.dumps(value, ensure_ascii=False, default=_as_text)
        if not isinstance(value, str | bytes):
            return value
        text = _as_text(value)
        return f"'{text}" if escape and _FORMULA.match(text) else text

    with files.open_file(path, "wt", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t" if files.format_of(path) in files.TABBED else ",")
        writer.writerow(map(cell, schema.names))
        writer.writerows(map(cell, row) for row in _rows(pieces))


def _write_json_lines(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    names = schema.names
    files.check_names(path.name, names)
    encode = json.JSONEncoder(ensure_ascii=False, default=_as_text).encode
    with files.open_file(path, "wt", encoding="utf-8", newline="") as file:
        for row in _rows(pieces):
            file.write(encode(_plain(dict(zip(names, row, strict=True)))) + "\n")


def _write_parquet(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    with pq.ParquetWriter(path, schema) as writer:
        waiting, size = [], 0
        for piece in pieces:
            waiting.append(piece)
            if (size := size + piece.nbytes) >= _ROW_GROUP_BYTES:
                writer.write_table(pa.concat_tables(waiting))
                waiting, size = [], 0
        if waiting:
            writer.write_table(pa.concat_tables(waiting))


def _write_feather(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    # The format has one dictionary for a whole column, and each piece brings its own.
    fields = (
        one.with_type(one.type.value_type) if pa.types.is_dictionary(one.type) else one
        for one in schema
    )
    plain = pa.schema(fields, schema.metadata)
    with pa.ipc.new_file(str(path), plain) as writer:
        for piece in pieces:
            writer.write_table(piece.cast(plain))


def write(path: Path, schema: Any, pieces: Iterable[Any], escape_formulas: bool) -> None:
    suffix = files.format_of(path)
    with draft_of(path) as draft:
        if suffix in files.PARQUET:
            _write_parquet(draft, schema, pieces)
        elif suffix in files.FEATHER:
            _write_feather(draft, schema, pieces)
        elif suffix in files.JSON_LINES:
            _write_json_lines(draft, schema, pieces)
        else:
            _write_delimited(draft, schema, pieces, escape_formulas)
