"""Work on a Dask cluster. It needs the extra `claimeven[dask]`, here and on each worker.

Only this process reads and writes files, so the workers need no shared disk. The tasks of a lost or
paused worker run elsewhere.
"""

import functools
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

try:
    import distributed
except ImportError as missing:
    raise ImportError("claimeven.distributed needs: pip install 'claimeven[dask]'") from missing

from claimeven._book_command import program
from claimeven._core import Position, Rules
from claimeven._drafts import draft_of
from claimeven._errors import Error, whole_number
from claimeven._labels import LabelSummary, label
from claimeven._long_solve import SolveProgress, solve
from claimeven._progress import Progress, reporter
from claimeven._workers import Tasks

__all__ = ["LabelSummary", "SolveProgress", "build_book", "label", "solve"]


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
    tasks = Tasks[Path](cluster, "shard")
    for shard, path in paths.items():
        if not _is_whole_shard(path):
            tasks.start(path, functools.partial(_build_shard, tuple(arguments), shard))
    with reporter(progress) as report:
        while waiting := tasks.names():
            path, content = tasks.take_one_of(waiting)
            with draft_of(path) as draft:
                draft.write_bytes(content)
            report(shards - len(waiting) + 1, shards)
    _run_generator("merge", *paths.values(), f"--out={os.fspath(out)}")
    for path in paths.values():
        path.unlink()
    if not any(folder.iterdir()):
        folder.rmdir()
