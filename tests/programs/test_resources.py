"""The command under the limits and settings of containers and clusters."""

import ctypes.util
import os
import subprocess
import sys
import time
import unittest
from pathlib import Path

from support import CLAIMEVEN, claimeven, first_lines, run

LINES = first_lines("end-easy", 300) + first_lines("begin-easy", 100)


@unittest.skipUnless(sys.platform == "linux", "needs Linux's limits")
class Limits(unittest.TestCase):
    def assert_solves(self, limits, options, lines):
        done = run(
            "sh", "-c", f'{limits}; exec "$0" solve --no-book {options}', CLAIMEVEN, stdin=lines
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(done.stdout, lines)

    def test_goes_on_with_the_threads_that_have_room(self):
        for kib in (100_000, 230_000, 400_000, 700_000):
            for lines in (LINES, first_lines("begin-hard", 1)):
                with self.subTest(kib=kib, lines=lines.count("\n")):
                    self.assert_solves(f"ulimit -v {kib}", "--threads 64 --memory 16", lines)

    def test_goes_on_where_no_thread_can_start(self):
        # A thread's stack would be larger than all that is allowed.
        limits = "ulimit -s 2000000 && ulimit -v 1000000"
        if run("sh", "-c", limits).returncode:
            self.skipTest("the stack's limit cannot be raised")
        lines = LINES + first_lines("end-easy", 1000) * 17
        self.assert_solves(limits, "--threads 4", lines)

    def test_memory_is_only_an_upper_limit(self):
        for limits in ("true", "ulimit -v 100000", "ulimit -d 6000"):
            with self.subTest(limits):
                self.assert_solves(
                    limits, "--threads 1 --memory 262144", first_lines("begin-hard", 1)
                )


@unittest.skipUnless(sys.platform == "linux", "reads /proc")
class Settings(unittest.TestCase):
    def searching_threads(self, *options, **settings):
        """The cores that each thread of an endless batch may run on."""
        others = {name: value for name, value in os.environ.items() if "OMP_" not in name}
        command = [CLAIMEVEN, "solve", "--board=9x7", "--memory=1", *options]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=others | settings, **pipes) as process:
            try:
                process.stdin.write(b"121212\n" + b"5\n" * 100)
                process.stdin.flush()
                self.assertTrue(process.stdout.readline())
                tasks = Path(f"/proc/{process.pid}/task")
                # By the time that the main thread has searched for a while, all have started.
                deadline = time.monotonic() + 60
                while self.user_ticks(tasks / str(process.pid)) < 10:
                    self.assertLess(time.monotonic(), deadline)
                    time.sleep(0.02)
                busy = [task for task in tasks.iterdir() if self.user_ticks(task) > 1]
                return [os.sched_getaffinity(int(task.name)) for task in busy]
            finally:
                process.kill()

    @staticmethod
    def user_ticks(task):
        return int((task / "stat").read_text().rpartition(")")[2].split()[11])

    def test_omp_num_threads_is_the_default(self):
        self.assertEqual(len(self.searching_threads(OMP_NUM_THREADS="1")), 1)
        self.assertEqual(len(self.searching_threads(OMP_NUM_THREADS="3,2")), 3)

    def test_the_option_wins(self):
        self.assertEqual(len(self.searching_threads("--threads=2", OMP_NUM_THREADS="1")), 2)

    def test_omp_proc_bind_pins_no_thread(self):
        cores = self.searching_threads("--threads=2", OMP_PROC_BIND="true")
        self.assertEqual(cores, [os.sched_getaffinity(0)] * 2)

    def test_a_host_that_openmp_has_pinned_does_not_pin_the_others(self):
        runtime, allowed = ctypes.util.find_library("gomp"), os.sched_getaffinity(0)
        if not runtime or len(allowed) < 2:
            self.skipTest("needs libgomp and two cores")
        cores = self.searching_threads("--threads=2", OMP_PROC_BIND="true", LD_PRELOAD=runtime)
        self.assertLess(cores[0], allowed)
        self.assertEqual(cores[1], allowed)


class ReadingAhead(unittest.TestCase):
    def test_many_batches_come_out_as_on_one_thread(self):
        lines = (first_lines("end-easy", 1000) * 8 + "48 1\n" + first_lines("begin-easy", 192)) * 3
        alone, together = (claimeven("solve", f"--threads={n}", stdin=lines) for n in (1, 3))
        self.assertEqual(alone.stdout, lines.replace("48 1\n", ""))
        self.assertEqual(
            (together.returncode, together.stdout, together.stderr), (1, alone.stdout, alone.stderr)
        )
