import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import claimeven
import dask
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from claimeven.distributed import LabelSummary, build_book, label, solve
from distributed import Client


@pytest.fixture(scope="module")
def client():
    # 15 s after a worker's death, Dask gives up its place if it is dead again just then.
    with (
        dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"}),
        Client(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as started,
    ):
        yield started


def with_a_worker_killed(client, work):
    """Kills a worker that has tasks, once some task is done and before the work ends."""
    client.wait_for_workers(2)
    processes = client.run(os.getpid)
    killed = threading.Event()
    finished = threading.Event()

    def kill():
        while not finished.is_set():
            busy = [worker for worker, tasks in client.processing().items() if tasks]
            if busy and any(client.has_what().values()):
                os.kill(processes[busy[0]], signal.SIGKILL)
                return killed.set()
            time.sleep(0.01)

    killer = threading.Thread(target=kill)
    killer.start()
    try:
        result = work()
        assert killed.is_set()
    finally:
        finished.set()
        killer.join()
    return result


def test_labels_equal_those_of_one_process_when_a_worker_dies(client, tmp_path):
    moves = [position.to_moves() for position in claimeven.sample_positions(3000, range(14, 30))]
    moves[5:7] = [None, "4444444"]
    pq.write_table(pa.table({"id": range(len(moves)), "moves": moves}), tmp_path / "in.parquet")
    summary = with_a_worker_killed(
        client,
        lambda: label(
            tmp_path / "in.parquet", tmp_path / "out.parquet", every_move=True, rows_per_task=100
        ),
    )
    assert summary == LabelSummary(rows=3000, bad_rows=2)
    table = pq.read_table(tmp_path / "out.parquet")
    alone = claimeven.analyze_many(moves, on_error="mark")
    assert table["id"].to_pylist() == list(range(3000))
    assert table["score"].fill_null(claimeven.NO_SCORE).to_pylist() == alone.score.tolist()
    for column in range(7):
        assert (
            table[f"score_{column + 1}"].fill_null(claimeven.NO_SCORE).to_pylist()
            == alone.scores[:, column].tolist()
        )
    assert "column 4 is full" in table["error"][6].as_py()


def test_a_book_has_the_same_bytes_when_a_worker_dies(client, tmp_path):
    with_a_worker_killed(
        client,
        lambda: build_book(tmp_path / "shared", 12, root="44444432", shards=12, memory_mib=64),
    )
    generator = Path(sys.executable).with_name("claimeven-book")
    subprocess.run(
        [generator, "build", "--root=44444432", "--depth=12", "--out", tmp_path / "alone"],
        check=True,
    )
    assert (tmp_path / "shared").read_bytes() == (tmp_path / "alone").read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["alone", "shared"]


def test_a_solve_outlives_a_worker(client, tmp_path):
    client.wait_for_workers(2)
    victim = next(iter(client.run(os.getpid).values()))
    seen = []

    def kill(now):
        seen.append(now)
        if len(seen) == 5:
            os.kill(victim, signal.SIGKILL)

    options = {"rules": claimeven.Rules(6, 5), "job_nodes": 2000, "progress": kill}
    assert solve("", checkpoint=tmp_path / "proof", client=client, **options) == 0
    assert len(seen) > 5
    assert victim not in client.run(os.getpid).values()


def test_a_solve_stays_within_a_workers_memory_limit():
    """With a table of 1,024 MiB, Dask would pause this worker after 7 million nodes."""
    local = {"host": "127.0.0.1", "dashboard_address": None, "set_as_default": False}
    with Client(n_workers=1, threads_per_worker=1, memory_limit="280MiB", **local) as client:
        assert solve("", rules=claimeven.Rules(7, 7), weak=True, client=client) == 0
        (worker,) = client.nthreads()
        assert all(event.get("status") != "paused" for _, event in client.get_events(worker))
