"""Files as people really have them give the right positions, or an error."""

import csv
import gzip
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import CLAIMEVEN, ROOT

GAMES = ["2416615552", "2541266355551", "157564142155"]
SHORT = ["44", "4", "453"]


def solve(content, *flags):
    with tempfile.TemporaryFile() as file:
        file.write(content if isinstance(content, bytes) else content.encode())
        file.seek(0)
        command = [CLAIMEVEN, "solve", "--memory=4", "--threads=1", *flags]
        return subprocess.run(command, stdin=file, capture_output=True, text=True, timeout=600)


def grid(moves):
    rows = [[0] * 7 for _ in range(6)]
    for ply, digit in enumerate(moves.removeprefix("start")):
        column = int(digit) - 1
        next(row for row in reversed(rows) if not row[column])[column] = 1 + ply % 2
    return rows


def flat(moves):
    return [cell for row in grid(moves) for cell in row]


def joined(values, gap=","):
    return gap.join(map(str, values))


def diagram(moves, symbols=".XO", gap=" "):
    return "".join(gap.join(symbols[cell] for cell in row) + "\n" for row in grid(moves))


def table(header, row, games=GAMES):
    """In `row`, @ stands for the game and % for an id."""
    rows = [row.replace("%", str(11 + at)).replace("@", game) for at, game in enumerate(games)]
    return "".join(line + "\n" for line in [header, *rows] if line)


def records(make, games=GAMES):
    return "".join(json.dumps(make(game)) + "\n" for game in games)


class Case(unittest.TestCase):
    def check(self, content, games=GAMES, flags="", error=None):
        """Just these games come out. With `error`, the status is 1 and the messages match it."""
        with self.subTest(content=content[:300], flags=flags):
            done = solve(content, "--weak", *flags.split())
            found = [line.split()[0] for line in done.stdout.splitlines()]
            self.assertEqual(list(map(grid, found)), list(map(grid, games)), done.stderr)
            self.assertEqual(done.returncode, 0 if error is None else 1, done.stderr)
            self.assertRegex(done.stderr, error or "^")


class Samples(Case):
    def check_sample(self, content, case):
        rule = case["rule"]
        done = solve(content, *case["flags"].split())
        found = [(grid(line.split()[0]), line.split()[1]) for line in done.stdout.splitlines()]
        held = list(zip(map(grid, case["moves"].split()), case["scores"].split(), strict=True))
        if rule == "read or refuse" and not found:
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, "--(first|column|layout)")
        elif rule == "never wrong" and done.returncode != 0:
            self.assertEqual(found, [answer for answer in held if answer in found])
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, r"line \d+: ")
        else:
            self.assertEqual(found, held, done.stderr)
            if rule != "read or refuse":
                self.assertEqual(done.returncode, rule in ("name the bad lines", "refuse"))

    def test_each_meets_its_rule_however_it_is_saved(self):
        for folder in [ROOT / "tests/input/samples", ROOT / "tests/input/doubts"]:
            with (folder / "expected.tsv").open() as file:
                cases = list(csv.DictReader(file, delimiter="\t"))
            self.assertEqual(len(cases), len(list(folder.iterdir())) - 1)
            for case in cases:
                content = (folder / case["file"]).read_bytes()
                text = content.decode("utf-8-sig").replace("\r\n", "\n")
                for saved in [content, text.replace("\n", "\r\n").encode("utf-16"), text.rstrip()]:
                    with self.subTest(case["file"], saved=saved[:40]):
                        self.check_sample(saved, case)


