import copy
import doctest
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import claimeven
import numpy as np
import pytest
from claimeven import ErrorCode, Position

KNOWN = [
    ("", 1, [-2, -1, 0, 1, 0, -1, -2]),
    ("226744515337", 7, [-1, 0, -1, 7, 6, -2, 0]),
    ("475772722323", 4, [-14, 4, 4, 3, 4, -3, 4]),
    ("55466554422442623", 0, [-4, 0, -4, -4, 0, -7, -12]),
    ("121212", 18, [18, -3, -18, -18, -18, -18, -18]),
    ("44553", -18, [-18] * 7),
    ("21113141657234567765432765432234567765432", 1, [1] + [None] * 6),
    ("4343434", -18, [None] * 7),
]


@pytest.mark.parametrize(("moves", "score", "scores"), KNOWN)
def test_known_values(moves, score, scores):
    analysis = claimeven.analyze(moves)
    assert (claimeven.solve(moves), analysis.score, analysis.scores) == (score, score, scores)
    assert claimeven.solve(moves, weak=True) == analysis.outcome == np.sign(score)
    assert analysis.best_moves == [column for column in range(7) if scores[column] == score]
    assert len(analysis.best_line) == analysis.plies_to_end
    row = claimeven.analyze_many([moves]).scores[0].tolist()
    assert row == [claimeven.NO_SCORE if one is None else one for one in scores]


def test_every_form_of_a_position():
    position = Position("4453")
    forms = [
        "4 4 5 3",
        "d1 d2 e1 c1",
        b"4453",
        4453,
        4453.0,
        np.int64(4453),
        [3, 3, 4, 2],
        np.array([3, 3, 4, 2]),
    ]
    for form in [*forms, str(position), position.to_array(), position.to_array().tolist()]:
        assert claimeven.analyze(form).position == position
    assert Position("3342", zero_based=True) == Position.from_moves([3, 3, 4, 2]) == position
    assert eval(repr(position)) == position
    for form in (None, 4.5, 1234567123456712345.0, True, {1: 2}):
        with pytest.raises(TypeError):
            claimeven.solve(form)


def test_a_position_is_a_value():
    position = Position("4453")
    assert position.play(0) == Position("44531")
    assert position.mirrored() == Position("4435")
    assert len({position, Position("5344"), Position("4435")}) == 2
    assert position != "4453"
    with pytest.raises(AttributeError):
        position.ply = 0
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(position, protocol)) == copy.deepcopy(position) == position
    stored = b"ccopyreg\n__newobj__\n(cclaimeven\nPosition\ntR(I16777216\nI33554432\ntb."
    assert pickle.loads(stored) == Position("44")
    analysis = pickle.loads(pickle.dumps(claimeven.analyze(position)))
    assert len(analysis.best_line) == 36
    won = Position("4343434")
    assert (won.winner, won.winning_line, won.legal_moves) == (
        1,
        [(3, row) for row in range(4)],
        [],
    )


@pytest.mark.parametrize(
    ("call", "kind", "code", "words"),
    [
        (lambda: Position("43434343"), claimeven.IllegalMoveError, ErrorCode.GAME_OVER, "move 8"),
        (lambda: Position("4444444"), claimeven.IllegalMoveError, ErrorCode.COLUMN_FULL, "move 7"),
        (
            lambda: Position().play(2**70),
            claimeven.IllegalMoveError,
            ErrorCode.NO_SUCH_COLUMN,
            "0 to 6",
        ),
        (lambda: Position("4?\udc80"), claimeven.ParseError, ErrorCode.MALFORMED_TEXT, "move 2"),
        (lambda: Position("4" * 10**6), claimeven.ParseError, ErrorCode.TEXT_TOO_LONG, "8192"),
        (
            lambda: claimeven.choose_move("4343434"),
            claimeven.IllegalMoveError,
            ErrorCode.GAME_OVER,
            "over",
        ),
        (lambda: claimeven.choose_move("", 11), claimeven.Error, ErrorCode.BAD_OPTION, "level"),
        (
            lambda: claimeven.search("", time_limit=float("nan")),
            claimeven.Error,
            ErrorCode.BAD_OPTION,
            "time",
        ),
        (
            lambda: claimeven.Solver(memory_mib=-1),
            claimeven.Error,
            ErrorCode.BAD_OPTION,
            "memory_mib",
        ),
        (
            lambda: claimeven.Solver(book=b"junk"),
            claimeven.BookError,
            ErrorCode.NOT_A_BOOK,
            "not a",
        ),
        (
            lambda: claimeven.Solver(book="absent"),
            claimeven.BookError,
            ErrorCode.BOOK_UNREADABLE,
            "absent",
        ),
    ],
)
def test_errors_are_value_errors_that_name_the_cause(call, kind, code, words):
    with pytest.raises(ValueError, match=words) as caught:
        call()
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), again.code, str(again)) == (kind, code, str(caught.value))


def test_a_solver_takes_a_book_or_none(root):
    assert not claimeven.Solver(book=False).search("", nodes=1000).complete
    solver = pickle.loads(pickle.dumps(claimeven.Solver(1, 1, root / "data" / "opening.book")))
    assert solver.search("", nodes=0).score == (1, 1)


def test_moves_at_a_level_and_by_a_deadline():
    assert {claimeven.choose_move("121212", level).column for level in range(1, 11)} == {0}
    assert {claimeven.choose_move("4455", seed=seed).column for seed in range(20)} == {2, 5}
    choice = claimeven.Solver(book=False).choose_move("", time_limit=0.01)
    assert not choice.proven
    assert choice.score.lower <= 1 <= choice.score.upper
    assert Position().play(choice).height(choice.column) == 1


def test_a_review():
    review = claimeven.review("4455326")
    assert review.accuracy == claimeven.review([3, 3, 4, 4, 2, 1, 5]).accuracy
    blunder = review.moves[review.turning_point]
    assert (blunder.column, blunder.score, blunder.verdict) == (4, -18, "blunder")
    assert blunder.refutation_reasons[0].kind == "double_threat"
    assert review.moves[4].reasons[0].cells == [(1, 0), (5, 0)]
    assert "Turning point: move 4" in str(review)
    assert claimeven.review("").accuracy == (None, None)


def test_drawings_and_printing():
    def circles(thing):
        return len(ElementTree.fromstring(thing._repr_svg_()).findall("{*}circle"))

    assert circles(Position("4343434")) == circles(claimeven.analyze("444444")) == 42
    assert (circles(claimeven.review("44553")), circles(claimeven.review(""))) == (5, 0)
    assert "     4     +1  wins in 21  <- best" in str(claimeven.analyze(""))
    assert "X has won" in str(claimeven.analyze("4343434"))


def test_the_command_comes_with_the_package():
    command = Path(sys.executable).with_name("claimeven")
    done = subprocess.run([command, "solve", "-a"], input=b"start", capture_output=True, check=True)
    assert done.stdout == b"start -2 -1 0 1 0 -1 -2\n"


@pytest.mark.parametrize(
    "page", ["README.md", "docs/agents.md", "docs/python.md", "docs/playing.md", "docs/proofs.md"]
)
def test_the_examples_in_the_docs(root, page):
    text = (root / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 0
    assert results.failed == 0
