"""Which of the project's C and C++ files includes which."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
SOURCES = (".c", ".cpp")
HEADERS = (".h", ".hpp", ".inc")

# Copies from a release, which are never edited.
FROZEN = re.compile(r"tests/compat/[0-9.]+/")


class Include(NamedTuple):
    file: str
    line: int
    header: str


def git(*arguments: str) -> list[str]:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).splitlines()


def project_files() -> list[str]:
    """The C and C++ files, committed or not, as paths from the root."""
    return sorted(
        file
        for file in git("ls-files", "--cached", "--others", "--exclude-standard")
        if file.endswith(SOURCES + HEADERS) and not FROZEN.match(file) and (ROOT / file).exists()
    )


def includes(files: list[str]) -> Iterator[Include]:
    for file in files:
        for line, text in enumerate((ROOT / file).read_text(encoding="utf-8").splitlines(), 1):
            if match := re.match(r'\s*#\s*include\s*["<](.+?)[">]', text):
                for header in resolve(match[1], file, files):
                    yield Include(file, line, header)


def resolve(name: str, includer: str, files: list[str]) -> list[str]:
    """A target may add any folder to its path, so in the end each file of that name counts."""
    for folder in (Path(includer).parent, "include", "lib", "."):
        path = os.path.normpath(Path(folder, name))
        if path in files:
            return [path]
    namesakes = [file for file in files if file.endswith("/" + name)]
    below = [file for file in namesakes if Path(file).is_relative_to(Path(includer).parent)]
    return below or namesakes
