import json
import unittest

from support import claimeven


def puzzles(*options):
    done = claimeven("puzzles", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


class Puzzles(unittest.TestCase):
    def assert_only_moves(self, lines, least, *options):
        """In each puzzle the answer has its score, and no other move scores `least` or more."""
        games = "".join(line.split()[0] + "\n" for line in lines)
        solved = claimeven("solve", "--all", *options, stdin=games).stdout.splitlines()
        for line, scores in zip(lines, solved, strict=True):
            moves, *scores = scores.split()
            right = [
                f"{moves} {column} {score}"
                for column, score in enumerate(scores, 0 if "--zero-based" in options else 1)
                if int(score) >= least
            ]
            self.assertEqual(right, [line])

    def test_exactly_one_move_wins(self):
        lines = puzzles("--count", 40, "--wins-in", 3, "--seed", 1)
        self.assertEqual(len(set(lines)), 40)
        self.assert_only_moves(lines, 1)
        for moves, _, score in map(str.split, lines):
            self.assertEqual(int(score), 22 - (len(moves) // 2 + 3))

    def test_exactly_one_move_saves(self):
        lines = puzzles("--kind", "save", "--count", 5)
        self.assertEqual([line.split()[2] for line in lines], ["0"] * 5)
        self.assert_only_moves(lines, 0)

    def test_other_rules_and_columns_from_zero(self):
        options = ("--board", "6x5", "--zero-based")
        self.assert_only_moves(puzzles("--count", 3, "--wins-in", 2, *options), 1, *options)

    def test_the_seed_repeats_and_varies(self):
        first = puzzles("--count", 3, "--seed", 7)
        self.assertEqual(puzzles("--count", 4, "--seed", 7)[:3], first)
        self.assertNotEqual(puzzles("--count", 3, "--seed", 8), first)

    def test_json_has_an_object_a_line(self):
        options = ("--count", 3, "--wins-in", 2)
        for line, text in zip(puzzles(*options), puzzles(*options, "--json"), strict=True):
            puzzle = json.loads(text)
            self.assertEqual("{position} {column} {score}".format(**puzzle), line)
            self.assertEqual((puzzle["kind"], puzzle["wins_in"]), ("win", 2))
            self.assertEqual(len(puzzle["line"]), 3)
            self.assertIn(puzzle["theme"], ("double_threat", "zugzwang"))
            self.assertIn(puzzle["difficulty"], range(1, 6))
            self.assertIn(puzzle["theme"], " ".join(each["kind"] for each in puzzle["reasons"]))
            game = puzzle["position"] + "".join(map(str, puzzle["line"]))
            end = json.loads(claimeven("analyze", "--json", game).stdout)
            self.assertEqual(end["result"], puzzle["to_move"] + "_player_won")

    def test_too_few_is_a_failure_that_keeps_those_found(self):
        done = claimeven("puzzles", "--count", 1000, "--wins-in", 2, "--nodes", 100_000)
        found = done.stdout.splitlines()
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"found only {len(found)} of 1000 puzzles", done.stderr)
        self.assertEqual(found[:1], puzzles("--count", 1, "--wins-in", 2))

    def test_bad_arguments(self):
        for argument, words in (
            ("--count=100001", "0 to 100000"),
            ("--wins-in=0", "--wins-in"),
            ("--wins-in=22", "1 to 21 moves"),
            ("--kind=mate", "try win, save"),
        ):
            done = claimeven("puzzles", argument)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(words, done.stderr)
