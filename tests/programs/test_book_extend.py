import struct
import tempfile
import unittest
import zlib
from pathlib import Path

from support import BUILD, ROOT, claimeven, first_lines, run

BOOK = BUILD / "claimeven-book"
BASE = ROOT / "tests" / "fixtures" / "version-1.book"
EXTENDED = ROOT / "tests" / "fixtures" / "version-1-deep.book"
CASES = [line.split() for line in first_lines("middle-medium", 20).splitlines()]
MOVES = [moves for moves, _ in CASES]


@unittest.skipUnless(BOOK.exists(), "claimeven-book is not built")
class Extend(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.positions = Path(folder.name, "positions.txt")
        self.out = Path(folder.name, "out.book")

    def extend(self, text, book=BASE):
        self.positions.write_bytes(text.encode())
        return run(BOOK, "extend", book, self.positions, "--out", self.out)

    def test_the_stored_sample_answers_without_a_search(self):
        done = claimeven("solve", "--stats", "--book", EXTENDED, stdin="\n".join(MOVES))
        rows = [line.split()[:3] for line in done.stdout.splitlines()]
        self.assertEqual(rows, [[*case, "0"] for case in CASES])
        self.assertIn("deeper positions: 20\n", run(BOOK, "info", EXTENDED).stdout)
        self.assertIn("deeper positions: ok in 20 of 20", run(BOOK, "verify", EXTENDED).stdout)

    def test_the_bytes_depend_only_on_the_positions(self):
        mirrored = [moves.translate(str.maketrans("1234567", "7654321")) for moves in MOVES]
        known = ["44444435533557", "1212121", "121212"]
        for text in (
            "\n".join(MOVES),
            "\n".join(mirrored[::-1] + MOVES + known) + "\n\n",
            "\ufeff# mine\r\n" + "".join(f" {' '.join(moves)}  # hard\r\n\r\n" for moves in MOVES),
        ):
            self.assertEqual(self.extend(text).returncode, 0)
            self.assertEqual(self.out.read_bytes(), EXTENDED.read_bytes())

    def test_a_book_keeps_what_it_has(self):
        self.extend("")
        self.assertEqual(self.out.read_bytes(), BASE.read_bytes())
        self.extend("\n".join(MOVES[7:]))
        self.extend("\n".join(MOVES[:9]), book=self.out)
        self.assertEqual(self.out.read_bytes(), EXTENDED.read_bytes())

    def test_a_bad_list_is_named_and_nothing_is_written(self):
        for done, words in (
            (self.extend("4453\n\n4444444\n"), "positions.txt, line 3"),
            (run(BOOK, "extend", BASE, "absent.txt", "--out", self.out), "cannot read absent.txt"),
        ):
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)
        self.assertFalse(self.out.exists())

    def test_verify_finds_faults_behind_a_true_checksum(self):
        body = EXTENDED.read_bytes()[:-4]
        keys, scores = len(body) - 9 * 20, len(body) - 20
        for altered, words in (
            (body[:scores] + bytes(20), "but a search gives"),
            (body[:keys] + bytes(8) + body[keys + 8 :], "position 1 is impossible"),
            (body[: scores - 8] + body[keys : keys + 8] + body[scores:], "out of order"),
        ):
            self.out.write_bytes(altered + struct.pack("<I", zlib.crc32(altered)))
            done = run(BOOK, "verify", self.out)
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stderr)
