"""claimeven prove, held against claimeven-check."""

import fcntl
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import BUILD, CLAIMEVEN, claimeven, first_lines, run

CHECKER = BUILD / "claimeven-check"


class ProveTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.path = self.folder / "proof"

    def checked(self, *arguments):
        """The checker's last line, for a proof that came down a pipe."""
        command = [CLAIMEVEN, "prove", "--out=-", *arguments]
        proof = subprocess.run(command, capture_output=True, check=True, timeout=600).stdout
        done = subprocess.run([CHECKER, "-"], input=proof, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode().splitlines()[-1]

    def assert_fails(self, result, message, status=1):
        self.assertEqual((result.returncode, result.stdout), (status, ""))
        self.assertIn(message, result.stderr)

    def test_the_first_player_wins_7x6_in_under_a_megabyte(self):
        result = claimeven("prove", "--weak", "--threads=1", "--out", self.path)
        size = self.path.stat().st_size
        self.assertEqual(result.stdout, f"start on 7x6: score 1 to 21, proved in {size} bytes\n")
        self.assertLessEqual(size, 1_000_000)
        self.assertEqual(run(CHECKER, self.path).stdout.splitlines()[-1], "start 1 21")

    def test_the_seeded_sets(self):
        for name in ("end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium"):
            for line in first_lines(name, 8).splitlines():
                moves, score = line.split()
                self.assertEqual(self.checked(moves), f"{moves} {score} {score}")

    def test_other_boards_have_the_scores_that_solve_gives(self):
        for moves, *options in (
            ("start", "--board=6x5", "--threads=2"),
            ("start", "--board=7x4", "--memory=1"),
            ("start", "--board=4x11"),
            ("start", "--board=9x7", "--connect=3"),
            ("start", "--board=5x5", "--connect=5"),
            ("hhii", "--board=16x7"),
        ):
            _, score = claimeven("solve", *options, stdin=moves).stdout.split()
            self.assertEqual(self.checked(moves, *options), f"{moves} {score} {score}")

    def test_each_way_to_give_a_position(self):
        self.assertEqual(self.checked("5544"), "5544 18 18")
        self.assertEqual(self.checked("3344", "--zero-based"), "4455 18 18")
        self.assertRegex(self.checked("7/7/7/7/3oo2/3xx2"), "^(4455|5544) 18 18$")

    def test_a_limit_leaves_the_old_file(self):
        self.path.write_text("old")
        for limit in ("--nodes=1000", "--deadline-ms=10"):
            result = claimeven("prove", "--board=9x7", limit, "--out", self.path)
            self.assert_fails(result, "no proof: a limit was met")
            self.assertEqual([file.read_text() for file in self.folder.iterdir()], ["old"])

    def test_ctrl_c_leaves_no_file(self):
        with subprocess.Popen(
            [CLAIMEVEN, "prove", "--board=9x7", "--deadline-ms=60000", "--out", self.path],
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            while not any(self.folder.iterdir()) and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
        self.assertEqual((process.returncode, list(self.folder.iterdir())), (-signal.SIGINT, []))

    def test_a_second_run_is_refused_and_a_killed_one_does_no_harm(self):
        draft = self.path.with_suffix(".part")
        with draft.open("wb") as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            held.write(b"C4PROOF")
            self.assert_fails(claimeven("prove", "4455", "--out", self.path), "another run")
        self.assertEqual(draft.read_bytes(), b"C4PROOF")
        claimeven("prove", "4455", "--out", self.path)
        self.assertEqual(run(CHECKER, self.path).stdout.splitlines()[-1], "4455 18 18")
        self.assertEqual(list(self.folder.iterdir()), [self.path])

    def test_a_full_disk_leaves_no_file(self):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        result = run(CLAIMEVEN, "prove", "--board=6x4", "--out", self.path, preexec_fn=fill_disk)
        self.assert_fails(result, f"cannot write {self.path}")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_bad_input_and_arguments(self):
        self.assert_fails(claimeven("prove", "4455"), "--out is required", 2)
        self.assert_fails(claimeven("prove", "4455", "--out", ""), "--out needs", 2)
        self.assert_fails(claimeven("prove", "4455", "--out", self.folder), "must be a plain file")
        self.assert_fails(claimeven("prove", "4444444", "--out", self.path), "column 4 is full")
        self.assertEqual(list(self.folder.iterdir()), [])
