"""`label` loses, alters and invents nothing."""

import bz2
import csv
import datetime
import gzip
import json
import lzma
import subprocess
import sys

import claimeven
import pyarrow as pa
import pyarrow.feather
import pyarrow.parquet as pq
import pytest
from claimeven import LabelSummary, Position, Rules, label


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            pq.write_table(pa.table(content), path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def rows_of(path, opener=open, delimiter=","):
    with opener(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def labelled(source, **options):
    label(source, "out.parquet", **options)
    return pq.ParquetFile("out.parquet").read().to_pydict()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('name,moves\nZoë,4453\n=1+1,"1,2,1,2,1,2"\n', "utf-8"),
        ('name, moves\nZoë, 4453\n=1+1, "1,2,1,2,1,2"\n\n', "utf-8-sig"),
        ("Games\r\n\r\nname;Moves\r\nZoë;4453\r\n;\r\n=1+1;1,2,1,2,1,2", "utf-16-be"),
        ('#TYPE Game\r\n"name","moves"\r\n"Zoë","4453"\r\n \r\n"=1+1","1,2,1,2,1,2"', "utf-16"),
        ("sep=|\nname|moves\nZoë|4453\n\n|||\n=1+1|1,2,1,2,1,2\n", "utf-16-le"),
        ("name\tmoves\rZoë\t4453.0\r=1+1\t1,2,1,2,1,2\r", "utf-16"),
    ],
)
@pytest.mark.parametrize(("name", "pack"), [("in.csv", bytes), ("in.CSV.gz", gzip.compress)])
def test_csv_as_people_save_it(save, text, encoding, name, pack):
    label(save(name, pack(text.encode(encoding))), "out.csv")
    assert rows_of("out.csv")[1:] == [
        ["Zoë", "4453.0" if ".0" in text else "4453", "-2", ""],
        ["'=1+1", "1,2,1,2,1,2", "18", ""],
    ]


def test_another_encoding_must_be_named(save):
    text = "note,moves\n" + f"{'x' * 1000},4\n" * 100 + "café €,4\n"
    source = save("in.csv", text.encode("cp1252"))
    with pytest.raises(claimeven.ParseError, match=r"line 102: .*encoding='cp1252'"):
        labelled(source)
    assert labelled(source, encoding="cp1252")["note"][-1] == "café €"


@pytest.mark.parametrize("rows_per_task", [1, 2, 5, 6, 7, 2000])
def test_cells_of_several_lines_are_whole_wherever_a_piece_ends(save, rows_per_task):
    rows = [[f'"{ply}",\r\n\n""', str(Position("4453"[:ply]))] for ply in range(5)]
    with save("in.csv", "").open("w", newline="") as file:
        csv.writer(file).writerows([("note", "moves"), *rows])
    label("in.csv", "out.csv", rows_per_task=rows_per_task)
    assert rows_of("out.csv")[1:] == [[*row, str(claimeven.solve(row[1])), ""] for row in rows]


