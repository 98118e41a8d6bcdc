"""JSON Lines: an object on each line."""

import collections
import json
import math
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from claimeven._errors import Error
from claimeven._tables import text
from claimeven._tables.source import Source, find_column, in_lists, malformed

SUFFIXES = (".jsonl", ".ndjson")

_ROWS_TO_TYPE = 2000


def _records(path: Path) -> Iterator[dict[str, Any]]:
    for number, line in enumerate(text.lines(path), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            raise malformed(f"{path}, line {number}", cause) from None
        if not isinstance(record, dict):
            raise malformed(f"{path}, line {number}", "a row is a JSON object")
        yield record


def _types(path: Path) -> dict[str, Any]:
    """Of each key, in the order in which they first come; None if no one type holds its values."""
    types: dict[str, Any] = {}
    for records in in_lists(_records(path), _ROWS_TO_TYPE):
        for key in dict.fromkeys(key for record in records for key in record):
            if types.setdefault(key, pa.null()) is None:
                continue
            try:
                here = pa.array([record.get(key) for record in records]).type
                both = [pa.schema([(key, one)]) for one in (types[key], here)]
                types[key] = pa.unify_schemas(both, promote_options="permissive").field(0).type
            except (pa.ArrowException, OverflowError):
                types[key] = None
    return types


def _column(values: list[Any], kind: Any) -> Any:
    if kind is None:
        values = [one if isinstance(one, str | None) else json.dumps(one) for one in values]
    return pa.array(values, pa.string() if kind is None else kind)


def read(path: Path, column: str, rows: int) -> Source:
    types = _types(path)
    index = find_column(path, list(types), column)
    schema = pa.schema([(key, _column([], kind).type) for key, kind in types.items()])

    def pieces() -> Iterator[tuple[Any, Any]]:
        for records in in_lists(_records(path), rows):
            values = [[record.get(key) for record in records] for key in types]
            try:
                columns = list(map(_column, values, types.values()))
            except (pa.ArrowException, UnicodeError) as error:
                raise malformed(path, error) from None
            yield pa.Table.from_arrays(columns, schema=schema), values[index]

    return Source(schema, index, pieces())


def _as_json(value: object) -> object:
    """JSON has no number that is not finite, so those become the text "NaN" or "-Infinity"."""
    if isinstance(value, dict):
        return {key: _as_json(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value


def write(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    names = schema.names
    for name, count in collections.Counter(names).items():
        if count > 1:
            raise Error(f"JSON Lines cannot hold {count} columns that are all named {name!r}")
    encode = json.JSONEncoder(ensure_ascii=False, default=text.as_text).encode
    with text.create(path) as file:
        for piece in pieces:
            columns = (map(_as_json, text.values_of(column)) for column in piece.columns)
            for row in zip(*columns, strict=True):
                file.write(encode(dict(zip(names, row, strict=True))) + "\n")
