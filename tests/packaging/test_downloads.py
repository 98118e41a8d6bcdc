"""cmake/download.cmake on a system without the libraries, against a mirror in a folder."""

import hashlib
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from outside import ROOT

SCRIPT = (ROOT / "cmake" / "download.cmake").read_text()
LIBRARIES = re.findall(
    r"\((\S+)\s+DEBIAN \S+\s+ARCHIVE (\S+)\s+SHA256 ([0-9a-f]{64})\s+INSIDE (\S+)\)", SCRIPT
)


@pytest.fixture
def repinned():
    """Fills the mirror with stand-ins, and gives the script with their hashes."""
    script = SCRIPT
    for header, archive, sha256, inside in LIBRARIES:
        folder = Path(sha256, "top", inside)
        folder.mkdir(parents=True)
        (folder / Path(header).name).write_text(archive)
        path = Path("mirror", archive)
        path.parent.mkdir(parents=True)
        shutil.move(shutil.make_archive(sha256, "gztar", sha256, "top"), path)
        script = script.replace(sha256, hashlib.sha256(path.read_bytes()).hexdigest())
    return script


def configure(script, download):
    """The words of its errors."""
    Path("CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.21)\nproject(bare NONE)\n{script}"
    )
    bare = ["-DCMAKE_FIND_ROOT_PATH=/absent", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"]
    mirror = ["-DCLAIMEVEN_APT=OFF", f"-DCLAIMEVEN_ARCHIVES={Path('mirror').resolve().as_uri()}"]
    command = ["cmake", "-S.", "-Bbuild", f"-DCLAIMEVEN_DOWNLOAD={download}", *bare, *mirror]
    return " ".join(subprocess.run(command, capture_output=True, text=True).stderr.split())


def test_each_library_has_a_hash_and_is_unpacked_if_it_matches(repinned):
    assert len(LIBRARIES) == len(re.findall(r"^claimeven_header_library\(", SCRIPT, re.M)) > 0
    assert configure(repinned, "ON") == ""
    for header, archive, _, _ in LIBRARIES:
        assert Path("build/downloads/usr/include", header).read_text() == archive


def test_an_archive_with_another_hash_is_not_unpacked(repinned):
    assert "has the wrong hash" in configure(SCRIPT, "ON")
    assert not list(Path("build").rglob("*.h*"))


def test_nothing_is_downloaded_unasked(repinned):
    assert "is missing. Install it" in configure(repinned, "OFF")
    assert not Path("build/downloads").exists()
