"""Texts that people have saved, and what `claimeven solve` makes of each."""

import os
import subprocess
from pathlib import Path

from claimeven import Position

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CLAIMEVEN_BUILD") or ROOT / "build") / "claimeven"
TYPED = [
    *["4453", "4 4 5 3", "4,4,5,3", "4-4-5-3", "44 53", "4453 2", "4,,5,3", "3302", "start"],
    *["ddec", "D1 D2 E1 C1", "1. d1 d2\n2. e1 c1", "1. 44\n2. 53", "4453 1-0", '="4453"'],
    *["[4, 4, 5, 3]", "[4, 4, 7, 3]", "[\n 4,\n 7\n]", '["4", "7"]', "[]", "NaN", "4.453E+03"],
    *["https://example.org/?pos=4453", "7/7/7/7/3o3/2oxx2 x", "7/7/7/7/3y3/2yrr2"],
]


def saved_texts():
    """Each sample whole, and its first paragraphs and lines."""
    texts = set(TYPED)
    for path in (ROOT / "tests/input").glob("*/*"):
        if path.name != "expected.tsv":
            text = path.read_text(encoding="utf-8")
            texts |= {text, *text.split("\n\n")[:3], *text.splitlines()[:3]}
    return sorted(text for text in texts if text.strip() and len(text) < 1500)


def check_against_solve(read):
    """`read` gives a front end's Position for a text, or None where it refuses."""
    agreed = 0
    for text in saved_texts():
        position = read(text)
        if position is None:
            continue
        command = [PROGRAM, "solve", "--weak", "--threads=1", "--memory=4"]
        done = subprocess.run(command, input=text.encode(), capture_output=True)
        found = [Position(line.split()[0].decode()) for line in done.stdout.splitlines()]
        if found:
            assert found == [position], text
            agreed += 1
        else:
            # In a file, two numbers may be a row, and one beside a board may be a game.
            assert b"--form" in done.stderr, text
    assert agreed > 40
