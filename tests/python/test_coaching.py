"""Moves, reasons, reviews and puzzles."""

import json
import pickle
from xml.etree import ElementTree

import claimeven
import pandas as pd
import pytest
from claimeven import Position, Rules


def test_a_move_where_no_proof_is_in_reach_has_a_budget():
    choice = claimeven.Solver(threads=1).choose_move("", rules=Rules(9, 7))
    assert not choice.proven
    assert 0 < choice.nodes < 2 * claimeven._core.default_nodes


def test_each_level_wins_at_once_on_a_wide_board():
    position = Position("lalalala", rules=Rules(12, 8, 5))
    assert {claimeven.choose_move(position, level).column for level in range(1, 11)} == {11}
    (reason,) = claimeven.explain("lalalala", 11, rules=position.rules)
    assert (reason.kind, reason.cells) == ("wins_at_once", [(11, row) for row in range(5)])


def test_severity_tells_a_missed_block_from_a_slower_win():
    missed = claimeven.review("565354").moves[-1]
    assert (missed.verdict, missed.severity, missed.at_stake) == ("inaccuracy", "major", False)
    assert "major inaccuracy" in str(missed)
    severities = {move.verdict: move.severity for move in claimeven.review("4455326").moves}
    assert (severities["best"], severities["blunder"]) == ("none", "critical")


def test_accuracy_at_stake_counts_only_the_moves_that_could_change_the_result():
    review = claimeven.review("226744515337")
    for player, accuracy in enumerate(review.accuracy_at_stake):
        kept = []
        for move in review.moves[player::2]:
            keeping = claimeven.analyze(move.position).result_keeping_moves
            assert move.at_stake == (keeping != move.position.legal_moves)
            kept += [move.column in keeping] * move.at_stake
        assert accuracy == sum(kept) / len(kept)
    assert "of moves at stake" in str(review)


def test_a_reason_that_looks_ahead_has_a_line_that_can_be_played():
    found = 0
    for move in claimeven.review("226744515337").moves:
        for reason in move.best_line_reasons:
            assert str(reason) in str(move)
            position = move.position
            for column, row in reason.line:
                assert position.height(column) == row
                position = position.play(column)
            found += reason.kind.startswith("leads_to") and position != move.position
    assert found > 0


def test_a_review_of_a_small_board_agrees_with_its_analyses():
    review = claimeven.review("3324", rules=Rules(5, 4))
    assert review.complete
    for move in review.moves:
        analysis = claimeven.analyze(move.position)
        assert (move.score, move.best_score) == (analysis.scores[move.column], analysis.score)


def test_a_stopped_review_shows_what_it_has():
    review = claimeven.review("jajajbj", rules=Rules(10, 10), nodes=20_000)
    first, last = review.moves[0], review.moves[-1]
    assert not review.complete
    assert (first.score, first.verdict, first.severity) == (None, None, None)
    assert first.score_bounds.lower < 0 < first.score_bounds.upper
    assert (last.score, last.verdict) == (47, "best")
    assert "X j1  unproven" in str(review)
    assert 0 < first.estimate <= first.best_estimate < 1
    assert (last.estimate, last.likely_mistake, review.accuracy[0]) == (None, False, None)
    assert "No move changed" not in str(review)
    assert len(ElementTree.fromstring(review._repr_svg_()).findall("{*}circle")) == 7
    assert pickle.loads(pickle.dumps(review)).to_dict() == review.to_dict()


@pytest.mark.parametrize("options", [{}, {"rules": Rules(10, 7), "nodes": 5000}])
def test_a_review_goes_to_json_and_to_a_data_frame(options):
    review = claimeven.review([3, 3, 4, 4, 2, 1, 5], **options)
    whole = review.to_dict()
    assert json.loads(json.dumps(whole, allow_nan=False)) == whole
    assert whole["rules"]["columns"] == review.final_position.rules.columns
    assert (whole["winner"], whole["first"]["moves"], whole["second"]["moves"]) == (1, 4, 3)
    assert whole["moves"][-1]["reasons"][0]["cells"] == [[2, 0], [3, 0], [4, 0], [5, 0]]

    records = review.to_records()
    assert all(
        isinstance(cell, str | int | float | None) for row in records for cell in row.values()
    )
    frame = pd.DataFrame(records)
    assert frame["column"].tolist() == [3, 3, 4, 4, 2, 1, 5]
    assert frame["score_lower"].tolist() == [move.score_bounds.lower for move in review.moves]
    assert [Position(moves, rules=options.get("rules")) for moves in frame["moves_before"]] == [
        move.position for move in review.moves
    ]


def test_vary_spreads_level_10_over_moves_that_keep_the_result():
    analysis = claimeven.analyze("226744515337")

    def chosen(**options):
        moves = (
            claimeven.choose_move(analysis.position, seed=seed, **options) for seed in range(40)
        )
        return sorted({move.column for move in moves})

    assert chosen() == analysis.best_moves == [3]
    assert chosen(vary=True) == analysis.result_keeping_moves == [3, 4]


@pytest.mark.parametrize(("kind", "outcome"), [("win", 1), ("save", 0)])
@pytest.mark.parametrize("rules", [None, Rules(6, 5)], ids=str)
def test_a_puzzle_has_exactly_one_right_move(kind, outcome, rules):
    puzzles = claimeven.puzzles(5, kind=kind, wins_in=3, seed=1, rules=rules)
    assert len({puzzle.position for puzzle in puzzles}) == 5
    for puzzle in puzzles:
        analysis = claimeven.analyze(puzzle.moves, rules=rules)
        assert (analysis.position, analysis.score) == (puzzle.position, puzzle.score)
        assert (analysis.outcome, analysis.result_keeping_moves) == (outcome, [puzzle.column])
        assert (puzzle.kind, puzzle.wins_in, puzzle.line[0]) == (kind, 3, puzzle.column)
        assert len(puzzle.line) == analysis.plies_to_end
        assert json.loads(json.dumps(puzzle.to_dict()))["moves"] == puzzle.moves
        assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert str(puzzles[0]).endswith("win in 3." if kind == "win" else "save the game.")
    assert claimeven.puzzles(2, kind=kind, wins_in=3, seed=1, rules=rules) == puzzles[:2]
    assert claimeven.puzzles(2, kind=kind, wins_in=3, seed=2, rules=rules) != puzzles[:2]


def test_too_few_puzzles_get_a_warning():
    with pytest.warns(UserWarning, match="of 1000 such puzzles"):
        assert len(claimeven.puzzles(1000, nodes=100)) < 1000


@pytest.mark.parametrize("options", [{"count": -1}, {"kind": "draw"}, {"wins_in": 0}, {"seed": -1}])
def test_a_bad_option_for_puzzles(options):
    with pytest.raises(claimeven.Error) as caught:
        claimeven.puzzles(**options)
    assert caught.value.code == claimeven.ErrorCode.BAD_OPTION
