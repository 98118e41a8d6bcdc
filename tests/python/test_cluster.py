"""Work on a cluster, whose workers are threads of this process."""

import gc
import threading
import time
import types

import claimeven
import pytest
from claimeven import LabelSummary, Rules, _long_solve, _workers
from claimeven.distributed import label, solve
from distributed import Client, Event, Status

SMALL = {"rules": Rules(5, 5), "job_nodes": 500, "memory_mib": 4}


@pytest.fixture(scope="module", autouse=True)
def client():
    with Client(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
        memory_limit=0,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
    ) as started:
        yield started


@pytest.mark.parametrize("moves", ["", "1", "1122", "121212", "1212121"])
@pytest.mark.parametrize("weak", [False, True])
def test_it_agrees_with_one_solver(moves, weak):
    expected = claimeven.solve(moves, weak=weak, rules=SMALL["rules"])
    assert solve(moves, weak=weak, **SMALL) == expected
    assert all(seat.runner is None for seat in _long_solve._seats.values())


def test_it_resumes_from_its_checkpoint(tmp_path):
    path = tmp_path / "proof"
    before, after = [], []

    def interrupt(now):
        before.append(now)
        if len(before) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve("", checkpoint=path, progress=interrupt, **SMALL)
    assert solve("", checkpoint=path, progress=after.append, **SMALL) == 0
    assert after[0].nodes >= before[-1].nodes > before[0].nodes
    assert after[-1].score == (0, 0)
    assert solve("", checkpoint=path, progress=pytest.fail, **SMALL) == 0


def test_a_checkpoint_in_use_is_refused_and_a_kept_traceback_does_not_hold_it(tmp_path):
    path = tmp_path / "proof"

    def solve_again(now):
        solve("", checkpoint=path, **SMALL)

    with pytest.raises(claimeven.Error, match="another run is using") as kept:
        solve("", checkpoint=path, progress=solve_again, **SMALL)
    assert solve("", checkpoint=path, **SMALL) == 0
    assert str(path) in str(kept.value)


def test_workers_that_lose_their_tables_get_the_records_again():
    seen = []

    def forget(now):
        seen.append(now)
        if len(seen) == 3:
            _long_solve._seats.clear()

    assert solve("", progress=forget, **SMALL) == 0
    assert len(seen) > 3


def test_it_shows_progress(capsys):
    solve("", progress=True, **SMALL)
    assert "score 0 to 0" in capsys.readouterr().err


def test_bad_arguments(tmp_path):
    solve("1122", checkpoint=tmp_path / "proof", **SMALL)
    with pytest.raises(claimeven.Error, match="and not of start on 5x5"):
        solve("", checkpoint=tmp_path / "proof", **SMALL)
    with pytest.raises(FileNotFoundError, match="cannot write"):
        solve("", checkpoint=tmp_path / "missing" / "proof", **SMALL)
    with pytest.raises(claimeven.Error, match="job_nodes"):
        solve("", job_nodes=0)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def set_status(client):
    """As Dask does when a worker's memory passes its threshold, and falls below it again."""

    def set_status(worker, status):
        client.run(lambda dask_worker: setattr(dask_worker, "status", status), workers=[worker])
        wait_until(lambda: client.scheduler_info()["workers"][worker]["status"] == status.name)

    yield set_status
    for worker in client.nthreads():
        set_status(worker, Status.running)


def test_a_paused_worker_gives_up_its_job_and_its_table(client, set_status):
    one, other = client.nthreads()
    set_status(other, Status.paused)

    def let_the_other_go_on():
        wait_until(lambda: _long_solve._seats[one].runner is None)
        set_status(other, Status.running)

    relief = threading.Thread(target=let_the_other_go_on)

    def pause_the_one_at_work(now):
        if relief.ident is None:
            assert _long_solve._seats[one].runner is not None
            set_status(one, Status.paused)
            relief.start()

    assert solve("", progress=pause_the_one_at_work, **SMALL) == 0
    relief.join()


def test_a_task_that_waits_on_a_paused_worker_goes_elsewhere(client, set_status):
    one, other = client.nthreads()
    set_status(other, Status.paused)
    started, released = Event(), Event()
    blocker = client.submit(lambda: (started.set(), released.wait()))
    started.wait()
    tasks = _workers.Tasks(client, "test")
    tasks.start("name", lambda: _workers.distributed.get_worker().address)
    wait_until(lambda: len(client.processing()[one]) == 2)
    set_status(one, Status.paused)
    released.set()
    blocker.result()
    set_status(other, Status.running)
    assert tasks.take_one_of(["name"]) == ("name", other)


@pytest.mark.parametrize(
    ("limit", "table"), [(None, 1024), (100, 1), (250, 50), (1000, 350), (8000, 1024)]
)
def test_a_table_leaves_room_below_its_workers_limit(monkeypatch, limit, table):
    worker = types.SimpleNamespace(
        memory_manager=types.SimpleNamespace(
            memory_limit=limit and limit << 20, memory_pause_fraction=0.8
        ),
        monitor=types.SimpleNamespace(get_process_memory=lambda: 100 << 20),
    )
    monkeypatch.setattr(_workers.distributed, "get_worker", lambda: worker)
    assert _workers.table_mib(1024) == table


def test_label_takes_the_current_client_and_leaves_no_rows_with_it(client, tmp_path):
    source, target = tmp_path / "in.csv", tmp_path / "out.csv"
    source.write_text("moves\n" + "2416615552\n" * 6140 + "8\n")
    assert label(source, target, rows_per_task=307) == LabelSummary(6141, 1)
    assert any(name.startswith("label") for name in client.cluster.scheduler.task_prefixes)
    assert target.read_text().splitlines()[1:-1] == ["2416615552,4,"] * 6140
    gc.collect()
    lists = (one for one in gc.get_objects() if type(one) is list and len(one) == 307)
    assert not any(one[0] == "2416615552" for one in lists)
