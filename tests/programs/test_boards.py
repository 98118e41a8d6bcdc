"""analyze, move, play and review on boards other than 7x6, and where no proof is in reach."""

import json
import os
import signal
import subprocess
import unittest

from support import CLAIMEVEN, DATA, claimeven

COMMANDS = ("analyze", "move", "play", "review", "puzzles")
SMALL = ("--threads=1", "--memory=4")


def report_of(*arguments):
    return json.loads(claimeven(*arguments, "--json", *SMALL).stdout)


class Rules(unittest.TestCase):
    def test_rules_past_the_limits_are_bad_arguments(self):
        for command in COMMANDS:
            words = ["start"] if command == "review" else []
            for option in ("--board=17x4", "--board=16x8", "--board=7x3", "--connect=7"):
                done = claimeven(command, *words, option)
                self.assertEqual((done.returncode, done.stdout), (2, ""), (command, option))
                self.assertRegex(done.stderr, r"4 to 16 columns.*128.*3 to 6")

    def test_a_book_for_other_rules_is_named(self):
        done = claimeven("analyze", "--board=5x4", "--book", DATA / "opening.book")
        self.assertEqual(done.returncode, 0)
        self.assertIn("not used, as it is for --board 7x6 --connect 4", done.stderr)

    def test_a_small_board_is_solved(self):
        report = report_of("analyze", "--board=6x4")
        self.assertEqual(report["rules"], {"columns": 6, "rows": 4, "connect": 4})
        self.assertEqual((report["score"], report["plies_to_end"]), (-1, 24))
        self.assertEqual((len(report["board"]), len(report["scores"])), (4, 6))
        game = "".join(map(str, report["best_line"]))
        review = report_of("review", "--board=6x4", game)
        self.assertEqual((review["result"], review["complete"]), ("second_player_won", True))
        self.assertEqual({move["verdict"] for move in review["moves"]}, {"best"})

    def test_the_length_of_a_line(self):
        self.assertEqual(report_of("analyze", "--connect=3", "12121")["result"], "first_player_won")
        five = report_of("analyze", "--board=9x6", "--connect=5", "--nodes=1000", "19191919")
        self.assertEqual((five["result"], five["best_moves"]), ("unfinished", [1]))
        self.assertEqual(five["rules"], {"columns": 9, "rows": 6, "connect": 5})

    def test_past_nine_columns_moves_are_letters(self):
        out = claimeven("analyze", "--board=10x6", "--nodes=1000", "jajaja").stdout
        self.assertIn("O . . . . . . . . X\na b c d e f g h i j\n", out)
        self.assertIn("Best move: j\n", out)
        done = claimeven("move", "--board=10x6", stdin="jajaja\n10 1 10 1 10 1\n")
        self.assertRegex(done.stdout, r"^(jajaja j proven \d+\n){2}$")
        out = claimeven("review", "--board=10x6", "--nodes=1000", "jajajaj").stdout
        self.assertIn("X has won with j1 j2 j3 j4", out)

    def test_ten_columns_from_zero(self):
        options = ("--board=10x6", "--zero-based", "--nodes=1000")
        self.assertRegex(claimeven("move", *options, stdin="909090").stdout, "^909090 9 proven")
        report = report_of("analyze", *options, "909090")
        self.assertEqual((report["position"], report["best_moves"]), ("909090", [10]))
        self.assertEqual(report_of("review", *options, "909")["moves"][0]["column"], 10)
        out = claimeven("play", "--two-players", *options, "909090", stdin="j").stdout
        self.assertIn("X has won", out)

    def test_a_column_that_the_board_lacks(self):
        for command in ("analyze", "play", "review"):
            done = claimeven(command, "--board=5x4", "126")
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("move 3", done.stderr)

    def test_where_letters_drop_stones_other_keys_give_hints_and_new_games(self):
        out = claimeven("play", "--two-players", "--board=12x4", stdin="h0pr<sflflfl?q").stdout
        self.assertEqual(out.count("Columns are a to l."), 2)
        self.assertIn("Hint: column f wins in 1", out)
        self.assertTrue(out.endswith("Moves: gflflfl\n"), out)


