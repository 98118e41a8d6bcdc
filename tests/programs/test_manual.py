"""The man page and the completions, in the programs that read them."""

import os
import pty
import re
import select
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD, ROOT, claimeven, run

OPTION = r"(?<![\w-])--?[a-z][-a-z]*"
COMMANDS = re.findall(
    r"(?m)^  ([a-z]+)  ", claimeven("help").stdout.lower().split("subcommands:")[1]
)


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


def options_of(command):
    return set(re.findall(OPTION, claimeven("help", command).stdout))


class Completion:
    """A subclass gives `complete(line)`: what its shell offers for the last word."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.script = self.folder / "_claimeven"
        self.script.write_text(claimeven("completion", self.shell).stdout)
        (self.folder / "games.txt").touch()

    def test_commands(self):
        self.assertEqual(self.complete("claimeven p"), {"play", "prove", "puzzles"})
        self.assertEqual(self.complete("claimeven help m"), {"move", "manual"})

    def test_each_option_of_each_command(self):
        self.assertIn("puzzles", COMMANDS)
        for command in COMMANDS:
            expected = {name for name in options_of(command) if name.startswith("--")}
            self.assertEqual(self.complete(f"claimeven {command} --"), expected, command)

    def test_values(self):
        self.assertEqual(self.complete("claimeven puzzles --kind "), {"win", "save"})
        self.assertEqual(self.complete("claimeven completion "), {"bash", "zsh", "fish"})
        self.assertEqual(self.complete("claimeven move --level g"), set())
        for line in ("claimeven solve g", "claimeven move --book g"):
            self.assertEqual(self.complete(line), {"games.txt"})


@needs("bash")
class Bash(Completion, unittest.TestCase):
    shell = "bash"

    def complete(self, line):
        words = line.replace("=", " = ").split(" ")
        # Files are Readline's work, unless the function turns that off.
        program = f"""
            source {self.script.name}
            compopt() {{ no_files=1; }}
            COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
            _claimeven
            echo "${{COMPREPLY[@]}}"
            [[ $no_files ]] || compgen -f -- "${{COMP_WORDS[COMP_CWORD]}}"
        """
        return set(run("bash", "-c", program, cwd=self.folder).stdout.split())

    def test_a_value_after_an_equals_sign(self):
        self.assertEqual(self.complete("claimeven puzzles --kind=s"), {"save"})


@needs("fish")
class Fish(Completion, unittest.TestCase):
    shell = "fish"

    def complete(self, line):
        program = f"source {self.script.name}; complete -C '{line}'"
        home = os.environ | {"HOME": str(self.folder), "PATH": f"{BUILD}:{os.environ['PATH']}"}
        done = run("fish", "--no-config", "-c", program, cwd=self.folder, env=home)
        return {offer.split("\t")[0] for offer in done.stdout.splitlines()}


@needs("zsh")
class Zsh(Completion, unittest.TestCase):
    shell = "zsh"

    # Only a shell with a terminal completes. Each offer passes through compadd.
    SETUP = """
        fpath=($PWD $fpath); autoload -U compinit; compinit -u -D
        compadd() {
          if (( ${@[(I)-[ADO]]} )); then builtin compadd "$@"; return; fi
          local -a found; builtin compadd -O found "$@"; print -l -- $found >>offers
          builtin compadd "$@"
        }
        offer() { : >offers; zle complete-word; zle kill-buffer; print "<done>"; }
        zle -N offer; bindkey '^I' offer; unsetopt auto_list
    """

    def setUp(self):
        super().setUp()
        (self.folder / ".zshrc").write_text(self.SETUP)
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        environment = {"HOME": str(self.folder), "TERM": "vt100", "PATH": os.environ["PATH"]}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        shell = subprocess.Popen(
            ["zsh", "-d", "-i"], cwd=self.folder, env=environment, start_new_session=True, **streams
        )
        os.close(theirs)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)

    def complete(self, line):
        os.write(self.terminal, f"{line}\t".encode())
        seen = b""
        while b"<done>" not in seen:
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], seen)
            seen += os.read(self.terminal, 4096)
        return set((self.folder / "offers").read_text().split())


class Manual(unittest.TestCase):
    @needs("groff")
    def test_the_man_page_has_each_option_under_its_command(self):
        done = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", stdin=claimeven("manual").stdout)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        parts = re.split(r"(?m)^(?:   )?(\w[\w ]*)$", done.stdout)
        sections = dict(zip(parts[1::2], parts[2::2], strict=True))
        for command in COMMANDS:
            found = set(re.findall(OPTION, sections[command]))
            self.assertEqual(found | {"-h"}, options_of(command), command)
        self.assertRegex(sections["SHARED OPTIONS"], r"--board SIZE\s+Columns by rows")
        self.assertIn("claimeven-check FILE", sections["CHECKING A PROOF"])

    def test_the_docs_name_each_command_and_option(self):
        docs = (ROOT / "docs" / "command-line.md").read_text()
        for command in COMMANDS:
            self.assertIn(f"claimeven {command}", docs)
            self.assertLessEqual(options_of(command) - {"-h"}, set(re.findall(OPTION, docs)))

    def test_cmake_installs_them(self):
        with tempfile.TemporaryDirectory() as prefix:
            run(
                "cmake", "--install", BUILD, "--prefix", prefix, "--component", "manual", check=True
            )
            for path, arguments in {
                "man/man1/claimeven.1": ["manual"],
                "man/man1/claimeven-check.1": ["manual"],
                "bash-completion/completions/claimeven": ["completion", "bash"],
                "zsh/site-functions/_claimeven": ["completion", "zsh"],
                "fish/vendor_completions.d/claimeven.fish": ["completion", "fish"],
            }.items():
                installed = Path(prefix, "share", path).read_text()
                self.assertEqual(installed, claimeven(*arguments).stdout)