def test_a_row_may_lack_or_add_empty_cells_at_its_end(save):
    save("in.csv", "id,moves,note\n1,4\n2,44,a\n3\n4,4453,b,,\n5,444,c\n")
    assert label("in.csv", "out.csv").bad_rows == 1
    assert [row[:4] for row in rows_of("out.csv")[1:]] == [
        ["1", "4", "", "-1"],
        ["2", "44", "a", "1"],
        ["3", "", "", ""],
        ["4", "4453", "b", "-2"],
        ["5", "444", "c", "-1"],
    ]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("in.csv", "game\n44\n", "no header with the column 'moves'"),
        ("in.csv", "moves\n44\n4,4\n", "row 3: its number of cells is 2"),
        ("in.csv", "Title\nid,moves\n" + "1,44\n\n" * 1500 + "1,4,4\n", "row 3003: its number"),
        ("in.csv", 'moves,note\n4,a\n44,"open\n444,b\n', "row 3: a quote is not closed"),
        ("in.csv", 'note,moves\n"open,4\n' + "b,44\n" * 20_000, "row 2: a quote is not closed"),
        ("in.xlsx", b"PK\3\4\xff", "save it as CSV"),
        ("in.json", '[{"moves": "4"}]', "one JSON object on a line"),
        ("in.csv", "moves,score\n4,1\n", "prefix"),
        ("in.csv", "Moves,MOVES\n4,1\n", r"'Moves' \(column 1\) and 'MOVES' \(column 2\)"),
        ("in.csv", "moves\n" + "4" * 2**24 + "4\n", "line 2: over"),
        ("in.csv.gz", gzip.compress(b"moves\n44\n")[:-9], "in.csv.gz"),
        ("in.jsonl", '{"moves": "4"}\n[4]\n', "line 2"),
        ("in.jsonl", '{"moves": "4", "moves": "5"}\n', "line 1: .* a key twice"),
        ("in.csv", "id,moves\n1,44\nMoves,n\n4453,12\n", "later header has 'moves' in column 1"),
        ("in.jsonl", "[" * 100_000, "line 1"),
        ("in.parquet", "moves\n44\n", "in.parquet"),
        ("in.parquet", {"game": ["4"]}, "no column 'moves', only game"),
    ],
    ids=range(17),
)
def test_a_bad_file_leaves_the_target_alone(save, tmp_path, name, content, words):
    target = save("out.csv", "earlier")
    with pytest.raises(claimeven.Error, match=words):
        label(save(name, content), target)
    assert target.read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.csv", "name,moves\na,4453\nb,\nc, \nd,start\n"),
        ("in.csv", 'moves\n4453\n\n""\nstart\n\n\n'),
        ("in.csv", "moves\r\n4453\r\n \r\nNaN\r\nstart"),
        ("in.jsonl", '{"moves": 4453}\n{"moves": ""}\n{}\n{"moves": "start"}\n'),
        ("in.parquet", {"moves": ["4453", "", None, "start"]}),
    ],
)
def test_an_empty_cell_is_an_error_in_its_row(save, name, content):
    assert label(save(name, content), "out.csv") == LabelSummary(rows=4, bad_rows=2)
    rows = rows_of("out.csv")[1:]
    assert [row[-2] for row in rows] == ["-2", "", "", "1"]
    assert "missing" in rows[1][-1]


def test_a_last_empty_cell_in_quotes_is_a_row(save):
    assert label(save("in.csv", 'moves\n44\n""\n'), "out.csv") == LabelSummary(2, 1)


def test_a_target_is_what_its_name_says(save):
    source = save("in.parquet", {"id": [7, 8], "moves": ["4453", "8"]})
    table = labelled(source)
    text = [list(table), ["7", "4453", "-2", ""], ["8", "8", "", table["error"][1]]]
    for name, opener, delimiter in [
        ("out.tsv", open, "\t"),
        ("out.txt", open, ","),
        ("out.csv.gz", gzip.open, ","),
        ("out.gz", gzip.open, ","),
        ("out.TSV.bz2", bz2.open, "\t"),
        ("out.csv.xz", lzma.open, ","),
    ]:
        label(source, name)
        assert rows_of(name, opener, delimiter) == text
    label(source, "out.feather")
    assert pyarrow.feather.read_table("out.feather").to_pydict() == table
    label(source, "out.jsonl.gz")
    with gzip.open("out.jsonl.gz") as file:
        assert list(map(json.loads, file)) == pa.table(table).to_pylist()
    for name in ("out.tsv", "out.csv.xz", "out.feather", "out.jsonl.gz"):
        assert labelled(name, prefix="again_")["again_score"] == [-2, None]


@pytest.mark.parametrize("name", ["out.xlsx", "out.json", "out.csv.zip", "out.parquet.gz"])
def test_another_format_is_refused_before_any_work(tmp_path, name):
    with pytest.raises(claimeven.Error, match=f"cannot write {name}"):
        label("absent.csv", name)
    assert not any(tmp_path.iterdir())


def test_a_missing_folder_is_named():
    with pytest.raises(FileNotFoundError, match="target's folder does not exist: 'absent'"):
        label("in.csv", "absent/out.csv")


def test_parts_come_in_their_order_with_every_column(save):
    for number in range(12):
        columns = {"id": [number], "moves": ["4453"], "note": [None if number < 2 else "a"]}
        columns["guess"] = pa.array([None], pa.float64()) if number < 5 else ["win"]
        save(f"data/part.{number}.parquet", columns | ({"late": [1.5]} if number == 11 else {}))
    save("data/README.md", "About the games")
    save("data/_SUCCESS", "")
    table = labelled("data")
    assert list(table) == ["id", "moves", "note", "guess", "late", "score", "error"]
    assert table["id"] == list(range(12))
    assert table["note"] == [None] * 2 + ["a"] * 10
    assert table["guess"] == [None] * 5 + ["win"] * 7
    assert table["late"] == [None] * 11 + [1.5]


