"""claimeven-check passes what docs/proofs.md allows, and nothing else. No solver takes part."""

import re
import subprocess
import unittest
from dataclasses import dataclass
from random import Random

import plain_proofs as plain
from plain_proofs import AGAIN, BRANCH, KNOWN, STRATEGY, header, sealed
from support import BUILD, ROOT, run

CHECK = BUILD / "claimeven-check"
SOURCE = ROOT / "apps" / "check" / "check.cpp"
USUAL = (7, 6, 4)
EXAMPLE = header(USUAL, [3, 3, 4, 4], 18, 18) + b"\x02\x00"

# Columns, rows and line; plies; games. 8x7 and 4x15 fill one word, and 16x7 and 8x15 fill two.
SAMPLES = [
    ((4, 4, 3), 2, 4),
    ((5, 4, 3), 3, 4),
    ((4, 4, 4), 6, 14),
    ((5, 4, 4), 10, 6),
    ((6, 5, 4), 19, 6),
    ((7, 6, 4), 31, 8),
    ((8, 7, 5), 46, 3),
    ((4, 15, 6), 49, 2),
    ((9, 7, 4), 53, 3),
    ((16, 7, 6), 103, 2),
    ((8, 15, 5), 110, 2),
]


def check(data):
    done = subprocess.run([CHECK, "-"], input=data, capture_output=True, timeout=600)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@dataclass
class Proof:
    moves: list
    position: plain.Position
    score: int
    firsts: list

    def data(self, lower=0, upper=0):
        bounds = self.score + lower, self.score + upper
        return header(self.position.rules, self.moves, *bounds) + b"".join(map(bytes, self.firsts))

    def steps(self):
        return [step for first in self.firsts for step in first]

    def altered(self, step, **changes):
        before = dict(vars(step))
        vars(step).update(changes)
        data = self.data()
        vars(step).update(before)
        return data


class CheckTest(unittest.TestCase):
    def assert_passes(self, data, last_line):
        status, output, errors = check(sealed(data))
        self.assertEqual((status, errors), (0, ""), data.hex())
        self.assertEqual(output.splitlines()[-1], last_line)

    def assert_refuses(self, data, cause=""):
        status, output, errors = check(sealed(data))
        self.assertEqual((status, output), (1, ""), data.hex())
        self.assertRegex(errors, rf"^claimeven-check: standard input: byte \d+: .*{cause}.*\n$")