class Lines(Case):
    def test_what_follows_the_moves(self):
        for row in ["@ 1-0", "@,0-1", "@\t½-½", "@ (draw)", "@ Red wins", "@,X", "@.0,4.0"]:
            self.check(table("", row))

    def test_own_output(self):
        games = ["start", *"1234567", *(a + b for a in "1234567" for b in "1234567"), *GAMES]
        for flags in ["", "-w", "-a", "-wa", "--stats", "-a --stats"]:
            self.check(solve("\n".join(games), *flags.split()).stdout, games)

    def test_a_missing_value_is_a_bad_line_anywhere(self):
        for bad in ["[]", "{}", "()", '""', "NaN", "#N/A", "#N/A,3", "#WERT!", "null", "<NA>"]:
            self.check(f"{bad}\n44\n", ["44"], error="line 1: ")
            self.check(f"moves\n44\n{bad}\n4\n", ["44", "4"], error="line 3: ")

    def test_words_alone_are_bad_lines(self):
        self.check("hello world\n", [], error="line 1: .*no position")
        self.check(f"about {GAMES[0]}\n44\n", ["44"], error="line 1: ")

    def test_titles_are_no_headers(self):
        for title in ["Opening Moves", "test position", "My games, 2024", "Best openings"]:
            self.check(table(title, "@ 2"))
            self.check(f"{title}\n4 4\n4 5 3\n", ["44", "453"])
        self.check(table("Best moves", "@ 2"), [], error='called "Best moves"')

    def test_rounded_numbers(self):
        for number in ["4.45344E+13", "4,45344E+13", "2.4166156e+09", "44534453445344500"]:
            self.check(table("id;moves", "%;@", ["44", number]), ["44"], error="line 3: .*rounded")

    def test_a_float32_column(self):
        self.check("4453.0\n2416615424.0\n", ["4453"], error="line 2: .*float32")
        self.check("id,moves\n1,44534452.0\n2,2416615700.0\n", [], error="line 2: .*float32")
        self.check("2.416615424000000000e+09\n", [], error="line 1: .*float32")
        self.check("2.416615552E+09\n", GAMES[:1])
        self.check("44534452.0\n2416615552.0\n", ["44534452", "2416615552"])

    def test_a_game_that_looks_like_labels(self):
        self.check("1,2,3,4,5,6,7\n1,2,1,2\n", ["1234567", "1212"])

    def test_fields_are_never_joined(self):
        self.check("Opening Moves\n7, 11,\n", [], error="line 2: .*--column.*--form lines")
        self.check("1. 44\n2. 45\n3. 33\n", [], error="line 1: .*list of games")
        self.check("[4453, 2]", [], error="a game and its score")
        self.check("[4453, 2, 1]\n[44, 1, 1]\n", [], error="line 1: .*list of games")
        self.check("My best games\n\n11 6272 4547\n", [], error="--column")
        self.check('11 "6,2" 1515', [], error="--column")
        self.check("1;6;1\n2;536563;1\n", [], error="--column")
        self.check("4462;5827\n05;5572\n453416;4906\n", [], error="line 2 counts columns from 0")
        self.check("1234,4,-6", [], error="--column")
        self.check("id|score|text|name\n1|-3|7447661|Bo, the 2nd\n", [], error="--column")
        self.check("ID\n\n1234\n", [], error='called "ID"')
        self.check("moves,score,,\n4,5,3,4\n", [], error="line 2: .*4 fields")

    def test_a_list_that_is_cut_off_gives_no_games(self):
        self.check("4453\n[\n  4,\n  4,\n  5", ["4453"], error="line 2: .*bracket")
        self.check("[4, 4, 7\n4453\n", ["4453"], error="line 1: .*bracket")
        self.check("[4453,\n44", ["4453"], error="line 2: .*cut off")
        self.check('["4453",', ["4453"], error="line 1: .*cut off")

    def test_one_cause_is_said_once(self):
        done = solve("3302\n" * 500 + "44\n", "--one-based")
        self.assertEqual((done.returncode, done.stdout), (1, "44 1\n"))
        self.assertRegex(done.stderr, r"\A.*line 1: .*--zero-based.*\n.*499 more lines.*\n\Z")

    def test_a_file_without_a_good_line_is_cut_short(self):
        bad = "4444444\n44x3\n" * 20
        self.assertRegex(
            solve(bad).stderr, r"\A(.*line \d+: .*\n){10}.* 30 more lines are bad.*\n\Z"
        )
        self.assertRegex(solve(bad + "44\n").stderr, r"\A(.*line \d+: .*\n){40}\Z")

    def test_a_remedy_is_worded_as_a_flag(self):
        for content, ending in [
            ("3302", "from 0, use --zero-based"),
            ("https://example.org/?pos=44&board=9x7", "; use --board 9x7 --connect 4"),
            ("b" * 40 + "xo", "; use --layout uci"),
            (diagram("45") + "O am Zug", "; use --first X or --first O"),
            ("4 4", "; for a table, use --column; for games, use --form lines"),
            ("4.45344E+13", "; keep the column as text"),
        ]:
            self.check(f"447\n\n{content}\n", ["447"], error=f"line 3: .*{ending}\n")

    def test_a_name_in_the_file_is_not_taken_for_a_remedy(self):
        self.check("id,moves --first\n1,44\n2,\n3,\n4,\n", ["44"], "--column 2", error="line 5: ")

    def test_encodings_and_line_ends(self):
        for encoding in [
            "utf-8-sig",
            "utf-16",
            "utf-16-be",
            "utf-16-le",
            "utf-32",
            "utf-32-be",
            "cp1252",
        ]:
            for end in ["\n", "\r\n", "\r"]:
                self.check(table("né,moves", "é,@").replace("\n", end).encode(encoding))


