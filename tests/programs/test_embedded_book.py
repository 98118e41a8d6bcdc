import gzip
import os
import tempfile
import unittest
from pathlib import Path

from support import BUILD, DATA, ROOT, claimeven, run

BOOK = DATA / "opening.book"
SETS = os.environ.get("CLAIMEVEN_STANDARD_SETS")
needs_sets = unittest.skipUnless(SETS, "set CLAIMEVEN_STANDARD_SETS to the public sets' folder")

# Won, drawn and lost for the first player, from ply 1. Markus Böck, arXiv 2507.05267.
PUBLISHED = [
    (1, 2, 4),
    (27, 12, 10),
    (35, 58, 145),
    (690, 200, 230),
    (1_080, 697, 2_486),
    (10_889, 1_943, 3_590),
    (17_507, 5_944, 31_408),
    (124_624, 14_676, 44_975),
    (197_749, 42_896, 317_541),
    (1_122_696, 97_532, 442_395),
    (1_734_122, 255_780, 2_578_781),
    (8_191_645, 541_825, 3_502_631),
    (12_333_735, 1_286_746, 17_308_630),
]


class EmbeddedBook(unittest.TestCase):
    def test_counts_match_the_published_ones(self):
        rows = run(BUILD / "claimeven-book", "info", BOOK, check=True).stdout.splitlines()[-13:]
        self.assertEqual([tuple(map(int, row.split()[1:4])) for row in rows], PUBLISHED)

    def test_it_verifies(self):
        done = run(BUILD / "claimeven-book", "verify", BOOK, "--sample=100")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_it_holds_the_hard_positions(self):
        lines = claimeven("solve", "--stats", ROOT / "book-gen" / "hard-positions.txt").stdout
        nodes = [line.split()[2] for line in lines.splitlines()]
        self.assertEqual(set(nodes), {"0"})
        self.assertLessEqual(BOOK.stat().st_size, 6_000_000)

    def test_the_pocket_book_is_its_first_ten_plies(self):
        with tempfile.TemporaryDirectory() as folder:
            cut = Path(folder, "cut")
            run(BUILD / "claimeven-book", "cut", BOOK, "--depth=10", "--out", cut, check=True)
            self.assertTrue(cut.read_bytes() == (DATA / "pocket.book").read_bytes())
        self.assertLessEqual((DATA / "pocket.book").stat().st_size, 400_000)

    def test_the_program_holds_the_file(self):
        self.assertIn(BOOK.read_bytes(), (BUILD / "claimeven").read_bytes())
        fields = claimeven("solve", "--all", "--stats", stdin="start").stdout.split()
        self.assertEqual(fields[:9], ["start", "-2", "-1", "0", "1", "0", "-1", "-2", "0"])

    @needs_sets
    def test_all_standard_scores(self):
        paths = sorted(Path(SETS).glob("[a-z]*-*.txt"))
        self.assertEqual(len(paths), 6)
        for path in paths:
            self.assertEqual(claimeven("solve", path).stdout.split(), path.read_text().split())

    @needs_sets
    def test_all_uci_results(self):
        path = Path(SETS, "uci-connect-4.tsv.gz")
        if not path.exists():
            self.skipTest(f"{path.name} is not among the public sets")
        rows = [
            line.split() for line in gzip.decompress(path.read_bytes()).decode().splitlines()[1:]
        ]
        boards = (
            "/".join(
                "".join(".OX"[int(cell)] for cell in cells[row:42:6]) for row in range(5, -1, -1)
            )
            for cells in rows
        )
        outcomes = claimeven("solve", "--weak", stdin="\n".join(boards)).stdout.split()[1::2]
        self.assertEqual(len(outcomes), 67_557)
        self.assertTrue(outcomes == [("0", "-1", "1")[int(cells[42])] for cells in rows])
