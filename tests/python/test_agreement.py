"""`label` and `claimeven solve` read a table as the same positions, or both refuse."""

import csv
import json
import random
import subprocess
from pathlib import Path

import claimeven
import numpy as np
import pyarrow.parquet as pq
import pytest
from claimeven import Position

# Built with the module, so it has the same reader.
PROGRAM = Path(claimeven.__file__).with_name("claimeven")
SAVED = sorted(
    path
    for folder in ("samples", "doubts")
    for path in (Path(__file__).parents[1] / "input" / folder).iterdir()
    if path.name != "expected.tsv"
)
FLAGS = {
    ("zero_based", True): "--zero-based",
    ("zero_based", False): "--one-based",
    ("bottom_first", True): "--bottom-first",
    ("bottom_first", False): "--top-first",
    ("exact_numbers", True): "--exact-numbers",
    ("first", "2"): "--first=2",
    ("first", "O"): "--first=O",
}


def agreed(source, folder, column="moves", **options):
    """The scores of each move, for each row that is answered."""
    flags = [FLAGS[option] for option in options.items()]
    command = [PROGRAM, "solve", "--all", "--threads=1", "--column", column, *flags, source]
    run = subprocess.run(command, capture_output=True, text=True)
    printed = [list(map(int, line.split()[-7:])) for line in run.stdout.splitlines()]

    target = folder / "out.parquet"
    summary = claimeven.label(source, target, column=column, every_move=True, prefix="_", **options)
    labelled = [
        [-1000 if row[f"_score_{n}"] is None else row[f"_score_{n}"] for n in range(1, 8)]
        for row in pq.read_table(target).to_pylist()
        if row["_error"] is None
    ]
    assert (labelled, min(summary.bad_rows, 1)) == (printed, run.returncode), run.stderr
    return labelled


def saved(path, records):
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".jsonl":
            file.writelines(json.dumps(record) + "\n" for record in records)
        else:
            writer = csv.DictWriter(file, list(records[0]))
            writer.writeheader()
            writer.writerows(records)
    return path


def columns_of(path):
    first = path.read_text(encoding="utf-8").partition("\n")[0]
    names = json.loads(first) if path.suffix == ".jsonl" else first.split(",")
    return [name for name in ("moves", "board", "a", "b") if list(names).count(name) == 1]


@pytest.mark.parametrize(
    ("path", "column"),
    [(path, column) for path in SAVED for column in columns_of(path)],
    ids=lambda value: getattr(value, "name", value),
)
def test_tables_that_people_saved(tmp_path, path, column):
    for options in ({}, {"zero_based": True, "bottom_first": True}):
        agreed(path, tmp_path, column, **options)


@pytest.mark.parametrize("path", SAVED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_what_people_saved_as_the_cells_of_a_table(tmp_path, path):
    text = path.read_text(encoding="utf-8")
    for name, cells in (("in.csv", text.split("\n\n")), ("in.jsonl", text.splitlines())):
        records = [{"id": number, "moves": cell} for number, cell in enumerate(cells)]
        agreed(saved(tmp_path / name, records), tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "id;moves\n1;4\N{NO-BREAK SPACE}453\n2;4.453.445\n3;4453,0\n4;4453 # a note\n",
        f"moves,to_move\n{'/'.join(str(Position('44')).splitlines()[:6])},NA\n{'4' * 9000},X\n",
    ],
    ids=["formats of numbers", "a missing turn and a long cell"],
)
def test_what_a_spreadsheet_does_to_cells(tmp_path, text):
    source = tmp_path / "in.csv"
    source.write_text(text, encoding="utf-8")
    assert agreed(source, tmp_path)


def random_table(draw, games):
    """Its records, the options that state its form, and its games."""
    kind = draw.choice(["digits", "number", "float", "list", "grid", "flat", "diagram"])
    from_zero, flipped, swapped, has_turn = (draw.random() < 0.4 for _ in range(4))
    stated = {"zero_based": from_zero} if kind in ("digits", "list") else {"exact_numbers": True}
    games = [game[: draw.randint(8, 15) if kind == "float" else None] for game in games]
    records = []
    for game in games:
        position = Position(game)
        columns = [int(digit) - from_zero for digit in game]
        grid = position.to_array()[:: -1 if flipped else 1]
        grid = np.choose(grid, [0, 2, 1]) if swapped else grid
        forms = {
            "digits": "".join(map(str, columns)),
            "number": int(game),
            "float": float(game),
            "list": columns,
            "grid": grid.tolist(),
            "flat": grid.ravel().tolist(),
            "diagram": "\n".join(map(" ".join, np.array(list(".XO"))[grid])),
        }
        mover = 3 - position.to_move if swapped else position.to_move
        turn = {"to_move": " XO"[mover] if kind == "diagram" else mover} if has_turn else {}
        records.append({"id": draw.randint(1, 77), "moves": forms[kind], **turn})
    if kind in ("grid", "flat", "diagram"):
        stated = {"bottom_first": flipped}
        stated |= {"first": "O" if kind == "diagram" else "2"} if swapped else {}
    return records, stated, games


@pytest.mark.parametrize("name", ["in.csv", "in.jsonl"])
def test_random_tables(tmp_path, name, cases):
    draw = random.Random(name)
    refused = 0
    for _ in range(30):
        records, stated, games = random_table(draw, draw.sample(cases[0][:100], draw.randint(1, 4)))
        source = saved(tmp_path / name, records)
        refused += len(games) - len(agreed(source, tmp_path))
        scores = claimeven.analyze_many(games).scores.astype(int)
        scores[scores == claimeven.NO_SCORE] = -1000
        answers = agreed(source, tmp_path, **stated)
        assert answers == scores.tolist()
    assert refused > 10
