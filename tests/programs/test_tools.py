import importlib.util
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import BUILD, CLAIMEVEN, DATA, ROOT, first_lines, run


def built(name):
    return unittest.skipUnless((BUILD / name).exists(), f"{name} is not built")


with_torch = unittest.skipUnless(importlib.util.find_spec("torch"), "PyTorch is not installed")
TRAIN = BUILD / "claimeven-train"


def learn(script, *arguments):
    path = ROOT / "tools" / "train" / script
    return run(sys.executable, "-B", path, "--trainer", TRAIN, *arguments)


class Tools(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def compare(self, *arguments):
        script = ROOT / "bench" / "compare.py"
        return run(sys.executable, "-B", script, "--claimeven", CLAIMEVEN, "--rounds=1", *arguments)

    def test_compare_counts_wrong_answers(self):
        done = self.compare(
            "--set=middle-easy:50",
            f"--peer=plain='{CLAIMEVEN}' solve",
            f"--peer=weak='{CLAIMEVEN}' solve --weak --stats {{cold}}",
        )
        rows = [line.split("|") for line in done.stdout.splitlines() if "seeded-middle" in line]
        scores = [int(line.split()[1]) for line in first_lines("middle-easy", 50).splitlines()]
        self.assertEqual(
            {row[2].strip(): int(row[6]) for row in rows},
            {"claimeven": 0, "plain": 0, "weak": sum(abs(score) > 1 for score in scores)},
        )
        self.assertEqual(done.returncode, 1)

    def test_compare_gives_another_build_the_same_board_and_options(self):
        (self.folder / "hard-6x4.txt").write_text("start -1\n")
        done = self.compare(
            "--sets", self.folder, "--board=6x4", f"--peer=copy='{CLAIMEVEN}' {{same}}"
        )
        ours, copy = [line.split("|") for line in done.stdout.splitlines() if "hard-6x4" in line]
        self.assertGreater(int(ours[4].replace(",", "")), 0)
        self.assertEqual(copy[4], ours[4])
        self.assertEqual(done.returncode, 0)

    def test_compare_prefers_a_standard_set_to_a_seeded_one(self):
        (self.folder / "end-easy.txt").write_text(first_lines("end-easy", 2))
        (self.folder / "seeded-end-easy.txt").write_text(first_lines("end-easy", 3))
        self.assertIn(
            "| end-easy (2)", self.compare("--sets", self.folder, "--set=end-easy").stdout
        )

    def test_compare_names_what_it_cannot_use(self):
        (self.folder / "bad.txt").write_text("4453 1\n4453\n")
        for arguments, words in [
            (["--set=end-easy", "--peer=mute=no-such-program"], "mute: cannot run"),
            (["--set=end-easy:1", "--peer=echo=cat"], "echo: expected MOVES SCORE"),
            (["--sets", self.folder, "--set=bad"], "bad.txt, line 2"),
        ]:
            done = self.compare(*arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)

    @built("claimeven-sets")
    def test_the_generator_makes_the_sets_in_data(self):
        run(BUILD / "claimeven-sets", "--size=3", "--hard-size=3", "--out", self.folder, check=True)
        for path in DATA.glob("*.txt"):
            lines = (self.folder / path.name).read_text().splitlines()
            self.assertEqual(lines, path.read_text().splitlines()[:3])

    @built("claimeven-sets")
    def test_another_board_gets_a_hard_set_to_compare_on(self):
        board = ["--board", "10x4"]
        run(BUILD / "claimeven-sets", *board, "--hard-size=2", "--out", self.folder, check=True)
        done = self.compare(*board, "--sets", self.folder)
        self.assertIn("hard-10x4 (2)", done.stdout)
        self.assertEqual(done.returncode, 0)

    @built("claimeven-waste")
    def test_waste_sorts_the_nodes_that_the_command_counts(self):
        def shares(lines, *flags):
            done = run(BUILD / "claimeven-waste", *flags, stdin=lines, check=True)
            return [int(line.split()[0]) for line in done.stdout.splitlines()]

        lines = first_lines("begin-medium", 5)
        for flags in ([], ["--weak"]):
            options = ["--stats", "--threads=1", "--no-book", "--cold", *flags]
            done = run(CLAIMEVEN, "solve", *options, stdin=lines, check=True)
            total, *parts = shares(lines, *flags)
            self.assertEqual(total, sum(int(line.split()[2]) for line in done.stdout.splitlines()))
            self.assertEqual(total, sum(parts))
            self.assertTrue(all(0 < part < total for part in parts), parts)
        self.assertEqual(run(BUILD / "claimeven-waste", stdin="4444444\n").returncode, 1)

    @built("claimeven-train")
    @with_torch
    def test_training_is_seeded_and_learns(self):
        def train(name):
            samples, weights = self.folder / f"{name}.samples", self.folder / f"{name}.bin"
            sample = ["sample", "--roots=400", "--first-ply=16", "--last-ply=20", "--rate=0.5"]
            run(BUILD / "claimeven-train", *sample, "--out", samples, check=True)
            done = learn("fit_order.py", samples, "--epochs=6", "--out", weights)
            regrets = [float(line.split()[-1]) for line in done.stderr.splitlines()]
            self.assertLess(regrets[-1], regrets[0])
            return weights.read_bytes()

        weights = train("first")
        self.assertEqual(len(weights), (DATA / "move-order.bin").stat().st_size)
        self.assertEqual(train("second"), weights)

    @built("claimeven-train")
    def test_training_leaves_out_the_sets_and_their_parents(self):
        def held_out(moves):
            for path in DATA.glob("*.txt"):
                (self.folder / path.name).write_text(f"{moves} 0\n")
            done = run(train, "examples", samples, "--hold-out", self.folder)
            return "samples held out" in done.stderr

        train, roots, samples = BUILD / "claimeven-train", self.folder / "roots", self.folder / "s"
        root = "17661623316257"
        roots.write_text(root)
        run(train, "sample", "--from", roots, "--roots=1", "--rate=1", "--out", samples, check=True)
        self.assertTrue(held_out(root))
        self.assertTrue(held_out(root.translate(str.maketrans("1234567", "7654321"))))
        self.assertTrue(held_out(root + "4"))
        self.assertFalse(held_out(root[:-1]))

    @built("claimeven-climb")
    def test_the_climb_is_seeded_rises_and_counts_as_the_command_does(self):
        def climb(nodes, threads):
            options = ["--starts=20", "--least=8000", f"--nodes={nodes}", "--book", book]
            environment = {**os.environ, "OMP_NUM_THREADS": threads}
            done = run(BUILD / "claimeven-climb", *options, env=environment, check=True)
            return [(int(line.split()[2]), line.split()[0]) for line in done.stdout.splitlines()]

        book = DATA / "small.book"
        found = climb(3_000_000, "1")
        self.assertEqual(climb(3_000_000, "3"), found)
        nodes, moves = max(found)
        self.assertGreater(nodes, max(climb(1, "1"))[0])
        done = run(CLAIMEVEN, "solve", "--stats", "--threads=1", "--book", book, stdin=moves)
        self.assertEqual(int(done.stdout.split()[2]), nodes)

    @built("claimeven-train")
    def test_other_boards_share_one_model_that_7x6_stays_out_of(self):
        def sample(board):
            path = self.folder / f"{board}.samples"
            options = ["--roots=150", "--last-ply=20", "--root-nodes=600", "--rate=0.5"]
            run(BUILD / "claimeven-train", "sample", "--board", board, *options, "--out", path)
            return path

        samples = [sample("9x5"), sample("10x6")]
        sent = subprocess.run([TRAIN, "examples", *samples], capture_output=True, check=True).stdout
        rows_per_parity = int(sent.split(maxsplit=3)[2])
        self.assertEqual(2 * 32 * rows_per_parity, (DATA / "general-order.bin").stat().st_size)
        self.assertIn("do not mix", run(TRAIN, "examples", *samples, sample("7x6")).stderr)

    def self_play(self, *options, threads="1"):
        games = self.folder / "games"
        options += ("--weights", DATA / "network.bin", "--looks=10", "--out", games)
        run(
            TRAIN, "self-play", *options, env={**os.environ, "OMP_NUM_THREADS": threads}, check=True
        )
        return games.read_bytes()

    @built("claimeven-train")
    def test_self_play_is_seeded_and_leaves_the_openings_out(self):
        options = ("--board", "8x7", "4", "--games=40")
        games = self.self_play(*options)
        self.assertEqual(self.self_play(*options, threads="3"), games)
        self.assertNotEqual(self.self_play(*options, "--seed=2"), games)

        for path in DATA.glob("*.txt"):
            (self.folder / path.name).write_text("4 0\n")
        (self.folder / "8x7-openings.txt").write_text("".join(f"{move} 0\n" for move in "1234"))
        self.assertLess(len(self.self_play(*options, "--hold-out", self.folder)), len(games))

    @built("claimeven-train")
    @with_torch
    def test_training_the_network_resumes(self):
        def train(folder, generations):
            options = ["--folder", self.folder / folder, "--book", DATA / "pocket.book"]
            options += ["--generations", generations, "--out", self.folder / "network.bin"]
            return learn("train_network.py", *options).stdout, (
                self.folder / "network.bin"
            ).read_bytes()

        _, whole = train("a", 2)
        self.assertEqual(len(whole), (DATA / "network.bin").stat().st_size)
        (self.folder / "a" / "2.state").unlink()
        report, resumed = train("a", 2)
        self.assertRegex(report, "^generation 2: ")
        self.assertEqual(resumed, whole)

    @built("claimeven-arena")
    def test_a_match_against_monte_carlo_counts_each_game(self):
        done = run(BUILD / "claimeven-arena", "--games=2", "match", "6x5", "--ms=1")
        self.assertEqual(sum(map(int, re.findall(r"(\d+) (?:won|drawn|lost)", done.stdout))), 2)

    @built("claimeven-arena")
    def test_a_short_tournament(self):
        done = run(BUILD / "claimeven-arena", "perfect", "--games=22")
        self.assertIn("playing first: 11 won, 0 drawn, 0 lost", done.stdout)
        self.assertEqual(done.returncode, 0)

    @built("claimeven-arena")
    def test_the_speed_of_level_10_is_measured_on_both_sides(self):
        done = run(BUILD / "claimeven-arena", "speed", "--games=2", "--least=0")
        *moves, summary, _ = done.stdout.splitlines()
        self.assertRegex(summary, f"^# {len(moves)} moves: ")
        self.assertEqual({line.index(" #") % 2 for line in moves}, {0, 1})

    @built("claimeven-bench")
    def test_the_benchmark_refuses_wrong_answers(self):
        arguments = ["--benchmark_filter=solve/end-easy|play", "--benchmark_min_time=0.01"]
        self.assertEqual(run(BUILD / "claimeven-bench", *arguments).returncode, 0)
        for path in DATA.glob("*.txt"):
            (self.folder / path.name).write_text("121212 3\n")
        done = run(BUILD / "claimeven-bench", "--sets", self.folder, *arguments)
        self.assertEqual(done.returncode, 1)
        self.assertIn("wrong answer", done.stdout)
