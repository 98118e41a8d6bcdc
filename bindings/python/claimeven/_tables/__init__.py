"""Files of rows, read and written a piece at a time. A file's name says its format."""

import contextlib
import errno
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from claimeven._errors import Error
from claimeven._tables import arrow, delimited, json_lines, parts
from claimeven._tables.source import Source, find_column
from claimeven._tables.text import COMPRESSIONS, format_suffix

__all__ = ["Source", "check_target", "draft_of", "find_column", "is_delimited", "read", "write"]

_Writer: TypeAlias = Callable[[Path, Any, Iterable[Any]], None]

_WRITERS: dict[str, _Writer] = {
    **dict.fromkeys(delimited.SUFFIXES, delimited.write),
    **dict.fromkeys(json_lines.SUFFIXES, json_lines.write),
    **dict.fromkeys(arrow.PARQUET_SUFFIXES, arrow.write_parquet),
    **dict.fromkeys(arrow.FEATHER_SUFFIXES, arrow.write_feather),
}


def read(path: Path, column: str, rows: int, target: Path) -> Source:
    """In pieces of at most `rows` rows. The `target` of the work is never a part of a folder."""
    suffix = format_suffix(path)
    if path.is_dir() or suffix in arrow.PARQUET_SUFFIXES:
        return parts.read(path, column, rows, target)
    if suffix in arrow.FEATHER_SUFFIXES:
        return arrow.read_feather(path, column, rows)
    if suffix in json_lines.SUFFIXES:
        return json_lines.read(path, column, rows)
    return delimited.read(path, column, rows)


def is_delimited(path: Path) -> bool:
    return format_suffix(path) in delimited.SUFFIXES


def check_target(path: Path) -> None:
    suffix = format_suffix(path)
    is_text = suffix in delimited.SUFFIXES + json_lines.SUFFIXES
    if suffix not in _WRITERS or (path.suffix.lower() in COMPRESSIONS and not is_text):
        raise Error(
            f"cannot write {path.name}: a target ends in .parquet or .feather; or in .csv, .tsv or "
            f".jsonl, perhaps followed by one of {', '.join(COMPRESSIONS)}"
        )
    if not path.parent.is_dir():
        raise FileNotFoundError(
            errno.ENOENT, "the target's folder does not exist", str(path.parent)
        )
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "the target is one file, not a folder", str(path))


@contextlib.contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write. It becomes `path` once it is whole and on the disk."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".claimeven-") as folder:
        draft = Path(folder, path.name)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def write(path: Path, schema: Any, pieces: Iterable[Any]) -> None:
    with draft_of(path) as draft:
        _WRITERS[format_suffix(path)](draft, schema, pieces)