class SeededProofs(CheckTest):
    @classmethod
    def setUpClass(cls):
        random = Random(1)
        cls.proofs = []
        for rules, plies, games in SAMPLES:
            for _ in range(games):
                moves, position = plain.quiet_game(rules, plies, random)
                score = plain.score(position)
                firsts = plain.make_steps(position, score, score, random)
                cls.proofs.append(Proof(moves, position, score, firsts))

    def some_steps(self, wanted):
        """Up to eight of each proof."""
        random = Random(2)
        found = []
        for proof in self.proofs:
            steps = [step for step in proof.steps() if wanted(step)]
            found += [(proof, step) for step in random.sample(steps, min(8, len(steps)))]
        self.assertGreater(len(found), 50)
        return found

    def test_they_pass_and_hold_each_kind_of_step(self):
        for proof in self.proofs:
            first = ord("1" if proof.position.rules[0] <= 9 else "a")
            moves = "".join(chr(first + column) for column in proof.moves)
            self.assert_passes(proof.data(), f"{moves} {proof.score} {proof.score}")
        steps = [step for proof in self.proofs for step in proof.steps()]
        kinds = {BRANCH, KNOWN, AGAIN, *range(STRATEGY, STRATEGY + 4)}
        self.assertEqual({step.kind for step in steps}, kinds)
        self.assertTrue(any(step.forget for step in steps))
        self.assertEqual({max(-1, min(proof.score, 1)) for proof in self.proofs}, {-1, 0, 1})

    def test_a_reply_left_out(self):
        """Now and then, the bytes that are left are by chance another whole proof."""
        cases = [
            proof.altered(step, below=rest)
            for proof, step in self.some_steps(lambda step: step.below)
            for rest in (step.below[1:], step.below[:-1])
        ]
        broken = [data for data in cases if not plain.is_proof(data)]
        self.assertGreater(len(broken), 0.95 * len(cases))
        for data in broken:
            self.assert_refuses(data)

    def test_a_wrong_move(self):
        def wrong_moves(step):
            moves = plain.playable(step.before) if step.before else ()
            return [c for c in moves if plain.reaches(step.before.after(c), 1 - step.target)]

        for proof, step in self.some_steps(wrong_moves):
            self.assert_refuses(proof.altered(step, column=wrong_moves(step)[0]))

    def test_a_spoiled_strategy(self):
        def spoiled(step):
            """Other marks, with which the play-out fails."""
            if step.kind < STRATEGY or not step.before:
                return None
            position, count = step.before.after(step.column), step.kind - STRATEGY
            for marks in 0, 0x55, 0xAA, 0xFF:
                data = bytes([marks]) + step.strategy[1:]
                strategy = plain.read_strategy(iter(data).__next__, position, count)
                if not plain.Claim(step.target).passes(position, strategy):
                    return data
            return None

        for proof, step in self.some_steps(spoiled):
            self.assert_refuses(proof.altered(step, strategy=spoiled(step)), "bound fails at")

    def test_a_cycle(self):
        """The one step that shows a position is made to rest on that position."""
        for proof, step in self.some_steps(lambda step: step.kind != KNOWN):
            data = proof.altered(step, kind=KNOWN, strategy=b"", below=())
            self.assert_refuses(data, "not remembered")

    def test_a_position_that_was_forgotten(self):
        for proof, step in self.some_steps(lambda step: step.kind == KNOWN and not step.forget):
            stones = step.before.stones + 1
            self.assert_refuses(proof.altered(step, forget=bytes([0x30, stones])), "not remembered")

    def test_a_raised_claim(self):
        for proof in self.proofs:
            self.assert_refuses(proof.data(lower=1, upper=1))
            self.assert_refuses(proof.data(lower=-1, upper=-1))

    def test_a_mutant_passes_only_if_the_format_allows_it_and_its_claim_is_true(self):
        random = Random(3)
        passed = false_claims = 0
        for proof in self.proofs:
            bounds = len(header(proof.position.rules, proof.moves, 0, 0)) - 2
            for _ in range(40):
                shift = random.choice([0, 0, 0, 0, 1, -1])
                data = bytearray(proof.data(shift, shift))
                false_claims += shift != 0
                for _ in range(random.randint(1, 2)):
                    at = random.randrange(bounds, len(data))
                    flipped, other = [data[at] ^ 1 << random.randrange(8)], [random.choice(data)]
                    data[at : at + 1] = random.choice([flipped, flipped, other, other * 2, []])
                status, output, _ = check(sealed(bytes(data)))
                self.assertEqual(status, 0 if plain.is_proof(data) else 1, data.hex())
                if status == 0:
                    lower, upper = map(int, output.split()[-2:])
                    self.assertTrue(lower <= proof.score <= upper, data.hex())
                    passed += 1
        self.assertGreater(min(passed, false_claims), 50)


