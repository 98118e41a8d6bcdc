import json
import os
import pty
import select
import signal
import subprocess
import termios
import unittest

from support import CLAIMEVEN, claimeven


class Move(unittest.TestCase):
    def test_a_line_for_each_position_and_a_finished_game_is_bad(self):
        done = claimeven("move", stdin="start\n4343434\n1 2 1 2 1 2\n44553\n")
        self.assertRegex(
            done.stdout, r"^start 4 proven \d+\n121212 1 proven \d+\n44553 [1-7] proven \d+\n$"
        )
        self.assertIn("line 2: the game is over", done.stderr)
        self.assertEqual(done.returncode, 1)

    def test_a_deadline_without_the_book(self):
        for milliseconds in (0, 10):
            done = claimeven(
                "move", "--no-book", "--memory=1", f"--deadline-ms={milliseconds}", stdin="start"
            )
            self.assertRegex(done.stdout, r"^start [1-7] unproven \d+\n$")

    def test_the_seed_repeats_and_varies(self):
        def columns(seed):
            return claimeven(
                "move", "--level=2", "--seed", seed, stdin="1\n2\n3\n4\n5\n6\n7\n"
            ).stdout.split()[1::4]

        self.assertEqual(columns(2**64 - 1), columns(2**64 - 1))
        self.assertNotEqual(columns(1), columns(2))

    def test_level_10_varies_only_if_asked_and_keeps_the_result(self):
        def columns(*options):
            return {
                claimeven("move", "--seed", seed, *options, stdin="475772722323").stdout.split()[1]
                for seed in range(20)
            }

        # Column 4 wins too, but later than the other four.
        self.assertLessEqual(columns(), set("2357"))
        self.assertEqual(columns("--vary"), set("23457"))

    def test_an_empty_value_is_not_the_default(self):
        for option in ("--nodes", "--deadline-ms", "--level", "--layout", "--board"):
            done = claimeven("move", option, "", stdin="4")
            self.assertEqual((done.returncode, done.stdout), (2, ""), option)

    def test_bad_arguments(self):
        for argument in (
            "--level=0",
            "--level=11",
            "--seed=-1",
            "--deadline-ms=soon",
            "--resistance=none",
        ):
            done = claimeven("move", argument, stdin="4")
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(argument.partition("=")[0], done.stderr)


class Play(unittest.TestCase):
    def test_two_people_with_undo_hint_and_a_full_column(self):
        out = claimeven("play", "--two-players", stdin="4 4 4 4 4 4 4 9\r\nn12121u2u1 7h1").stdout
        for words in (
            "Column 4 is full",
            "Columns are 1 to 7",
            "Hint: column 1 wins in 1",
            "X has won",
        ):
            self.assertIn(words, out)
        self.assertTrue(out.endswith("Moves: 1212171\n"))

    def test_an_unproven_move_is_called_so_on_the_usual_board_too(self):
        out = claimeven("play", "--level=10", "--no-book", "--nodes=100", stdin="4h").stdout
        self.assertRegex(out, r"The computer plays \d \(unproven\)")
        self.assertRegex(out, r"Hint: column \d looks best \(unproven(, guess \d+%)?\)")
        self.assertNotIn("unproven", claimeven("play", "--level=10", stdin="4h").stdout)

    def test_the_computer_starts_and_undo_takes_back_both_moves(self):
        out = claimeven("play", "--second", "--level=10", stdin="1uu").stdout
        self.assertIn("There is no move to undo", out)
        self.assertTrue(out.endswith("Moves: 4\n"))

    def test_arrow_keys_on_a_terminal_which_ctrl_c_restores(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        before = termios.tcgetattr(theirs)

        def expect(words):
            seen = b""
            while words not in seen:
                self.assertTrue(select.select([ours], [], [], 60)[0], seen)
                seen += os.read(ours, 4096)

        with subprocess.Popen(
            [CLAIMEVEN, "play", "--two-players"], stdin=theirs, stdout=theirs, env={"NO_COLOR": "1"}
        ) as game:
            self.addCleanup(game.kill)
            expect(b"to move")
            os.write(ours, b"\x1b[D\x1b[B\x1b[C\x1bOC\r")
            expect(b". . X . O . .")
            self.assertNotEqual(termios.tcgetattr(theirs), before)
            game.send_signal(signal.SIGINT)
        self.assertEqual(termios.tcgetattr(theirs), before)


class Review(unittest.TestCase):
    def test_for_a_person(self):
        out = claimeven("review", "4 4 5 5 3 2 6").stdout
        for words in (
            "blunder",
            "makes two threats at once",
            "X has won",
            "Turning point: move 4, O e2",
        ):
            self.assertIn(words, out)

    def test_the_stakes_and_the_worst_moves_lead(self):
        lines = claimeven("review", "565354").stdout.splitlines()
        self.assertRegex(lines[0], r"^X kept the result in \d of \d moves where it was at stake")
        self.assertRegex(lines[1], r"^O kept the result in ")
        self.assertRegex(lines[2], r"^Critical: move 1, X e1")
        self.assertRegex(lines[3], r"^Major: .*move 6, O d1\.$")

    def test_a_reason_is_drawn(self):
        out = claimeven("review", "4455").stdout
        self.assertRegex(out, r"Refutation: [cf]1 makes two threats at once")
        self.assertRegex(out, r"\* x X X \* \.|\. \* X X x \*")
        self.assertIn("* marks the cells that decide.", out)

    def test_json(self):
        report = json.loads(claimeven("review", "--json", "44553").stdout)
        move = report["moves"][3]
        self.assertEqual([move[key] for key in ("column", "score", "verdict")], [5, -18, "blunder"])
        self.assertEqual(move["best_score"], int(claimeven("solve", stdin="445").stdout.split()[1]))
        self.assertEqual(move["refutation_reasons"][0]["kind"], "double_threat")
        self.assertEqual((move["severity"], move["at_stake"]), ("critical", True))
        self.assertLess(report["second"]["accuracy_at_stake"], 1)
        self.assertEqual((report["result"], report["turning_point"]), ("unfinished", 4))
        self.assertEqual(json.loads(claimeven("review", "--json", "start").stdout)["moves"], [])

    def test_bad_games(self):
        for text, words in (("43434343", "move 8"), ("......./" * 5 + "...X...", "order of play")):
            done = claimeven("review", text)
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)
