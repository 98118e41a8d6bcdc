"""The header that scripts/amalgamate writes, built as the manual says."""

import gzip
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("CLAIMEVEN_BUILD", ROOT / "build-test"))
COMPILER = os.environ.get("CXX", "c++")

OTHER_FILE = """
#include "claimeven.hpp"
#include "claimeven.hpp"
int score_of(const char* moves) {
  return claimeven::Solver().solve(claimeven::Position::from_moves(moves)).value();
}
"""


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


def output_of(*command):
    done = run(*command)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout


class SingleHeader(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name, "a new folder")
        output_of(ROOT / "scripts" / "amalgamate", cls.folder)
        cls.compile = [COMPILER, "-std=c++20", "-O2", "-pthread", "-I", cls.folder]
        cls.compile += ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow"]

    def test_a_small_game_of_two_files_plays_as_the_library_does(self):
        other, game = self.folder / "other.cpp", self.folder / "game"
        other.write_text(OTHER_FILE)
        output_of(*self.compile, "-fno-exceptions", "-c", other, "-o", other.with_suffix(".o"))
        defines = ["-DSINGLE_HEADER", "-DCLAIMEVEN_IMPLEMENTATION"]
        output_of(*self.compile, *defines, HERE / "game.cpp", other.with_suffix(".o"), "-o", game)

        build, book, *results = output_of(game).splitlines()
        library_build, _, *expected = output_of(BUILD / "single_header_reference").splitlines()
        self.assertEqual(build, library_build.replace("avx512", "avx2"))
        self.assertRegex(book, r"^book \d+: 1$")
        self.assertEqual(len(results), 10)
        self.assertEqual(results, expected)

        output_of("strip", game)
        self.assertLessEqual(len(gzip.compress(game.read_bytes())), 2_000_000)

    def test_the_implementation_says_that_it_needs_exceptions(self):
        flags = ["-fno-exceptions", "-DCLAIMEVEN_IMPLEMENTATION", "-E", "-o", os.devnull]
        done = run(*self.compile, *flags, "-x", "c++", self.folder / "claimeven.hpp")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("with -fexceptions", done.stderr)
