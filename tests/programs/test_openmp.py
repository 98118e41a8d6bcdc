"""Our own programs run on OpenMP, and nothing that a host loads does."""

import os
import re
import sys
import tempfile
import unittest
from pathlib import Path

from support import BUILD, CLAIMEVEN, ROOT, run

BOOK = BUILD / "claimeven-book"
CACHE = (BUILD / "CMakeCache.txt").read_text()
FOUND = "CLAIMEVEN_OPENMP:BOOL=ON" in CACHE and re.search("OpenMP_CXX_FLAGS:STRING=.*-f", CACHE)


def calls_openmp(path):
    return re.search(rb"GOMP_parallel|__kmpc_fork_call|libg?omp\.so", path.read_bytes()) is not None


@unittest.skipUnless(sys.platform == "linux", "knows Linux's runtimes")
class OpenMp(unittest.TestCase):
    def team(self, *options, **settings):
        """The threads of a build, as the runtime reports them. It does not report one alone."""
        others = {name: value for name, value in os.environ.items() if "OMP_" not in name}
        report = {"OMP_DISPLAY_AFFINITY": "true", "OMP_AFFINITY_FORMAT": "team of %N"}
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder, "book")
            job = ["build", "--root=44444435533557", "--depth=19", "--out", out, *options]
            done = run(BOOK, *job, env=others | report | settings, check=True)
            self.assertEqual(
                out.read_bytes(), (ROOT / "tests/fixtures/version-1.book").read_bytes()
            )
        return set(map(int, re.findall(r"team of (\d+)", done.stdout + done.stderr)))

    def test_the_library_and_the_command_line_do_not_link_it(self):
        libraries = [*BUILD.glob("**/libclaimeven.so"), *BUILD.glob("**/libclaimeven.a")]
        self.assertTrue(libraries)
        for path in (CLAIMEVEN, *libraries):
            self.assertFalse(calls_openmp(path), path)

    def test_the_generator_and_the_tools_link_it_if_it_is_found(self):
        tools = [BUILD / f"claimeven-{name}" for name in ("arena", "climb", "train")]
        for path in (BOOK, *filter(Path.exists, tools)):
            self.assertEqual(calls_openmp(path), bool(FOUND), path)

    @unittest.skipUnless(FOUND, "built without OpenMP")
    def test_the_generator_obeys_its_variables_and_the_option_wins(self):
        self.assertEqual(self.team(OMP_NUM_THREADS="3"), {3})
        self.assertEqual(self.team(OMP_NUM_THREADS="5", OMP_THREAD_LIMIT="4"), {4})
        self.assertEqual(self.team("--threads=5", OMP_NUM_THREADS="3", OMP_PROC_BIND="true"), {5})
