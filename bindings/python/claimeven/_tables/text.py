"""What the formats that are text have in common."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import chardet
import pyarrow as pa

from claimeven._tables.source import malformed

COMPRESSIONS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
_BLOCK = 1 << 16
_LONGEST_LINE = 1 << 24


def format_suffix(path: Path) -> str:
    """That before any suffix of compression: `.csv` for `Games.CSV.gz`."""
    return (Path(path.stem) if path.suffix.lower() in COMPRESSIONS else path).suffix.lower()


def _open(path: Path, mode: str, **options: str) -> Any:
    return COMPRESSIONS.get(path.suffix.lower(), open)(path, mode, **options)


def create(path: Path) -> IO[str]:
    file: IO[str] = _open(path, "wt", encoding="utf-8", newline="")
    return file


def lines(path: Path) -> Iterator[str]:
    """With their ends. A byte that is no character comes as its escape, such as \\x81."""
    try:
        with _open(path, "rb") as file:
            # ASCII says nothing about the rest, and the first other byte may come late.
            blocks = iter(lambda: file.read(_BLOCK) + file.readline(_BLOCK), b"")
            sample = next((block for block in blocks if not block.isascii()), b"")
        encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
        if encoding is None:
            raise malformed(path, "it is not text in UTF-8, UTF-16 or Windows-1252")
        with _open(path, "rt", encoding=encoding, errors="backslashreplace", newline="") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE + 1), ""), 1):
                if len(line) > _LONGEST_LINE:
                    raise malformed(f"{path}, line {number}", f"over {_LONGEST_LINE} characters")
                yield line
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise malformed(path, error) from None


def values_of(column: Any) -> list[Any]:
    """Python's values, where they print as what the column holds."""
    if column.type == pa.float32():
        column = column.cast(pa.string()).cast(pa.float64())  # 0.1, and not 0.10000000149011612.
    elif getattr(column.type, "unit", None) == "ns":
        column = column.cast(pa.string())  # Python's times end at microseconds.
    values: list[Any] = column.to_pylist()
    return values


def as_text(value: object) -> str:
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else str(value)
