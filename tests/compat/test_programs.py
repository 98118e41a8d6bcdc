"""The release's command lines and stored files, with today's programs."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from frozen import RELEASE, differences, load
from support import BUILD, ROOT, claimeven, run

FIXTURES = ROOT / "tests" / "fixtures"
JOB = ["--root", "44444435533557", "--depth", "19"]


def steady_lines(arguments, output):
    """Without times, node counts, reasons and the choice among equal lines."""
    if "--stats" in arguments:
        output = re.sub(r"(?m) \d+ \d+$", " NODES TIME", output)
    output = re.sub(r"(?m)proven \d+$", "proven TIME", output)
    output = re.sub(r"(?m)^( *\d+\. [XO] [^:\n]*): .*", r"\1", output)
    output = re.sub(r"(Refutation:|The best,) [a-g][1-6]", r"\1 CELL", output)
    output = re.sub(r"(Refutation: CELL).*", r"\1", output)
    output = re.sub(r"Best line:.*", lambda line: re.sub(r"\d", "N", line[0]), output)
    return [line for line in output.split("\n") if not line.lstrip().startswith("Why: ")]


class Commands(unittest.TestCase):
    def test_each_option_is_still_there(self):
        for command, options in load("options.json").items():
            program, *words = command.split()
            done = run(BUILD / program, *words, "--help", check=True)
            self.assertLessEqual(set(options), set(re.findall(r"-[-\w]+", done.stdout)), command)

    def test_the_output(self):
        for case in load("commands.json"):
            arguments = case["arguments"]
            with self.subTest(arguments=arguments, stdin=case["stdin"]):
                done = claimeven(*arguments, stdin=case["stdin"])
                self.assertEqual(done.returncode, case["status"], done.stderr)
                if "--json" in arguments:
                    self.assertEqual(done.stdout.count("\n"), 1)
                    found = differences(json.loads(case["stdout"]), json.loads(done.stdout))
                    self.assertEqual(list(found), [])
                    continue
                old, new = (steady_lines(arguments, out) for out in (case["stdout"], done.stdout))
                if arguments[0] == "review":
                    self.assert_in_order(old, new)
                else:
                    self.assertEqual(new, old)

    def assert_in_order(self, old, new):
        rest = iter(new)
        for line in old:
            self.assertTrue(line in rest, f"{line!r} is gone from\n" + "\n".join(new))


class StoredFiles(unittest.TestCase):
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
        expected = (RELEASE / "book-scores.txt").read_text().splitlines()
        moves = "".join(line.split()[0] + "\n" for line in expected)
        done = claimeven("solve", "--stats", "--cold", "--book", book, stdin=moves)
        self.assertEqual(
            [line.rsplit(" ", 1)[0] for line in done.stdout.splitlines()],
            [f"{line} 0" for line in expected],
        )

    def test_a_book(self):
        self.assert_answers_unsearched(FIXTURES / "version-1.book")

    def test_a_checkpoint(self):
        shutil.copy(FIXTURES / "version-1.checkpoint", self.folder / "out.book.checkpoint")
        self.assertNotIn("Searched", self.generate("build", *JOB, "--out", self.book))
        self.assert_answers_unsearched(self.book)

    def test_an_old_shard_merges_with_a_new_one(self):
        self.generate("build", *JOB, "--shard", "2/2", "--out", self.folder / "new")
        self.generate("merge", RELEASE / "1-of-2.shard", self.folder / "new", "--out", self.book)
        self.assert_answers_unsearched(self.book)
