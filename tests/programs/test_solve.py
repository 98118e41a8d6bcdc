import platform
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import CLAIMEVEN, DATA, claimeven, first_lines, run

LAST_STONE_WINS = "21113141657234567765432765432234567765432"


def start(*arguments):
    return subprocess.Popen(
        [CLAIMEVEN, "solve", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def answer(process):
    ready, _, _ = select.select([process.stdout], [], [], 60)
    return process.stdout.readline() if ready else None


def peak_mib(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


class Solve(unittest.TestCase):
    def test_a_set_comes_back_as_it_went_in(self):
        path = DATA / "seeded-middle-medium.txt"
        for flags in ([], ["--threads", "5", "--memory", "1"], ["--cold", "--no-book"]):
            done = claimeven("solve", *flags, path)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertEqual(done.stdout, path.read_text())

    def test_all_and_weak(self):
        lines = f"226744515337\n121212\n{LAST_STONE_WINS}\n4343434\n"
        self.assertEqual(
            claimeven("solve", "-a", stdin=lines).stdout.splitlines(),
            [
                "226744515337 -1 0 -1 7 6 -2 0",
                "121212 18 -3 -18 -18 -18 -18 -18",
                f"{LAST_STONE_WINS} 1" + " -1000" * 6,
                "4343434" + " -1000" * 7,
            ],
        )
        self.assertEqual(
            claimeven("solve", "-wa", stdin="226744515337").stdout,
            "226744515337 -1 0 -1 1 1 -1 0\n",
        )
        weak = claimeven("solve", "--weak", stdin=lines).stdout.split()[1::2]
        self.assertEqual(weak, ["1", "1", "1", "-1"])

    def test_cold_repeats_the_nodes_and_warm_saves_them(self):
        def nodes(*flags):
            done = claimeven(
                "solve", "--stats", "--threads=1", "--no-book", *flags, stdin="226744515337\n" * 2
            )
            rows = [[int(field) for field in line.split()] for line in done.stdout.splitlines()]
            self.assertEqual([len(row) for row in rows], [4, 4])
            return [row[2] for row in rows]

        first, second = nodes()
        self.assertLess(second, first / 10)
        self.assertEqual(nodes("--cold"), [first, first])

    def test_bad_lines_are_reported_and_the_rest_solved(self):
        done = claimeven("solve", stdin="4 4 5 5 3\n43434343\n\n4444444\n3302\n717171\n")
        self.assertEqual((done.returncode, done.stdout), (1, "44553 -18\n717171 18\n"))
        self.assertIn("line 2: move 8: the game was over", done.stderr)
        self.assertIn("line 4: move 7: column 4 is full", done.stderr)
        self.assertRegex(done.stderr, "line 5: move 3: .*--zero-based")

    def test_zero_based(self):
        self.assertEqual(claimeven("solve", "--zero-based", stdin="010101").stdout, "010101 18\n")

    def test_bad_arguments(self):
        for arguments, status, words in [
            (["solve", "no-such-file"], 1, "cannot read no-such-file"),
            (["solve", DATA], 1, "directory"),
            (["solve", "--memory", "0"], 2, "--memory"),
            (["solve", "--memory", "1.5"], 2, "--memory"),
            (["solve", "--threads", "-1"], 2, "--threads"),
            (["slove"], 2, "slove"),
            ([], 2, "analyze"),
        ]:
            done = claimeven(*arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(words, done.stderr)

    def test_answers_each_line_of_a_dialogue(self):
        with start() as process:
            process.stdin.write(b"121212\r")
            self.assertEqual(answer(process), b"121212 18\n")
            process.stdin.write(b"\n44553\n2267")
            self.assertEqual(answer(process), b"44553 -18\n")
            process.stdin.write(b"44515337\n")
            self.assertEqual(answer(process), b"226744515337 7\n")
        self.assertEqual(process.returncode, 0)

    def test_ctrl_c_keeps_what_was_printed(self):
        with start("--all", "--memory", "1", "--no-book") as process:
            process.stdin.write(b"44553\nstart\n")
            self.assertEqual(answer(process), b"44553" + b" -18" * 7 + b"\n")
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stdout.read(), b"")
        self.assertEqual(process.returncode, -signal.SIGINT)

    def test_ctrl_c_leaves_whole_lines(self):
        lines = first_lines("end-easy", 1000).encode() * 100
        with tempfile.NamedTemporaryFile() as file:
            file.write(lines)
            file.flush()
            for size in (1, 5000, 100_000):
                with start(file.name) as process:
                    printed = b""
                    while len(printed) < size and process.poll() is None:
                        printed += process.stdout.read(size - len(printed))
                    process.send_signal(signal.SIGINT)
                    printed += process.stdout.read()
                self.assertEqual(process.returncode, -signal.SIGINT)
                self.assertTrue(lines.startswith(printed) and printed.endswith(b"\n"))


@unittest.skipUnless(sys.platform == "linux", "needs /proc and /dev/full")
class Resources(unittest.TestCase):
    def peak_after(self, lines, *arguments):
        with tempfile.NamedTemporaryFile("w") as file:
            # More answers than a pipe holds stay unread, so the process lives until it is measured.
            file.write(lines + "121212\n" * 120_000)
            file.flush()
            with subprocess.Popen(
                [CLAIMEVEN, "solve", "--threads=2", "--no-book", *arguments, file.name],
                stdout=subprocess.PIPE,
            ) as process:
                for line in lines.encode().splitlines(keepends=True):
                    self.assertEqual(process.stdout.readline(), line)
                peak = peak_mib(process)
                process.kill()
                return peak

    def test_memory_is_the_table_and_little_more(self):
        self.assertLess(self.peak_after(first_lines("begin-hard", 30), "--memory=16"), 16 + 32)

    def test_memory_does_not_grow_with_the_input(self):
        lines = first_lines("end-easy", 1000)
        short, long = (self.peak_after(lines * times, "--memory=1") for times in (30, 600))
        self.assertLess(long, short + 4)

    def test_tables_stream(self):
        def peak(header, row, count):
            with tempfile.NamedTemporaryFile("w") as file:
                file.write(header + row * (count + 20_000))
                file.flush()
                with start("--threads=2", "--memory=1", file.name) as process:
                    left = count * len("121212 18\n")
                    while left > 0:
                        printed = process.stdout.read(left)
                        self.assertTrue(printed)
                        left -= len(printed)
                    most = peak_mib(process)
                    process.kill()
                    return most

        for form in [("id,moves,note\n", '7,121212,"a, b"\n'), ("", '{"moves": "121212"}\n')]:
            self.assertLess(peak(*form, 300_000), peak(*form, 30_000) + 2)

    def test_a_full_disk_is_an_error(self):
        for lines in ("121212\n", "121212\n" * 5000, "121212\n" + first_lines("begin-hard", 2)):
            done = run("sh", "-c", '"$0" solve --no-book >/dev/full', CLAIMEVEN, stdin=lines)
            self.assertEqual(done.returncode, 1)
            self.assertIn("cannot write the output", done.stderr)


@unittest.skipUnless(
    platform.machine() == "x86_64" and shutil.which("qemu-x86_64"), "needs qemu-x86_64"
)
class OldProcessors(unittest.TestCase):
    def test_same_scores_and_nodes_without_the_wider_instructions(self):
        lines = first_lines("middle-medium", 50) + first_lines("begin-easy", 50)
        solve = [CLAIMEVEN, "solve", "--stats", "--threads=1", "--no-book"]

        def nodes(*emulator):
            done = run(*emulator, *solve, stdin=lines)
            self.assertEqual(done.returncode, 0, done.stderr)
            return [line.split()[:3] for line in done.stdout.splitlines()]

        native = nodes()
        self.assertEqual(len(native), 100)
        for model, lacking in [("qemu64", "avx2"), ("SandyBridge", "avx2"), ("Haswell", "avx512")]:
            self.assertEqual(nodes("qemu-x86_64", "-cpu", model), native)
            forced = run("qemu-x86_64", "-cpu", model, *solve, "--instruction-set", lacking)
            self.assertIn(f"{lacking} is not available", forced.stderr)
