"""The ready opponents and choose_moves, without other people's environments."""

import _thread
import pickle
import threading

import claimeven
import numpy as np
import pytest
from claimeven import ErrorCode, Position, Rules, agents


@pytest.mark.parametrize("level", [1, 4, 7, 10])
@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4), Rules(10, 4, 3)], ids=repr)
def test_choose_moves_equals_choose_move(rules, level):
    positions = claimeven.sample_positions(40, rules=rules, seed=level)
    boards = claimeven.to_arrays(positions, "pettingzoo")
    columns = claimeven.choose_moves(boards, level=level, seed=5, layout="pettingzoo", rules=rules)
    assert columns.dtype == np.int64
    assert columns.tolist() == [
        claimeven.choose_move(one, level, seed=5).column for one in positions
    ]


def test_choose_moves_takes_a_seed_for_each():
    columns = claimeven.choose_moves(["44"] * 30, 2, seed=np.arange(30)).tolist()
    assert columns == [claimeven.choose_move("44", 2, seed=seed).column for seed in range(30)]
    assert len(set(columns)) > 1
    with pytest.raises(claimeven.Error, match="2 seeds for 1 positions"):
        claimeven.choose_moves(["44"], seed=[1, 2])


def test_choose_moves_with_bad_rows():
    games = ["121212", "1212121", "4444444"]
    assert claimeven.choose_moves(games, on_error="mark").tolist() == [0, -1, -1]
    heard = {}
    claimeven.choose_moves(games, on_error=lambda row, error: heard.update({row: error.code}))
    assert heard == {1: ErrorCode.GAME_OVER, 2: ErrorCode.COLUMN_FULL}
    with pytest.raises(claimeven.IllegalMoveError, match="index 1: the game is over"):
        claimeven.choose_moves(games[:2])
    assert claimeven.choose_moves([]).shape == (0,)


def test_choose_moves_ends_at_a_limit_or_ctrl_c():
    empty = [Position(rules=Rules(10, 10))] * 4
    assert set(claimeven.choose_moves(empty, time_limit=0.01)) <= set(range(10))
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        claimeven.choose_moves(empty, time_limit=3600)


@pytest.mark.parametrize(
    ("make", "observation"),
    [
        (agents.pettingzoo_agent, Position("44").to_array("pettingzoo")),
        (agents.kaggle_agent, {"board": Position("44").to_array("kaggle").tolist()}),
    ],
)
def test_a_pickled_agent_goes_on_where_it_was(make, observation):
    agent = make(2, seed=3)
    earlier = [agent(observation) for _ in range(20)]
    copy = pickle.loads(pickle.dumps(agent))
    later = [agent(observation) for _ in range(20)]
    assert [copy(observation) for _ in range(20)] == later != earlier
    seeds = range(3 << 32, (3 << 32) + 20)
    assert earlier == [claimeven.choose_move("44", 2, seed=seed).column for seed in seeds]


@pytest.mark.parametrize("make", [getattr(agents, name) for name in agents.__all__])
@pytest.mark.parametrize(
    "options",
    [
        {"level": 0},
        {"level": "5"},
        {"seed": -1},
        {"time_limit": -1},
        {"time_limit": float("nan")},
        {"time_limit": "1"},
        {"solver": None},
    ],
    ids=str,
)
def test_bad_options_fail_when_an_agent_is_made(make, options):
    with pytest.raises((claimeven.Error, TypeError), match=next(iter(options))):
        make(**options)


def test_the_kaggle_agent_reads_its_configuration():
    board = Position("1919183", rules=Rules(9, 6)).to_array("kaggle").tolist()
    agent = agents.kaggle_agent(6)
    assert agent({"board": board}, {"columns": 9, "rows": 6, "inarow": 4}) == 0
    board = Position("19191818", rules=Rules(9, 6, 5)).to_array("kaggle").tolist()
    assert agent({"board": board}, {"columns": 9, "rows": 6, "inarow": 5}) == 0
    with pytest.raises(claimeven.Error, match="128"):
        agent({"board": [0] * 400}, {"columns": 20, "rows": 20, "inarow": 4})


def test_an_agent_without_a_limit_moves_on_a_large_board():
    rules = Rules(9, 7)
    assert agents.pettingzoo_agent(rules=rules)(np.zeros((7, 9, 2), np.int8)) in range(9)


def test_the_ready_agents_play_matches_as_they_are():
    sides = agents.kaggle_agent(6), agents.pettingzoo_agent(1)
    result = claimeven.play_match(*sides, 10, openings=True, rules=Rules(8, 5))
    assert (result.forfeits, result.opponent_forfeits) == (0, 0)
    assert result.wins > 7
    report = claimeven.grade(agents.kaggle_agent(), ["121212", "12121"], layout="kaggle")
    assert report.overall.result_keeping.rate == 1
