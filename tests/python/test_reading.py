"""Positions as people have them are read as themselves, or refused."""

import decimal
import json
import pickle
import sys
import types
import typing

import claimeven
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from claimeven import NO_SCORE, ErrorCode, Position

POSITION = Position("4453")
GRID = POSITION.to_array()
SWAPPED = np.choose(GRID, [0, 2, 1])


def scores(batch, **options):
    found = claimeven.solve_many(batch, on_error="mark", **options).tolist()
    return [None if score == NO_SCORE else score for score in found]


def test_the_names_of_layouts_and_errors_are_the_librarys(root):
    assert typing.get_args(claimeven.Layout) == claimeven._core.layouts
    header = (root / "include" / "claimeven" / "error.hpp").read_text()
    assert header.count(",  ") == len(ErrorCode)
    assert all(f" {code.name.lower()} = {code.value}," in header for code in ErrorCode)


@pytest.mark.parametrize(
    "form",
    [
        str(GRID),
        str(GRID.astype(float)),
        repr(POSITION.to_array("signed")),
        json.dumps(GRID.tolist()),
        json.dumps(GRID.ravel().tolist()),
        "".join(map(str, GRID.ravel())),
        f"Move 5\n{POSITION}\nX to move",
        "4453.0",
        GRID.ravel().tolist(),
        np.array(list(".XO"))[GRID].tolist(),
        pd.DataFrame(GRID, index=range(6, 0, -1)),
        pd.Series([3, 3, 4, 2], index=[9, 8, 7, 0]),
        pd.Series([3, 3, 4, 2], index=list("abcd")),
        pa.array([3, 3, 4, 2]),
        pa.scalar("4453"),
        np.float32(4453),
        np.array(4453),
        decimal.Decimal(4453),
    ],
    ids=lambda form: type(form).__name__,
)
def test_each_call_reads_the_same_forms(form):
    assert Position(form) == claimeven.analyze(form).position == POSITION
    assert scores([form]) == [-2]


@pytest.mark.parametrize("text", ["[]", "{}", "NaN", "#N/A", "4.45344E+13"])
def test_text_without_a_position_is_not_the_empty_board(text):
    with pytest.raises(claimeven.ParseError):
        Position(text)


def test_first_settles_who_started():
    diagram = str(POSITION).translate(str.maketrans("XO", "OX"))
    assert Position(diagram) != POSITION
    assert Position(diagram, first="O") == Position.from_diagram(diagram, first="o") == POSITION
    assert Position(f"{diagram}\nO to move") == POSITION
    assert Position.from_array(SWAPPED, first=2) == Position(SWAPPED, first="2") == POSITION
    assert claimeven.solve(-POSITION.to_array("signed"), first=-1) == -2
    assert scores([diagram], first="O") == scores(SWAPPED[None], first=2) == [-2]
    assert (claimeven.to_arrays([diagram], first="O") == GRID).all()
    with pytest.raises(claimeven.Error):
        Position(diagram, first="purple")


@pytest.mark.parametrize(
    "batch",
    [
        pa.array(["4453", None, "121212"]),
        pa.array(["4453", None, "121212"]).dictionary_encode(),
        pa.chunked_array([[4453, None], [121212]]),
        pa.array([4453, None, 121212], pa.float32()),
        pa.array([[3, 3, 4, 2], [3, None], [0, 1] * 3]),
        pa.array([GRID.tolist(), None, Position("121212").to_array().tolist()]),
        list(pa.array(["4453", None, "121212"])),
        pd.Series(["4453", None, "121212"], index=[5, 5, 1]),
        pd.Series([4453, None, 121212], index=list("abc")),
        pd.Series([4453, None, 121212], dtype="Int64"),
        pd.Series(["4453", None, "121212"], dtype="category"),
        pd.Series([[3, 3, 4, 2], [3, np.nan], [0, 1] * 3], index=[3, 2, 1]),
        np.ma.array(["4453", "44", "121212"], mask=[0, 1, 0]),
        np.ma.array([4453, 44, 121212], mask=[0, 1, 0]),
        [[3, 3, 4, 2], np.ma.array([3, 3], mask=[0, 1]), [0, 1] * 3],
    ],
    ids=lambda batch: type(batch).__name__,
)
def test_columns_of_other_libraries_and_their_missing_rows(batch):
    assert scores(batch) == [-2, None, 18]


