"""The packages in dist/, and a way to run what a user would."""

import os
import platform
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.search(r"project\(claimeven VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]

_NAMES = {
    "sdist": ".tar.gz",
    "wheel": "-*-manylinux*.whl",
    "native": f"-linux-{platform.machine()}.tar.gz",
    "javascript": ".tgz",
    "page": "-page.zip",
}
ARCHIVES = list(_NAMES)
HEADER = ROOT / "dist" / "claimeven.hpp"


def package(kind):
    (path,) = (ROOT / "dist").glob(f"claimeven-{VERSION}{_NAMES[kind]}")
    return path


def run(*words, text="", **variables):
    """What it prints, to either stream. It must succeed."""
    done = subprocess.run(
        list(map(str, words)),
        input=text,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | variables,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout.strip()
