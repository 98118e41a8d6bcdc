import itertools
from collections import Counter

import claimeven
import pytest
from claimeven import Outcome, Position, Rules


def is_quiet(position):
    """The threats are found on the array, by giving the other side each playable cell."""
    rules, grid = position.rules, position.to_array()[::-1]

    def run(column, row, right, up, player):
        cells = ((column + step * right, row + step * up) for step in itertools.count(1))
        return sum(
            1
            for _ in itertools.takewhile(
                lambda cell: (
                    0 <= cell[0] < rules.columns
                    and 0 <= cell[1] < rules.rows
                    and grid[cell[1], cell[0]] == player
                ),
                cells,
            )
        )

    return not position.is_over and all(
        1 + run(*cell, right, up, player) + run(*cell, -right, -up, player) < rules.connect
        for cell in ((column, position.height(column)) for column in position.legal_moves)
        for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        for player in (1, 2)
    )


def with_mirrors(positions):
    return {*positions, *(position.mirrored() for position in positions)}


def test_samples_are_seeded_distinct_and_as_asked():
    sample = claimeven.sample_positions(60, 9, outcome="draw", seed=3)
    assert sample == claimeven.sample_positions(60, 9, outcome=Outcome.DRAW, seed=3)
    assert sample != claimeven.sample_positions(60, 9, outcome="draw", seed=4)
    assert len(set(sample)) == 60
    assert {(position.ply, claimeven.solve(position)) for position in sample} == {(9, 0)}
    assert len(claimeven.sample_positions(49, 2)) == 49
    with pytest.raises(claimeven.Error, match="only 7"):
        claimeven.sample_positions(8, 1)


def test_a_seed_gives_the_sample_of_the_first_release():
    assert (
        sum(position.key for position in claimeven.sample_positions(5000, seed=7))
        == 42055201916710842175
    )
    draws = claimeven.sample_positions(40, range(20, 30), outcome="draw", seed=1)
    assert (draws[0].key, draws[-1].key) == (6500407283680781, 1133008447104309)


@pytest.mark.parametrize("levels", [None, [2, 4]])
@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4), Rules(10, 7, 5), Rules(8, 8, 3)], ids=repr)
def test_quiet_samples_on_any_board(rules, levels):
    sample = claimeven.sample_positions(80, rules=rules, quiet=True, levels=levels)
    assert sample == claimeven.sample_positions(80, rules=rules, quiet=True, levels=levels)
    assert len(set(sample)) == 80
    assert all(position.rules == rules and is_quiet(position) for position in sample)
    assert not all(map(is_quiet, claimeven.sample_positions(80, rules=rules, levels=levels)))


def test_the_default_plies_follow_the_board():
    plies = {position.ply for position in claimeven.sample_positions(300, rules=Rules(10, 7, 5))}
    assert max(plies) > 50


def test_games_between_levels_have_fewer_wins_at_once():
    def wins_at_once(levels):
        sample = claimeven.sample_positions(300, range(10, 30), levels=levels)
        assert {position.ply for position in sample} <= set(range(10, 30))
        return sum(bool(position.winning_moves) for position in sample)

    assert wins_at_once(5) < 40 < 100 < wins_at_once(None)


def test_balance():
    sample = claimeven.sample_positions(152, range(16, 40), balance=True)
    outcomes = claimeven.solve_many(sample, weak=True).tolist()
    assert Counter(outcomes) == {1: 51, 0: 51, -1: 50}
    assert set(outcomes[-20:]) == {1, 0, -1}


def test_mirror_images():
    assert len(with_mirrors(claimeven.sample_positions(25, 2, mirrors=False))) == 49
    both = claimeven.sample_positions(100, 11, mirrors=True)
    assert len(both) == 100
    assert with_mirrors(both) == set(both)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"balance": True, "outcome": "win"}, "outcome or balance"),
        ({"levels": 11}, "levels must be 1 to 10"),
        ({"levels": []}, "levels must name"),
        ({"ply": 20, "rules": Rules(5, 4)}, "ply must be 0 to 19"),
        ({"ply": 1, "levels": 1}, "between these levels give only 7"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(claimeven.Error, match=words):
        claimeven.sample_positions(10, **options)


def test_all_positions():
    assert sum(1 for _ in claimeven.all_positions(8)) == 184_275
    assert sum(1 for _ in claimeven.all_positions(7, finished=False)) == 54_859 - 728
    assert list(claimeven.all_positions(0)) == [Position()]
    assert len(list(claimeven.all_positions(2, mirrors=False))) == 25
    assert next(claimeven.all_positions(30)).ply == 30
    small = (claimeven.all_positions(ply, rules=Rules(4, 4)) for ply in range(17))
    assert sum(1 for _ in itertools.chain(*small)) == 161_029
    for_the_first_player = -claimeven.solve_many(claimeven.all_positions(5), weak=True)
    assert Counter(for_the_first_player.tolist()) == {1: 1080, 0: 697, -1: 2486}
    with pytest.raises(claimeven.Error, match="ply must be 0 to 42, not 43"):
        claimeven.all_positions(43)