class Diagrams(Case):
    def test_one_after_another(self):
        for symbols in [".XO", "012", ("0", "1", "-1"), "⚪🔴🟡"]:
            for gap, between in [("", "\n"), (" ", ""), (",", "Board:\n"), (" | ", "\n")]:
                boards = "".join(between + diagram(game, symbols, gap) for game in GAMES)
                self.check(boards, flags="--first red" if "🔴" in symbols else "")

    def test_a_caption_says_who_started(self):
        board = diagram(GAMES[0], ".OX")
        for caption in ["O to move\n", "Turn: O\n", "It's O's turn\n", "# O to move\n"]:
            self.check(caption + board, GAMES[:1])
            self.check(board + "1 2 3 4 5 6 7\n\n" + caption, GAMES[:1])
        self.check(board, GAMES[:1], "--first O")
        self.check("Yellow=X, Red=O\n" + board, [], error="caption .* not understood")
        self.check(board + "O am Zug\n", [], error="--first")

    def test_a_row_may_begin_as_a_game_does(self):
        self.check(diagram("112233", ".12", ""), ["112233"])

    def test_the_rows_of_a_full_board_are_no_games(self):
        rows = "22112\n12121\n22112\n21121\n"
        self.check(rows, [], "--board 5x4", error="--form lines or --form diagrams")

    def test_a_comment_on_the_turn_is_nothing_among_games(self):
        self.check("# O to move\n4\n# X to move\n44\n", ["4", "44"])

    def test_blank_cells_and_data_frames(self):
        rows = diagram(GAMES[0], " XO", "|").splitlines()
        self.check("".join(f"|{row}|\n" for row in rows), GAMES[:1])
        rows = diagram(GAMES[0], "012", ",").splitlines()
        indexed = "".join(f"{index},{row}\n" for index, row in enumerate(rows))
        self.check(",0,1,2,3,4,5,6\n" + indexed, GAMES[:1])

    def test_labels_that_arrive_alone_are_taken_back(self):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen([CLAIMEVEN, "solve"], bufsize=0, **pipes) as process:
            process.stdin.write(b"1 2 3 4 5 6 7\n")
            self.assertTrue(process.stdout.readline().startswith(b"1234567 "))
            messages = process.communicate(diagram("4").encode())[1]
        self.assertIn(b"in doubt: this was no game, but the labels", messages)
        self.assertEqual(process.returncode, 1)


