"""A progress bar on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

Report: TypeAlias = Callable[[int, int], object]
Progress: TypeAlias = bool | Report | None

_QUIET_SECONDS = 1.0


def _new_bar(total: int, done: int) -> Any:
    # Imported late, as it takes longer than most batches do.
    from tqdm.auto import tqdm

    return tqdm(total=total, initial=done)


@contextmanager
def reporter(progress: Progress) -> Iterator[Report]:
    """None shows a bar once the work is long, if a person is watching."""
    if callable(progress):
        yield progress
        return
    watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    shown = watched if progress is None else progress
    start = time.monotonic() + (0 if progress else _QUIET_SECONDS)
    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if shown and time.monotonic() >= start:
            bar = _new_bar(total, done) if bar is None else bar
            bar.update(done - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()
