"""claimeven solve --checkpoint, and claimeven verify."""

import os
import re
import resource
import shutil
import signal
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from support import CLAIMEVEN, ROOT, claimeven, run

FIXTURE = ROOT / "tests" / "fixtures" / "version-1.solve"
HEADER, RECORD = 36, 26
AT_LEAST, AT_MOST, LEMMA = 1, 2, 4


def record(header, key, kind, value):
    """As docs/book.md describes it."""
    fields = key + struct.pack("<BbI", kind, value, 1)
    return fields + struct.pack("<I", zlib.crc32(fields) ^ zlib.crc32(header[:-4]))


class CheckpointTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "proof")

    def command(self, *more, board="5x5"):
        options = ("--threads=1", "--job-nodes=200", f"--board={board}")
        return (CLAIMEVEN, "solve", f"--checkpoint={self.path}", *options, *more)

    def solve(self, *more, board="5x5", stdin="start\n", **options):
        return run(*self.command(*more, board=board), stdin=stdin, **options)

    def nodes_to_finish(self, board="5x5", score=0):
        result = self.solve("--stats", board=board)
        self.assertEqual(result.stdout.split()[:2], ["start", str(score)], result.stderr)
        return int(result.stdout.split()[2])

    def assert_refused(self, result, message, status=1):
        self.assertEqual((result.returncode, result.stdout), (status, ""))
        self.assertIn(message, result.stderr)

    def test_a_finished_solve_needs_no_more_work(self):
        self.assertGreater(self.nodes_to_finish(), 0)
        saved = self.path.read_bytes()
        self.assertEqual(self.nodes_to_finish(), 0)
        self.assertEqual(self.path.read_bytes(), saved)

    def test_it_prints_what_a_plain_solve_does(self):
        for moves in ("4453", "121212", "1212121", "16527725655271311"):
            self.path.unlink(missing_ok=True)
            for more in (["--weak"], []):
                plain = claimeven("solve", *more, stdin=moves)
                result = self.solve(*more, board="7x6", stdin=moves)
                self.assertEqual((result.returncode, result.stdout), (0, plain.stdout))

    def test_it_resumes_after_a_kill_and_after_ctrl_c(self):
        for ending in (signal.SIGKILL, signal.SIGINT):
            size = self.path.stat().st_size if self.path.exists() else 0
            with subprocess.Popen(
                self.command(board="6x5"),
                stdin=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                process.stdin.write(b"start\n")
                process.stdin.close()
                while process.poll() is None and not (
                    self.path.exists() and self.path.stat().st_size > size + 2000
                ):
                    time.sleep(0.001)
                process.send_signal(ending)
            self.assertEqual(process.returncode, -ending)
        result = self.solve(board="6x5")
        self.assertEqual(result.stdout, "start 0\n")
        self.assertIn("resuming", result.stderr)

    def test_a_second_run_is_refused_until_the_first_has_ended(self):
        with subprocess.Popen(
            self.command(board="9x7"), stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as first:
            try:
                first.stdin.write(b"start\n")
                first.stdin.close()
                while not (self.path.exists() and self.path.stat().st_size > HEADER):
                    self.assertIsNone(first.poll())
                    time.sleep(0.001)
                first.send_signal(signal.SIGSTOP)
                os.waitpid(first.pid, os.WUNTRACED)
                saved = self.path.read_bytes()
                # Unless it is refused, this one runs out of time.
                second = self.solve(board="9x7", preexec_fn=lambda: signal.alarm(20))
                self.assert_refused(second, f"another run is using {self.path}")
                self.assertEqual(self.path.read_bytes(), saved)
                look = claimeven("verify", self.path, "--nodes=1", "--sample=1")
                self.assertRegex(look.stdout + look.stderr, "by minimax|holds no result")
                first.send_signal(signal.SIGCONT)
            finally:
                first.kill()
        self.assertTrue(self.path.read_bytes().startswith(saved))
        self.assert_refused(self.solve(), "it is the checkpoint of start on 9x7")

    def test_it_resumes_after_a_full_disk(self):
        whole = self.nodes_to_finish()
        size = self.path.stat().st_size
        for room in (0, 20, HEADER + RECORD * (size // RECORD * 3 // 4) + 7):
            self.path.unlink()

            def fill_disk(room=room):
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

            self.assert_refused(self.solve(preexec_fn=fill_disk), f"cannot write {self.path}")
            self.assertEqual(self.path.stat().st_size, room)
            self.assertEqual(self.nodes_to_finish() < whole, room > HEADER)
            self.assertEqual(self.nodes_to_finish(), 0)

    def test_it_resumes_after_a_damaged_tail(self):
        whole = self.nodes_to_finish()
        saved = self.path.read_bytes()
        for tail in (b"\0" * 4096, b"\xff" * 30, saved[:HEADER]):
            self.path.write_bytes(saved[: len(saved) * 3 // 4] + tail)
            self.assertTrue(0 < self.nodes_to_finish() < whole)
            self.assertIn("damaged bytes skipped", self.solve().stderr)
            self.assertIn("score 0, proved and checked", claimeven("verify", self.path).stdout)

    def test_other_files_are_refused_and_left_alone(self):
        self.solve()
        own = self.path.read_bytes()
        for content, more, moves, message in (
            (own, [], "3", "checkpoint of start on 5x5, and not of 3 on 5x5"),
            (own, ["--connect=3"], "start", "and not of start on 5x5, 3 in a line"),
            (b"notes\n", [], "start", "not the checkpoint of a solve"),
            (own[:8] + b"\2" + own[9:], [], "start", "version 2, and needs a newer claimeven"),
            (own[:20] + b"\7" + own[21:], [], "start", "its header does not check"),
        ):
            self.path.write_bytes(content)
            self.assert_refused(self.solve(*more, stdin=moves), message)
            self.assertEqual(self.path.read_bytes(), content)

    def test_bad_input_and_arguments(self):
        self.assert_refused(self.solve(stdin="1\n2\n"), "for one position")
        self.assert_refused(self.solve(stdin=""), "no position")
        self.assert_refused(self.solve(stdin="19\n"), "line 1")
        self.assert_refused(self.solve("--all"), "--all", 2)
        self.assert_refused(claimeven("solve", "--job-nodes=5"), "needs --checkpoint", 2)
        self.assert_refused(claimeven("verify", self.path), "cannot read")
        self.path.mkdir()
        self.assert_refused(self.solve(), "must be a plain file")

    def test_the_first_format_still_opens(self):
        self.path.write_bytes(FIXTURE.read_bytes())
        self.assertEqual(self.nodes_to_finish("5x4"), 0)
        result = claimeven("verify", FIXTURE)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(result.stdout, "start on 5x4: score 0, proved and checked\n")

    def test_a_sample_says_that_it_is_a_quick_look(self):
        result = claimeven("verify", FIXTURE, "--sample=3", "--seed=5")
        complaints = re.sub("searching: .*\n", "", result.stderr)
        self.assertEqual((result.returncode, complaints), (0, ""))
        self.assertRegex(
            result.stdout,
            r"^start on 5x4: score 0 by minimax\n"
            r"leaves: 3 of 4 sampled; 3 proved and checked, 0 unfinished\n"
            r"lemmas: 3 of 70 sampled; 3 proved and checked, 0 unfinished\n"
            r"This was a quick look",
        )

    def test_verify_catches_forgeries_with_valid_checksums(self):
        own = FIXTURE.read_bytes()
        header, root = own[:HEADER], own[16:32]
        self.path.write_bytes(header + record(header, root, AT_LEAST, 1))
        self.assertEqual(self.solve("--weak", board="5x4").stdout, "start 1\n")
        self.assert_refused(claimeven("verify", self.path), "start on 5x4 at or above 1")

        self.path.write_bytes(header + record(header, root, LEMMA, 1) + own[HEADER:])
        self.assert_refused(claimeven("verify", self.path), "contradictory bounds for start")

        self.path.write_bytes(own + record(header, root, AT_MOST, -1))
        self.assert_refused(claimeven("verify", self.path), "contradictory bounds for start")
        self.assert_refused(self.solve(board="5x4"), "contradictory bounds for start")

    def test_verify_fails_whenever_one_false_leaf_has_misled_the_solve(self):
        self.solve(board="5x4")
        own = self.path.read_bytes()
        misled = 0
        for at in range(HEADER, len(own), RECORD):
            kind, value = struct.unpack_from("<Bb", own, at + 16)
            if kind not in (AT_LEAST, AT_MOST):
                continue
            opposite = (AT_MOST, value - 1) if kind == AT_LEAST else (AT_LEAST, value + 1)
            self.path.write_bytes(own[:at] + record(own[:HEADER], own[at : at + 16], *opposite))
            if self.solve("--weak", board="5x4").stdout in ("start 1\n", "start -1\n"):
                misled += 1
                self.assert_refused(claimeven("verify", self.path), "the checkpoint is wrong")
        self.assertGreater(misled, 0)

    def test_verify_fails_when_it_has_confirmed_nothing(self):
        self.solve()
        own = self.path.read_bytes()
        result = claimeven("verify", self.path, "--nodes=1")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r"^claimeven: not verified: .* raise --nodes\n$")

        self.path.write_bytes(own[:HEADER] + record(own[:HEADER], own[16:32], AT_LEAST, 0))
        result = claimeven("verify", self.path, "--nodes=1", "--sample=9")
        self.assertIn("0 proved and checked, 1 unfinished", result.stdout)
        self.assertEqual(result.returncode, 1)

        for content, message in (
            (b"", "not the checkpoint of a solve"),
            (own[:HEADER], "holds no result"),
            (own[:HEADER] + b"\xff" * 100, "holds no result"),
        ):
            self.path.write_bytes(content)
            for more in ([], ["--sample=5"]):
                self.assert_refused(claimeven("verify", self.path, *more), message)

    def test_verify_needs_the_word_of_the_checker_beside_it(self):
        alone = shutil.copy(CLAIMEVEN, self.path.parent)
        nowhere = {**os.environ, "PATH": str(self.path)}
        self.assert_refused(
            run(alone, "verify", FIXTURE, env=nowhere), "cannot start claimeven-check"
        )
        checker = self.path.with_name("claimeven-check")
        checker.write_text("#!/bin/sh\nexit 1\n")
        checker.chmod(0o755)
        self.assert_refused(run(alone, "verify", FIXTURE), "did not accept the proof")
