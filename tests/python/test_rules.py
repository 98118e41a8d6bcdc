"""Boards of other sizes, and lines of other lengths."""

import copy
import functools
import pickle
import random
import typing
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import claimeven
import numpy as np
import pytest
from claimeven import NO_SCORE, ErrorCode, Position, Rules

BOARDS = [
    Rules(*sizes)
    for sizes in [(4, 4, 3), (5, 4), (7, 6, 5), (6, 7), (9, 7), (10, 10, 5), (16, 7, 6), (7, 15, 6)]
]
each_board = pytest.mark.parametrize("rules", BOARDS, ids=str)


@functools.cache
def late_games(rules, count=4, empty=7):
    """Seeded games that leave a few cells, and avoid winning while they can."""
    rng, games = random.Random(str(rules)), []
    while len(games) < count:
        position, moves = Position(rules=rules), []
        while quiet := [move for move in position.legal_moves if not position.play(move).is_over]:
            moves.append(rng.choice(quiet))
            position = position.play(moves[-1])
            if position.ply == rules.cells - empty:
                games.append(moves)
                break
    return games


def late_positions(rules):
    return [Position.from_moves(moves, rules=rules) for moves in late_games(rules)]


@functools.cache
def plain_score(position):
    if position.winner:
        return -((position.rules.cells + 2 - position.ply) // 2)
    return max((-plain_score(position.play(move)) for move in position.legal_moves), default=0)


def plain_scores(position):
    return [
        -plain_score(position.play(move)) if move in position.legal_moves else None
        for move in range(position.rules.columns)
    ]


def test_rules_are_a_value():
    rules = Rules(10, 6, connect=5)
    assert (rules.columns, rules.rows, rules.connect, rules.cells) == (10, 6, 5, 60)
    assert eval(repr(rules)) == Rules.parse("10x6", 5) == copy.deepcopy(rules) == rules
    assert len({Rules(), Rules(np.int64(7), 6, 4), Position().rules, rules}) == 2
    assert str(Rules(9, 7)) == "9x7"
    with pytest.raises(AttributeError):
        rules.rows = 7


@pytest.mark.parametrize("sizes", [(3, 6), (17, 4), (7, 16), (12, 10), (7, 6, 7), (2**32 + 7, 6)])
def test_other_rules_get_the_limits(sizes):
    with pytest.raises(claimeven.Error, match="128") as caught:
        Rules(*sizes)
    assert caught.value.code == ErrorCode.BAD_RULES


def test_rules_are_never_ignored():
    with pytest.raises(TypeError, match=r"Rules\(9, 7\)"):
        claimeven.solve("44", rules="9x7")
    with pytest.raises(claimeven.Error, match=r"Rules\(7, 6, 4\)"):
        claimeven.solve(Position("44"), rules=Rules(5, 4))
    found = claimeven.analyze_many([Position("44")], rules=Rules(5, 4), on_error="mark")
    assert (found.errors[0].code, found.scores.shape) == (ErrorCode.BAD_RULES, (1, 5))
    assert Position("44", rules=Rules(7, 6, 5)) != Position("44") == Position("44", rules=Rules())


def test_moves_on_a_wide_board():
    rules = Rules(10, 6)
    position = Position.from_moves([9, 9, 0], rules=rules)
    assert position.to_moves() == "jja"
    assert Position("jja", rules=rules) == Position("10 10 1", rules=rules) == position
    assert Position("990", rules=rules, zero_based=True) == position
    assert Position([9, 9, 0], rules=rules) == position


@each_board
def test_a_position_goes_to_each_form_and_back(rules):
    positions = [*late_positions(rules), Position(rules=rules)]
    assert len({position.key for position in positions}) == len(set(positions))
    for position in positions:
        assert eval(repr(position)) == position
        for form in (position.to_moves(), str(position), position.to_array()):
            assert Position(form, rules=rules) == position
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            assert pickle.loads(pickle.dumps(position, protocol)) == position
    for layout in typing.get_args(claimeven.Layout):
        for position, board in zip(positions, claimeven.to_arrays(positions, layout), strict=True):
            assert Position.from_array(board, layout, rules=rules) == position


@each_board
def test_scores_are_those_of_a_plain_search(rules):
    positions = late_positions(rules)
    positions += [position.mirrored() for position in positions]
    batch = claimeven.analyze_many(claimeven.to_arrays(positions), rules=rules)
    for index, position in enumerate(positions):
        score, scores = plain_score(position), plain_scores(position)
        analysis = claimeven.analyze(position)
        assert (claimeven.solve(position), analysis.score, batch.score[index]) == (score,) * 3
        assert analysis.scores == scores
        assert batch.scores[index].tolist() == [NO_SCORE if one is None else one for one in scores]
        assert len(analysis.best_line) == analysis.plies_to_end
        best = [move for move, one in enumerate(scores) if one == score]
        keeping = [move for move in position.legal_moves if np.sign(scores[move]) == np.sign(score)]
        assert analysis.best_moves == np.flatnonzero(batch.best_moves[index]).tolist() == best
        assert analysis.result_keeping_moves == keeping
        assert np.flatnonzero(batch.result_keeping_moves[index]).tolist() == keeping


def test_one_solver_keeps_boards_apart():
    positions = [position for rules in BOARDS for position in late_positions(rules)]
    random.Random(1).shuffle(positions)
    scores = list(map(plain_score, positions))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(claimeven.solve, positions)) == scores
    found = claimeven.analyze_many(positions)
    assert (found.score.tolist(), found.scores.shape[1]) == (scores, 16)
    assert found.legal_moves.sum() == sum(len(position.legal_moves) for position in positions)
    with pytest.raises(claimeven.Error, match="one array"):
        claimeven.to_arrays(positions)


