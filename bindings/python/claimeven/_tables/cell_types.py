"""Gives a column of text the type that all its cells have, where that alters none of them."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from claimeven._tables.files import Source

_MISSING = pa.array(csv.ConvertOptions().null_values)
_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?"

# Arrow's own inference would turn the id 007 into 7, and round a long game to a float.
_SPELLINGS = {
    pa.int64(): r"0|-?[1-9]\d*",
    pa.float64(): r"-?((0|[1-9]\d{0,14})(\.\d{1,20})?([eE][+-][012]?\d?\d)?|(?i:inf(inity)?))",
    pa.bool_(): r"(?i:true|false)",
    pa.date32(): r"\d{4}-\d\d-\d\d",
    pa.timestamp("us"): _TIME,
    pa.timestamp("us", "UTC"): _TIME + r"(Z|\+00:00)",
}
_MORE_DIGITS_THAN_A_FLOAT = r"[1-9](\.?\d){17}"


def _present(cells: Any) -> Any:
    return pc.if_else(pc.is_in(cells, _MISSING), None, cells)


def _holds(kind: Any, cells: Any) -> bool:
    try:
        cells.cast(kind)
    except pa.ArrowInvalid:
        return False
    if (
        kind == pa.float64()
        and pc.any(pc.match_substring_regex(cells, _MORE_DIGITS_THAN_A_FLOAT)).as_py()
    ):
        return False
    return bool(pc.all(pc.match_substring_regex(cells, f"^({_SPELLINGS[kind]})$")).as_py())


def typed(source: Source) -> Source:
    """The positions stay text, and so does a column without a value."""
    fitting = {source.column: list[Any]()}
    for piece, _ in source.pieces():
        for index, cells in enumerate(map(_present, piece.columns)):
            if cells.null_count < len(cells):
                kinds = fitting.get(index, _SPELLINGS)
                fitting[index] = [kind for kind in kinds if _holds(kind, cells)]
    found = {index: kinds[0] for index, kinds in fitting.items() if kinds}
    schema = pa.schema(one.with_type(found.get(i, one.type)) for i, one in enumerate(source.schema))

    def pieces() -> Iterator[tuple[Any, Any]]:
        for piece, own in source.pieces():
            columns = [_present(one) if i in found else one for i, one in enumerate(piece.columns)]
            yield pa.Table.from_arrays(columns, schema=schema), own

    return Source(schema, source.column, pieces)
