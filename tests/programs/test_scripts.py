"""The checks in scripts/, on a small project of their own."""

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


class Scripts(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for file, headers in PROJECT.items():
            self.write(file, headers)
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "start"]):
            run("git", *identity, *command, cwd=self.root, check=True)

    def write(self, file, headers):
        (self.root / file).parent.mkdir(parents=True, exist_ok=True)
        (self.root / file).write_text("".join(f'#include "{name}"\n' for name in headers))

    def script(self, name, *arguments):
        return run(sys.executable, "-B", self.root / "scripts" / name, *arguments)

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

    def test_clang_tidy_reads_what_changed_and_in_doubt_everything(self):
        def sources(*commit):
            return self.script("sources_to_tidy.py", *commit).stdout.split()

        everything = sorted(file for file in PROJECT if file.endswith(".cpp"))
        self.assertEqual(sources(), everything)
        self.assertEqual(sources("0" * 40), everything)
        self.assertEqual(sources("HEAD"), [])
        self.write("apps/cli/input/lines.hpp", ["claimeven/solver.hpp"])
        self.write("tools/new.cpp", [])
        self.assertEqual(sources("HEAD"), ["tools/new.cpp", "apps/cli/main.cpp"])
        self.write(".clang-tidy", [])
        self.assertEqual(sources("HEAD"), [*everything, "tools/new.cpp"])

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
