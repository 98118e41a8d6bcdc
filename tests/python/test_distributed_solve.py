"""claimeven.distributed.solve, on workers that are threads of this process."""

import claimeven
import pytest
from claimeven import Rules, _long_solve
from claimeven.distributed import solve
from distributed import Client

SMALL = {"rules": Rules(5, 5), "job_nodes": 500, "memory_mib": 4}


@pytest.fixture(scope="module", autouse=True)
def client():
    with Client(
        n_workers=2,
        threads_per_worker=1,
        processes=False,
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
