"""A progress bar on standard error: tqdm's if it is installed, and otherwise a plain one."""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

Report: TypeAlias = Callable[[int, int], object]
Progress: TypeAlias = bool | Report | None

_QUIET_SECONDS = 1.0


class _PlainBar:
    def __init__(self, total: int, **_options: object) -> None:
        self.total = total
        self.n = 0

    def update(self, step: int) -> None:
        self.n += step
        bar = "#" * (24 * self.n // max(1, self.total))
        print(f"\r[{bar:24}] {self.n} of {self.total}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        print(file=sys.stderr)


def _new_bar(total: int, done: int) -> Any:
    try:
        make = importlib.import_module("tqdm.auto").tqdm
    except ImportError:
        make = _PlainBar
    return make(total=total, initial=done)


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
