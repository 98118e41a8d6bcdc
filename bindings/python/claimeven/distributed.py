"""Work on a Dask cluster. It needs the extra `claimeven[dask]`, here and on each worker.

Only this process reads and writes files, so the workers need no shared disk. Dask runs the tasks of
a lost worker again.
"""

import collections
import functools
import importlib.metadata
import os
import re
import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

try:
    import distributed
    import pyarrow as pa
except ImportError as missing:
    raise ImportError("claimeven.distributed needs: pip install 'claimeven[dask]'") from missing

from claimeven import _tables
from claimeven._batch import NO_SCORE
from claimeven._core import Position
from claimeven._errors import Error, whole_number
from claimeven._layouts import Layout
from claimeven._progress import Progress, reporter
from claimeven._solver import Solver

__all__ = ["LabelSummary", "build_book", "label"]

_AS_FLOAT = re.compile(r"[1-7]+\.0")


@dataclass(frozen=True)
class LabelSummary:
    rows: int
    bad_rows: int


@functools.cache
def _worker_solver() -> Solver:
    """Dask runs a task on each core, and those of one process share a table."""
    return Solver(threads=1)


def _label_piece(cells: list[Any], every_move: bool, **options: Any) -> dict[str, Any]:
    errors: list[str | None] = [None] * len(cells)
    # A column of moves with a gap in it comes out of pandas as 4453.0.
    cells = [float(cell) if _AS_FLOAT.fullmatch(str(cell)) else cell for cell in cells]
    options |= {
        "progress": False,
        "on_error": lambda row, error: errors.__setitem__(row, str(error)),
    }
    if every_move:
        analysis = _worker_solver().analyze_many(cells, **options)
        scores = {"score": analysis.score}
        scores |= {f"score_{column + 1}": analysis.scores[:, column] for column in range(7)}
    else:
        scores = {"score": _worker_solver().solve_many(cells, **options)}
    columns = {name: pa.array(values, mask=values == NO_SCORE) for name, values in scores.items()}
    return columns | {"error": pa.array(errors, pa.string())}


def _joined(piece: Any, labels: dict[str, Any], prefix: str) -> Any:
    for name, values in labels.items():
        if prefix + name in piece.column_names:
            raise Error(f"the data already has a column {prefix + name!r}; choose another prefix")
        piece = piece.append_column(prefix + name, values)
    return piece


def label(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    column: str = "moves",
    client: Any = None,
    every_move: bool = False,
    weak: bool = False,
    layout: Layout | None = None,
    zero_based: bool = False,
    prefix: str = "",
    rows_per_task: int = 2000,
) -> LabelSummary:
    """Copies a Parquet or CSV data set, in order, and adds the columns `score` and `error`.

    With `every_move`, it also adds `score_1` to `score_7`. Each new name starts with `prefix`. A
    bad position gets no score, and its cause in `error`. The target appears only once it is whole.
    """
    cluster = client or distributed.get_client()
    whole_number("rows_per_task", rows_per_task, 1)
    task = functools.partial(
        _label_piece, every_move=every_move, weak=weak, layout=layout, zero_based=zero_based
    )
    counts: collections.Counter[str] = collections.Counter()

    def finish(piece: Any, future: Any) -> Any:
        labels = future.result()
        counts.update(rows=len(piece), bad=len(piece) - labels["error"].null_count)
        return _joined(piece, labels, prefix)

    def labelled() -> Iterator[Any]:
        # Enough tasks are under way to keep the cluster busy, and no more, so memory stays bounded.
        pending: collections.deque[tuple[Any, Any]] = collections.deque()
        for piece in _tables.read_pieces(Path(source), column, rows_per_task):
            cells = piece.column(_tables.find_column(piece.column_names, column)).to_pylist()
            # Dask would read strings among a task's arguments as keys.
            pending.append(
                (piece, cluster.submit(functools.partial(task, cells), key=f"label-{uuid.uuid4()}"))
            )
            if len(pending) > 8 * max(1, sum(cluster.nthreads().values())):
                yield finish(*pending.popleft())
        while pending:
            yield finish(*pending.popleft())

    out = Path(target)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".claimeven-") as folder:
        _tables.write_pieces(Path(folder, out.name), labelled(), _tables.is_parquet(out))
        Path(folder, out.name).replace(out)
    return LabelSummary(counts["rows"], counts["bad"])


def _run_generator(*arguments: object) -> None:
    files = importlib.metadata.files("claimeven") or []
    programs = [file.locate() for file in files if file.name == "claimeven-book"]
    if not programs:
        raise RuntimeError("this installation of claimeven has no claimeven-book")
    result = subprocess.run(
        [str(word) for word in (programs[0], *arguments)], capture_output=True, text=True
    )
    if result.returncode != 0:
        raise (Error if result.returncode == 2 else RuntimeError)(result.stderr.strip())


def _build_shard(arguments: tuple[object, ...], shard: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shard")
        _run_generator("build", *arguments, "--shard", shard, "--out", path)
        return path.read_bytes()


def build_book(
    out: str | os.PathLike[str],
    depth: int = 12,
    *,
    root: str = "start",
    shards: int = 64,
    client: Any = None,
    memory_mib: int = 1024,
    progress: Progress = None,
) -> None:
    """Runs `claimeven-book build` as one task for each shard, and merges the shards into `out`.

    Finished shards wait in the folder `OUT.shards`, so the same call resumes after an interruption.
    """
    cluster = client or distributed.get_client()
    whole_number("shards", shards, 1, 10_000)
    arguments = (
        "--depth",
        depth,
        f"--root={root or 'start'}",
        "--threads",
        1,
        "--memory",
        memory_mib,
    )
    folder = Path(f"{os.fspath(out)}.shards").absolute()
    folder.mkdir(exist_ok=True)
    job = f"{depth}-{Position(root).key:x}"
    paths = {
        f"{number}/{shards}": folder / f"{job}-{number}-of-{shards}"
        for number in range(1, shards + 1)
    }
    waiting = {
        cluster.submit(_build_shard, arguments, shard, pure=False): path
        for shard, path in paths.items()
        if not path.exists()
    }
    with reporter(progress) as report:
        for future in distributed.as_completed(list(waiting)):
            path = waiting.pop(future)
            path.with_suffix(".part").write_bytes(future.result())
            path.with_suffix(".part").replace(path)
            report(shards - len(waiting), shards)
    _run_generator("merge", *paths.values(), f"--out={os.fspath(out)}")
    for path in paths.values():
        path.unlink()
    if not any(folder.iterdir()):
        folder.rmdir()
