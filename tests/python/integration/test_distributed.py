import csv
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import claimeven
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from claimeven.distributed import LabelSummary, build_book, label
from distributed import Client


@pytest.fixture(scope="module")
def client():
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as started:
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


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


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


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('name,moves\nZoë,4453\n=1+1,"1,2,1,2,1,2"\n', "utf-8"),
        ("Games\r\n\r\nname;Moves\r\nZoë;4453\r\n;\r\n=1+1;1,2,1,2,1,2", "cp1252"),
        ("name\tmoves\rZoë\t4453.0\r=1+1\t1,2,1,2,1,2\r", "utf-16"),
    ],
)
def test_csv_as_people_save_it(client, tmp_path, text, encoding):
    (tmp_path / "in.csv").write_bytes(text.encode(encoding))
    label(tmp_path / "in.csv", tmp_path / "out.csv")
    assert read_csv(tmp_path / "out.csv")[1:] == [
        ["Zoë", "4453.0" if ".0" in text else "4453", "-2", ""],
        ["'=1+1", "1,2,1,2,1,2", "18", ""],
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("game\n44\n", "no header with the column 'moves'"),
        ("moves\n44\n4,4\n", "line 3"),
        ("moves,score\n4,1\n", "prefix"),
    ],
)
def test_a_bad_file_leaves_the_target_alone(client, tmp_path, text, words):
    (tmp_path / "in.csv").write_text(text)
    (tmp_path / "out.csv").write_text("earlier")
    with pytest.raises(claimeven.Error, match=words):
        label(tmp_path / "in.csv", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_row_without_the_column_is_not_the_empty_board(client, tmp_path):
    (tmp_path / "in.csv").write_text("name,moves\na,\nb\n")
    assert label(tmp_path / "in.csv", tmp_path / "out.csv") == LabelSummary(rows=2, bad_rows=1)
    assert [row[2] for row in read_csv(tmp_path / "out.csv")] == ["score", "1", ""]
