import json
import pickle
import typing
from xml.etree import ElementTree

import claimeven
import numpy as np
import pytest
from claimeven import Position, Rules, Share


def leftmost(position):
    return position.legal_moves[0]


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


@pytest.fixture(scope="module")
def late():
    return claimeven.sample_positions(60, range(18, 34), seed=2)


@pytest.mark.parametrize("layout", typing.get_args(claimeven.Layout))
def test_boards_come_in_the_layout_of_the_agent(late, layout):
    def agent(board):
        return leftmost(Position.from_array(board, layout))

    expected = claimeven.grade(leftmost, late, worst=60)
    boards = claimeven.to_arrays(late, layout)
    columns = [[int(digit) - 1 for digit in position.to_moves()] for position in late]
    text = [position.to_moves() for position in late]
    for given in (boards, list(boards), iter(boards), claimeven.to_arrays(late), columns, text):
        assert claimeven.grade(agent, given, layout=layout, worst=60) == expected
    answers = map(leftmost, late)
    assert claimeven.grade_moves(boards, answers, layout=layout, worst=60) == expected


def test_a_bad_row_is_named_whichever_way_it_is_read(late):
    boards = claimeven.to_arrays(late, "pettingzoo")
    boards[7] = boards[7, ::-1]
    with pytest.raises(claimeven.IllegalBoardError, match="index 7"):
        claimeven.grade(leftmost, boards, layout="pettingzoo")
    with pytest.raises(claimeven.IllegalMoveError, match="index 1: move 7"):
        claimeven.grade(leftmost, [[3], [3] * 7], layout="pettingzoo")


@pytest.mark.parametrize(
    "form",
    [
        lambda columns: np.array(columns)[:, None],
        lambda columns: np.array(columns, np.float32),
        lambda columns: np.array(columns, float)[:, None],
        lambda columns: [float(column) for column in columns],
        lambda columns: [np.array([column]) for column in columns],
        lambda columns: [np.array(column, np.float16) for column in columns],
    ],
)
def test_the_forms_of_an_answer(late, form):
    report = claimeven.grade(lambda boards: form(list(map(leftmost, boards))), late, batched=True)
    assert report == claimeven.grade(leftmost, late)
    assert report.illegal_moves == 0


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (np.linspace(0, 1, 7), "a row of 7 values, such as logits"),
        (np.zeros((1, 7)), "a row of 7 values, such as logits"),
        ((2, 0.5), "a tuple of 2"),
        (2.5, "not whole"),
        (float("inf"), "not whole"),
        (np.float32("nan"), "NaN"),
        (None, "None"),
        ("3", "text"),
        ({"action": 2}, "type dict"),
    ],
)
def test_an_answer_that_is_no_column_is_named(answer, words):
    with pytest.warns(UserWarning, match=words) as heard:
        report = claimeven.grade(lambda position: answer, ["44", "444444"])
    assert [warning.filename for warning in heard] == [__file__]
    assert list(report.illegal_causes.values()) == [report.illegal_moves] == [2]
    assert words in report.worst_errors[0].cause
    assert words in str(report)
    assert words in json.dumps(report.to_dict(), allow_nan=False)


def test_a_squeezed_last_batch_of_one(late):
    def agent(boards):
        return np.array([[leftmost(board)] for board in boards]).squeeze()

    report = claimeven.grade(agent, late, batched=True, batch_size=len(late) - 1)
    assert report == claimeven.grade(leftmost, late)


def test_answers_from_tables(late):
    pd, pa = pytest.importorskip("pandas"), pytest.importorskip("pyarrow")
    columns = list(map(leftmost, late))
    series = pd.Series(columns, index=range(len(late), 0, -1))
    for given in (series, series.to_frame(), pa.array(columns), pa.chunked_array([columns])):
        assert claimeven.grade_moves(late, given) == claimeven.grade(leftmost, late)


def test_grade_moves():
    report = claimeven.grade_moves(["444444", "4343434", "44", "44", "121212"], [3, 0, -1, 7, 0])
    assert report.overall.top_score == Share(1, 4)
    assert report.illegal_causes == {"a column outside 0 to 6": 2, "a full column": 1}
    with pytest.raises(claimeven.Error, match="columns has 1 moves for 2 positions"):
        claimeven.grade_moves(["4", "44"], [3])
    with pytest.raises(claimeven.Error, match="the agent gave one int for 2 positions"):
        claimeven.grade(lambda boards: 3, ["4", "44"], batched=True)
    with pytest.raises(claimeven.Error, match="columns has one set"):
        claimeven.grade_moves(["4", "44"], {3, 2})
    with pytest.raises(TypeError, match="an iterable of positions, not int"):
        claimeven.grade(leftmost, 100)


def test_depths_and_baselines_by_hand():
    # Wins in 1; wins in 9; draws, and its slowest wrong move loses in 9; loses in 2.
    games = ["121212", "226744515337", "55466554422442623", "44553"]
    report = claimeven.grade_moves(games, [0, 0, 1, 0], baselines=True)
    depths = {name: grade.result_keeping for name, grade in report.depths.items()}
    assert depths == {"shallow": Share(2, 2), "medium": Share(0, 0), "deep": Share(1, 2)}
    random = report.baselines["random"].overall.critical_result_keeping
    assert (random.hits, random.total) == (pytest.approx(5 / 7, abs=1e-6), 3)
    assert list(report.baselines) == ["random", *(f"level {level}" for level in range(1, 11))]
    assert list(claimeven.grade(leftmost, games).baselines) == ["random"]


def test_a_baseline_is_the_grade_of_that_level(late):
    report = claimeven.grade(lambda one: claimeven.choose_move(one, 3), late, baselines=True)
    assert report.baselines["level 3"].phases == report.phases
    assert report.baselines["level 3"].depths == report.depths
    assert claimeven.grade(3, late) == report


def test_another_board():
    rules = Rules(5, 4)
    report = claimeven.grade(claimeven.choose_move, rules=rules)
    assert report.overall.result_keeping == Share(1000, 1000)
    assert all(grade.top_score.total > 50 for grade in report.phases.values())
    report = claimeven.grade_moves(["121212", "12"], [0, 5], rules=rules)
    assert report.illegal_causes == {"a column outside 0 to 4": 1}
    assert report.phases["middle"].top_score == Share(1, 1)


@pytest.mark.parametrize("size", [0, 60])
def test_a_report_exports_pickles_and_draws(late, size):
    report = claimeven.grade(leftmost, late[:size])
    exported = json.loads(json.dumps(report.to_dict(), allow_nan=False))
    share = report.overall.result_keeping
    assert exported["overall"]["result_keeping"] == {
        "hits": share.hits,
        "total": size,
        "rate": share.rate if size else None,
        "interval": list(share.interval),
    }
    records = {(row["player"], row["group"], row["share"]): row for row in report.to_records()}
    assert len(records) == 2 * 7 * 4
    row = records["agent", "overall", "result_keeping"]
    assert (row["hits"], row["low"], row["high"]) == (share.hits, *share.interval)
    assert pickle.loads(pickle.dumps(report)).to_dict() == exported
    words = " ".join(ElementTree.fromstring(report._repr_svg_()).itertext())
    assert f"overall {report.overall.critical_result_keeping} of" in words