def test_an_analysis_shows_the_bounds_that_it_has():
    analysis = claimeven.analyze("", rules=Rules(9, 7), nodes=2000)
    assert not analysis.complete
    assert (analysis.score, analysis.outcome, analysis.best_line) == (None, None, None)
    assert (analysis.scores, analysis.best_moves) == ([None] * 9, [])
    assert all(lower < 0 < upper for lower, upper in analysis.move_bounds)
    assert str(analysis).count("unproven") == 10
    assert analysis.estimates[analysis.suggested_move] == max(analysis.estimates) < 1
    assert str(analysis).count("guess") == analysis._repr_svg_().count("%?") == 9
    assert claimeven.analyze("4453").estimates == [None] * 7
    assert claimeven.Solver().search("", rules=Rules(9, 7), nodes=2000).estimates is None
    assert pickle.loads(pickle.dumps(analysis)) == analysis
    assert claimeven.Solver().best_line("", rules=Rules(9, 7), time_limit=0) is None

    urgent = claimeven.analyze("ababab", rules=Rules(12, 8), nodes=2000)
    assert (urgent.complete, urgent.score, urgent.best_moves) == (False, 45, [0])
    assert claimeven.analyze("4453", time_limit=3600) == claimeven.analyze("4453")


@pytest.mark.parametrize("nodes", [0, 30, 300, 3000])
def test_what_a_stopped_analysis_says_is_true(nodes):
    for moves in ("226744515337", "55466554422442623", "121212"):
        whole = claimeven.analyze(moves)
        part = claimeven.Solver(threads=1, book=False).analyze(moves, nodes=nodes)
        assert part.score in (None, whole.score)
        assert set(part.best_moves) <= set(whole.best_moves)
        assert set(part.result_keeping_moves) <= set(whole.result_keeping_moves)
        for (lower, upper), score in zip(part.move_bounds, whole.scores, strict=True):
            assert lower <= score <= upper


def test_any_board_draws_itself():
    def drawn(thing):
        return ElementTree.fromstring(thing._repr_svg_())

    rules = Rules(11, 5, 5)
    circles = drawn(Position("kkjjiihhg", rules=rules)).findall("{*}circle")
    assert [index for index, one in enumerate(circles) if one.get("stroke")] == [50, 51, 52, 53, 54]
    picture = drawn(claimeven.analyze("", rules=rules, nodes=100))
    assert len(picture.findall("{*}circle")) == 55
    texts = [text.text for text in picture.findall("{*}text")]
    assert {"a", "k"} <= set(texts)
    assert sum(text.endswith("%?") for text in texts) == 11
