import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import SITE

ROOT = SITE.parents[1]
NATIVE = Path(os.environ.get("CLAIMEVEN_BUILD", ROOT / "build")) / "claimeven"
DIAGRAM = ".......\n" * 4 + "...X...\n..XOO..\n"


def in_node(body, data=None):
    """The value of an expression. `failure(call)` gives the status and message that it throws."""
    script = f"""
      import {{ readFileSync }} from "node:fs";
      import {{ load }} from "{(SITE / "claimeven" / "index.js").as_uri()}";
      const claimeven = await load();
      const solver = claimeven.createSolver();
      const data = JSON.parse(readFileSync(0, "utf8"));
      const failure = (call) => {{
        try {{ call(); }} catch ({{ status, message }}) {{ return [status, message]; }}
      }};
      console.log(JSON.stringify({body}));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(
        subprocess.run(
            command, input=json.dumps(data), stdout=subprocess.PIPE, text=True, check=True
        ).stdout
    )


def native(*arguments, stdin=""):
    return subprocess.run(
        [NATIVE, *arguments], input=stdin, capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.parametrize("folder", [ROOT / "data", os.environ.get("CLAIMEVEN_STANDARD_SETS")])
def test_the_scores_of_the_six_sets(folder):
    if not folder:
        pytest.skip("set CLAIMEVEN_STANDARD_SETS to the public sets' folder")
    words = [
        word for path in Path(folder).glob("[a-z]*-*.txt") for word in path.read_text().split()
    ]
    assert len(words) > 10_000
    assert in_node("data.map(solver.solve)", words[::2]) == list(map(int, words[1::2]))


@pytest.mark.parametrize(
    ("columns", "rows", "connect", "game"), [(7, 6, 4, "4453623221"), (5, 4, 3, "1251")]
)
def test_each_call_agrees_with_the_native_command(columns, rows, connect, game):
    flags = [f"--board={columns}x{rows}", f"--connect={connect}"]
    analysis, search, line, review, chosen = in_node(
        """(({ game, rules }) => [
          solver.analyze(game, { rules }),
          solver.search(game, { rules, everyMove: true }),
          solver.bestLine(game, { rules }),
          solver.review(game, { rules }),
          Array.from({ length: 10 }, (_, index) =>
            solver.chooseMove(game, { rules, level: index + 1, seed: 2 ** 40 + 2 ** 31 }).column),
        ])(data)""",
        {"game": game, "rules": {"columns": columns, "rows": rows, "connect": connect}},
    )
    expected = json.loads(native("analyze", "--json", *flags, game))
    assert analysis["scores"] == expected["scores"]
    assert search["moves"] == [{"lower": score, "upper": score} for score in expected["scores"]]
    best = [column - 1 for column in expected["best_moves"]]
    assert analysis["bestMoves"] == search["bestMoves"] == best
    to_end = [move["moves_to_end"] for move in expected["columns"]]
    assert analysis["movesToEnd"] == search["movesToEnd"] == to_end
    assert len(analysis["bestLine"]) == len(line) == expected["plies_to_end"]

    expected = json.loads(native("review", "--json", *flags, game))
    for move, other in zip(review["moves"], expected["moves"], strict=True):
        for key in ("score", "verdict", "severity"):
            assert move[key] == other[key]
        assert (move["bestScore"], move["atStake"]) == (other["best_score"], other["at_stake"])
        assert len(move["refutation"]) == len(other["refutation"])
        assert [each["text"] for each in move["reasons"]] == [
            each["text"] for each in other["reasons"]
        ]
    for player, name in zip(review["players"], ("first", "second"), strict=True):
        assert player["accuracy"] == pytest.approx(expected[name]["accuracy"])
        assert player["accuracyAtStake"] == pytest.approx(expected[name]["accuracy_at_stake"])

    seed = f"--seed={2**40 + 2**31}"
    assert chosen == [
        int(native("move", f"--level={level}", seed, *flags, stdin=game).split()[1]) - 1
        for level in range(1, 11)
    ]


@pytest.mark.parametrize(
    ("board", "connect", "game"),
    [
        ("7x6", 4, "444443"),
        ("9x4", 4, "5544"),
        ("9x7", 4, "5555555444466667733"),
        ("6x5", 5, "3344"),
    ],
)
def test_the_vector_search_visits_the_native_nodes(board, connect, game):
    nodes = in_node(
        """claimeven.createSolver({ book: false, memoryMib: 16 })
          .search(data.game, { rules: claimeven.parseRules(data.board, data.connect) }).nodes""",
        {"board": board, "connect": connect, "game": game},
    )
    flags = [f"--board={board}", f"--connect={connect}", "--threads=1", "--memory=16"]
    assert nodes == int(native("solve", "--stats", "--no-book", *flags, stdin=game).split()[2]) > 0


def test_the_widest_board_keeps_its_last_columns():
    position, text, columns, again, reasons = in_node(
        """[claimeven.position("nnoomap", data), claimeven.formatMoves([15, 0], data),
          claimeven.parseMoves("pa", data),
          claimeven.position(claimeven.diagram("nnoomap", data), data),
          claimeven.explain("nnooma", 15, data)]""",
        {"rules": {"columns": 16, "rows": 7}},
    )
    line = [{"column": column, "row": 0} for column in range(12, 16)]
    assert (position["winner"], position["winningCells"]) == (1, line)
    assert position["grid"][-1] == [2, *[0] * 11, 1, 1, 1, 1]
    assert (text, columns, again["grid"]) == ("pa", [15, 0], position["grid"])
    assert (reasons[0]["kind"], reasons[0]["cells"]) == ("wins_at_once", line)


@pytest.mark.parametrize("size", ["16x7", "8x15"])
def test_the_deepest_boards_stop_at_a_limit_with_bounds(size):
    search, move, review, stopped = in_node(
        """((options) => [
          solver.search("", { ...options, estimate: true }), solver.chooseMove("", options),
          solver.review([3, 3], options), failure(() => solver.solve("", options)),
        ])({ rules: claimeven.parseRules(data, 6), nodes: 100_000 })""",
        size,
    )
    assert search["score"]["lower"] < search["score"]["upper"]
    assert 0 < search["nodes"] <= 100_000
    assert search["estimates"][search["suggestedMove"]] == max(search["estimates"])
    assert 0 < review["moves"][0]["estimate"] < 1
    assert not (search["complete"] or move["proven"] or review["complete"])
    assert (review["moves"][0]["verdict"], review["players"][0]["unproven"]) == (None, 1)
    assert stopped[0] == 103


def test_each_form_of_a_position_has_its_score():
    scores = in_node(
        """((grid) => [
          solver.solve("1. d1 d2 2. e1 c1"),
          solver.solve("3342", { zeroBased: true }),
          solver.solve(grid),
          solver.solve(grid.map((row) => Int8Array.from(row))),
          solver.solve(JSON.stringify(grid)),
          solver.solve(grid.flat(), { layout: "kaggle" }),
          solver.solve(grid.map((row) => row.map((n) => [n === 1, n === 2])), { layout: "pgx" }),
          solver.solve(grid.map((row) => row.map((cell) => (3 - cell) % 3)), { first: 2 }),
          solver.solve(data, { first: "O" }),
          solver.solve(data + "O to move"),
        ])(claimeven.position("4453").grid)""",
        DIAGRAM,
    )
    assert scores == [-2] * 10
    assert in_node("[solver.solve(data), claimeven.position(data).first]", DIAGRAM) == [5, "X"]


@pytest.mark.parametrize("kind", ["win", "save"])
def test_a_puzzle_has_one_right_move(kind):
    checked = in_node(
        """solver.puzzles({ count: 5, kind: data, winsIn: 3, seed: 1 })
          .map((puzzle) => [puzzle, solver.analyze(puzzle.moves)])""",
        kind,
    )
    assert len({tuple(puzzle["moves"]) for puzzle, _ in checked}) == 5
    for puzzle, analysis in checked:
        assert analysis["resultKeepingMoves"] == [puzzle["column"]] == puzzle["line"][:1]
        assert (puzzle["kind"], puzzle["winsIn"], puzzle["score"]) == (kind, 3, analysis["score"])
        assert (puzzle["score"] > 0) == (kind == "win")


def test_level_10_varies_among_the_moves_that_keep_the_result():
    keeping, plain, varied = in_node(
        """[solver.analyze(data).resultKeepingMoves, ...[false, true].map((vary) =>
          [...Array(30).keys()].map((seed) => solver.chooseMove(data, { seed, vary }).column))]""",
        "4141",
    )
    assert set(plain) < set(varied) <= set(keeping)


def test_a_reason_that_looks_ahead_has_its_line():
    reasons = in_node(
        "solver.review(data).moves.flatMap((move) => move.refutationReasons)",
        "4453623221",
    )
    assert {
        bool(reason["line"]) for reason in reasons if reason["kind"].startswith("leads_to")
    } == {True}


def test_a_lesson_calls_the_players_by_their_names():
    plain, named = in_node(
        """[{}, { names: data }].map((how) => solver.lesson("12121", 3, how))""", ['"A_b":', "Zoë"]
    )
    assert plain["text"] == "d1 turns a win into a loss: X wins at once, at a4."
    assert named["text"] == plain["text"].replace("X", '"A_b":')
    assert (plain["line"], plain["cells"]) == ([3, 0], [{"column": 0, "row": 3}])


def test_a_solver_takes_a_book_of_its_own():
    nodes = in_node(
        """[readFileSync(data), false].map((book) =>
          claimeven.createSolver({ book }).search("44444435533557", { everyMove: true }).nodes)""",
        str(ROOT / "tests" / "fixtures" / "version-1.book"),
    )
    assert nodes[0] == 0 < nodes[1]


def test_bad_input_throws():
    cases = {
        'solver.solve("4444444")': (4, "move 7"),
        "solver.solve([1.5])": (3, "move 1"),
        "solver.solve(null)": (1, "text"),
        'solver.solve("44\\0" + "53")': (1, ""),
        'solver.solve("4".repeat(1e6))': (2, "8"),
        "solver.solve([[3, 3, 4, 2]])": (1, "cells"),
        "claimeven.parseMoves([3, 3])": (1, "not columns"),
        'solver.chooseMove("4343434")': (5, "over"),
        'solver.chooseMove("", { level: 0 })': (13, "level"),
        'solver.lesson("444444", 3)': (4, "full"),
        'solver.lesson("", 7)': (3, "0 to 6"),
        'solver.lesson("", 3, { names: "XO" })': (13, "names"),
        'solver.puzzles({ kind: "mate" })': (13, ""),
        'solver.solve("", { layout: "chess" })': (13, "kaggle"),
        'solver.solve("", { columns: 5, rows: 4 })': (18, "rules:"),
        'solver.solve("", { rules: "5x4" })': (18, "rules:"),
        'solver.solve("", { rules: { columns: 5, rows: 4, inarow: 3 } })': (18, "connect"),
        'solver.solve("", { rules: { columns: 17, rows: 4 } })': (18, "4 to 16 columns"),
        "solver.solve([5], { rules: { columns: 5, rows: 4 } })": (3, "0 to 4"),
        "claimeven.createSolver({ rules: {} })": (13, "each call"),
        "claimeven.createSolver({ book: new Uint8Array(99) })": (15, "book"),
    }
    failures = in_node("[" + ",".join(f"failure(() => {call})" for call in cases) + "]")
    for (call, (status, words)), failure in zip(cases.items(), failures, strict=True):
        assert failure[0] == status and words in failure[1], call


def test_an_error_names_its_remedy_as_an_option_and_holds_it_as_a_value():
    numbering, rules, plain = in_node(
        """data.map((text) => {
          try { solver.solve(text); } catch (error) {
            return { ...error, message: error.message, own: error.worded((name) => `<${name}>`) };
          }
        })""",
        ["4403", "https://example.org/?pos=44&board=9x7", "4444444"],
    )
    assert numbering["message"].endswith("use zeroBased: true")
    assert numbering["own"].endswith("use <zeroBased>")
    assert rules["remedy"]["option"] == "rules"
    assert rules["remedy"]["values"] == [{"columns": 9, "rows": 7, "connect": 4}]
    assert (plain["remedy"], plain["own"]) == (None, plain["message"])


def test_each_result_has_the_declared_keys_and_no_others():
    declarations = (SITE / "claimeven" / "index.d.ts").read_text()
    results = in_node(
        """((review) => ({
          Position: claimeven.position("4453"),
          Reason: claimeven.explain("121212", 0)[0],
          Analysis: solver.analyze("4453"),
          SearchResult: solver.search("4453"),
          MoveChoice: solver.chooseMove("4453"),
          Review: review,
          MoveReview: review.moves[0],
          PlayerReview: review.players[0],
          Lesson: solver.lesson("445", 4),
          Puzzle: solver.puzzles()[0],
        }))(solver.review("4455326"))"""
    )
    for name, result in results.items():
        body = re.search(rf"interface {name}\b.*?\n(.*?)\n}}", declarations, re.DOTALL)[1]
        assert set(result) == set(re.findall(r"^  (\w+):", body, re.MULTILINE)), name