def test_a_column_whose_parts_have_no_one_type_becomes_text(save):
    save("data/0.parquet", {"moves": [4453], "id": [1]})
    save("data/1.parquet", {"moves": ["start"], "id": ["one"]})
    table = labelled("data")
    assert (table["id"], table["score"]) == (["1", "one"], [-2, 1])


@pytest.mark.parametrize("name", ["1.csv", "a/1.jsonl.gz", "1.txt", "1.feather", "1.xlsx", "1"])
def test_a_table_that_would_be_left_out_of_a_folder_is_an_error(save, name):
    save("data/0.parquet", {"moves": ["4"]})
    other = save(f"data/{name}", "moves\n44\n")
    with pytest.raises(claimeven.Error, match=f"{name} is not Parquet"):
        label("data", "out.csv")
    other.rename(other.with_name(f"_{other.name}"))
    assert label("data", "out.csv").rows == 1


@pytest.mark.parametrize("name", ["0.parquet", "all.parquet", "../data/all.csv"])
def test_a_target_inside_the_source_is_refused(save, name):
    part = save("data/0.parquet", {"moves": ["4453"]})
    with pytest.raises(claimeven.Error, match="would become a part"):
        label("data", f"data/{name}")
    assert list(part.parent.iterdir()) == [part]


def test_only_folders_inside_the_source_give_columns_and_as_they_are_spelt(save):
    first = save("run=007/data/y=01/n=2/0.parquet", {"moves": ["4"]})
    save("run=007/data/y=10/n=__HIVE_DEFAULT_PARTITION__/0", {"moves": ["44"]})
    assert list(labelled(first)) == ["moves", "score", "error"]
    table = labelled("run=007/data")
    assert list(table) == ["moves", "y", "n", "score", "error"]
    assert (table["y"], table["n"]) == (["01", "10"], [2, None])


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.feather"])
@pytest.mark.parametrize(
    ("game", "zero_based", "score"),
    [([3, 3, 4, 2], True, -2), ([4, 4, 5, 3], False, -2), ([4, 4, 5, 3], None, None)],
)
def test_a_list_counts_alike_in_every_format(save, name, game, zero_based, score):
    board = Position("4453").to_array("kaggle").tolist()
    source = save("in.parquet", {"moves": [game, board, [8], [4, None], None]})
    label(source, name, zero_based=zero_based)
    table = labelled(name, prefix="again_", zero_based=zero_based)
    assert table["again_score"] == table["score"] == [score, -2, None, None, None]
    assert score or "zero_based=True or zero_based=False" in table["error"][0]


@pytest.mark.parametrize("layout", ["grid", "relative", "pgx", "openspiel", "kaggle", "uci"])
def test_boards_in_csv_read_back_in_their_layout(save, layout):
    boards = claimeven.to_arrays(["4453", "44531"], layout).tolist()
    label(save("in.parquet", {"moves": boards}), "out.csv", layout=layout)
    table = labelled("out.csv", layout=layout, prefix="again_")
    assert table["again_score"] == claimeven.solve_many(["4453", "44531"]).tolist()


def test_numbers_that_have_lost_digits_get_no_score(save):
    # As a float32 this is 44534412, which is another game.
    save("data/0.parquet", {"moves": pa.array([4453, 44534411.0, None], pa.float32())})
    label("data", "out.csv")
    assert labelled("out.csv", prefix="again_")["again_score"] == [-2, None, None]
    save("data/1.parquet", {"moves": [44534411.0]})
    table = labelled("data")
    assert table["score"] == [-2, None, None, claimeven.solve("44534411")]
    assert "float32" in table["error"][1]


def test_the_last_row_of_a_file_can_put_the_first_in_doubt(save):
    source = save("in.csv", "moves\n" + "3342\n" * 4 + "3302\n")
    table = labelled(source, rows_per_task=2)
    assert table["score"] == [None] * 5
    assert "data row 5 counts columns from 0" in table["error"][0]
    assert labelled(source, rows_per_task=2, zero_based=True)["score"][:4] == [-2] * 4


@pytest.mark.parametrize("content", ["moves\n33566232.0\n", {"moves": [33566232.0]}])
def test_a_number_that_a_float32_may_have_rounded_needs_exact_numbers(save, content):
    source = save("in.csv" if isinstance(content, str) else "in.parquet", content)
    assert "exact_numbers=True" in labelled(source)["error"][0]
    assert labelled(source, exact_numbers=True)["score"] == [claimeven.solve("33566232")]