class Tables(Case):
    def test_the_header_shows_the_column(self):
        for delimiter in ",;\t| ":
            for header, row in [
                ("id,moves", "%,@"),
                ("Game,Moves,Result", "%,@,1-0"),
                ('"position","id"', '"@","%"'),
            ]:
                for games in (GAMES, SHORT):
                    self.check(table(header, row, games).replace(",", delimiter), games)

    def test_as_programs_save_them(self):
        for header, row in [
            (",moves,score", "%,@.0,-2"),
            ("sep=;\nid;moves", "%;@"),
            ("My games,,\n,,\nid,moves,score", '%,="@",3'),
            ("| id | moves |\n|---|---|", "| % | @ |"),
            ("id,moves,note", '%,@,"a\nb, 44\n453"'),
        ]:
            for games in (GAMES, SHORT):
                self.check(table(header, row, games), games)

    def test_thousands_and_fences(self):
        for number in ["2,416,615,552", "2.416.615.552", "2 416 615 552"]:
            self.check(f"```csv\nid;moves\n1;{number}\n```\n", GAMES[:1])

    def test_a_printed_data_frame(self):
        self.check("   moves\n0     44\n1    453\n", ["44", "453"])

    def test_joined_files_and_totals(self):
        first = table("id,moves", "%,@")
        self.check(first + first + table("moves,id", "@,%"), GAMES * 3)
        self.check(first + "\nTotal,3\n")

    def test_column(self):
        self.check(table("a,b", "%,@"), [], error='"a" and "b".*--column')
        self.check(table("a,b", "%,@") + "14,\n", [], error="--column")
        self.check(table("a,b", "%,@"), [], "--column c", error='no column "c".*"a" and "b"')
        self.check(table("a,b", "%,@", SHORT), SHORT, "--column B")
        self.check(table("", "%,@", SHORT), SHORT, "--column 2")

    def test_a_bad_row_costs_only_itself(self):
        for bad in ["1,", "1,NaN", "1,#N/A", "5", "1,4,4", '1,"44']:
            self.check(f"id,moves\n1,4\n{bad}\n2,44\n", ["4", "44"], error="line 3: ")
        self.check("moves,score\n4,4,5,3,2\n44,1\n", ["44"], error="line 2: .*5 fields")

    def test_a_column_for_each_cell(self):
        cells = [joined(flat(game)) for game in GAMES]
        for header in ["", f"id,{joined(range(42))},value"]:
            self.check(table(header, "%,@,0.5", cells), GAMES, "--layout grid")
            self.check(table(header, "%,@,0.5", cells), [], error="--layout")

    def test_a_column_of_boards(self):
        for show in [grid, flat, diagram]:
            self.check(table("id,board", '%,"@"', [str(show(game)) for game in GAMES]))
        board = [diagram(GAMES[0], ".OX")]
        for name in ["to_move", "whose_turn", "Starting player"]:
            self.check(table(f"board,{name}", '"@",O', board), GAMES[:1])
        self.check(table("board,player", '"@",O', board), [], error="--first")


class Json(Case):
    def test_lines(self):
        for make in [
            lambda game: {"id": 12, "moves": game, "score": float("nan")},
            lambda game: {"moves": int(game)},
            lambda game: {"moves": [int(digit) for digit in game]},
            lambda game: {"step": 4, "obs": {"board": flat(game), "mark": 1 + len(game) % 2}},
            lambda game: {"state": grid(game)},
            grid,
        ]:
            self.check(records(make))

    def test_a_missing_value_comes_first(self):
        self.check('{"moves": null}\n{"moves": 44}', ["44"], error="line 1: .*missing")
        self.check(json.dumps({"board": grid("44"), "mark": None}), ["44"])

    def test_an_array_of_games(self):
        for indent in [None, 2]:
            for make in [str, int, grid, flat, lambda game: [int(digit) for digit in game]]:
                self.check(json.dumps([make(game) for game in GAMES], indent=indent))

    def test_indented(self):
        games = [[int(digit) for digit in game] for game in GAMES]
        self.check(json.dumps([{"moves": game} for game in games], indent=2))
        self.check(json.dumps(games[0], indent=2), GAMES[:1], "--one-based")

    def test_a_bad_record_costs_only_itself(self):
        for bad in ['{"id": 3}', '{"moves": null}', '{"moves": ""}', "{}", '{"moves": "44']:
            self.check(f'{{"moves": "4"}}\n{bad}\n{{"moves": 44}}\n', ["4", "44"], error="line 2: ")


