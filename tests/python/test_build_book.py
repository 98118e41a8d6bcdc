import os

import claimeven
import pytest
from claimeven import Rules
from claimeven.distributed import build_book
from distributed import Client, default_client


@pytest.fixture(scope="module")
def client():
    local = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
    with Client(processes=False, n_workers=1, set_as_default=False, **local) as started:
        yield started


@pytest.mark.parametrize(
    ("root", "depth", "rules"), [("226744515337", 13, None), ("start", 2, Rules(5, 4, 3))]
)
def test_a_book_by_a_client_that_is_not_the_default(client, tmp_path, root, depth, rules):
    with pytest.raises(ValueError, match="No clients found"):
        default_client()
    out = tmp_path / "small.book"
    build_book(out, depth, root=root, shards=2, memory_mib=16, client=client, rules=rules)
    assert list(tmp_path.iterdir()) == [out]
    found = claimeven.Solver(book=out).search(root, rules=rules)
    assert (found.score.exact, found.nodes) == (claimeven.solve(root, rules=rules), 0)


def test_a_damaged_shard_is_built_again_and_synced(client, tmp_path, monkeypatch):
    out = tmp_path / "small.book"
    job = {"shards": 4, "memory_mib": 16, "client": client, "rules": Rules(5, 4, 3)}
    build_book(out, 3, **job)
    expected = out.read_bytes()

    def stop_at_the_last(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_book(out, 3, progress=stop_at_the_last, **job)
    out.unlink()
    cut, empty, _, _ = (tmp_path / "small.book.shards").iterdir()
    sizes = sorted(path.stat().st_size for path in (cut, empty))
    cut.write_bytes(cut.read_bytes()[:-1])
    empty.write_bytes(b"")
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    build_book(out, 3, **job)
    assert (out.read_bytes(), sorted(synced)) == (expected, sizes)
