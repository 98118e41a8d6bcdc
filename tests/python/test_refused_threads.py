"""Batches go on where the system refuses every thread."""

import subprocess
import sys
from pathlib import Path

import claimeven
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")

PRELUDE = """
import os, resource, signal, threading, claimeven, numpy
from claimeven import Rules

def refuse_threads():
    if os.getuid() == 0:  # The limit does not hold for root.
        os.setuid(65534)
    resource.setrlimit(resource.RLIMIT_NPROC, (1, 1))
    try:
        threading.Thread().start()
    except RuntimeError:
        return
    raise AssertionError("a thread still starts")
"""


def run(program):
    command = [sys.executable, "-W", "error", "-c", PRELUDE + program]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stderr


def test_the_answers_are_the_same():
    shown = run("""
def answers():
    solver = claimeven.Solver(threads=4, memory_mib=16)
    positions = claimeven.sample_positions(150, range(14, 30), seed=1, levels=[2, 5])
    return [
        positions,
        solver.solve_many(positions, progress=True).tolist(),
        solver.analyze_many(positions).scores.tolist(),
        claimeven.choose_moves(positions, level=7, seed=3).tolist(),
        str(claimeven.grade(3, positions)),
    ]

expected = answers()
assert threading.active_count() == 1
refuse_threads()
assert answers() == expected
""")
    assert "Warning" not in shown
    assert "Traceback" not in shown


def test_a_signal_still_ends_a_long_position():
    run("""
refuse_threads()
signal.signal(signal.SIGALRM, lambda *_: exit(0))
signal.setitimer(signal.ITIMER_REAL, 0.3)
claimeven.solve_many(["", "5"], rules=Rules(9, 7))
exit(1)
""")


def test_the_module_does_not_link_openmp():
    assert b"omp.so" not in Path(claimeven._core.__file__).read_bytes()
