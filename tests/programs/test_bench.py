"""The search's signature."""

import shutil
import unittest

from support import BUILD, DATA, claimeven, run

# A commit that changes this count gives the new one in its message.
NODES = 4_928_757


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

    @unittest.skipUnless(shutil.which("objdump"), "objdump is not installed")
    def test_no_instruction_is_512_bits_wide(self):
        code = run("objdump", "--disassemble", BUILD / "claimeven", check=True).stdout
        if "%ymm" not in code:
            self.skipTest("this build has no x86 vector code")
        self.assertEqual(code.count("%zmm"), 0)

    def test_neon(self):
        self.check("neon")
