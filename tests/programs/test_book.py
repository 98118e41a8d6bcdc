import fcntl
import os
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

from support import BUILD, ROOT, claimeven, run

BOOK = BUILD / "claimeven-book"
FIXTURES = ROOT / "tests" / "fixtures"
OPENING = "44444435533557"
JOB = ["--root", OPENING, "--depth", "19"]
EXPECTED = (FIXTURES / "version-1.book").read_bytes()


def sealed(body):
    return body + struct.pack("<I", zlib.crc32(body))


@unittest.skipUnless(BOOK.exists(), "claimeven-book is not built")
class Books(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.out = self.folder / "out.book"
        self.checkpoint = self.folder / "out.book.checkpoint"

    def build(self, *arguments, **options):
        return run(BOOK, "build", *JOB, "--out", self.out, *arguments, **options)

    def shard(self, name, job=JOB):
        path = self.folder / f"{job[-1]}-{name.replace('/', '-')}"
        run(BOOK, "build", *job, "--shard", name, "--out", path, check=True)
        return path

    def assert_fails(self, done, *words, status=1):
        self.assertEqual(done.returncode, status, done.stderr)
        for word in words:
            self.assertIn(str(word), done.stderr)

    def assert_built(self, done):
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.out.read_bytes(), EXPECTED)
        self.assertEqual(list(self.folder.glob("out.book*")), [self.out])

    def test_the_bytes_do_not_depend_on_threads_or_memory(self):
        self.assert_built(self.build("--threads=1", "--memory=1"))
        self.assert_built(self.build("--threads=5"))

    def test_shards_merge_to_the_same_bytes(self):
        for names in (["3/3", "1/3", "2/3"], ["0/2", "1/2"], ["1/1"]):
            self.assert_built(run(BOOK, "merge", *map(self.shard, names), "--out", self.out))

    def test_merge_names_every_bad_shard(self):
        good, also_good, damaged = self.shard("1/6"), self.shard("6/6"), self.shard("2/6")
        foreign = self.shard("3/6", ["--root", OPENING, "--depth", "18"])
        damaged.write_bytes(damaged.read_bytes()[:-1])
        book, absent = FIXTURES / "version-1.book", self.folder / "absent"
        done = run(
            BOOK, "merge", foreign, good, also_good, damaged, book, absent, "--out", self.out
        )
        self.assert_fails(
            done,
            f"{damaged} (shard 2/6) is damaged",
            f"{foreign} (shard 3/6) is from another job",
            f"{book}: it is not a shard",
            f"cannot read {absent}",
            "shards 3/6 to 5/6 are missing",
        )
        self.assertFalse(self.out.exists())

    def test_a_killed_run_resumes(self):
        def wait_for_checkpoint(process, size):
            while not (self.checkpoint.exists() and self.checkpoint.stat().st_size >= size):
                self.assertIsNone(process.poll())
                time.sleep(0.002)

        job = [BOOK, "build", "--root=4444443553", "--depth=15"]
        command = [*job, "--memory=1", "--out", self.out]
        # Nobody reads this pipe, so however quick a run is, it cannot end before it is killed.
        draft = self.folder / "out.book.part"
        os.mkfifo(draft)
        with subprocess.Popen([*command, "--threads=1"], stderr=subprocess.DEVNULL) as process:
            wait_for_checkpoint(process, 44)
            # The run saves as soon as it wakes, with most of its work still to do.
            process.send_signal(signal.SIGSTOP)
            time.sleep(2)
            process.send_signal(signal.SIGCONT)
            wait_for_checkpoint(process, 45)
            process.kill()
        with subprocess.Popen([*command, "--threads=2"], stderr=subprocess.PIPE) as process:
            first_line = process.stderr.readline()
            process.kill()
        self.assertRegex(first_line, b"Resuming|Skipped")
        self.assertFalse(self.out.exists())
        draft.unlink()
        self.assertIn("Resuming", run(*job, "--out", self.out, check=True).stderr)
        run(*job, "--out", self.folder / "whole", check=True)
        self.assertEqual(self.out.read_bytes(), (self.folder / "whole").read_bytes())

    def test_a_checkpoint_of_version_1_resumes_wherever_it_was_cut(self):
        whole = (FIXTURES / "version-1.checkpoint").read_bytes()
        for size in (0, 20, 44, len(whole) // 2, len(whole)):
            self.checkpoint.write_bytes(whole[:size])
            done = self.build()
            self.assert_built(done)
        self.assertNotIn("Searched", done.stderr)

    def test_a_full_disk_leaves_the_checkpoint_usable(self):
        for limit in (10, 500, 20_000):
            done = self.build(
                preexec_fn=lambda n=limit: resource.setrlimit(resource.RLIMIT_FSIZE, (n, n))
            )
            self.assert_fails(done, "cannot write", self.out)
            self.assertEqual(list(self.folder.iterdir()), [self.checkpoint])
        done = self.build()
        self.assert_built(done)
        self.assertNotIn("Searched", done.stderr)

    def test_the_checkpoint_of_another_job_is_left_alone(self):
        shutil.copy(FIXTURES / "version-1.checkpoint", self.checkpoint)
        self.assert_fails(self.build("--shard=1/2"), "another job", "depth 19")
        self.assert_built(self.build())

    def test_a_checkpoint_in_use_is_left_alone(self):
        with self.checkpoint.open("wb") as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            self.assert_fails(self.build(), f"another run is using {self.checkpoint}")
            self.assertEqual(self.checkpoint.read_bytes(), b"")
        self.assert_built(self.build())

    def test_check_passes_only_a_whole_shard(self):
        path = self.shard("2/3")
        whole = path.read_bytes()
        self.assertIn("shard 2 of depth 19", run(BOOK, "check", path, check=True).stdout)
        for damaged in (b"", whole[:44], whole[:-1], whole[:60] + b"xx" + whole[62:]):
            path.write_bytes(damaged)
            self.assert_fails(run(BOOK, "check", path), path)

    def test_a_cut_is_what_a_build_of_that_depth_gives(self):
        cut = [BOOK, "cut", FIXTURES / "version-1-deep.book", "--out", self.out]
        self.assert_built(run(*cut, "--depth=19"))
        built = self.folder / "built"
        run(BOOK, "build", "--root", OPENING, "--depth=18", "--out", built, check=True)
        run(*cut, "--depth=18", check=True)
        self.assertEqual(self.out.read_bytes(), built.read_bytes())
        for depth in (13, 20):
            self.assert_fails(run(*cut, f"--depth={depth}"), "must be 14 to 19", status=2)

    def test_bad_arguments(self):
        for arguments, word in [
            (["--depth=15"], "must be 0 to 14"),
            (["--depth=2", "--root=444"], "must be 3 to 17"),
            (["--depth=9", "--root=4444444"], "move 7"),
            (["--depth=1", "--board=9x7"], "64 bits"),
            (["--depth=1", "--board=10x6"], "= 70"),
            (["--depth=1", "--board=3x9"], "4 to 16 columns"),
            (["--depth=1", "--connect=7"], "3 to 6"),
            (["--depth=11", "--board=12x4"], "must be 0 to 10"),
            (["--depth=2", "--board=5x4", "--root=6"], "--root"),
            *(
                (["--depth=1", f"--shard={text}"], "I/N")
                for text in ("3/2", "1/0", "1", "a/b", "/")
            ),
        ]:
            self.assert_fails(run(BOOK, "build", *arguments, "--out", self.out), word, status=2)
        self.assert_fails(
            run(BOOK, "build", *JOB, "--out", self.folder / "no" / "x"), "cannot write"
        )
        self.assertEqual([path.name for path in self.folder.iterdir()], [])

    def test_verify_finds_wrong_scores_behind_a_true_checksum(self):
        self.assertEqual(run(BOOK, "verify", FIXTURES / "version-1.book").stdout.count("ok"), 3)
        self.out.write_bytes(sealed(EXPECTED[:-404] + bytes(400)))
        self.assert_fails(run(BOOK, "verify", self.out, "--sample=0"), "the book ")

        # Every score of the deepest ply is a draw, and the other plies follow from that.
        shard = self.shard("1/1").read_bytes()
        header, length = shard[:44], struct.unpack_from("<H", shard, 48)[0]
        scores = shard[44:50] + bytes(length)
        checksum = zlib.crc32(scores) ^ zlib.crc32(header[:40])
        self.checkpoint.write_bytes(header + scores + struct.pack("<I", checksum))
        self.build(check=True)
        done = run(BOOK, "verify", self.out)
        self.assertIn("minimax: ok", done.stdout)
        self.assert_fails(done, "but a search gives")

    def test_info_counts_results_by_ply(self):
        text = run(BOOK, "info", FIXTURES / "version-1.book", check=True).stdout
        self.assertIn("depth: 19", text)
        row = next(line.split() for line in text.splitlines() if line.startswith(" 15 "))
        scores = [int(word) for word in claimeven("solve", "-aw", stdin=OPENING).stdout.split()[1:]]
        self.assertEqual(
            [int(word) for word in row[1:]],
            [scores.count(1), scores.count(0), scores.count(-1), 6, 0],
        )

    def test_the_solver_takes_a_book_file(self):
        arguments = ["solve", "--all", "--stats"]
        found = claimeven(
            *arguments, "--book", FIXTURES / "version-1.book", stdin=OPENING
        ).stdout.split()
        searched = claimeven(*arguments, "--no-book", stdin=OPENING).stdout.split()
        self.assertEqual(found[:8], searched[:8])
        self.assertEqual(found[8], "0")

    def test_another_board_is_built_merged_verified_and_used_for_its_own_rules(self):
        job = ["--board", "5x4", "--connect", "3", "--depth", "3"]
        run(BOOK, "build", *job, "--out", self.out, check=True)
        shards = [self.shard(name, job) for name in ("2/2", "1/2")]
        merged = self.folder / "merged"
        run(BOOK, "merge", *shards, "--out", merged, check=True)
        self.assertEqual(merged.read_bytes(), self.out.read_bytes())
        self.assertEqual(run(BOOK, "verify", self.out, check=True).stdout.count("ok"), 3)
        foreign = self.shard("2/2", ["--depth", "3", "--board", "5x4"])
        done = run(BOOK, "merge", shards[1], foreign, "--out", merged)
        self.assert_fails(done, "another job", "on 5x4, 3 in a line")

        for rules, in_book in [(job[:4], True), (job[:2], False), (["--connect=3"], False)]:
            found, searched = (
                claimeven("solve", "--all", "--stats", *rules, *book, stdin="1").stdout.split()
                for book in (["--book", self.out], ["--no-book"])
            )
            self.assertEqual(found[:-2], searched[:-2])
            self.assertEqual(found[-2] == "0", in_book)

    def test_info_counts_every_position_of_a_whole_small_board(self):
        run(BOOK, "build", "--board=4x4", "--depth=16", "--out", self.out, check=True)
        text = run(BOOK, "info", self.out, check=True).stdout
        self.assertIn("format version: 2\nboard: 4x4\n", text)
        self.assertEqual(sum(int(line.split()[4]) for line in text.splitlines()[-17:]), 161_029)

    def test_every_program_refuses_a_bad_book(self):
        for content, words in [
            (EXPECTED[:-9], "truncated"),
            (EXPECTED[:-9] + b"x" * 9, "checksum"),
            (sealed(EXPECTED[:8] + b"\x09" + EXPECTED[9:-4]), "version 9"),
            (b"4453 -2\n", "not a claimeven book"),
            (b"", "not a claimeven book"),
        ]:
            self.out.write_bytes(content)
            for done in (
                claimeven("solve", "--book", self.out, stdin="121212"),
                run(BOOK, "info", self.out),
                run(BOOK, "verify", self.out),
            ):
                self.assert_fails(done, self.out, words)
                self.assertEqual(done.stdout, "")