def test_a_long_number_beside_a_missing_one_keeps_its_digits():
    assert scores(pa.array([55466554422442623, None])) == [0, None]
    assert scores(pd.Series([55466554422442623, None], dtype="Int64")) == [0, None]


@pytest.mark.parametrize("cell", [0, 38])
def test_a_missing_cell_is_a_bad_row(cell):
    flat = np.stack([GRID.ravel()] * 2)
    mask = np.zeros_like(flat, bool)
    mask[1, cell] = True
    masked = np.ma.array(flat, mask=mask)
    frame = pd.DataFrame(flat, dtype="Int8").mask(mask)
    letters = pd.DataFrame(claimeven.to_arrays(["4453"] * 2, "uci")).mask(mask)
    for batch in (masked, list(masked), masked.tolist(), frame, pa.table(frame)):
        assert scores(batch, layout="kaggle") == [-2, None]
    assert scores(letters, layout="uci") == scores(letters[::-1], layout="uci")[::-1] == [-2, None]
    grids = masked.reshape(2, 6, 7)
    for batch in (grids, list(grids), [list(grid) for grid in grids]):
        assert scores(batch) == [-2, None]
    with pytest.raises(claimeven.IllegalBoardError, match=f"column {cell % 7 + 1}, row"):
        Position.from_array(grids[1])


@pytest.mark.parametrize(
    "make",
    [
        lambda values: np.array(values, np.float32),
        lambda values: list(np.array(values, np.float32)),
        lambda values: pd.Series(values, dtype="float32"),
        lambda values: pd.Series(values, dtype="Float32"),
        lambda values: pd.Series(values, dtype="float32[pyarrow]"),
        lambda values: pd.Series(values, dtype="float32").astype("category"),
        lambda values: pa.array(values, pa.float32()),
        lambda values: list(pa.array(values, pa.float32())),
        lambda values: pa.array(values, pa.float32()).dictionary_encode(),
    ],
)
def test_a_float32_that_has_rounded_its_digits_is_refused(make):
    # As a float32 the second is 44534412, which is another game.
    found = claimeven.analyze_many(make([4453.0, 44534411.0]), on_error="mark")
    assert found.score.tolist() == [-2, NO_SCORE]
    assert "float32 has rounded" in str(found.errors[1])


def test_a_float16_is_refused_sooner():
    assert scores(np.array([44, 4453], np.float16)) == [1, None]


def test_a_dict_is_no_batch():
    games = {4: "4453"}
    with pytest.raises(TypeError, match=r"\.values\(\)"):
        scores(games)
    assert scores(games.keys()) + scores(games.values()) == [-1, -2]


def test_openspiels_egocentric_planes_have_their_own_layout():
    x, o, empty = POSITION.to_array("openspiel")
    for observer, planes in ((1, [o, x, empty]), (2, [x, o, empty])):
        tensor = np.ravel(planes).tolist()
        assert Position.from_array(tensor, "openspiel_egocentric", observer=observer) == POSITION
    assert scores(np.array([[o, x, empty]]), layout="openspiel_egocentric") == [-2]


def test_a_layout_is_for_boards_and_leaves_moves_and_diagrams_alone():
    for layout in typing.get_args(claimeven.Layout):
        board = POSITION.to_array(layout).tolist()
        forms = ["4453", str(POSITION), board, json.dumps(board)]
        assert scores(forms, layout=layout) == [-2] * 4


