"""Single Parquet and Feather files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from claimeven._tables.source import Source, find_column, malformed

PARQUET_SUFFIXES = (".parquet", ".pq")
FEATHER_SUFFIXES = (".feather", ".arrow")

_READ_BUFFER = 1 << 16

# A writer keeps a description of each row group until the end, so many small ones add up.
_ROW_GROUP_BYTES = 16 << 20


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except pa.ArrowException as error:
        raise malformed(path, error) from None


@contextmanager
def open_parquet(path: Path) -> Iterator[Any]:
    """Without these options, Arrow holds a whole row group, or all that it has read."""
    with _naming(path), pq.ParquetFile(path, buffer_size=_READ_BUFFER, pre_buffer=False) as file:
        yield file


def read_feather(path: Path, column: str, rows: int) -> Source:
    with _naming(path), pa.OSFile(str(path)) as file:
        schema = pa.ipc.open_file(file).schema
    index = find_column(path, schema.names, column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        with _naming(path), pa.OSFile(str(path)) as file:
            reader = pa.ipc.open_file(file)
            for number in range(reader.num_record_batches):
                table = pa.Table.from_batches([reader.get_batch(number)])
                for first in range(0, len(table), rows):
                    piece = table.slice(first, rows)
                    yield piece, piece.column(index)

    return Source(schema, index, pieces())


def _gathered(pieces: Iterable[Any]) -> Iterator[Any]:
    waiting, size = [], 0
    for piece in pieces:
        waiting.append(piece)
        size += piece.nbytes
        if size >= _ROW_GROUP_BYTES:
            yield pa.concat_tables(waiting)
            waiting, size = [], 0
    if waiting:
        yield pa.concat_tables(waiting)


def write_parquet(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    with pq.ParquetWriter(path, schema) as writer:
        for group in _gathered(pieces):
            writer.write_table(group)


def decoded(field: Any) -> Any:
    """A field of the values that a dictionary's indices stand for."""
    return field.with_type(field.type.value_type) if pa.types.is_dictionary(field.type) else field


def write_feather(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    # The format has one dictionary for a whole column, and each piece brings its own.
    plain = pa.schema(map(decoded, schema), schema.metadata)
    with pa.ipc.new_file(str(path), plain) as writer:
        for piece in pieces:
            writer.write_table(piece.cast(plain))
