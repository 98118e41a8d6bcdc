import os
import signal
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session", autouse=True)
def ctrl_c():
    """A shell's background jobs ignore Ctrl-C, and the tests that wait for it would never end."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def cases():
    """Moves and scores from the project's own sets."""
    names = ("end-easy", "middle-easy", "begin-easy", "middle-medium")
    lines = [
        line
        for name in names
        for line in (ROOT / "data" / f"seeded-{name}.txt").read_text().splitlines()[:100]
    ]
    return [line.split()[0] for line in lines], [int(line.split()[1]) for line in lines]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def standard_sets():
    if not os.environ.get("CLAIMEVEN_STANDARD_SETS"):
        pytest.skip("set CLAIMEVEN_STANDARD_SETS to the public sets' folder")
    return Path(os.environ["CLAIMEVEN_STANDARD_SETS"])