class Format(CheckTest):
    def test_the_example_of_the_manual(self):
        page = (ROOT / "docs" / "proofs.md").read_text(encoding="utf-8")
        data = bytes.fromhex("".join(re.findall(r"(?m)^(?:[0-9a-f]{2} )+", page)))
        self.assertEqual(data, sealed(EXAMPLE))
        self.assertEqual(check(data), (0, "7x6, 4 in a line\n4455 18 18\n", ""))

    def test_version_1(self):
        done = run(CHECK, ROOT / "tests" / "fixtures" / "version-1.proof")
        self.assertEqual((done.returncode, done.stdout), (0, "4x4, 4 in a line\n44134 0 0\n"))
        done = run(CHECK, ROOT / "tests" / "fixtures" / "version-1-wide.proof")
        self.assertRegex(done.stdout, r"^9x7, 4 in a line\n\d{51} 0 0\n$")

    def test_bounds_that_need_no_move(self):
        self.assert_passes(header(USUAL, [], -21, 21) + b"\0", "start -21 21")
        self.assert_passes(header((16, 7, 6), [15], -64, 64) + b"\0", "p -64 64")

    def test_a_game_that_is_over(self):
        won = [0, 1, 0, 1, 0, 1, 0]
        self.assert_passes(header(USUAL, won, -18, -18), "1212121 -18 -18")
        self.assert_refuses(header(USUAL, won, -17, 21), "another score")
        self.assert_refuses(header(USUAL, won, -21, -19), "another score")
        self.assert_refuses(header(USUAL, [*won, 1], -21, 21), "end of the game")

    def test_a_full_board(self):
        drawn = [0, 1, 0, 1, 2, 3, 2, 3, 1, 0, 1, 0, 3, 2, 3, 2]
        self.assert_passes(header((4, 4, 4), drawn, 0, 0) + b"\0", "1212343421214343 0 0")
        self.assert_refuses(header((4, 4, 4), drawn, 1, 1) + b"\0\0", "full column")
        self.assert_refuses(header((4, 4, 4), drawn, -1, -1) + b"\0", "drawn")

    def test_a_win_at_once_has_one_score(self):
        moves = [0, 1, 0, 1, 0, 1]
        self.assert_passes(header(USUAL, moves, 18, 18) + b"\0", "121212 18 18")
        self.assert_refuses(header(USUAL, moves, 19, 19) + b"\0", "at 121212: .*too late")
        self.assert_refuses(header(USUAL, moves, 17, 17) + b"\0", "at 121212: the rival wins")

    def test_each_bad_field_is_named(self):
        start = header(USUAL, [], 0, 21)
        for data, cause in [
            (b"4455 18\n", "not a proof"),
            (b"C4PROOF\2", "version 1"),
            *(
                (header(rules, [], -64, 64) + b"\0", "board or the line")
                for rules in [(3, 6, 4), (17, 4, 4), (7, 3, 4), (4, 16, 4), (13, 9, 4)]
            ),
            (header((7, 6, 2), [], -64, 64) + b"\0", "board or the line"),
            (header((7, 6, 7), [], -64, 64) + b"\0", "board or the line"),
            (header(USUAL, [0, 7], -21, 21) + b"\0", "at 1: a move is off the board"),
            (header(USUAL, [0] * 7, -21, 21) + b"\0", "at 111111: a move is in a full column"),
            (header(USUAL, [], 1, 0), "bounds"),
            (header(USUAL, [], -65, 21) + b"\0", "bounds"),
            (header(USUAL, [], -21, 65) + b"\0", "bounds"),
            (header(USUAL, [], -21, 21) + b"\1", "names a column"),
            (start + b"\x07", "lower bound fails at start: a move is off the board"),
            (start + b"\x23", "at 4: there is no strategy"),
            (start + b"\x31\0", "forget"),
            (start + b"\x30\0\x30\0", "forget"),
            (start + b"\x53" + bytes(6) + bytes([0, 42]), "a pair is off the board"),
            (start + b"\x53" + bytes(6) + bytes([42, 0]), "a pair is off the board"),
            (start + b"\x43" + b"\xff" * 6, "no answer"),
        ]:
            self.assert_refuses(data, cause)

    def test_a_strategy_does_not_outlast_its_claim(self):
        lower = header(USUAL, [3, 3, 4, 4], 18, 18) + b"\x42" + bytes(5)
        self.assert_passes(lower + b"\0", "4455 18 18")
        self.assert_refuses(lower + b"\x20", "upper bound .* no strategy")

    def test_a_play_out_is_cut_short(self):
        """On this uneven floor, answers on top keep the first player from a quick line."""
        start = header((16, 7, 6), [2, 3, 6, 7, 10, 11, 14, 15], -64, 42)
        self.assert_refuses(start + b"\x40" + bytes(13), "too long")

    def test_any_damage_is_refused(self):
        whole = sealed(EXAMPLE)
        for at in range(len(whole)):
            self.assertRegex(check(whole[:at])[2], "ends too soon")
            self.assertEqual(check(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])[0], 1)
        self.assertRegex(check(whole[:-1] + b"\0")[2], "byte 24: the checksum is wrong")
        self.assertEqual(check(whole + b"\n")[:2], (1, ""))


class Program(unittest.TestCase):
    def test_what_is_no_proof_gets_status_1(self):
        for arguments, cause in [
            ([], "Usage"),
            (["--quick"], "Usage"),
            ([SOURCE, SOURCE], "Usage"),
            ([ROOT / "missing"], "missing: No such file"),
            ([ROOT], "cannot be read|too soon|denied"),
            (["-"], "ends too soon"),
        ]:
            done = run(CHECK, *arguments)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertRegex(done.stderr, cause)
        self.assertIn("MOVES LOWER UPPER", run(CHECK, "--help", check=True).stdout)

    def test_it_is_short_and_stands_alone(self):
        text = SOURCE.read_text(encoding="utf-8")
        self.assertLessEqual(len(text.splitlines()), 400)
        headers = re.findall(r"#include (.*)", text)
        others = [name for name in headers if not re.fullmatch(r"<\w+>", name)]
        self.assertEqual(others, ["<fcntl.h>", "<io.h>"])  # For binary input on Windows.