def test_a_wrong_shape_names_what_would_fit():
    with pytest.raises(claimeven.IllegalBoardError, match="layout='kaggle' or layout='uci'"):
        claimeven.solve_many(np.zeros((3, 42)))
    with pytest.raises(claimeven.IllegalBoardError, match="rules="):
        claimeven.solve(np.zeros((7, 9)))


def test_a_table_in_place_of_its_column_says_so():
    with pytest.raises(claimeven.IllegalBoardError, match="a table's column of moves"):
        claimeven.solve_many(pd.DataFrame({"id": [12], "moves": [44]}))


def test_each_call_takes_first_and_zero_based():
    solver = claimeven.Solver()
    threat = Position("4157")
    swapped = np.choose(threat.to_array(), [0, 2, 1])
    for call in (
        solver.best_line,
        solver.choose_move,
        lambda position, **options: solver.search(position, **options).score,
        lambda position, **options: claimeven.explain(position, 2, **options),
    ):
        assert call(swapped, first=2) == call("3046", zero_based=True) == call(threat)
        assert call(swapped) != call(threat)


def test_a_bad_first_is_not_blamed_on_the_rows():
    with pytest.raises(claimeven.Error, match="one of X, O"):
        scores(["4453"], first="purple")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("3302", "zero_based=True"),
        ("0" * 63, "rules="),
        ("https://example.org/?pos=44&board=9x7", r"use rules=Rules\(9, 7, 4\)$"),
        (f"{POSITION}\nO am Zug", "use first='X' or first='O'$"),
        ("4.45344E+13", "; keep the column as text$"),
        (",".join(POSITION.to_array("uci")), "layout='uci'"),
    ],
)
def test_a_message_names_the_keyword_and_not_the_flag(text, advice):
    with pytest.raises(claimeven.Error, match=advice) as caught:
        Position(text)
    assert "--" not in str(caught.value)


def test_an_error_carries_its_remedy_also_through_a_pickle():
    with pytest.raises(claimeven.ParseError) as caught:
        Position("3302")
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert error.cause == "move 3: '0' is not a column, as columns count from 1"
        assert (error.remedy.option, error.remedy.values) == ("zero_based", (True,))
        assert str(error) == f"{error.cause}; for text that counts from 0, use zero_based=True"
        assert error.worded(lambda option, value: f"<{option} {value}>").endswith(
            "<zero_based True>"
        )


def test_a_number_that_is_not_finite_is_a_bad_row():
    numbers = [decimal.Decimal("Infinity"), decimal.Decimal("NaN"), np.inf, 10**400, 4453]
    assert scores(numbers) == [None] * 4 + [-2]


@pytest.mark.parametrize(
    "game", [4453, b"4453", pa.array([3, 3, 4, 2]), pd.Series([3, 3, 4, 2], index=[3, 2, 1, 0])]
)
def test_a_review_reads_a_game_as_a_table_holds_it(game):
    assert [move.column for move in claimeven.review(game).moves] == [3, 3, 4, 2]


def test_a_review_of_a_position_asks_for_the_games_moves():
    with pytest.raises(TypeError, match="the game's moves") as caught:
        claimeven.review(POSITION)
    assert "to_moves" not in str(caught.value)


def test_an_openspiel_whose_tensors_are_egocentric_refuses_the_other_layout(monkeypatch):
    class State:
        def apply_action(self, column):
            self.position = Position().play(column)

        def observation_tensor(self, player):
            return self.position.to_array(layout, observer=player + 1).ravel().tolist()

    def imported():
        module = types.ModuleType("pyspiel")
        module.load_game = lambda name: types.SimpleNamespace(new_initial_state=State)
        monkeypatch.setitem(sys.modules, "pyspiel", module)

    boards = claimeven.to_arrays(["4453"], "openspiel")
    layout = "openspiel_egocentric"
    imported()
    for batch in (boards, boards.tolist()):
        with pytest.raises(claimeven.Error, match="pass layout='openspiel_egocentric'"):
            claimeven.solve_many(batch, layout="openspiel")
    layout = "openspiel"
    imported()
    assert scores(boards, layout="openspiel") == [-2]


