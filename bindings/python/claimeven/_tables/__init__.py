"""Files of rows, read and written a piece at a time. A file's name says its format."""

from pathlib import Path

from claimeven._errors import Error
from claimeven._tables import arrow, cell_types, delimited, files, json_lines


def read(path: Path, column: str, rows: int, encoding: str | None, target: Path) -> files.Source:
    """In pieces of about `rows` rows, with the types that suit `target`."""
    suffix = files.format_of(path)
    if path.resolve() in target.resolve().parents:
        raise Error(f"the target {target} would become a part of {path}; put it elsewhere")
    if path.is_dir() or suffix in files.PARQUET + files.FEATHER:
        return arrow.read(path, column, rows)
    if suffix in (*files.JSON_LINES, ".json"):
        return json_lines.read(path, column, rows, encoding)
    if suffix in files.FOREIGN:
        raise Error(f"cannot read {path}; save it as CSV, JSON Lines, Parquet or Feather")
    source = delimited.read(path, column, rows, encoding)
    return source if files.format_of(target) in files.DELIMITED else cell_types.typed(source)
