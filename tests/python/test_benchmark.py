import hashlib
import itertools
import re
import runpy
from collections import Counter

import claimeven
import pytest
from claimeven import Rules, _benchmark


def win_block_or_centre(position):
    """In a quiet position there is no win and no block."""
    return min(position.legal_moves, key=lambda column: abs(column - 3))


@pytest.fixture(scope="module")
def report():
    return claimeven.grade(win_block_or_centre)


def check_the_choice_matters(positions):
    assert len({min(one.key, one.mirrored().key) for one in positions}) == len(positions)
    truth = claimeven.analyze_many(positions)
    for position, keeping in zip(positions, truth.result_keeping_moves, strict=True):
        safe = [one for one in position.legal_moves if not position.play(one).winning_moves]
        assert not position.winning_moves
        assert len(safe) > 1
        assert not keeping[safe].all()
    return Counter(truth.value().tolist())


def test_a_version_never_changes():
    keys = " ".join(str(position.key) for position in claimeven.benchmark_positions(1))
    assert hashlib.sha256(keys.encode()).hexdigest()[:16] == "837f6edecfe81619"
    claimeven.benchmark_positions().clear()
    assert len(claimeven.benchmark_positions()) == 3000
    with pytest.raises(claimeven.Error, match="has version 1 of the benchmark, and not 2"):
        claimeven.benchmark_positions(2)


def test_it_is_balanced_and_the_choice_matters(report):
    outcomes = check_the_choice_matters(claimeven.benchmark_positions())
    assert outcomes.keys() == {0, 1}
    assert 1450 <= outcomes[0] <= 1550
    for grade in (*report.phases.values(), *report.depths.values()):
        assert 950 <= grade.critical_result_keeping.total <= 1050


def test_it_is_the_default_and_tells_players_apart(report):
    assert report.benchmark == 1
    assert report.overall.result_keeping.rate < 0.7
    rates = [other.overall.result_keeping.rate for other in report.baselines.values()]
    assert all(lower < higher for lower, higher in itertools.pairwise(rates))
    assert (len(rates), rates[-1]) == (11, 1)


def test_a_level_misses_nothing_that_it_can_see(report):
    assert report.baselines["level 8"].depths["shallow"].result_keeping.rate == 1
    assert report.baselines["level 9"].depths["medium"].result_keeping.rate == 1


def test_the_documented_rates(root, report):
    page = (root / "docs" / "agents.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"(?m)^\| ([^|]+) \| ([\d.]+% \|.*) \|$", page))
    players = {"win, block, else the centre": report, **report.baselines}
    assert documented == {
        name: " | ".join(
            f"{grade.result_keeping.rate:.1%}" for grade in (one.overall, *one.depths.values())
        )
        for name, one in players.items()
    }


def test_a_part_of_it_has_the_baselines_but_no_version():
    report = claimeven.grade(win_block_or_centre, claimeven.benchmark_positions()[:30])
    assert (len(report.baselines), report.benchmark) == (11, None)


def test_the_recipe_on_another_board():
    positions = _benchmark.make_benchmark(Rules(6, 4), 120)
    assert positions == _benchmark.make_benchmark(Rules(6, 4), 120, claimeven.Solver(threads=1))
    assert len(positions) == 120
    assert min(check_the_choice_matters(positions).values()) > 45
    assert {one.rules for one in claimeven.benchmark_positions(rules=Rules(4, 4))} == {Rules(4, 4)}


def test_the_recipe_passes_over_what_is_out_of_reach():
    positions = _benchmark.make_benchmark(Rules(9, 7), 20, limits=(None, 30_000))
    assert len(positions) == 20
    check_the_choice_matters(positions)


def test_the_example_learns_and_its_held_out_score_is_a_fair_guide(root, report, capsys):
    runpy.run_path(str(root / "examples" / "train_policy.py"), run_name="__main__")
    printed = capsys.readouterr().out
    held_out, score = (
        float(re.search(rf"{title}: ([\d.]+)%", printed)[1]) for title in ("Held out", "Score")
    )
    assert abs(held_out - score) <= 10
    assert score / 100 > report.baselines["level 2"].score.rate + 0.05
    assert "version 1 of the benchmark" in printed
    assert "Forfeits: 0 by the agent" in printed
    assert re.search(r"Rating: -?\d+ \(-?\d+ to -?\d+\)", printed)
