"""A table's positions as text, which the library reads as it does for the command line."""

import json
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from claimeven._core import Batch, Captioned, caption_for, is_missing_value, plain_field
from claimeven._errors import Error
from claimeven._input import gather, items_of
from claimeven._layouts import Reading
from claimeven._tables.files import Source

Rows = list[
    tuple[Any, str]
]  # Each position or its Error, and what the other columns say of the turn.


def _as_text(cell: Any) -> str:
    if isinstance(cell, list | dict | bool):
        return json.dumps(cell, separators=(",", ":"), ensure_ascii=False, default=_as_text)
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return "" if cell is None else str(cell)


def _captions(name: str, cell: Any) -> str:
    if isinstance(cell, dict):
        return "".join(map(_captions, cell, cell.values()))
    caption, value = caption_for(name), _as_text(cell).strip()
    return f"{caption}{value[:40]}\n" if caption and not is_missing_value(value) else ""


def pieces(table: Source) -> Iterator[tuple[Any, Rows]]:
    turns = [
        (index, field.name)
        for index, field in enumerate(table.schema)
        if caption_for(field.name) or pa.types.is_struct(field.type)
    ]
    for piece, own in table.pieces():
        said = ([_captions(name, cell) for cell in items_of(own[at])] for at, name in turns)
        column = own[table.column]
        positions = items_of(column)
        if isinstance(column, pa.Array) and pa.types.is_nested(column.type):
            # Only with a type is an empty list sure to be a game, and not a missing value.
            positions = ["start" if cell == [] else cell for cell in positions]
        rows = zip(positions, *said, strict=True)
        yield piece, [(cell, "".join(captions)) for cell, *captions in rows]


def _entry(cell: Any, captions: str) -> Any:
    """A number stays one, unless its text shows all that its type does. None is a missing value."""
    if not isinstance(cell, str | bytes | list) and not (type(cell) is float and cell.is_integer()):
        return cell
    text = plain_field(_as_text(cell))
    return Captioned(text, captions) if text else None


def read(rows: Rows, reading: Reading, errors: dict[int, Exception]) -> Batch:
    batch = gather([_entry(*row) for row in rows], reading, errors.__setitem__)
    errors.update((row, cell) for row, (cell, _) in enumerate(rows) if isinstance(cell, Error))
    return batch
