"""Each route to the C and C++ library."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest
from outside import HEADER, ROOT, VERSION, package, run

GAME = """
#define CLAIMEVEN_IMPLEMENTATION
#include "claimeven.hpp"

#include <iostream>

int main() {
  claimeven::Solver solver;
  const auto position = claimeven::Position::from_moves("4453");
  std::cout << claimeven::version() << ' ' << solver.solve(position).value();
}
"""


@pytest.fixture(autouse=True)
def consumer(outside_the_checkout):
    shutil.copytree(ROOT / "examples", "consumer")
    shutil.copy(Path(__file__).with_name("CMakeLists.txt"), "consumer")


@pytest.fixture
def prefix(tmp_path):
    shutil.unpack_archive(package("native"), "archive")
    (folder,) = (tmp_path / "archive").iterdir()
    return folder


def check_programs(**variables):
    assert run("build/first_steps", **variables).startswith("score -2,")
    for program in ("build/c_static", "build/c_shared"):
        assert run(program, **variables).endswith("level 10 wins")


def test_the_command(prefix):
    assert run(prefix / "bin/claimeven", "solve", "--board=6x4", text="start") == "start -1"
    assert VERSION in run(prefix / "bin/claimeven", "--version")
    checkpoint = ROOT / "tests/fixtures/version-1.solve"
    assert run(prefix / "bin/claimeven", "verify", checkpoint).endswith("proved and checked")


@pytest.mark.parametrize("route", ["find_package", "FetchContent", "add_subdirectory"])
def test_cmake(route, prefix, checkout, tmp_path):
    source, book = checkout, "data/opening.book"
    options = []
    if route == "add_subdirectory":
        source = shutil.copytree(checkout, tmp_path / "build/_deps/claimeven-src")
        book = "data/small.book"
        options.append(f"-DCLAIMEVEN_BOOK={book}")
    options += [f"-DROUTE={route}", f"-DSOURCE={source}", f"-DCMAKE_PREFIX_PATH={prefix}"]
    run("cmake", "-S", "consumer", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
    run("cmake", "--build", "build")
    check_programs()
    assert run("build/without_exceptions") == "move 7: column 4 is full\nscore 18"
    assert (ROOT / book).read_bytes() in Path("build/first_steps").read_bytes()

    commands = json.loads(Path("build/compile_commands.json").read_text())
    own = [one["command"] for one in commands if Path(one["file"]).parent.name == "consumer"]
    assert len(own) == 4
    flags = [word for command in own for word in shlex.split(command) if "exceptions" not in word]
    assert not [flag for flag in flags if flag.startswith(("-W", "-O", "-f", "-m", "-D"))]


def test_pkg_config(prefix):
    def ask(*options):
        folder = str(prefix / "lib/pkgconfig")
        return shlex.split(run("pkg-config", *options, "claimeven", PKG_CONFIG_PATH=folder))

    assert ask("--modversion") == [VERSION]
    Path("build").mkdir()
    cc, cxx = os.environ.get("CC", "cc"), os.environ.get("CXX", "c++")
    shared, static = ask("--cflags", "--libs"), ask("--static", "--cflags", "--libs")
    run(cxx, "-std=c++20", "consumer/first_steps.cpp", *shared, "-o", "build/first_steps")
    run(cc, "consumer/game_loop.c", *shared, "-o", "build/c_shared")
    run(cc, "-static", "consumer/game_loop.c", *static, "-o", "build/c_static")
    check_programs(LD_LIBRARY_PATH=str(prefix / "lib"))


def test_the_single_header():
    shutil.copy(HEADER, ".")
    Path("game.cpp").write_text(GAME)
    run(os.environ.get("CXX", "c++"), "-std=c++20", "-O2", "-pthread", "game.cpp")
    assert run("./a.out") == f"{VERSION} -2"
