"""claimeven.prove, held against the claimeven-check that the package installs."""

import io
import os
import signal
import subprocess
import sysconfig
import threading
from pathlib import Path

import claimeven
import pytest
from claimeven import Rules

CHECKER = Path(sysconfig.get_path("scripts"), "claimeven-check")


def checked(proof):
    done = subprocess.run([CHECKER, "-"], input=proof, capture_output=True, check=False)
    return done.stdout.decode().splitlines()[-1] if done.returncode == 0 else None


def test_a_proof_names_the_moves_as_given_and_has_the_score(cases, tmp_path):
    path = tmp_path / "für.proof"
    for moves, score in list(zip(*cases, strict=True))[::40]:
        result = claimeven.prove(moves, path)
        assert result.complete
        assert (result.score.exact, result.bytes) == (score, path.stat().st_size)
        assert checked(path.read_bytes()) == f"{moves} {score} {score}"


def test_other_rules_a_weak_proof_and_an_open_file():
    out = io.BytesIO()
    result = claimeven.prove("start", out, weak=True, rules=Rules(6, 4))
    assert (result.score.lower, result.score.upper) == (-12, -1)
    assert checked(out.getvalue()) == "start -12 -1"


def test_each_form_of_a_position():
    board = claimeven.Position("4455")
    for position in (4455, [3, 3, 4, 4], board, str(board), board.to_array()):
        out = io.BytesIO()
        claimeven.prove(position, out)
        moves, *bounds = checked(out.getvalue()).split()
        assert (claimeven.Position(moves), bounds) == (board, ["18", "18"])


def test_a_file_that_takes_little_at_a_time_gets_all():
    class Narrow(io.BytesIO):
        def write(self, piece):
            return super().write(piece[:7])

    out = Narrow()
    claimeven.prove("start", out, rules=Rules(5, 4))
    assert checked(out.getvalue()) == "start 0 0"


@pytest.mark.parametrize("limit", [{"nodes": 1000}, {"time_limit": 0.01}])
def test_a_limit_leaves_the_old_file(tmp_path, limit):
    path = tmp_path / "proof"
    path.write_text("old")
    assert not claimeven.prove("start", path, rules=Rules(9, 7), **limit).complete
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_ctrl_c_leaves_no_file(tmp_path):
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        claimeven.prove("start", tmp_path / "proof", rules=Rules(9, 7), time_limit=60)
    assert not list(tmp_path.iterdir())


def test_bad_outputs(tmp_path):
    with pytest.raises(FileNotFoundError, match="cannot write"):
        claimeven.prove("4455", tmp_path / "missing" / "proof")
    for name in (tmp_path, "", "a\0b"):
        with pytest.raises(claimeven.Error, match="file"):
            claimeven.prove("4455", name)
    for out in (io.StringIO(), None):
        with pytest.raises(TypeError):
            claimeven.prove("start", out, rules=Rules(9, 7), nodes=1)
