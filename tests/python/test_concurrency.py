import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import claimeven
import pytest
from claimeven import Rules


@pytest.fixture
def ctrl_c():
    """Python leaves SIGINT ignored if it inherits that, as a background job does."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    "call",
    [
        lambda solver: solver.solve(""),
        lambda solver: solver.analyze(""),
        lambda solver: solver.best_line(""),
        lambda solver: solver.choose_move(""),
        lambda solver: solver.review("44"),
        lambda solver: solver.solve_many(["", "1", "2"]),
        lambda solver: solver.solve("", rules=Rules(9, 7)),
        lambda solver: solver.analyze("", rules=Rules(16, 7, 5), time_limit=3600),
        lambda solver: solver.puzzles(100_000),
        lambda solver: solver.review("55", rules=Rules(9, 7)),
        lambda solver: solver.choose_move("", rules=Rules(9, 7), time_limit=3600),
        lambda solver: solver.analyze_many(["", "a"], rules=Rules(10, 10)),
    ],
)
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(call, ctrl_c):
    # On many cores, the search could end before the interrupt.
    solver = claimeven.Solver(memory_mib=1, threads=2, book=False)
    ended = threading.Event()

    def interrupt():
        while not ended.wait(0.01):
            try:
                solver.clear()
            except RuntimeError:  # Only a solver that is searching refuses.
                signal.raise_signal(signal.SIGINT)
                return

    threading.Thread(target=interrupt).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call(solver)
    finally:
        ended.set()
    assert not solver.search("", nodes=1000).complete
    assert solver.solve("226744515337") == 7
    solver.clear()


def test_threads_share_the_functions(cases):
    moves, scores = cases
    with ThreadPoolExecutor(8) as pool:
        batches = [pool.submit(claimeven.solve_many, moves) for _ in range(3)]
        assert list(pool.map(claimeven.solve, moves)) == scores
        assert all(batch.result().tolist() == scores for batch in batches)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_after_a_solve(method, cases):
    moves, scores = cases
    solver = claimeven.Solver(threads=4)
    assert solver.solve_many(moves).tolist() == claimeven.solve_many(moves).tolist() == scores
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(claimeven.solve, moves).get(120) == scores
        for function in (claimeven.solve_many, solver.solve_many):
            assert pool.apply_async(function, [moves]).get(120).tolist() == scores


@pytest.mark.parametrize("call", ["solve('')", "solve_many([''])", "choose_move('')"])
def test_the_interpreter_exits_while_a_daemon_thread_searches(call):
    # A search asks for the GIL ten times a second. The sleep lets it ask while Python exits.
    program = f"""
import os, threading, time, claimeven
solver = claimeven.Solver(memory_mib=1, threads=1, book=False)
class SlowExit:
    def __del__(self, sleep=time.sleep, say=os.write, clear=solver._core.clear, busy=RuntimeError):
        sleep(0.5)
        try:
            clear()
        except busy:
            say(1, b"still searching")
thread = threading.Thread(target=lambda: solver.{call}, daemon=True)
thread.start()
while thread.is_alive():
    time.sleep(0.01)
    try:
        solver.clear()
    except RuntimeError:  # Only a solver that is searching refuses.
        break
claimeven.slow_exit = SlowExit()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"still searching", b"")
