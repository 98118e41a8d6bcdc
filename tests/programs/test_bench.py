"""The search's signature."""

import unittest

from support import DATA, claimeven

# A commit that changes this count gives the new one in its message.
NODES = 6_469_687


class Bench(unittest.TestCase):
    def check(self, instruction_set):
        done = claimeven("bench", "--instruction-set", instruction_set)
        if "is not available on this processor" in done.stderr:
            self.skipTest(f"this processor does not run {instruction_set}")
        self.assertEqual(done.returncode, 0, done.stderr)
        positions, summary = done.stdout.split("\n\n")
        self.assertIn(f"Instruction set: {instruction_set}\n", summary)
        self.assertEqual(summary.splitlines()[-1], f"Nodes: {NODES}")

        known = {"start 1"}
        for path in DATA.glob("*.txt"):
            known.update(path.read_text().splitlines())
        for line in positions.splitlines():
            self.assertIn(line.rsplit(" ", 1)[0], known)

    def test_portable(self):
        self.check("portable")

    def test_avx2(self):
        self.check("avx2")

    def test_avx512(self):
        self.check("avx512")

    def test_neon(self):
        self.check("neon")
