"""What each package carries."""

import hashlib
import re
import shutil
import sys
from pathlib import Path

import pytest
from outside import ARCHIVES, HEADER, ROOT, package, run


def unpacked(kind):
    form = "zip" if kind == "wheel" else None
    shutil.unpack_archive(package(kind), kind, form)
    return Path(kind)


def test_each_package_has_the_one_version_and_its_checksum():
    sums = (ROOT / "dist" / "SHA256SUMS").read_text().splitlines()
    assert sorted(sums) == sorted(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}"
        for path in (*map(package, ARCHIVES), HEADER)
    )


@pytest.mark.parametrize("kind", ARCHIVES)
def test_each_package_carries_the_licences(kind):
    folder = unpacked(kind)
    for name in ("LICENSE", "NOTICES"):
        assert (ROOT / name).read_bytes() in [path.read_bytes() for path in folder.rglob(name)]


def test_the_single_header_carries_the_licence():
    def words(path):
        return " ".join(re.findall(r"[A-Za-z]+", path.read_text()))

    assert words(ROOT / "LICENSE") in words(HEADER)


def test_the_notices_name_all_that_is_compiled_in():
    archives = re.findall(r"ARCHIVE [\w-]+/([\w-]+)/", (ROOT / "cmake/download.cmake").read_text())
    assert len(archives) == len(list(unpacked("sdist").glob("*/vendor/*"))) > 0
    headings = " ".join(re.findall(r"(.+)\n---+\n", (ROOT / "NOTICES").read_text())).lower()
    for name in (*archives, "pybind11", "Emscripten", "musl"):
        assert name.lower() in headings


def test_the_wheel_is_manylinux_small_and_needs_no_other_library():
    wheel = package("wheel")
    report = " ".join(run(sys.executable, "-m", "auditwheel", "show", wheel).split())
    tag = re.search(r'consistent with the following platform tag: "(manylinux\w+)"', report)[1]
    assert tag in wheel.name
    assert not list(unpacked("wheel").glob("*.libs/*"))
    assert wheel.stat().st_size <= 11_000_000


def test_the_wheel_holds_the_book_and_the_weights_once():
    contents = [path.read_bytes() for path in unpacked("wheel").rglob("*") if path.is_file()]
    for path in (
        ROOT / "data/opening.book",
        *ROOT.glob("data/*.bin"),
        *ROOT.glob("data/*.strategies"),
    ):
        data = path.read_bytes()
        assert sum(content.count(data) for content in contents) == 1, path.name
