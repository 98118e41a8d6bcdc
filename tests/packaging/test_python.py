"""Each route to the Python package, in an environment of its own."""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from outside import VERSION, package, run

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


def build_and_install(source, checkout):
    """With the build requirements alone, and no leave to download anything."""
    settings = (checkout / "pyproject.toml").read_text()
    run(*PIP, *json.loads(re.search(r"^requires = (.+)", settings, re.M)[1]))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
    options = ("build-dir=build-wheel", "cmake.define.CLAIMEVEN_DOWNLOAD=OFF", "build.verbose=true")
    log = run(*PIP, "-v", *offline, *(f"--config-settings={one}" for one in options), source)
    assert not re.search("is deprecated|WARNING|CMake (Deprecation )?Warning", log)
    return log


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
        assert re.search(r"-isystem \S+/vendor", build_and_install(package("sdist"), checkout))
    else:
        build_and_install(f"git+{checkout.as_uri()}", checkout)
    run(*PIP, "numpy", "tqdm")
    assert run(PYTHON, "-c", SOLVE) == f"{VERSION} -2 -1 0 1 0 -1 -2\n-1"
    assert run("env/bin/claimeven", "solve", text="start") == "start 1"
    assert VERSION in run("env/bin/claimeven", "--version")
    assert "merge" in run("env/bin/claimeven-book", "--help")
    assert "omp.so" not in run("ldd", *Path("env").glob("lib/*/site-packages/claimeven/_core*.so"))

    run(*PIP, "claimeven[server]")
    assert answer_of_the_server() == {"pos": "4453", "score": [-5, -5, -2, -3, -4, -2, -2]}


def test_a_book_after_an_install_into_a_folder():
    # pip leaves a folder's `bin` as it is, so the commands are not even there.
    Path("folder/bin").mkdir(parents=True)
    run(*PIP, "--target=folder", f"{package('wheel')}[dask]")
    assert run(PYTHON, "-c", BUILD_BOOK, PYTHONPATH="folder").endswith("7")
