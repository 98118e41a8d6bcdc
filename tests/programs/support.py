"""Runs the built programs. CLAIMEVEN_BUILD names their folder."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["CLAIMEVEN_BUILD"])
CLAIMEVEN = BUILD / "claimeven"
DATA = ROOT / "data"


def run(*command, stdin="", **options):
    return subprocess.run(
        [str(word) for word in command],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=600,
        **options,
    )


def claimeven(*arguments, stdin=""):
    return run(CLAIMEVEN, *arguments, stdin=stdin)


def first_lines(name, count):
    lines = (DATA / f"seeded-{name}.txt").read_text().splitlines(keepends=True)
    return "".join(lines[:count])
