import json
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from support import BUILD, DATA, ROOT, claimeven, run

BOOK = BUILD / "claimeven-book"
FIXTURE = ROOT / "tests" / "fixtures" / "version-1.strategies"
JOB = ["--board", "6x5", "--draws", "--second", "--nodes", "10000"]


def sealed(body):
    return bytes(body) + struct.pack("<I", zlib.crc32(body))


@unittest.skipUnless(BOOK.exists(), "claimeven-book is not built")
class Strategies(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.out = Path(folder.name, "out.strategies")
        self.checkpoint = Path(f"{self.out}.checkpoint")

    def cut(self, *arguments):
        return run(BOOK, "strategy", *arguments, "--out", self.out)

    def verify(self, content):
        self.out.write_bytes(content)
        return run(BOOK, "verify", self.out, "--sample=100000")

    def test_a_strategy_is_the_same_on_any_threads_and_level_10_follows_it(self):
        self.cut(*JOB, "--threads=1")
        alone = self.out.read_bytes()
        self.cut(*JOB, "--threads=3")
        self.assertEqual(self.out.read_bytes(), alone)
        self.assertFalse(self.checkpoint.exists())
        self.assertRegex(
            self.verify(alone).stdout, r"does not lose on 6x5.*ok in (\d+) of \1 leaves"
        )

        def lower_bound(*book):
            done = claimeven("analyze", "3", "--board=6x5", "--nodes=100", "--json", *book)
            self.assertEqual(done.stderr, "")
            return json.loads(done.stdout)["score_bounds"]["lower"]

        self.assertEqual(lower_bound("--book", self.out), 0)
        self.assertLess(lower_bound("--no-book"), 0)

    def test_a_false_claim_is_refused(self):
        done = self.cut("--board=6x5", "--nodes=10000")
        self.assertEqual(done.returncode, 1)
        self.assertIn("it is false that the first player wins on 6x5", done.stderr)
        self.assertFalse(self.out.exists())

    def test_a_killed_run_resumes_and_another_job_is_refused(self):
        job = ["--board=6x6", "--second", "--nodes=10000", "--threads=1"]
        self.cut(*job)
        whole = self.out.read_bytes()
        self.out.unlink()
        with subprocess.Popen([BOOK, "strategy", *job, "--out", self.out]) as running:
            while running.poll() is None and not (
                self.checkpoint.exists() and self.checkpoint.stat().st_size > 300
            ):
                time.sleep(0.001)
            running.kill()
        self.checkpoint.write_bytes(self.checkpoint.read_bytes() + b"torn")
        self.assertIn("another job", self.cut(*JOB).stderr)
        self.assertIn("Resuming", self.cut(*job).stderr)
        self.assertEqual(self.out.read_bytes(), whole)

    def test_version_1_still_opens_and_files_can_be_joined(self):
        done = self.verify(2 * FIXTURE.read_bytes())
        self.assertEqual((done.returncode, done.stdout.count("leaves")), (0, 2))

    def test_verify_finds_a_wrong_claim_a_wrong_move_and_a_stray_one(self):
        body = FIXTURE.read_bytes()[:-4]
        count = struct.unpack_from("<I", body, 20)[0]
        stray = body[:20] + struct.pack("<I", count + 1) + body[24:] + b"\xff" * 8 + b"\0"
        for content, words in [
            (body[:16] + b"\1" + body[17:], "falls short"),
            (body[:32] + b"\x09" + body[33:], "cannot be played"),
            (stray, "no game comes to"),
        ]:
            done = self.verify(sealed(content))
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)

    def test_verify_says_so_if_a_strategy_ends_too_soon(self):
        header = b"CLMVSTRA" + struct.pack("<I8BI", 1, 8, 7, 4, 1, 1, 0, 0, 0, 0)
        self.assertIn("proves nothing", self.verify(sealed(header)).stderr)

    def test_a_damaged_file_is_refused_with_its_fault(self):
        whole = FIXTURE.read_bytes()
        for content, words in [
            (whole[:10], "cut short"),
            (whole[:-1], "cut short"),
            (whole[:30] + b"\xee" + whole[31:], "checksum"),
            (whole + b"\n", "other bytes"),
            (sealed(whole[:8] + b"\2" + whole[9:-4]), "later release"),
            (sealed(whole[:12] + b"\x10" + whole[13:-4]), "impossible"),
        ]:
            self.out.write_bytes(content)
            done = claimeven("move", "--book", self.out, stdin="44")
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)

    def test_a_sample_of_the_shipped_strategies_holds(self):
        done = run(BOOK, "verify", DATA / "boards.strategies", "--sample=3")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("the first player wins on 8x7", done.stdout)
