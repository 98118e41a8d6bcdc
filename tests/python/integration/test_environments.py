"""Whole games inside other people's environments. scripts/test-python --all installs them."""

import numpy as np
import pytest
from claimeven import Position, agents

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


def test_other_rules_are_refused():
    with pytest.raises(ValueError, match="not 8, 6 and 4"):
        agents.kaggle_agent()({"board": [0] * 48}, {"columns": 8, "rows": 6, "inarow": 4})
