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
    assert report.score == Share(2, 4)
    assert str(report).startswith("Score: 50.0% (15.0% to 85.0%) of 4 ")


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
        lambda columns: [str(column + 1) for column in columns],
        lambda columns: [f" {column + 1}\n".encode() for column in columns],
        lambda columns: np.array(list("abcdefg"))[columns],
        lambda columns: ["ABCDEFG"[column] for column in columns],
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
        (True, "type bool"),
        ({"action": 2}, "type dict"),
    ],
)
def test_an_answer_of_the_wrong_kind_is_an_error(answer, words):
    asked = []

    def agent(position):
        asked.append(position)
        return answer

    with pytest.raises(claimeven.Error, match=f"index 1: the answer is .*{words}"):
        claimeven.grade(agent, ["1212121", "44", "444444"])
    assert asked == [Position("44")]
    with pytest.raises(claimeven.Error, match=f"index 1: the answer is .*{words}"):
        claimeven.grade_moves(["4", "44"], [3, answer])


def test_an_array_of_logits_is_an_error(late):
    with pytest.raises(claimeven.Error, match=r"index 0: .* logits; give one column, as argmax"):
        claimeven.grade_moves(late, claimeven.analyze_many(late).policy())


def test_a_missing_or_rambling_answer_is_an_illegal_move(late):
    answers = [None, np.float32("nan"), "", "I resign", "44", "4.5", "0", "4"]
    report = claimeven.grade_moves(["444444"] * len(answers), answers)
    assert report.illegal_causes == {
        "text that is not one column": 4,
        "no answer": 2,
        "a column outside 1 to 7": 1,
        "a full column": 1,
    }
    assert "4: text that is not one column" in str(report)
    assert "I resign" in json.dumps(report.to_dict(), allow_nan=False)
    with pytest.raises(claimeven.Error, match="an agent must return its column"):
        claimeven.grade(lambda position: None, late)


def test_text_on_a_wide_board():
    rules = Rules(12, 4, 3)
    result = claimeven.play_match(lambda position: "l", 1, 1, rules=rules, openings=["lala"])
    assert result.games[0].moves == "lalal"


@pytest.mark.parametrize("level", [1, 4, 10])
@pytest.mark.parametrize(("form", "first"), [(int, 1), (str, 0)])
def test_answers_that_count_the_other_way_are_an_error(level, form, first):
    positions = claimeven.benchmark_positions()[:200]
    columns = claimeven.choose_moves(positions, level)
    answers = [form(column + first) for column in columns]
    words = f"seem to count from {first}: .* pass count_from={first} or count_from={1 - first}"
    with pytest.raises(claimeven.Error, match=words):
        claimeven.grade_moves(positions, answers, baselines=False)
    with pytest.raises(claimeven.Error, match=words):
        claimeven.grade(lambda boards: answers, positions, batched=True, baselines=False)
    meant = claimeven.grade_moves(positions, answers, count_from=first, baselines=False)
    assert meant == claimeven.grade_moves(positions, columns, baselines=False)
    literal = claimeven.grade_moves(positions, answers, count_from=1 - first, baselines=False)
    assert literal.illegal_moves > 0


def test_perfect_answers_from_1_are_told_even_if_all_are_legal():
    positions = claimeven.benchmark_positions()[:100]
    pairs = zip(positions, claimeven.choose_moves(positions) + 1, strict=True)
    legal = {position: column for position, column in pairs if column in position.legal_moves}
    with pytest.raises(claimeven.Error, match="seem to count from 1"):
        claimeven.grade_moves(legal.keys(), list(legal.values()), baselines=False)


def test_zero_based_is_for_answers_too():
    report = claimeven.grade_moves(["010101"], ["0"], zero_based=True)
    assert report.score == Share(1, 1)


@pytest.mark.parametrize("size", [5, 20, 60])
@pytest.mark.parametrize("columns", [range(7), range(1, 7), range(2, 5), [3], [7], range(-1, 9)])
def test_bad_play_is_not_taken_for_another_numbering(late, size, columns):
    for seed in range(10):
        answers = np.random.default_rng(seed).choice(columns, size).tolist()
        illegal = [one not in board.legal_moves for board, one in zip(late, answers, strict=False)]
        assert claimeven.grade_moves(late[:size], answers).illegal_moves == sum(illegal)


def test_a_row_for_each_answer():
    games = ["121212", "121212", "1212121", "226744515337", "444444", "44553"]
    answers = ["1", 2, 0, 4, "4", 0]
    report = claimeven.grade_moves(games, answers)
    rows = json.loads(json.dumps(report.to_rows(), allow_nan=False))
    assert [Position(row["position"]) for row in rows] == list(map(Position, games))
    lost = [
        max(filter(lambda score: score is not None, scores)) - scores[column]
        for scores, column in zip(
            (claimeven.analyze(games[row]).scores for row in (1, 3)), (2, 4), strict=True
        )
    ]
    keys = ("answer", "column", "legal", "result_kept", "score_lost", "verdict", "critical")
    assert [tuple(row[key] for key in keys) for row in rows] == [
        ("1", 0, True, True, 0, "best", True),
        (2, 2, True, False, lost[0], "blunder", True),
        (None,) * 7,
        (4, 4, True, True, lost[1], "inaccuracy", True),
        ("4", None, False, False, None, "illegal", True),
        (0, 0, True, True, 0, "best", False),
    ]
    assert (rows[2]["cause"], rows[4]["cause"]) == ("the game is over", "a full column")
    assert pickle.loads(pickle.dumps(report)).to_rows() == rows
    with pytest.raises(claimeven.Error, match="holds no answers"):
        report.baselines["random"].to_rows()


def test_the_rows_add_up_to_the_report(late):
    report = claimeven.grade(leftmost, late)
    rows = report.to_rows()
    assert [row["column"] for row in rows] == list(map(leftmost, late))
    kept = [row["result_kept"] for row in rows if row["critical"]]
    assert report.score == Share(sum(kept), len(kept))
    assert report.overall.top_score.hits == sum(row["score_lost"] == 0 for row in rows)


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
    rules = Rules(4, 4)
    report = claimeven.grade(claimeven.choose_move, rules=rules)
    graded = [Position(row["position"], rules=rules) for row in report.to_rows()]
    assert graded == claimeven.benchmark_positions(rules=rules)
    assert report.score == Share(len(graded), len(graded))
    assert len(report.baselines) == 11
    assert all(grade.top_score.total > 0 for grade in report.phases.values())
    report = claimeven.grade_moves(["121212", "12"], [0, 5], rules=Rules(5, 4))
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
