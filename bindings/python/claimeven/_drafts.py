"""Files that appear only once they are whole."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write. It becomes `path` once it is whole and on the disk."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".claimeven-") as folder:
        draft = Path(folder, path.name)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
