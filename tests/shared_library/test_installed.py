"""The libraries as `cmake --install` leaves them."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CLAIMEVEN_BUILD", ROOT / "build-test"))

CALLED_BY_INLINE_CODE = {"contract_broken", "geometry_of", "refuse_move"}
INTERNAL = re.compile(r"claimeven::(detail|c|Solver::State)::")

CONSUMER = """
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)
find_package(claimeven 0.1 REQUIRED)
add_executable(game "${SOURCE}")
target_link_libraries(game PRIVATE claimeven::shared)
"""


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def symbols(library, *flags):
    """Each as nm's letter for its kind, and its name."""
    text = output_of("nm", "--demangle", "--defined-only", *flags, library)
    return re.findall(r"^\w+ (\w) (.+)$", text, re.MULTILINE)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.prefix = cls.folder / "prefix"
        output_of("cmake", "--install", BUILD / "lib", "--prefix", cls.prefix)
        (shared,) = cls.prefix.rglob("libclaimeven.so")
        cls.exported = {name for _, name in symbols(shared, "--dynamic")}

    def test_the_c_names_are_those_of_the_header(self):
        header = (ROOT / "include" / "claimeven.h").read_text()
        declared = set(re.findall(r"\b(claimeven_\w+)\(", header))
        self.assertEqual({name for name in self.exported if "::" not in name}, declared)

    def test_every_public_function_is_exported(self):
        (static,) = self.prefix.rglob("libclaimeven.a")
        public = {
            name
            for kind, name in symbols(static)
            if kind == "T" and name.startswith("claimeven::") and not INTERNAL.match(name)
        }
        self.assertIn("claimeven::version()", public)
        self.assertEqual(public - self.exported, set(), "mark these with CLAIMEVEN_API")

    def test_nothing_else_is_exported(self):
        ours = re.compile(r"((typeinfo( name)?|vtable) for )?claimeven(_|::)")
        others = {
            name.split("(")[0].removeprefix("claimeven::detail::")
            for name in self.exported
            if INTERNAL.match(name) or not ours.match(name)
        }
        self.assertEqual(others, CALLED_BY_INLINE_CODE)

    def test_a_project_without_openmp_finds_and_links_the_shared_library(self):
        (self.folder / "CMakeLists.txt").write_text(CONSUMER)
        build = self.folder / "build"
        options = [
            f"-DCMAKE_PREFIX_PATH={self.prefix}",
            f"-DSOURCE={ROOT / 'examples' / 'game_loop.c'}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_OpenMP=ON",
        ]
        output_of("cmake", "-S", self.folder, "-B", build, *options)
        output_of("cmake", "--build", build)
        self.assertTrue(output_of(build / "game").endswith("level 10 wins\n"))
