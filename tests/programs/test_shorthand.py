import unittest

from support import claimeven


class Shorthand(unittest.TestCase):
    def assert_means(self, short, long, stdin=""):
        done, expected = claimeven(*short, stdin=stdin), claimeven(*long, stdin=stdin)
        self.assertEqual((done.returncode, done.stderr), (0, ""), short)
        self.assertEqual(done.stdout.split("Best line")[0], expected.stdout.split("Best line")[0])

    def test_a_position_alone_is_analyzed(self):
        for words in (["4453"], [*"4453"], ["ddec"], ["start"], ["--zero-based", "3342"], ["-"]):
            self.assert_means(words, ["analyze", *words], stdin="4453")
        self.assert_means(["121212", "--json"], ["analyze", "--json", "121212"])

    def test_a_bad_position_alone_gets_its_own_message(self):
        for text in ("4444444", "ddddddd"):
            done = claimeven(text)
            self.assertEqual(done.returncode, 1)
            self.assertIn("move 7", done.stderr)

    def test_help(self):
        self.assert_means(["help"], ["--help"])
        self.assert_means(["help", "solve"], ["solve", "--help"])

    def test_a_mistyped_command_is_named(self):
        for words in (["solev", "file.txt"], ["help", "solev"], ["benc"]):
            done = claimeven(*words)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertRegex(done.stderr, "'(solev|benc)' is .* try analyze, solve")
