"""Each route to the Python package, in an environment of its own."""

import json
import os
import re
import shlex
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import tomli
from outside import ROOT, VERSION, package, run

SETTINGS = tomli.loads((ROOT / "pyproject.toml").read_text())
PYTHON = Path("env/bin/python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--no-compile")

SOLVE = """
import claimeven
print(claimeven.__version__, *claimeven.analyze("").scores)
print(claimeven.solve("", rules=claimeven.Rules(6, 4)))
"""

BUILD_BOOK = """
import claimeven, distributed
from claimeven.distributed import build_book
local = {"protocol": "tcp", "host": "127.0.0.1", "dashboard_address": None}
with distributed.Client(processes=False, n_workers=1, set_as_default=False, **local) as client:
    build_book("small.book", 13, root="226744515337", shards=2, memory_mib=16, client=client)
print(claimeven.Solver(book="small.book").search("226744515337", nodes=0).score.exact)
"""


@pytest.fixture(autouse=True)
def environment(outside_the_checkout, tmp_path, monkeypatch):
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    run(sys.executable, "-m", "venv", "env")


def build_and_install(source, definition="CLAIMEVEN_DOWNLOAD=OFF"):
    """With the build requirements alone, and by default no leave to download anything."""
    run(*PIP, *SETTINGS["build-system"]["requires"])
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
    options = ("build-dir=build-wheel", f"cmake.define.{definition}", "build.verbose=true")
    log = run(*PIP, "-v", *offline, *(f"--config-settings={one}" for one in options), source)
    assert not re.search("is deprecated|WARNING|CMake (Deprecation )?Warning", log)
    return log


def check_commands(folder):
    assert run(f"{folder}/claimeven", "solve", "--stats", text="start").startswith("start 1 0 ")
    assert VERSION in run(f"{folder}/claimeven", "--version")
    assert "merge" in run(f"{folder}/claimeven-book", "--help")
    assert run(f"{folder}/claimeven-check", ROOT / "tests/fixtures/version-1.proof").endswith("0 0")
    assert "checked" in run(
        f"{folder}/claimeven", "verify", ROOT / "tests/fixtures/version-1.solve"
    )


def answer_of_the_server():
    command = ["env/bin/claimeven-server", "--host=127.0.0.1", "--port=0", "--data=data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{url}/solve?pos=4453", timeout=120) as answer:
                return json.load(answer)
        finally:
            server.terminate()


@pytest.mark.parametrize("route", ["wheel", "sdist", "git"])
def test_it_solves_on_two_boards_and_serves(route, checkout):
    if route == "wheel":
        run(*PIP, package("wheel"))
    elif route == "sdist":
        assert re.search(r"-isystem \S+/vendor", build_and_install(package("sdist")))
    else:
        # As on a machine that has none of the header-only libraries.
        log = build_and_install(f"git+{checkout.as_uri()}", "CMAKE_IGNORE_PATH=/usr/include")
        assert re.search(r"-isystem \S+/downloads/usr/include", log)
    run(*PIP, "numpy", "tqdm")
    assert run(PYTHON, "-c", SOLVE) == f"{VERSION} -2 -1 0 1 0 -1 -2\n-1"
    check_commands("env/bin")
    (module,) = Path("env").glob("lib/*/site-packages/claimeven/_core*.so")
    assert "omp.so" not in run("ldd", module)
    assert b"GOMP_parallel" not in module.read_bytes()

    run(*PIP, "claimeven[server]")
    assert answer_of_the_server() == {"pos": "4453", "score": [-5, -5, -2, -3, -4, -2, -2]}


@pytest.mark.parametrize("option", ["--user", "--prefix=a place", "--target=a place"])
def test_the_commands_find_the_package_wherever_pip_puts_it(option, tmp_path):
    # pip refuses --user in an environment that hides the user's packages.
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "env")
    alone = ("--no-deps", "--ignore-installed")
    run(*PIP, *alone, option, package("wheel"), PYTHONUSERBASE=str(tmp_path / "a place"))
    check_commands("a place/bin")

    # As pipx and uv offer them.
    Path("links").mkdir()
    for command in (tmp_path / "a place/bin").iterdir():
        Path("links", command.name).symlink_to(command)
    check_commands("links")


def test_the_workflow_passes_in_a_bare_environment_on_the_oldest_python(monkeypatch):
    run(os.environ["CLAIMEVEN_OLDEST_PYTHON"], "-m", "venv", "--clear", "env")
    oldest = SETTINGS["project"]["requires-python"].removeprefix(">=")
    assert run(PYTHON, "--version").startswith(f"Python {oldest}.")
    build_and_install(package("sdist"))
    run(PYTHON, "-m", "pip", "uninstall", "--yes", *SETTINGS["build-system"]["requires"])

    workflow = SETTINGS["tool"]["cibuildwheel"]
    run(*PIP, "claimeven", *workflow["test-requires"])
    monkeypatch.setenv("PATH", str(Path("env/bin").resolve()), prepend=os.pathsep)
    for command in workflow["test-command"]:
        run("sh", "-c", command.replace("{project}", shlex.quote(str(ROOT))))


def test_a_book_after_an_install_into_a_folder():
    # pip leaves a folder's `bin` as it is, so the commands are not even there.
    Path("folder/bin").mkdir(parents=True)
    run(*PIP, "--target=folder", f"{package('wheel')}[dask]")
    assert run(PYTHON, "-c", BUILD_BOOK, PYTHONPATH="folder").endswith("7")
