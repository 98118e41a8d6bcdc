"""A Parquet data set: one file, or a folder of parts that need not have the same columns."""

import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyarrow as pa

from claimeven._errors import Error
from claimeven._tables import arrow, json_lines
from claimeven._tables.source import Source, find_column
from claimeven._tables.text import format_suffix

# A target inside its source says so in its metadata, with the way there from its own folder.
_LABELS_OF = b"claimeven.labels_of"

_OTHER_TABLES = (".csv", ".tsv", *json_lines.SUFFIXES, *arrow.FEATHER_SUFFIXES)
_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"


@dataclass(frozen=True)
class _Part:
    path: Path
    schema: Any
    keys: dict[str, str | None]  # From folders such as `year=2024`.


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    words = re.split(r"([0-9]+)", path.name)
    return [int(word) if index % 2 else word for index, word in enumerate(words)], path.name


def _files(folder: Path) -> Iterator[Path]:
    """Names that start with a dot or an underscore are by custom not data."""
    for path in sorted(folder.iterdir(), key=_natural_order):
        if not path.name.startswith((".", "_")):
            yield from _files(path) if path.is_dir() else [path]


def _is_parquet(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() in arrow.PARQUET_SUFFIXES or file.read(4) == b"PAR1"


def _read_part(path: Path, folders: tuple[str, ...] = ()) -> _Part:
    pairs = (map(unquote, name.split("=", 1)) for name in folders if "=" in name)
    keys = {key: None if value == _NULL_PARTITION else value for key, value in pairs}
    with arrow.open_parquet(path) as file:
        return _Part(path, file.schema_arrow, keys)


def _read_folder(folder: Path, target: Path) -> list[_Part]:
    parts, left_out = [], []
    for path in _files(folder):
        is_target = target.exists() and path.samefile(target)
        if not _is_parquet(path):
            if format_suffix(path) in _OTHER_TABLES and not is_target:
                left_out.append(path)
            continue
        part = _read_part(path, path.relative_to(folder).parent.parts)
        way = (part.schema.metadata or {}).get(_LABELS_OF)
        if way is not None and (path.parent / os.fsdecode(way)).resolve() == folder.resolve():
            continue
        if is_target:
            raise Error(f"the target {target} is one of the parts of {folder}; choose another")
        parts.append(part)
    if not parts:
        raise Error(f"{folder} has no Parquet files")
    if left_out:
        warnings.warn(
            f"only the Parquet files of a folder are read, not {len(left_out)} other tables "
            f"such as {left_out[0]}",
            stacklevel=5,
        )
    return parts


def _key_type(values: list[str | None]) -> Any:
    """Numbers, only if each would be written again as it was: `01` stays text."""
    known = [value for value in values if value is not None]
    plain = all(re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value) for value in known)
    return pa.int32() if plain else pa.string()


def _has_values(part: _Part, name: str) -> bool:
    with arrow.open_parquet(part.path) as file:
        batches = file.iter_batches(columns=[name])
        return any(batch.column(0).null_count < len(batch) for batch in batches)


def _unified(fields: list[Any]) -> Any:
    """None if no type holds them all."""
    schemas = [pa.schema([field]) for field in fields]
    try:
        return pa.unify_schemas(schemas, promote_options="permissive").field(0)
    except pa.ArrowException:
        return None


def _field(name: str, parts: list[_Part]) -> Any:
    having = [part for part in parts if name in part.schema.names]
    if not having:
        return pa.field(name, _key_type([part.keys.get(name) for part in parts]))
    if any(part.schema.names.count(name) > 1 for part in having):
        raise Error(f"{having[0].path} or another part has two columns named {name!r}")
    fields = [part.schema.field(name) for part in having]
    if (field := _unified(fields)) is not None:
        return field if len(having) == len(parts) else field.with_nullable(True)
    # The type of a column without a value is only what its writer fell back on.
    filled = [part for part in having if _has_values(part, name)] or having[:1]
    if (field := _unified([arrow.decoded(part.schema.field(name)) for part in filled])) is not None:
        return field.with_nullable(True)
    kinds = {str(part.schema.field(name).type): part.path for part in filled}
    places = " and ".join(f"{kind} in {path}" for kind, path in kinds.items())
    raise Error(f"the column {name!r} is {places}")


def _fields(parts: list[_Part]) -> list[Any]:
    first = parts[0].schema
    if all(part.schema.equals(first) for part in parts):
        fields = list(first)
    else:
        names = dict.fromkeys(name for part in parts for name in part.schema.names)
        fields = [_field(name, parts) for name in names]
    stored = {field.name for field in fields}
    keys = dict.fromkeys(key for part in parts for key in part.keys if key not in stored)
    return fields + [_field(key, parts) for key in keys]


def _column(batch: Any, part: _Part, field: Any, index: int) -> Any:
    """As the part has it."""
    names = batch.schema.names
    if field.name not in names:
        return pa.array([part.keys.get(field.name)] * len(batch), pa.string())
    return batch.column(index if names[index : index + 1] == [field.name] else field.name)


def _as_type(column: Any, kind: Any) -> Any:
    if column.type == kind:
        return column
    return pa.nulls(len(column), kind) if column.null_count == len(column) else column.cast(kind)


def read(path: Path, column: str, rows: int, target: Path) -> Source:
    parts = _read_folder(path, target) if path.is_dir() else [_read_part(path)]
    metadata = dict(parts[0].schema.metadata or {})
    metadata.pop(_LABELS_OF, None)
    home = target.parent.resolve()
    if home.is_relative_to(path.resolve()):
        metadata[_LABELS_OF] = os.fsencode(os.path.relpath(path.resolve(), home))
    schema = pa.schema(_fields(parts), metadata or None)
    index = find_column(path, schema.names, column)

    def pieces() -> Iterator[tuple[Any, Any]]:
        for part in parts:
            with arrow.open_parquet(part.path) as file:
                for batch in file.iter_batches(rows, use_threads=False):
                    own = [_column(batch, part, field, i) for i, field in enumerate(schema)]
                    columns = list(map(_as_type, own, schema.types))
                    yield pa.Table.from_arrays(columns, schema=schema), own[index]

    return Source(schema, index, pieces())
