"""The release's Python programs and pickles, with today's package."""

import doctest
import json
import pickle
import subprocess
import sys
from pathlib import Path

import claimeven
import numpy as np
import pytest
from frozen import RELEASE, differences, load

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def takes_the_same_calls(old, new):
    old_order, new_order = ([p for p in each if p[1] in POSITIONAL] for each in (old, new))
    now = {name: default for name, _, default in new}
    return (
        [name for name, *_ in old_order] == [name for name, *_ in new_order[: len(old_order)]]
        and all(name in now and default in (None, now[name]) for name, _, default in old)
        and all(
            default is not None or kind.startswith("VAR_") or any(name == p[0] for p in old)
            for name, kind, default in new
        )
    )


def stands_in(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return all(
            any(takes_the_same_calls(before, now) for now in new["overloads"])
            for before in old["overloads"]
        )
    if isinstance(old, list) and isinstance(new, list):
        return set(old) <= set(new)
    return old == new


def test_names_and_parameters():
    script = Path(__file__).with_name("inventory.py")
    now = json.loads(subprocess.check_output([sys.executable, "-B", script]))
    broken = [
        f"{name}: {old} became {now.get(name)}"
        for name, old in load("python-names.json").items()
        if not stands_in(old, now.get(name))
    ]
    assert not broken, "\n".join(broken)


def test_the_examples_in_the_docs():
    results = doctest.testfile(str(RELEASE / "python-examples.txt"), module_relative=False)
    assert results.attempted > 0
    assert results.failed == 0


def plain(value):
    """As JSON. Reading each public attribute also shows that an old object has the new ones."""
    if isinstance(value, claimeven.Position):
        return str(value)
    if isinstance(value, np.ndarray):
        return plain(value.tolist())
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return json.loads(json.dumps(value), parse_constant=str)
    members = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    return {name: plain(member) for name, member in members.items() if not callable(member)}


@pytest.mark.parametrize("name", load("objects.json"))
def test_a_pickle(name):
    stored = pickle.loads((RELEASE / "objects.pickle").read_bytes())[name]
    loaded = pickle.loads(stored)
    assert type(loaded) is getattr(claimeven, name)
    assert list(differences(load("objects.json")[name], plain(loaded))) == []
    assert str(loaded)
    assert repr(loaded)
    if hasattr(loaded, "to_dict"):
        assert json.dumps(loaded.to_dict())
    if name == "Solver":
        assert loaded.solve("121212") == 18
    if name == "Position":
        assert {loaded: True}[claimeven.Position("4453")]