class Doubts(Case):
    def test_each_has_an_option_for_either_reading(self):
        even = diagram("34")
        full = "".join(reversed(diagram("211111122222").splitlines(keepends=True)))
        for content, readings in [
            ("[3, 3, 4]", {"--zero-based": ["445"], "--one-based": ["334"]}),
            ("1 2\n", {"--column 1": ["1"], "--form lines": ["12"]}),
            (diagram("34", ".RY"), {"--first red": ["34"], "--first yellow": ["43"]}),
            ("X am Zug\n" + even, {"--first X": ["34"], "--first O": ["43"]}),
            ("33566232.0", {"--exact-numbers": ["33566232"]}),
            ('["4", "5"]', {"--form json": ["4", "5"], "--form lines --one-based": ["45"]}),
            ("id\n12\n", {"--form lines": ["12"]}),
        ]:
            for flags, games in readings.items():
                self.check(content, [], error=flags.split()[0])
                with self.subTest(content=content, flags=flags):
                    found = solve(content, "--weak", *flags.split()).stdout.split()[::2]
                    if flags == "--zero-based":
                        found = ["".join(str(int(digit) + 1) for digit in found[0])]
                    self.assertEqual(list(map(grid, found)), list(map(grid, games)))
        upside_down = "".join(reversed(even.splitlines(keepends=True)))
        self.check(f"{full}\n{upside_down}", [], error="line 1: .*--bottom-first or --top-first")
        self.check(f"{full}\n{upside_down}", ["211111122222", "34"], "--bottom-first")

    def test_a_late_line_puts_the_first_in_doubt(self):
        self.check("44\n" * 100_000 + "3302\n", [], error="line 1: line 100001 counts .* from 0")
        self.check(diagram("34") + "\n" + diagram("4", ".OX"), ["4"], error="line 1: .*--first")

    def test_boards_are_weighed_where_the_lines_are_in_doubt(self):
        boards = diagram("34") + "\n" + diagram("4", ".OX")
        ids = "ID\n5234\n2345\n3456\n4567\n5671\n\n"
        self.check(ids + boards, ["4"], error="line 8: .*--first")

    def test_a_slip_costs_only_its_line(self):
        self.check("447\n4403\n44\n", ["447", "44"], error="line 2: .*'0' is not a column")

    def test_a_binary_file_is_named_with_what_reads_it(self):
        for content, words in [
            (b"PAR1\x15\x04\n44\n", r"Parquet.*label\(\)"),
            (gzip.compress(b"44\n"), "gzip.*zcat"),
            (bytes(range(256)) * 4, "binary"),
        ]:
            self.check(content, [], error=words)

    def test_the_cause_is_the_true_one(self):
        episode = {"configuration": {"columns": 7, "rows": 6}, "steps": [[{"action": 3}]]}
        self.check(json.dumps(episode), [], error='the objects within "steps" are not read')
        self.check("state " + diagram("4", "012", ",").replace("\n", ";")[:-1], ["4"])


class Limits(Case):
    def test_each_is_named(self):
        for bad, limit in [
            ("4" * 9000, "8192 bytes"),
            ("4" * 3_000_000, "1048576 bytes"),
            (json.dumps({"moves": [4] * 5000}, indent=1)[2:-2], "8192 bytes"),
        ]:
            self.check(f"4\n{bad}\n44\n", ["4", "44"], error=f"line 2: .*{limit}")
        self.check("4\n[\n" + " 4,\n" * 300_000, [], error="line 2: .*1048576 bytes")

    def test_those_of_json(self):
        for bad, limit in [
            ('{"a":' * 100_000, "32 deep"),
            ('{"moves":' + "[" * 100_000, "32 deep"),
            (json.dumps(dict.fromkeys(range(5000), 0)), "4096 values"),
            (json.dumps({"moves": [4] * 5000}, indent=1), "8192 bytes"),
            (json.dumps({"note": "4" * 3_000_000}), "1048576 bytes"),
        ]:
            content = f'{{"moves": "4"}}\n{bad}\n{{"moves": "44"}}\n'
            self.check(content, ["4", "44"], error=f"line 2: .*{limit}")


class OtherBoards(unittest.TestCase):
    def test_notation(self):
        for flags, line, answer in [
            ("--board 9x7", "919191", "919191 29"),
            ("--board 10x6", "j a j a j a", "jajaja 27"),
            ("--board 10x6", "10,1,10,1,10,1", "jajaja 27"),
            ("--board 10x6 --zero-based", "909090 27", "909090 27"),
            ("--board 9x6 --connect 5", "91919191", "91919191 23"),
        ]:
            self.assertEqual(solve(line, *flags.split()).stdout, answer + "\n")
        scores = solve("1212", "--board=5x4", "--connect=3", "--all").stdout.split()[1:]
        self.assertEqual((len(scores), scores[0]), (5, "8"))

    def test_a_missing_flag_is_named(self):
        self.assertIn("--board", solve("919191").stderr)
        self.assertIn("--zero-based", solve("909090", "--board=10x6").stderr)

    def test_public_sets_go_in_as_published(self):
        for size in ["9x5", "10x6"]:
            path = Path(os.environ.get("CLAIMEVEN_STANDARD_SETS", "")) / size / "endgame_L1.txt"
            if not path.exists():
                self.skipTest("CLAIMEVEN_STANDARD_SETS names no folder with the public sets")
            done = solve(path.read_bytes(), "--board", size, "--zero-based")
            self.assertEqual((done.stdout, done.stderr), (path.read_text(), ""))
