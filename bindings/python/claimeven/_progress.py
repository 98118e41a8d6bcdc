"""A progress bar on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeAlias

Report: TypeAlias = Callable[[int, int], object]
Progress: TypeAlias = bool | Report | None

_QUIET_SECONDS = 1.0


class Bar:
    """tqdm's. With None, it shows once the work is long, if a person is watching."""

    def __init__(self, wanted: bool | None, **style: Any) -> None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._shown = watched if wanted is None else wanted
        self._start = time.monotonic() + (0 if wanted else _QUIET_SECONDS)
        self._style = style
        self._bar: Any = None

    def show(self, done: int, total: int | None = None, note: str = "") -> None:
        if not self._shown or time.monotonic() < self._start:
            return
        if self._bar is None:
            # Imported late, as it takes longer than most batches do.
            from tqdm.auto import tqdm

            # tqdm's monitor is a thread, which the system may refuse and which outlives the call.
            # It only corrects a `miniters` above 1.
            unmonitored = type("tqdm", (tqdm,), {"monitor_interval": 0})
            self._bar = unmonitored(total=total, initial=done, miniters=1, **self._style)
        self._bar.set_postfix_str(note, refresh=False)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


@contextmanager
def reporter(progress: Progress) -> Iterator[Report]:
    if callable(progress):
        yield progress
    else:
        with closing(Bar(progress)) as bar:
            yield bar.show
