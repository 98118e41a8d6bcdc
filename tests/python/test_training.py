import pickle
import random

import claimeven
import numpy as np
import pytest
from claimeven import Position, Rules
from test_samples import is_quiet, with_mirrors


def children(positions):
    return {one.play(column) for one in positions for column in one.legal_moves}


def check_nothing_leaks(train, test):
    seen, unseen = with_mirrors(train.positions), set(test.positions)
    assert unseen.isdisjoint(seen | children(seen))
    assert seen.isdisjoint(children(unseen))
    assert with_mirrors(claimeven.benchmark_positions()).isdisjoint(seen | unseen)


def test_the_default_sample_is_quiet_and_varied():
    train, test = claimeven.training_set(1000)
    assert (len(train), len(test)) == (900, 100)
    check_nothing_leaks(train, test)
    for side in (train, test):
        assert all(map(is_quiet, side.positions))
        assert {position.ply // 14 for position in side.positions} == {0, 1, 2}
        assert set(side.value) == {1, 0, -1}


@pytest.mark.parametrize("mirrors", [None, True, False])
def test_a_crowded_sample_leaks_nothing(mirrors):
    train, test = claimeven.training_set(1500, range(3, 7), mirrors=mirrors, test_share=0.2)
    assert (len(train), len(test), len({*train.positions, *test.positions})) == (1200, 300, 1500)
    check_nothing_leaks(train, test)


def test_a_sample_of_random_games():
    train, test = claimeven.training_set(300, range(16, 36), quiet=False, levels=None)
    assert sum(bool(position.winning_moves) for position in train.positions) > 100
    check_nothing_leaks(train, test)


@pytest.mark.parametrize("policy", ["best", "result_keeping"])
@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4, 3)], ids=repr)
def test_a_training_set_has_the_exact_labels(rules, policy):
    ply = range(16, 36) if rules == Rules() else range(8)
    data = claimeven.training_set(60, ply, layout="pgx", policy=policy, mirrors=True, rules=rules)
    for side in data:
        for row, position in enumerate(side.positions):
            analysis = claimeven.analyze(position)
            good = getattr(analysis, f"{policy}_moves")
            assert Position.from_array(side.boards[row], "pgx", rules=rules) == position
            assert side.policy[row].nonzero()[0].tolist() == good
            assert side.legal_moves[row].nonzero()[0].tolist() == position.legal_moves
            assert side.value[row] == analysis.outcome
        np.testing.assert_allclose(side.policy.sum(axis=1), 1, rtol=1e-6)


def test_positions_of_your_own_that_are_left_out_are_counted():
    one, other = claimeven.benchmark_positions()[:2]
    games = ["1122", "7766", "1122", "1212121", "44", one, other.mirrored()]
    for mirrors, size, repeats in ((None, 3, 1), (True, 3, 1), (False, 2, 2)):
        data = claimeven.training_set(games, mirrors=mirrors, test_share=0)
        assert (len(data.train), data.test.boards.shape) == (size, (0, 6, 7))
        counts = {cause: count for cause, count in data.left_out.items() if count}
        assert counts == {"game_over": 1, "benchmark": 2, "repeat": repeats}
        assert pickle.loads(pickle.dumps(data)).left_out == data.left_out


@pytest.fixture(scope="module")
def logged():
    """The number of its game for each late position, as moves."""
    games = claimeven.play_match(5, 5, 80).games
    return {
        game.moves[:ply]: number
        for number, game in enumerate(games)
        for ply in range(16, len(game.moves))
    }


@pytest.mark.parametrize("form", ["text", "shuffled text", "boards", "shuffled boards", "ids"])
def test_positions_of_your_own_are_split_by_game(logged, form):
    # With every other ply, no two positions are one move apart.
    moves = [one for one in logged if len(one) % 2 == 0 or form == "shuffled boards"]
    if form not in ("text", "boards"):
        random.Random(1).shuffle(moves)
    given = moves if "text" in form else claimeven.to_arrays(moves, "relative")
    ids = np.array([logged[one] for one in moves]) if form == "ids" else None
    data = claimeven.training_set(given, test_share=0.25, game_ids=ids)
    check_nothing_leaks(*data)
    game_of = {Position(one): number for one, number in logged.items()}
    trained, tested = ({game_of[position] for position in side.positions} for side in data)
    assert trained.isdisjoint(tested)
    assert 0.2 < len(data.test) / len(moves) < 0.3
    assert sum(map(len, data)) + sum(data.left_out.values()) == len(moves)


def test_games_that_share_their_openings_leak_nothing():
    games = claimeven.play_match(3, 3, 60, openings=False).games
    moves = [game.moves[:ply] for game in games for ply in range(min(len(game.moves), 10))]
    data = claimeven.training_set(moves, test_share=0.3)
    check_nothing_leaks(*data)
    assert data.left_out["near_other_side"] > 0
    assert len(data.train) > 2 * len(data.test) > 100
    assert sum(map(len, data)) + sum(data.left_out.values()) == len(moves)


def test_a_single_game_is_for_training(logged):
    first = min(logged.values())
    train, test = claimeven.training_set(one for one, number in logged.items() if number == first)
    assert len(train) > len(test) == 0


@pytest.mark.parametrize("limit", [{"nodes": 20_000}, {"time_limit": 0.2}], ids=str)
def test_a_position_that_meets_its_limit_gets_no_label(limit):
    rules = Rules(9, 7)
    late = claimeven.sample_positions(5, 52, rules=rules)
    data = claimeven.training_set(["19", *late], test_share=0, rules=rules, **limit)
    assert data.unfinished == [Position("19", rules=rules)]
    assert data.left_out["unfinished"] == 1
    assert set(data.train.positions) == set(late)
    truth = claimeven.analyze_many(data.train.positions)
    np.testing.assert_array_equal(data.train.policy, truth.policy())


@pytest.mark.parametrize("balance", [False, True])
def test_a_sample_of_a_large_board(balance):
    data = claimeven.training_set(30, rules=Rules(9, 7), nodes=3000, balance=balance)
    assert sum(map(len, data)) + len(data.unfinished) == 30
    assert data.train.positions
    np.testing.assert_array_equal(
        data.train.value, claimeven.solve_many(data.train.positions, weak=True)
    )


@pytest.mark.parametrize(
    ("positions", "options", "words"),
    [
        (["44"], {"quiet": True}, "are for a sample"),
        (["44"], {"game_ids": [1, 2]}, "2 game_ids for 1 positions"),
        (10, {"game_ids": [1]}, "for positions of your own"),
        (10, {"test_share": 20}, "test_share must be 0 to 1"),
        (10, {"time_limit": -1}, "time_limit"),
        (10, {"ply": 1}, "ask for fewer, or for more plies"),
    ],
)
def test_bad_options(positions, options, words):
    with pytest.raises(claimeven.Error, match=words):
        claimeven.training_set(positions, **options)