class OutOfReach(unittest.TestCase):
    def test_move_and_play_have_a_budget_and_say_unproven(self):
        done = claimeven("move", "--board=9x7", *SMALL, stdin="start")
        self.assertRegex(done.stdout, r"^start [1-9] unproven \d+\n$")
        self.assertIn("1000000 nodes", " ".join(claimeven("help", "move").stdout.split()))
        out = claimeven("play", "--board=9x7", "--level=10", "--nodes=1000", stdin="5h").stdout
        self.assertRegex(out, r"The computer plays \d \(unproven\)")
        self.assertRegex(out, r"Hint: column \d looks best \(unproven, guess \d+%\)")

    def test_the_bounds_at_a_limit_hold_the_true_scores(self):
        truth = report_of("analyze", "4453")
        for limit in ("--deadline-ms=0", "--nodes=0", "--nodes=20000"):
            report = report_of("analyze", "4453", "--no-book", limit)
            self.assertEqual((report["complete"], report["best_line"]), (False, []))
            for found, true in zip(
                [report, *report["columns"]], [truth, *truth["columns"]], strict=True
            ):
                bounds = found["score_bounds"]
                self.assertTrue(bounds["lower"] <= true["score"] <= bounds["upper"], found)
                self.assertIn(found["score"], (None, true["score"]))
                self.assertIn(found["outcome"], (None, true["outcome"]))
            for key in ("best_moves", "result_keeping_moves"):
                self.assertLessEqual(set(report[key]), set(truth[key]))

    def test_bounds_in_words(self):
        done = claimeven("analyze", "--board=9x7", "--nodes=1000")
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stdout, r"X to move may win or lose \(score -\d+ to \+\d+\)")
        self.assertEqual(done.stdout.count("unproven"), 9)
        self.assertNotIn("Best", done.stdout)

    def test_an_open_move_gets_a_guess_that_is_never_a_score(self):
        arguments = ("analyze", "--board=9x7", "--nodes=100000", "55554656443234")
        report = report_of(*arguments)
        guesses = {
            one["column"]: one["estimate"] for one in report["columns"] if not one["outcome"]
        }
        self.assertGreater(len(guesses), 4)
        self.assertTrue(all(0 < guess < 1 for guess in guesses.values()))
        self.assertEqual(guesses[report["suggested_move"]], max(guesses.values()))
        for one in report["columns"]:
            self.assertEqual(one["estimate"] is None, one["outcome"] is not None)
            self.assertTrue(one["estimate"] is None or one["score"] is None)
        out = claimeven(*arguments).stdout
        self.assertRegex(out, rf"\n +{report['suggested_move']} .* guess \d+%  <- suggested\n")
        self.assertIsNone(report_of("analyze", "4453")["suggested_move"])

    def test_a_review_marks_likely_mistakes_and_gives_no_accuracy_for_unproven_moves(self):
        arguments = ("review", "--board=9x7", "--nodes=100000", "55149516")
        report = report_of(*arguments)
        marked = [move for move in report["moves"][::2] if move["likely_mistake"]]
        self.assertEqual(len(marked), report["first"]["likely_mistakes"])
        self.assertGreater(marked[0]["best_estimate"], marked[0]["estimate"])
        self.assertIsNone(report["first"]["accuracy"])
        out = claimeven(*arguments).stdout
        self.assertIn(f"move {marked[0]['number']}, X", out.split("Likely mistakes: ")[1])
        self.assertNotIn("X: accuracy", out)

    def test_a_review_at_a_limit_grades_what_it_can(self):
        arguments = ("review", "--board=9x7", "--nodes=20000", "1919191")
        report = report_of(*arguments)
        verdicts = [move["verdict"] for move in report["moves"]]
        self.assertEqual((verdicts[0], verdicts[-1], report["complete"]), (None, "best", False))
        out = claimeven(*arguments).stdout
        self.assertRegex(out, r"1\. X a1 +unproven +guess \d+%")
        self.assertIn("The search was stopped", out)


class CtrlC(unittest.TestCase):
    def start(self, *arguments):
        process = subprocess.Popen(
            [CLAIMEVEN, *arguments, "--board=9x7", *SMALL],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A test that runs in the background would pass on its deafness.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)
        return process.stdout.read()

    def test_analyze_and_review_show_what_they_have(self):
        for process in [self.start(command, "55", "--json") for command in ("analyze", "review")]:
            self.assertIn("searching", process.stderr.readline())
            self.assertIs(json.loads(self.interrupt(process))["complete"], False)

    def test_puzzles_prints_whole_lines(self):
        process = self.start("puzzles", "--count=100000")
        self.assertIn("searching", process.stderr.readline())
        self.assertRegex(self.interrupt(process), r"^(\d+ \d \d+\n)*$")

    def test_move_and_play_end_in_the_middle_of_a_move(self):
        for command, keys in (("move", "191919\nstart\n"), ("play", "5")):
            process = self.start(command, "--level=10", f"--nodes={10**15}")
            os.write(process.stdin.fileno(), keys.encode())
            self.assertTrue(process.stdout.readline())
            self.assertNotIn("proven", self.interrupt(process))
