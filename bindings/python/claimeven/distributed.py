"""Work on a Dask cluster. It needs the extra `claimeven[dask]`, here and on each worker.

Only this process reads and writes files, so the workers need no shared disk. Dask runs the tasks of
a lost worker again.
"""

import collections
import os
import subprocess
import tempfile
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

try:
    import distributed
    import pyarrow as pa

    from claimeven import _tables
except ImportError as missing:
    raise ImportError("claimeven.distributed needs: pip install 'claimeven[dask]'") from missing

from claimeven._book_command import program
from claimeven._core import Position, Rules
from claimeven._errors import Error, whole_number
from claimeven._input import items_of
from claimeven._labels import Labeller, changes_as_text
from claimeven._layouts import Layout
from claimeven._long_solve import SolveProgress, solve
from claimeven._progress import Progress, reporter

__all__ = ["LabelSummary", "SolveProgress", "build_book", "label", "solve"]

_Kept = TypeVar("_Kept")


@dataclass(frozen=True)
class LabelSummary:
    rows: int
    bad_rows: int


def _in_order(
    cluster: Any, work: Iterable[tuple[_Kept, Callable[[], Any]]]
) -> Iterator[tuple[_Kept, Any]]:
    """Enough tasks are under way to keep the cluster busy, and no more, so memory stays bounded."""
    pending: collections.deque[tuple[_Kept, Any]] = collections.deque()
    for kept, task in work:
        # Dask would read strings among a task's arguments as keys, so the task holds them itself.
        pending.append((kept, cluster.submit(task, key=f"label-{uuid.uuid4()}")))
        if len(pending) > 8 * max(1, sum(cluster.nthreads().values())):
            oldest, future = pending.popleft()
            yield oldest, future.result()
    for kept, future in pending:
        yield kept, future.result()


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
    rules: Rules | None = None,
    first: str | None = None,
) -> LabelSummary:
    """Copies a data set, in order, and adds the columns `score` and `error`.

    With `every_move`, it also adds `score_1` and so on, one for each column of the board. Each new
    name starts with `prefix`. A bad or missing position gets no score, and its cause in `error`.
    Each file's name says its format. The target appears only once it is whole.
    """
    out = Path(target)
    _tables.check_target(out)
    whole_number("rows_per_task", rows_per_task, 1)
    labeller = Labeller(every_move, weak, layout, zero_based, rules, first)
    added = {prefix + name: values.type for name, values in labeller.labels([]).items()}
    cluster = client or distributed.get_client()

    table = _tables.read(Path(source), column, rows_per_task, out)
    schema = table.schema
    rewritten = _tables.is_delimited(out) and changes_as_text(schema.types[table.column])
    if rewritten:
        schema = schema.set(table.column, schema.field(table.column).with_type(pa.string()))
    for name, kind in added.items():
        if name in table.schema.names:
            raise Error(f"the data already has a column {name!r}; choose another prefix")
        schema = schema.append(pa.field(name, kind))
    counts: collections.Counter[str] = collections.Counter()

    def work() -> Iterator[tuple[list[Any], Callable[[], Any]]]:
        for piece, positions in table.pieces:
            cells, columns = list(items_of(positions)), piece.columns
            if rewritten:
                columns[table.column] = pa.array(map(labeller.as_text, cells), pa.string())
            yield columns, labeller.task(cells)

    def labelled() -> Iterator[Any]:
        for columns, labels in _in_order(cluster, work()):
            errors = labels["error"]
            counts.update(rows=len(errors), bad=len(errors) - errors.null_count)
            yield pa.Table.from_arrays([*columns, *labels.values()], schema=schema)

    _tables.write(out, schema, labelled())
    return LabelSummary(counts["rows"], counts["bad"])


def _run_generator(*arguments: object) -> None:
    result = subprocess.run([program(), *map(str, arguments)], capture_output=True, text=True)
    if result.returncode != 0:
        raise (Error if result.returncode == 2 else RuntimeError)(result.stderr.strip())


def _build_shard(arguments: tuple[object, ...], shard: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shard")
        _run_generator("build", *arguments, "--threads=1", "--shard", shard, "--out", path)
        return path.read_bytes()


def _is_whole_shard(path: Path) -> bool:
    check = [str(program()), "check", str(path)]
    return path.exists() and subprocess.run(check, capture_output=True).returncode == 0


def build_book(
    out: str | os.PathLike[str],
    depth: int = 12,
    *,
    root: str = "start",
    shards: int = 64,
    client: Any = None,
    memory_mib: int = 1024,
    progress: Progress = None,
    rules: Rules | None = None,
) -> None:
    """Runs `claimeven-book build` as one task for each shard, and merges the shards into `out`.

    Finished shards wait in the folder `OUT.shards`, so the same call resumes after an interruption.
    A damaged one is built again.
    """
    cluster = client or distributed.get_client()
    whole_number("shards", shards, 1, 10_000)
    job = f"{depth}-{Position(root, rules=rules).key:x}"
    arguments = [f"--depth={depth}", f"--root={root or 'start'}", f"--memory={memory_mib}"]
    if rules is not None and rules != Rules():
        job += f"-{rules.columns}x{rules.rows}-{rules.connect}"
        arguments += [f"--board={rules.columns}x{rules.rows}", f"--connect={rules.connect}"]
    folder = Path(f"{os.fspath(out)}.shards").absolute()
    folder.mkdir(exist_ok=True)
    paths = {
        f"{number}/{shards}": folder / f"{job}-{number}-of-{shards}"
        for number in range(1, shards + 1)
    }
    waiting = {
        cluster.submit(_build_shard, tuple(arguments), shard, pure=False): path
        for shard, path in paths.items()
        if not _is_whole_shard(path)
    }
    with reporter(progress) as report:
        for future in distributed.as_completed(list(waiting), loop=cluster.loop):
            with _tables.draft_of(waiting.pop(future)) as draft:
                draft.write_bytes(future.result())
            report(shards - len(waiting), shards)
    _run_generator("merge", *paths.values(), f"--out={os.fspath(out)}")
    for path in paths.values():
        path.unlink()
    if not any(folder.iterdir()):
        folder.rmdir()
