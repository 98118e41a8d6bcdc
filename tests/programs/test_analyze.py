import json
import os
import pty
import subprocess
import unittest

from support import CLAIMEVEN, claimeven


def on_a_terminal(**environment):
    reader, writer = pty.openpty()
    subprocess.run([CLAIMEVEN, "analyze", "121212"], stdout=writer, env=environment, check=True)
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as screen:
        return screen.read(4096)


class Analyze(unittest.TestCase):
    def test_results_in_words(self):
        done = claimeven("analyze", "226744515337")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("X to move wins in 9 (score +7).", done.stdout)
        self.assertRegex(done.stdout, r"1 +-1  loses in 15\n +2 +0  draws\n")
        self.assertIn("Best move: 4\nBest line: 4 ", done.stdout)
        self.assertNotIn("\x1b", done.stdout)

    def test_json(self):
        report = json.loads(claimeven("analyze", "475772722323", "--json").stdout)
        self.assertEqual(report["position"], "475772722323")
        self.assertEqual((report["score"], report["outcome"]), (4, "win"))
        self.assertEqual(report["scores"], [-14, 4, 4, 3, 4, -3, 4])
        self.assertEqual(report["best_moves"], [2, 3, 5, 7])
        self.assertEqual(report["result_keeping_moves"], [2, 3, 4, 5, 7])
        self.assertEqual(report["board"][5], [0, 2, 2, 1, 1, 0, 2])
        self.assertEqual(len(report["best_line"]), report["plies_to_end"])
        self.assertEqual(
            report["columns"][0],
            {"column": 1, "score": -14, "outcome": "loss", "moves_to_end": 2, "plies_to_end": 4}
            | {"score_bounds": {"lower": -14, "upper": -14}, "estimate": None},
        )
        self.assertEqual(report["rules"], {"columns": 7, "rows": 6, "connect": 4})
        self.assertEqual((report["first"], report["complete"]), (None, True))

    def test_finished_games(self):
        self.assertIn("X has won with d1 d2 d3 d4", claimeven("analyze", "4343434").stdout)
        report = json.loads(claimeven("analyze", "--json", "76655454414").stdout)
        self.assertEqual(report["result"], "first_player_won")
        self.assertEqual(report["scores"], [None] * 7)
        self.assertEqual(report["winning_line"][0], {"column": 4, "row": 4})

    def test_each_way_to_give_a_position(self):
        expected = claimeven("analyze", "121212").stdout
        diagram = expected.split("\n\n")[0]
        self.assertEqual(claimeven("analyze", *"121212").stdout, expected)
        self.assertEqual(claimeven("analyze", "[1, 2, 1, 2, 1, 2]").stdout, expected)
        self.assertEqual(claimeven("analyze", "--zero-based", "010101").stdout, expected)
        expected = expected.replace(").\n", ").\nX is taken to have started.\n")
        self.assertEqual(claimeven("analyze", diagram).stdout, expected)
        self.assertEqual(claimeven("analyze", "-", stdin=diagram).stdout, expected)

    def test_bad_positions(self):
        both = "......./" * 4 + "OOOO.../XXXX..."
        for text, words in [("4444444", "move 7: column 4 is full"), (both, "both players")]:
            done = claimeven("analyze", text)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(words, done.stderr)

    def test_colour_on_a_terminal_unless_declined(self):
        self.assertIn(b"\x1b[", on_a_terminal(TERM="xterm"))
        self.assertNotIn(b"\x1b[", on_a_terminal(TERM="xterm", NO_COLOR="1"))

    def test_a_long_search_shows_progress(self):
        with subprocess.Popen(
            [CLAIMEVEN, "analyze", "--memory=1", "--threads=1", "--no-book"],
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            line = process.stderr.readline()
            process.kill()
        self.assertRegex(line, r"^searching: score .* of 7 moves solved")


class WhoStarted(unittest.TestCase):
    """The board of 4453 with the letters swapped scores -2 if O started, and +5 if X did."""

    BOARD = ". . . . . . .\n" * 4 + ". . . X . . .\n. . X O O . .\n"

    def analyze(self, board, *options):
        text = claimeven("analyze", "-", *options, stdin=board).stdout
        report = json.loads(claimeven("analyze", "-", "--json", *options, stdin=board).stdout)
        return text, (report["first"], report["score"])

    def test_with_equal_counts_x_did(self):
        text, found = self.analyze(self.BOARD)
        self.assertEqual(found, ("X", 5))
        self.assertIn("(score +5).\nX is taken to have started.\n", text)

    def test_a_caption_or_the_option_tells_otherwise_and_the_letters_stay(self):
        for caption, options in (("O to move\n", []), ("", ["--first", "O"])):
            text, found = self.analyze(self.BOARD + caption, *options)
            self.assertEqual(found, ("O", -2))
            self.assertTrue(text.startswith(self.BOARD), text)
            self.assertIn("O to move loses in 18 (score -2).\nO is taken to have started.\n", text)

    def test_other_symbols_are_drawn_as_x_and_o(self):
        digits = self.BOARD.translate(str.maketrans(".XO", "012"))
        text, found = self.analyze(digits, "--first", "2")
        self.assertEqual(found, ("2", -2))
        self.assertIn("2 is taken to have started, and is drawn as X.", text)

    def test_move_and_play_take_the_option(self):
        done = claimeven("move", "--first", "O", stdin=self.BOARD)
        self.assertEqual(claimeven("solve", stdin=done.stdout.split()[0]).stdout.split()[1], "-2")
        out = claimeven("play", "--two-players", "--first", "O", self.BOARD, stdin="1").stdout
        self.assertIn("O . X O O . .", out)

    def test_a_starter_that_the_counts_rule_out(self):
        done = claimeven("analyze", "--first", "O", "......./" * 5 + "...X...")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("start", done.stderr)
