"""The releases' Python programs and pickles, with today's package."""

import doctest
import json
import pickle
import runpy

import claimeven
import numpy as np
import pytest
from claimeven import agents
from frozen import HERE, RELEASES, differences, load

# The changelog's upgrade steps, as edits to a release's examples.
UPGRADES = {
    "0.1.0": {
        "print(claimeven.play_match(central, level=8, games=10))": (
            "print(str(claimeven.play_match(central, level=8, games=10)).splitlines()[0])"
        )
    },
    "0.2.0": {"match.rating < 200": "match.rating is None or match.rating < 200"},
}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_the_examples_in_the_docs(release):
    text = (release / "python-examples.txt").read_text(encoding="utf-8")
    for old, new in UPGRADES.get(release.name, {}).items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    examples = doctest.DocTestParser().get_doctest(text, {}, release.name, None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_training_example(capsys):
    runpy.run_path(str(HERE / "0.2.0" / "examples" / "train_policy.py"), run_name="__main__")
    assert "Against level 3" in capsys.readouterr().out


def unpickled(release, name):
    return pickle.loads(pickle.loads((release / "objects.pickle").read_bytes())[name])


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


@pytest.mark.parametrize(
    ("release", "name", "values"),
    [
        pytest.param(release, name, values, id=f"{release.name}-{name}")
        for release in RELEASES
        for name, values in load(release / "objects.json").items()
    ],
)
def test_a_pickle(release, name, values):
    loaded = unpickled(release, name)
    assert type(loaded) is getattr(claimeven, name)
    assert list(differences(values, plain(loaded))) == []
    assert str(loaded)
    assert repr(loaded)
    if hasattr(loaded, "to_dict"):
        assert json.dumps(loaded.to_dict())


def test_a_pickled_position_or_solver_is_fit_for_use():
    first, second = RELEASES[:2]
    assert unpickled(first, "Solver").solve("121212") == 18
    assert {unpickled(first, "Position")} == {claimeven.Position("4453")}
    wide = claimeven.Position("ejjfp", rules=claimeven.Rules(16, 7, 5))
    assert {unpickled(second, "Position")} == {wide}


@pytest.mark.parametrize("name", ["pettingzoo_agent", "kaggle_agent", "openspiel_bot"])
def test_a_pickled_agent_goes_on_where_it_was(name):
    """Each was stored after three moves."""
    start, method = claimeven.Position(), "__call__"
    if name == "openspiel_bot":
        start = pytest.importorskip("pyspiel").load_game("connect_four").new_initial_state()
        method = "step"
    stored, fresh = unpickled(HERE / "0.2.0", name), getattr(agents, name)(2, seed=7)
    moves = [getattr(fresh, method)(start) for _ in range(23)]
    assert [getattr(stored, method)(start) for _ in range(20)] == moves[3:] != moves[:20]