def test_a_turn_column_says_who_started(save):
    board = str(Position("4157")).translate(str.maketrans("XO", "OX"))
    wanted = [claimeven.solve(board, first="O")]
    assert wanted != [claimeven.solve(board)]
    for turn in ({"to_move": ["O"]}, {"state": [{"to_move": "O"}]}):
        assert labelled(save("in.parquet", {"moves": [board], **turn}))["score"] == wanted


def test_a_cell_that_repeats_the_name_of_a_column_is_no_header(save):
    source = save("in.csv", "kind,moves\nmoves,4453\nmoves,start\nkind,moves\n")
    assert labelled(source)["score"] == [-2, 1, None]


def test_a_spreadsheets_total_is_copied_and_not_scored(save):
    table = labelled(save("in.csv", "name,moves\nAnn,4453\nTotal,1\n"))
    assert (table["moves"], table["score"]) == (["4453", "1"], [-2, None])
    assert "sums up" in table["error"][1]


def test_an_empty_list_is_the_empty_board_only_in_a_column_with_a_type(save):
    assert labelled(save("in.parquet", {"moves": [[], [7, 7]]}))["score"] == [1, 1]
    assert labelled(save("in.jsonl", '{"moves": []}\n{"moves": [7, 7]}'))["score"] == [None, 1]


def test_other_cells_stay_as_they_are(save):
    cells = ["-inf", "+Infinity", "-1e-5", "-12.5%", "007", "  indented", "a\nb", "NA"]
    with save("in.csv", "").open("w", newline="") as file:
        csv.writer(file).writerows([("note", "moves"), *((cell, "4") for cell in cells)])
    label("in.csv", "out.csv")
    assert [row[0] for row in rows_of("out.csv")[1:]] == cells

    columns = {
        "moves": pa.array(["4"]).dictionary_encode(),
        "low": [float("-inf")],
        "rate": pa.array([0.1], pa.float32()),
        "at": pa.array([1], pa.timestamp("ns")),
        "day": [datetime.date(2024, 5, 1)],
        "tags": [["a", None]],
    }
    save("in.parquet", columns)
    times = ["1970-01-01 00:00:00.000000001", "2024-05-01"]
    label("in.parquet", "out.csv")
    assert rows_of("out.csv")[1][:6] == ["4", "-inf", "0.1", *times, '["a", null]']
    label("in.parquet", "out.jsonl")
    again = [column[0] for column in labelled("out.jsonl", prefix="again_").values()]
    assert again[:6] == ["4", "-Infinity", 0.1, *times, ["a", None]]
    assert pq.read_schema("in.parquet").types == read_types_of_a_copy("in.parquet")[:6]


def read_types_of_a_copy(source):
    label(source, "copy.parquet")
    return pq.read_schema("copy.parquet").types


@pytest.mark.parametrize("cell", ["=1+1", "-inf+A1", "+A1", "@SUM(A1)", "-1+1", "-inf\n"])
def test_a_formula_stays_text(save, cell):
    label(save("in.parquet", {"note": [cell], "moves": ["4"]}), "out.tsv")
    assert rows_of("out.tsv", delimiter="\t")[1][0] == f"'{cell}"
    label("in.parquet", "out.tsv", escape_formulas=False)
    assert rows_of("out.tsv", delimiter="\t")[1][0] == cell


NOON = datetime.datetime(2024, 5, 1, 12)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["12", "", "-3", "NA", "9007199254740993"], [12, None, -3, None, 9007199254740993]),
        (["1", "1.50", "1e-05", "-inf"], [1.0, 1.5, 1e-5, float("-inf")]),
        (["0.30000000000000004", "0.00012345678901234567"], [0.1 + 0.2, 0.00012345678901234567]),
        (["True", "FALSE", ""], [True, False, None]),
        (["", "2024-05-01"], [None, NOON.date()]),
        (["2024-05-01 12:00", "2024-05-01T12:00:00.000"], [NOON, NOON]),
        (["2024-05-01T12:00:00Z"], [NOON.replace(tzinfo=datetime.timezone.utc)]),
        *(
            (cells, cells)
            for cells in (
                ["12", "007"],
                ["12", "+4915112345"],
                ["12", "21113141657234567765432"],
                ["1.5", "9007199254740993"],
                ["1700000000.123456789"],
                ["12", "12e34"],
                ["1.5", "1e+999"],
                ["2024-05-01", "2024-13-01"],
                ["2024-05-01T12:00:00+02:00"],
                ["01/02/2024"],
                ["1,5"],
                ["NA", "", "SA"],
                ["", "NA"],
            )
        ),
    ],
)
@pytest.mark.parametrize("rows_per_task", [1, 2000])
def test_csv_keeps_its_types_where_that_alters_no_cell(save, cells, values, rows_per_task):
    source = save("in.csv", "moves;cell\n" + "".join(f"44;{cell}\n" for cell in cells))
    table = labelled(source, rows_per_task=rows_per_task)
    assert [(type(one), one) for one in table["cell"]] == [(type(one), one) for one in values]
    assert table["moves"] == ["44"] * len(cells)
    label(source, "out.csv", escape_formulas=False)
    assert [row[1] for row in rows_of("out.csv")[1:]] == cells


