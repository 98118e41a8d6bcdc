"""The releases' command lines and stored files, with today's programs."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from frozen import HERE, RELEASES, differences, load
from support import BUILD, ROOT, claimeven, run

FIXTURES = ROOT / "tests" / "fixtures"


def steady(arguments, output):
    """What a program can rely on in the output, as JSON."""
    if "--json" in arguments:
        (report,) = map(json.loads, output.splitlines())
        if arguments[0] == "puzzles":  # A later release may give other puzzles, with the same keys.
            return {key: type(value)() for key, value in report.items()}
        return report
    if "--level" in arguments and arguments[arguments.index("--level") + 1] != "10":
        # Each release's docs say that a later one may choose differently.
        return re.sub(r"(?m) [1-9a-p] (un)?proven \d+$", " COLUMN PROOF TIME", output).split("\n")
    if "--stats" in arguments:
        output = re.sub(r"(?m) \d+ \d+$", " NODES TIME", output)
    return re.sub(r"(?m)proven \d+$", "proven TIME", output).split("\n")


class Commands(unittest.TestCase):
    def test_each_option_is_still_there(self):
        for release in RELEASES:
            for command, options in load(release / "options.json").items():
                program, *words = command.split()
                done = run(BUILD / program, *words, "--help", check=True)
                now = set(re.findall(r"-[-\w]+", done.stdout))
                self.assertLessEqual(set(options), now, command)

    def test_the_status_and_what_programs_read(self):
        for case in (case for release in RELEASES for case in load(release / "commands.json")):
            arguments = case["arguments"]
            with self.subTest(arguments=arguments, stdin=case["stdin"]):
                # The changelog's upgrade step for a list that does not show how it counts.
                step = ["--one-based"] if "[4, 4, 5, 3]" in case["stdin"] else []
                done = claimeven(*arguments, *step, stdin=case["stdin"])
                self.assertEqual(done.returncode, case["status"], done.stderr)
                if "stdout" in case:
                    old, new = (steady(arguments, out) for out in (case["stdout"], done.stdout))
                    self.assertEqual(list(differences(old, new)), [])


class StoredFiles:
    """A subclass gives a format's version, the release that wrote it, and that job's options."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.book = self.folder / "out.book"

    def generate(self, *arguments):
        done = run(BUILD / "claimeven-book", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def assert_answers_unsearched(self, book):
        expected = (self.release / "book-scores.txt").read_text().splitlines()
        moves = "".join(line.split()[0] + "\n" for line in expected)
        done = claimeven("solve", "--stats", "--cold", *self.rules, "--book", book, stdin=moves)
        self.assertEqual(
            [line.rsplit(" ", 1)[0] for line in done.stdout.splitlines()],
            [f"{line} 0" for line in expected],
        )

    def test_a_book(self):
        self.assert_answers_unsearched(FIXTURES / f"version-{self.version}.book")

    def test_a_checkpoint(self):
        stored = FIXTURES / f"version-{self.version}.checkpoint"
        shutil.copy(stored, self.folder / "out.book.checkpoint")
        self.assertNotIn(
            "Searched", self.generate("build", *self.rules, *self.job, "--out", self.book)
        )
        self.assert_answers_unsearched(self.book)

    def test_an_old_shard_merges_with_a_new_one(self):
        self.generate(
            "build", *self.rules, *self.job, "--shard", "2/2", "--out", self.folder / "new"
        )
        self.generate(
            "merge", self.release / "1-of-2.shard", self.folder / "new", "--out", self.book
        )
        self.assert_answers_unsearched(self.book)


class Version1(StoredFiles, unittest.TestCase):
    version, release = 1, HERE / "0.1.0"
    rules, job = (), ("--root", "44444435533557", "--depth", "19")


class Version2(StoredFiles, unittest.TestCase):
    version, release = 2, HERE / "0.2.0"
    rules, job = ("--board", "6x4"), ("--depth", "5")

    def test_the_deeper_position(self):
        book = FIXTURES / "version-2.book"
        done = claimeven("solve", "--stats", *self.rules, "--book", book, stdin="12345612")
        self.assertEqual(done.stdout.split()[:3], ["12345612", "0", "0"])
