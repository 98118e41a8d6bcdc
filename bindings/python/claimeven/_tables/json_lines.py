"""Reads JSON Lines. Arrow's reader cannot hold a long game that is written as a number."""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from claimeven._tables import files


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(record := dict(pairs)) < len(pairs):
        raise ValueError("it has a key twice")
    return record


_decode = json.JSONDecoder(object_pairs_hook=_object).decode


def _record(path: Path, number: int, line: str) -> dict[str, Any]:
    try:
        if isinstance(record := _decode(line), dict):
            return record
        cause = "it is another value"
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", str(error))
    raise files.malformed(f"{path}, line {number}", f"not one JSON object on a line: {cause}")


def _column(values: list[Any], kind: Any) -> Any:
    if kind == pa.string():
        values = [one if isinstance(one, str | None) else json.dumps(one) for one in values]
    return pa.array(values, kind)


def read(path: Path, column: str, rows: int, encoding: str | None) -> files.Source:
    """A key whose values have no one type becomes text."""

    def in_lists() -> Iterator[list[dict[str, Any]]]:
        lines = enumerate(files.lines_of(path, encoding), 1)
        records = (_record(path, number, line) for number, line in lines if line.strip())
        return iter(lambda: list(itertools.islice(records, rows)), [])

    types: dict[str, Any] = {}
    for records in in_lists():
        for key in dict.fromkeys(itertools.chain(*records)):
            try:
                here = pa.array([record.get(key) for record in records]).type
                types[key] = files.common_type([types.get(key, here), here])
            except (pa.ArrowException, OverflowError, UnicodeError):
                types[key] = pa.string()
    schema, index = pa.schema(types), files.find_column(path, list(types), column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        for records in in_lists():
            values = [[record.get(key) for record in records] for key in types]
            try:
                columns = list(map(_column, values, schema.types))
            except (pa.ArrowException, UnicodeError) as error:
                raise files.malformed(path, error) from None
            yield pa.Table.from_arrays(columns, schema=schema), values

    return files.Source(schema, index, pieces)
