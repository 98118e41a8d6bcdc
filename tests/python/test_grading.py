import claimeven
import numpy as np
import pytest
from claimeven import Outcome, Share


def leftmost(position):
    return position.legal_moves[0]


def test_samples_are_seeded_distinct_and_as_asked():
    sample = claimeven.sample_positions(60, 9, outcome="draw", seed=3)
    assert sample == claimeven.sample_positions(60, 9, outcome=Outcome.DRAW, seed=3)
    assert sample != claimeven.sample_positions(60, 9, outcome="draw", seed=4)
    assert len(set(sample)) == 60
    assert {(position.ply, claimeven.solve(position)) for position in sample} == {(9, 0)}
    assert len(claimeven.sample_positions(49, 2)) == 49
    with pytest.raises(claimeven.Error, match="only 7"):
        claimeven.sample_positions(8, 1)


def test_shares_by_hand():
    answers = {"121212": 1, "226744515337": 4, "44553": 0, "55466554422442623": 1, "444444": 3}
    moves = {claimeven.Position(text): column for text, column in answers.items()}
    report = claimeven.grade(moves.get, [*answers, "4343434"])
    assert report.overall == claimeven.Grade(Share(2, 5), Share(3, 5), Share(1, 4), Share(2, 4))
    assert report.phases["middle"].top_score == Share(1, 1)
    assert [error.verdict for error in report.worst_errors] == ["illegal", "blunder", "inaccuracy"]
    assert report.illegal_moves == 1
    assert "40.0% (11.8% to 76.9%)" in str(report)


def test_single_and_batched_agents_get_the_same_grade():
    positions = claimeven.sample_positions(200, range(16, 40))
    batched = claimeven.grade(
        lambda boards: np.argmax(boards[:, 0] == 0, axis=1),
        positions,
        batched=True,
        layout="grid",
        batch_size=64,
    )
    assert batched == claimeven.grade(leftmost, positions)
    assert claimeven.grade(claimeven.choose_move, positions).overall.result_keeping.rate == 1
    with pytest.raises(claimeven.Error, match="1 moves for 200"):
        claimeven.grade(lambda boards: [0], positions, batched=True)


def test_matches():
    perfect = claimeven.play_match(claimeven.choose_move, 3, 6)
    assert all(game.outcome == Outcome.WIN for game in perfect.games if game.agent_started)
    assert all(claimeven.Position(game.moves).is_over for game in perfect.games)
    weak = claimeven.play_match(leftmost, 7, 10)
    assert weak == claimeven.play_match(lambda boards: map(leftmost, boards), 7, 10, batched=True)
    assert weak.losses > weak.wins
    cheat = claimeven.play_match(lambda position: 7, 1, 4)
    assert (cheat.losses, [game.forfeited for game in cheat.games]) == (4, [True] * 4)
