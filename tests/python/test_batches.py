import gzip
import typing

import claimeven
import numpy as np
import pytest
from claimeven import NO_SCORE, ErrorCode, Position, Rules

LAYOUTS = typing.get_args(claimeven.Layout)


def test_any_iterable_or_array(cases):
    moves, scores = cases
    boards = claimeven.to_arrays(moves)
    for batch in (
        moves,
        iter(moves),
        map(Position, moves),
        np.array(moves),
        boards,
        list(boards),
        boards.astype(float),
    ):
        found = claimeven.solve_many(batch)
        assert (found.dtype, found.tolist()) == (np.int8, scores)
    assert (
        claimeven.solve_many(boards[::-2, :, ::-1], weak=True).tolist()
        == np.sign(scores[::-2]).tolist()
    )
    assert claimeven.solve_many([]).shape == claimeven.solve_many(boards[:0]).shape == (0,)
    assert claimeven.analyze_many([]).policy().shape == (0, 7)
    with pytest.raises(TypeError, match="in a list"):
        claimeven.solve_many("4453")


def test_duplicates_and_mirror_images_are_solved_once(cases):
    positions = [Position(moves) for moves in dict.fromkeys(cases[0][:150])]
    batch = positions + [position.mirrored() for position in positions] + positions
    reports = []
    found = claimeven.analyze_many(batch, progress=lambda *report: reports.append(report))
    assert reports[-1] == (len(positions), len(positions))
    for position, row in zip(batch, found.scores.tolist(), strict=True):
        assert row == [
            NO_SCORE if score is None else score for score in claimeven.analyze(position).scores
        ]


def test_training_targets():
    found = claimeven.analyze_many(["226744515337", "4343434", "44553", "8"], on_error="mark")
    assert found.policy()[0].tolist() == [0, 0, 0, 1, 0, 0, 0]
    assert found.policy("result_keeping")[0].tolist() == [0, 0, 0, 0.5, 0.5, 0, 0]
    np.testing.assert_allclose(found.policy().sum(axis=1), [1, 0, 1, 0], rtol=1e-6)
    np.testing.assert_array_equal(found.value(), [1, -1, -1, np.nan])


def test_a_bad_row_raises_with_its_index_or_is_marked():
    rows = ["4453", "4444444", None, [[1, 2]], "121212"]
    with pytest.raises(claimeven.IllegalMoveError, match="index 1: move 7") as caught:
        claimeven.solve_many(rows)
    assert caught.value.index == 1
    assert claimeven.solve_many(rows, on_error="mark").tolist() == [
        -2,
        NO_SCORE,
        NO_SCORE,
        NO_SCORE,
        18,
    ]
    assert list(claimeven.analyze_many(rows, on_error="mark").errors) == [1, 2, 3]


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize("limit", [{"nodes": 20_000}, {"time_limit": 0.2}], ids=str)
def test_a_limit_is_for_each_position(limit, weak):
    """The rows after those that use their limit up still have all of theirs."""
    rules = Rules(9, 7)
    late = claimeven.sample_positions(10, 50, quiet=True, rules=rules)
    rows = ["", "5", "1111111111", *late]
    options = {"rules": rules, "on_error": "mark", "weak": weak}
    scores = claimeven.Solver(threads=2).solve_many(rows, **options, **limit)
    found = claimeven.Solver(threads=2).analyze_many(rows, **options, **limit)
    truth = claimeven.analyze_many(late, weak=weak)
    assert scores.tolist() == found.score.tolist() == [NO_SCORE] * 3 + truth.score.tolist()
    assert found.scores.tolist() == [[NO_SCORE] * 9] * 3 + truth.scores.tolist()
    assert found.unfinished.tolist() == [True, True] + [False] * 11
    assert list(found.errors) == [2]
    assert not found.policy()[:3].any()
    assert np.isnan(found.value()[:3]).all()


@pytest.mark.parametrize("limit", [{"nodes": 300}, {"time_limit": 0}, {"nodes": 0}], ids=str)
def test_a_bound_never_passes_for_a_score(cases, limit):
    moves = cases[0][:200]
    found = claimeven.Solver(book=False).analyze_many(moves, **limit)
    assert found.unfinished.any()
    expected = np.where(found.valid[:, None], claimeven.analyze_many(moves).scores, NO_SCORE)
    assert found.scores.tolist() == expected.tolist()


@pytest.mark.parametrize("value", [3, 257, -255, 0.5, np.nan])
def test_no_value_is_rounded_or_wrapped_into_a_stone(value):
    boards = np.zeros((2, 6, 7))
    boards[1, 5, 2] = value
    found = claimeven.analyze_many(boards, on_error="mark")
    assert found.valid.tolist() == [True, False]
    assert "column 3, row 1" in str(found.errors[1])


def test_impossible_boards():
    def code(board, layout="grid"):
        with pytest.raises(claimeven.IllegalBoardError) as caught:
            Position.from_array(board, layout)
        return caught.value.code

    both = np.zeros((6, 7), int)
    both[2:, 0], both[2:, 1] = 1, 2
    assert code(both) == ErrorCode.BOTH_HAVE_FOUR
    assert code(Position("4453").to_array()[::-1]) == ErrorCode.FLOATING_STONE
    assert code(np.zeros((7, 6))) == code([[0] * 7, [0]]) == ErrorCode.BAD_CELL
    assert (
        code(np.ones((6, 7, 2)), "pgx")
        == code(np.zeros((3, 6, 7)), "openspiel")
        == ErrorCode.BAD_CELL
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_goes_there_and_back(layout):
    positions = [
        *claimeven.sample_positions(200, range(14, 42)),
        Position(),
        Position("4343434"),
        Position("14343434"),
    ]
    for position in positions:
        assert Position.from_array(position.to_array(layout), layout) == position
        for observer in (1, 2):
            board = position.to_array(layout, observer=observer)
            assert Position.from_array(board.tolist(), layout, observer=observer) == position
    boards = claimeven.to_arrays(positions, layout)
    assert (claimeven.solve_many(boards, layout=layout) == claimeven.solve_many(positions)).all()


def test_uci(standard_sets):
    with gzip.open(standard_sets / "uci-connect-4.tsv.gz") as file:
        rows = np.loadtxt(file, np.int8, skiprows=1)
    outcomes = claimeven.solve_many(rows[:, :42], layout="uci", weak=True)
    assert (outcomes == np.array([0, -1, 1])[rows[:, 42]]).all()


def test_a_progress_bar_on_request_only(capsys):
    claimeven.solve_many(["4", "44"])
    assert capsys.readouterr().err == ""
    claimeven.solve_many(["4", "44"], progress=True)
    assert "2" in capsys.readouterr().err
