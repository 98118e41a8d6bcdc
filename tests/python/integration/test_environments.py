"""Whole games inside other people's environments. scripts/test python --all installs them."""

import pickle

import numpy as np
import pytest
from claimeven import Error, Position, Rules, agents

# Level 10 plays each side against a weak and a strong level.
pairings = pytest.mark.parametrize("levels", [(10, 2), (10, 9), (2, 10), (9, 10)])


def check_result(levels, position, winner):
    assert position.is_over
    assert position.winner == winner
    assert levels[0] != 10 or winner == 1


@pairings
def test_pettingzoo(levels):
    from pettingzoo.classic import connect_four_v3

    env = connect_four_v3.env()
    env.reset()
    players = dict(zip(env.agents, map(agents.pettingzoo_agent, levels), strict=True))
    position = Position()
    while not any(env.terminations.values()):
        column = players[env.agent_selection](env.last()[0])
        env.step(column)
        position = position.play(column)
        for observer, name in enumerate(players, 1):
            board = env.observe(name)["observation"]
            np.testing.assert_array_equal(
                position.to_array("pettingzoo", observer=observer), board, strict=True
            )
            assert Position.from_array(board, "pettingzoo", observer=observer) == position
    check_result(levels, position, {1: 1, -1: 2}.get(env.rewards["player_0"]))


@pairings
def test_openspiel(levels):
    import pyspiel

    game = pyspiel.load_game("connect_four")
    state = game.new_initial_state()
    bots = [agents.openspiel_bot(level) for level in levels]
    position = Position()
    while not state.is_terminal():
        column = bots[state.current_player()].step(state)
        state.apply_action(column)
        position = position.play(column)
        for player in (0, 1):
            assert position.to_array("openspiel").ravel().tolist() == state.observation_tensor(
                player
            )
            assert Position.from_array(state.observation_tensor(player), "openspiel") == position
    check_result(levels, position, {1: 1, -1: 2}.get(state.returns()[0]))
    returns = pyspiel.evaluate_bots(game.new_initial_state(), bots, 1)
    assert levels[0] != 10 or returns == [1, -1]


@pairings
def test_kaggle(levels):
    from kaggle_environments import make

    steps = make("connectx", debug=True).run([agents.kaggle_agent(level) for level in levels])
    position = Position()
    for step in steps[1:]:
        position = position.play(step[position.to_move - 1].action)
        assert position.to_array("kaggle").tolist() == step[0].observation.board
        assert Position.from_array(step[0].observation.board, "kaggle") == position
    check_result(levels, position, {1: 1, -1: 2}.get(steps[-1][0].reward))


def test_pgx():
    import jax
    import pgx

    env = pgx.make("connect_four")
    state = env.init(jax.random.PRNGKey(0))
    position = Position()
    for column in (3, 3, 4, 2, 0, 3, 6):
        state = env.step(state, column)
        position = position.play(column)
        np.testing.assert_array_equal(
            position.to_array("pgx"), np.asarray(state.observation), strict=True
        )
        assert Position.from_array(state.observation, "pgx") == position


other_boards = pytest.mark.parametrize(
    "rules", [Rules(9, 7), Rules(9, 6, 5), Rules(12, 5), Rules(5, 8, 3)], ids=repr
)


@other_boards
def test_kaggle_on_other_boards(rules):
    from kaggle_environments import make

    settings = {"columns": rules.columns, "rows": rules.rows, "inarow": rules.connect}
    agent = pickle.loads(pickle.dumps(agents.kaggle_agent(time_limit=0.05)))
    steps = make("connectx", settings, debug=True).run([agent, "random"])
    moves = [step[ply % 2].action for ply, step in enumerate(steps[1:])]
    assert Position.from_moves(moves, rules=rules).winner == steps[-1][0].reward == 1


@other_boards
@pytest.mark.parametrize("wrapper", ["{}", "cached_tree(game={})", "zerosum(game={})"])
def test_openspiel_on_other_boards(rules, wrapper):
    import pyspiel

    name = f"connect_four(columns={rules.columns},rows={rules.rows},x_in_row={rules.connect})"
    state = pyspiel.load_game(wrapper.format(name)).new_initial_state()
    bots = [pickle.loads(pickle.dumps(agents.openspiel_bot(level))) for level in (4, 1)]
    assert pyspiel.evaluate_bots(state, bots, 1) == [1, -1]
    assert Position.from_moves(state.history(), rules=rules).winner == 1


def test_openspiel_from_a_later_start():
    import pyspiel

    game = pyspiel.load_game("start_at(game=connect_four(),history=0;1;0;1;0;1)")
    assert agents.openspiel_bot().step(game.new_initial_state()) == 0


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("misere(game=connect_four())", "misere"),
        ("zerosum(game=misere(game=connect_four()))", "misere"),
        ("add_noise(game=connect_four(),epsilon=1.0,seed=1)", "add_noise"),
        ("tic_tac_toe", "tic_tac_toe"),
    ],
)
def test_openspiel_with_other_rules_is_refused(game, name):
    import pyspiel

    with pytest.raises(Error, match=f"{name} has other rules"):
        agents.openspiel_bot().step(pyspiel.load_game(game).new_initial_state())