@pytest.mark.parametrize("limit", [{"nodes": 1000}, {"time_limit": 0.05}])
@pytest.mark.parametrize("every_move", [False, True])
def test_a_position_that_meets_its_limit_is_marked_and_has_no_score(save, limit, every_move):
    source = save("in.csv", "moves\nstart\n1212121\nz\n")
    options = {"rules": Rules(9, 7), "every_move": every_move, **limit}
    assert label(source, "out.parquet", **options) == LabelSummary(3, 1, unfinished_rows=1)
    hard, won, _ = pq.read_table("out.parquet").to_pylist()
    assert {name for name, value in hard.items() if value is not None} == {"moves", "error"}
    assert hard["error"].startswith("unfinished")
    assert (won["score"], won["error"]) == (claimeven.solve("1212121", rules=Rules(9, 7)), None)


def test_it_reports_its_progress(save):
    seen = []
    source = save("in.csv", "moves\n" + "44\n" * 5)
    label(source, "out.csv", rows_per_task=2, progress=lambda *counts: seen.append(counts))
    assert seen == [(2, 5), (4, 5), (5, 5)]


def test_it_needs_pyarrow_alone_and_the_package_does_not(save):
    program = """
import sys

class Lacking:
    names = {"dask", "distributed", "pandas", "pyarrow"}
    def find_spec(self, name, *_):
        if name in self.names:
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Lacking())
import claimeven, pytest
with pytest.raises(ImportError, match="claimeven.tables"):
    claimeven.label("in.csv", "out.parquet")
Lacking.names.remove("pyarrow")
assert claimeven.label("in.csv", "out.parquet").rows == 1
"""
    save("in.csv", "id,moves\n1,44\n")
    subprocess.run([sys.executable, "-c", program], check=True)


def test_json_lines_keep_late_keys_and_long_numbers(save):
    game = "21113141657234567765432765432234567765432"
    source = save("in.jsonl", '{"moves": 4453}\n' * 2500 + f'{{"late": true, "moves": {game}}}\n')
    table = labelled(source)
    assert [column[-1] for column in table.values()] == [game, True, 1, None]
    assert [column[0] for column in table.values()] == ["4453", None, -2, None]


def test_other_rules_and_another_starter(save):
    rules = Rules(5, 4, 3)
    table = labelled(save("in.csv", "moves\n33\n6\n"), rules=rules, every_move=True)
    assert list(table)[1:] == ["score", *(f"score_{number}" for number in range(1, 6)), "error"]
    scores = claimeven.analyze(Position("33", rules=rules)).scores
    assert [table[f"score_{number}"] for number in range(1, 6)] == [[one, None] for one in scores]
    swapped = str(Position("4453")).translate(str.maketrans("XO", "OX"))
    assert labelled(save("in.parquet", {"moves": [swapped]}), first="O")["score"] == [-2]


def test_arrow_holds_no_more_of_a_larger_file(save):
    program = """
import sys, claimeven, pyarrow
claimeven.label(sys.argv[1], "out.parquet", rows_per_task=100)
print(pyarrow.default_memory_pool().max_memory())
"""
    peaks = []
    for rows in (2000, 10_000):
        table = pa.table({"moves": ["4"] * rows, "note": [f"{n:10000}" for n in range(rows)]})
        pq.write_table(table, "in.parquet", compression="none", write_batch_size=50)
        peaks.append(int(subprocess.check_output([sys.executable, "-c", program, "in.parquet"])))
    assert peaks[1] < peaks[0] + 20_000_000
