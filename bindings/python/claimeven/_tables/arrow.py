"""Reads Feather and Parquet: one file, or a folder of parts that need not have the same columns."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq

from claimeven._errors import Error
from claimeven._tables import files

_OTHER_TABLES = (*files.DELIMITED, *files.JSON_LINES, ".json", *files.FEATHER, *files.FOREIGN)
_ABOUT_THE_DATA = re.compile(r"readme|licen[cs]e|dataset_info|metadata", re.I)
_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


class _Part(NamedTuple):
    path: Path
    schema: Any
    keys: dict[str, str | None]  # From folders such as `year=2024`.


@contextlib.contextmanager
def _opened(path: Path, rows: int = 1000) -> Iterator[tuple[Any, Iterator[Any]]]:
    """The schema, and the rows in batches."""
    try:
        with pa.OSFile(str(path)) as file:
            if files.format_of(path) in files.FEATHER:
                reader = pa.ipc.open_file(file)
                stored = map(reader.get_batch, range(reader.num_record_batches))
                yield (
                    reader.schema,
                    (one[i : i + rows] for one in stored for i in range(0, len(one), rows)),
                )
            else:
                # Without these options, Arrow holds a whole row group, or all that it has read.
                reader = pq.ParquetFile(file, buffer_size=1 << 16, pre_buffer=False)
                yield reader.schema_arrow, reader.iter_batches(rows, use_threads=False)
    except pa.ArrowException as error:
        raise files.malformed(path, error) from None


def _natural_order(path: Path) -> tuple[str, str]:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(40), path.name), path.name


def _part(path: Path, keys: dict[str, str | None]) -> _Part:
    with _opened(path) as (schema, _):
        files.check_names(path, schema.names)
        return _Part(path, schema, keys)


def _parts_in(folder: Path, keys: dict[str, str | None]) -> Iterator[_Part]:
    """Names that start with a dot or an underscore are by custom not data."""
    for path in sorted(folder.iterdir(), key=_natural_order):
        if path.name.startswith((".", "_")):
            continue
        if path.is_dir():
            key, is_key, value = map(unquote, path.name.partition("="))
            own = {key: None if value == _NULL_PARTITION else value} if is_key else {}
            yield from _parts_in(path, keys | own)
            continue
        with path.open("rb") as file:
            is_parquet = files.format_of(path) in files.PARQUET or file.read(4) == b"PAR1"
        if is_parquet:
            yield _part(path, keys)
        elif files.format_of(path) in _OTHER_TABLES and not _ABOUT_THE_DATA.match(path.name):
            raise Error(
                f"{path} is not Parquet, and would be left out; move it, or put _ before its name"
            )


def _field(name: str, parts: list[_Part]) -> Any:
    if stored := [part.schema.field(name) for part in parts if name in part.schema.names]:
        kind = files.common_type(field.type for field in stored)
        return stored[0].with_type(kind).with_nullable(True)
    # Numbers, only if each would be written again as it was: `01` stays text.
    plain = all(re.fullmatch(r"0|-?[1-9][0-9]{0,8}", part.keys.get(name) or "0") for part in parts)
    return pa.field(name, pa.int32() if plain else pa.string())


def _column(batch: Any, part: _Part, name: str) -> Any:
    """As the part has it."""
    is_stored = part.schema.get_field_index(name) >= 0
    return batch[name] if is_stored else pa.repeat(part.keys.get(name), len(batch))


def read(path: Path, column: str, rows: int) -> files.Source:
    parts = list(_parts_in(path, {})) if path.is_dir() else [_part(path, {})]
    if not parts:
        raise Error(f"{path} has no Parquet files")
    names = [name for part in parts for name in part.schema.names]
    names += [key for part in parts for key in part.keys]
    fields = [_field(name, parts) for name in dict.fromkeys(names)]
    schema = pa.schema(fields, parts[0].schema.metadata)
    index = files.find_column(path, schema.names, column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        for part in parts:
            with _opened(part.path, rows) as (_, batches):
                for batch in batches:
                    own = [_column(batch, part, name) for name in schema.names]
                    yield pa.Table.from_arrays(own, schema=schema), own

    return files.Source(schema, index, pieces)
