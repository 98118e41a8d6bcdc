"""The libraries as `cmake --install` leaves them."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CLAIMEVEN_BUILD", ROOT / "build-test"))

CALLED_BY_INLINE_CODE = {
    "contract_broken",
    "geometry_of",
    "refuse_column_of_set",
    "refuse_longer_list",
    "refuse_move",
}
RELEASE = re.findall(r"claimeven VERSION (\d+\.\d+)", (ROOT / "CMakeLists.txt").read_text())[0]
TAG = f"[abi:v{RELEASE.replace('.', '_')}]"
CXX_VERSION = f"CLAIMEVEN_CXX_{RELEASE}"
INTERNAL = re.compile(r"claimeven::(detail|io|c|Solver::State)::")

CONSUMER = """
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)
find_package(claimeven 0.1 REQUIRED)
add_executable(game "${SOURCE}")
target_link_libraries(game PRIVATE claimeven::shared)
"""


# A program, and enough of a library of another release to link it with.
OTHER_RELEASE = """
namespace claimeven { const char* version(); }
#ifdef LIBRARY
const char* claimeven::version() { return "0.0"; }
#else
int main() { return claimeven::version() == nullptr; }
#endif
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
        (cls.shared,) = cls.prefix.rglob("libclaimeven.so")
        cls.versioned = {name for kind, name in symbols(cls.shared, "--dynamic") if kind != "A"}
        cls.exported = {name.split("@")[0] for name in cls.versioned}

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
        self.assertIn(f"claimeven::version{TAG}()", public)
        self.assertEqual(public - self.exported, set(), "mark these with CLAIMEVEN_API")

    def test_nothing_else_is_exported(self):
        # The name of a template starts with its return type.
        ours = re.compile(
            r"((typeinfo( name)?|vtable) for )?claimeven(_|::)|.* claimeven::Solver::"
        )
        others = {
            name.split("[")[0].removeprefix("claimeven::detail::")
            for name in self.exported
            if INTERNAL.match(name) or not ours.match(name)
        }
        self.assertEqual(others, CALLED_BY_INLINE_CODE)

    def test_each_cxx_name_bears_the_release_and_no_c_name_does(self):
        for name in self.versioned:
            is_cxx = "::" in name
            self.assertEqual(TAG in name, is_cxx, name)
            self.assertEqual(name.endswith("@@" + CXX_VERSION), is_cxx, name)

    def test_the_loader_stops_a_cxx_program_of_another_release(self):
        source, script, program = (self.folder / name for name in ("old.cpp", "old.map", "old"))
        library = self.folder / "libclaimeven.so.0"
        source.write_text(OTHER_RELEASE)
        script.write_text("CLAIMEVEN_CXX_9.9 { global: *; };")
        for flags, words in [
            ([], "undefined symbol"),
            ([f"-Wl,--version-script={script}"], "CLAIMEVEN_CXX_9.9' not found"),
        ]:
            flags += ["-DLIBRARY", "-shared", "-fPIC", f"-Wl,-soname,{library.name}"]
            output_of("c++", *flags, source, "-o", library)
            output_of("c++", source, library, "-o", program)
            output_of("env", f"LD_LIBRARY_PATH={self.folder}", program)
            with self.assertRaisesRegex(AssertionError, words):
                output_of("env", f"LD_LIBRARY_PATH={self.shared.parent}", program)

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