def test_blanks_are_a_bad_row_and_no_text_is_the_empty_board():
    assert scores([" ", "\t\n", "", "start"]) == [None, None, 1, 1]


FULL_COLUMNS = Position("355335553335")
EVEN = np.choose(Position("4157").to_array(), [0, 2, 1])
ODD = np.choose(Position("415").to_array(), [0, 2, 1])
UPSIDE_DOWN = [FULL_COLUMNS.to_array()[::-1], GRID[::-1]]


@pytest.mark.parametrize(
    ("batch", "option", "value", "games"),
    [
        (["3342", "3302"], "zero_based", True, ["4453", "4413"]),
        ([b"3342", np.str_("3302")], "zero_based", True, ["4453", "4413"]),
        (["[4, 4, 5, 3]"], "zero_based", False, ["4453"]),
        (UPSIDE_DOWN, "bottom_first", True, ["355335553335", "4453"]),
        (np.array(UPSIDE_DOWN), "bottom_first", True, ["355335553335", "4453"]),
        (list(map(str, UPSIDE_DOWN)), "bottom_first", True, ["355335553335", "4453"]),
        (np.array([EVEN, ODD]), "first", 2, ["4157", "415"]),
        ([EVEN.ravel().tolist(), ODD.ravel().tolist()], "first", 2, ["4157", "415"]),
    ],
)
def test_a_row_that_its_batch_puts_in_doubt_gets_no_answer(batch, option, value, games):
    found = claimeven.analyze_many(batch, on_error="mark")
    assert list(found.errors) == list(range(len(games)))
    assert found.errors[0].remedy.option == option
    assert set(claimeven.choose_moves(batch, 1, on_error="mark")) == {-1}
    with pytest.raises(claimeven.Error, match=f"{option}="):
        claimeven.to_arrays(batch)
    assert (claimeven.to_arrays(batch, **{option: value}) == claimeven.to_arrays(games)).all()
    assert scores(batch, **{option: value}) == scores(games)


def test_a_slip_spoils_only_its_row_where_others_prove_the_form():
    assert scores(["4453", 3302, "77"]) == [-2, None, 1]
    assert scores(["4453", "3302"], zero_based=False) == [-2, None]
    assert scores(["[4, 4, 5, 3]", "[7, 7]"]) == [-2, 1]


def test_each_call_takes_bottom_first():
    flipped, solver = GRID[::-1], claimeven.Solver()
    for read in (Position, Position.from_array, lambda x, **o: Position.from_diagram(str(x), **o)):
        assert read(flipped, bottom_first=True) == POSITION
    for call in (
        solver.solve,
        solver.best_line,
        lambda position, **options: solver.analyze(position, **options).scores,
        lambda position, **options: solver.choose_move(position, **options).column,
        lambda position, **options: solver.search(position, **options).score,
        lambda position, **options: claimeven.explain(position, 2, **options),
        lambda position, **options: claimeven.choose_moves([position], **options)[0],
    ):
        assert call(flipped, bottom_first=True) == call(POSITION)
        with pytest.raises(claimeven.IllegalBoardError, match="bottom_first=True"):
            call(flipped)


@pytest.mark.parametrize(
    ("form", "options"),
    [("3046", {"zero_based": True}), (EVEN[::-1], {"first": 2, "bottom_first": True})],
)
def test_grading_and_training_sets_take_the_options_for_reading(form, options):
    seen = []
    claimeven.grade(lambda position: seen.append(position) or 2, [form], **options)
    report = claimeven.grade_moves([form], [2], **options)
    data = claimeven.training_set([form], layout="grid", test_share=0, mirrors=False, **options)
    assert seen == data.train.positions == [Position("4157")]
    assert report.to_rows() == claimeven.grade_moves(seen, [2]).to_rows()
