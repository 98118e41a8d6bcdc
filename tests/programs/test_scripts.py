"""The commands and checks in scripts/, on a small project of their own."""

import os
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from support import ROOT, run

PROJECT = {
    "include/claimeven/position.hpp": [],
    "include/claimeven/solver.hpp": ["claimeven/position.hpp"],
    "include/claimeven/detail/search/kernel/portable.hpp": ["claimeven/position.hpp"],
    "lib/book/reader.cpp": ["claimeven/position.hpp"],
    "lib/play/levels.cpp": ["claimeven/solver.hpp"],
    "lib/io/sets.hpp": ["claimeven/solver.hpp"],
    "tools/sample.hpp": [],
    "apps/cli/input/lines.hpp": [],
    "apps/cli/main.cpp": ["lines.hpp", "io/sets.hpp"],
    "tests/support/reference.hpp": ["sample.hpp"],
}

BUILD = """
cmake_minimum_required(VERSION 3.21)
project(small CXX)
add_executable(claimeven_cli main.cpp)
set_target_properties(claimeven_cli PROPERTIES OUTPUT_NAME claimeven)
add_custom_command(TARGET claimeven_cli POST_BUILD COMMAND sh -c "echo $MAKEFLAGS >flags" VERBATIM)
"""


class Scripts(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for file, headers in PROJECT.items():
            self.write(file, headers)
        run("git", "init", cwd=self.root, check=True)

    def write(self, file, headers):
        (self.root / file).parent.mkdir(parents=True, exist_ok=True)
        (self.root / file).write_text("".join(f'#include "{name}"\n' for name in headers))

    def script(self, name, *arguments):
        return run(sys.executable, "-B", self.root / "scripts" / name, *arguments)

    def command(self, name, *arguments, **variables):
        return run(self.root / "scripts" / name, *arguments, env=os.environ | variables)

    def test_a_build_shows_its_steps_and_its_errors_and_else_says_nothing(self):
        (self.root / "CMakeLists.txt").write_text(BUILD)
        source = self.root / "main.cpp"
        source.write_text("int main() { return no_such_name; }")
        failed = self.command("run")
        self.assertEqual((failed.returncode, failed.stdout), (1, ""))
        self.assertIn("no_such_name", failed.stderr)

        source.write_text("int main(int, char** words) { __builtin_puts(words[1]); }")
        first = self.command("run", "a b", CMAKE_BUILD_PARALLEL_LEVEL="37")
        self.assertEqual(first.stdout, "a b\n")
        self.assertRegex(first.stderr, r"^\[ *\d+%\] Compiling claimeven_cli, after \d+ s\n$")
        self.assertIn("-j37", (self.root / "build" / "flags").read_text())
        again = self.command("run", "c")
        self.assertEqual((again.stdout, again.stderr), ("c\n", ""))

    def test_a_link_stands_for_a_script_and_its_first_argument(self):
        for words in (["train-judge"], ["train-move-order"], ["train", "judge"]):
            done = self.command(*words, CLAIMEVEN_STANDARD_SETS="")
            self.assertIn("Please set CLAIMEVEN_STANDARD_SETS", done.stderr)

    def test_an_unknown_argument_gets_the_usage(self):
        for name in ("test", "bench", "train", "lint"):
            done = self.command(name, "nonsense")
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"Usage: scripts/{name}", done.stderr)

    def test_an_include_that_points_the_wrong_way_fails(self):
        self.assertEqual(self.script("check_includes.py").returncode, 0)
        for file, header, words in [
            ("lib/book/new.cpp", "claimeven/solver.hpp", "book must not include solver"),
            ("include/claimeven/score.hpp", "solver.hpp", "rules must not include solver"),
            ("lib/play/new.cpp", "claimeven/detail/search/kernel/portable.hpp", "kernel"),
            ("lib/play/new.cpp", "io/sets.hpp", "play must not include io"),
            ("bindings/python/new.cpp", "sample.hpp", "must not include tools"),
            ("book-gen/new.cpp", "../apps/cli/input/lines.hpp", "include apps/cli"),
            ("bench/new.cpp", "support/reference.hpp", "must not include tests"),
            ("include/claimeven/new.hpp", "position.hpp", "belongs to no part"),
        ]:
            self.write(file, [header])
            done = self.script("check_includes.py")
            (self.root / file).unlink()
            self.assertEqual(done.returncode, 1, file)
            self.assertIn(words, done.stderr)

    def test_each_kind_of_skip_is_named(self):
        outputs = {
            "whole": "test_a (m.T.test_a) ... ok",
            "gtest": "sets_test.cpp:9: Skipped\nno sets\n[  SKIPPED ] Sets.All",
            "unit": "test_a (m.T.test_a) ... ok\ntest_b (m.T.test_b) ... skipped 'no avx512'",
            "part": "Skipped: the kernel avx2",
        }
        cases = "".join(
            f'<testcase name="{name}" status="run"><system-out>{output}</system-out></testcase>'
            for name, output in outputs.items()
        )
        report = self.root / "report.xml"
        report.write_text(f'<testsuite>{cases}<testcase name="mute" status="notrun"/></testsuite>')
        self.assertEqual(
            " ".join(self.script("list_skipped.py", report).stdout.split()),
            "Skipped: no sets gtest no avx512 unit test_b the kernel avx2 part "
            "no reason is given mute",
        )
