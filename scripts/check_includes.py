"""Fails an include that points the wrong way. docs/development.md draws the parts."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]

# Each part, with its public headers. A part includes only itself and the parts above it.
PARTS = {
    "system": ["export.h", "version.hpp"],
    "rules": [
        "all_positions.hpp",
        "board.hpp",
        "error.hpp",
        "game.hpp",
        "geometry.hpp",
        "limits.hpp",
        "moves.hpp",
        "notation.hpp",  # Declarations alone, which Position's own members need.
        "position.hpp",
        "results.hpp",
        "rules.hpp",
        "score.hpp",
    ],
    "notation": [],
    "book": ["book.hpp"],
    "network": [],
    "search": [],
    "solver": ["solver.hpp"],
    "play": ["play.hpp"],
    "the whole core": ["core.hpp"],
    "coach": ["puzzles.hpp", "reasons.hpp", "review.hpp"],
    "io/terminal": [],  # Jobs show their progress.
    "jobs": ["proofs.hpp"],
    "io": ["layout.hpp", "reader.hpp"],
    "the whole library": ["claimeven.h", "claimeven.hpp"],
}
ORDER = list(PARTS)
KERNEL = "include/claimeven/detail/search/kernel/"
KERNEL_USERS = ["lib/jobs/engine_access.cpp", "lib/jobs/strategies.hpp"]


def project_files() -> list[str]:
    """The C and C++ files, committed or not, but for the copies from releases."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    kinds = ["*.[ch]", "*.[ch]pp", "*.inc", ":!tests/compat/[0-9]*"]
    files = subprocess.check_output([*listing, *kinds], cwd=ROOT, text=True).splitlines()
    return sorted(file for file in files if (ROOT / file).exists())


def includes(files: list[str]) -> Iterator[tuple[str, int, str]]:
    """The file, the line and the header of each include."""
    for file in files:
        for line, text in enumerate((ROOT / file).read_text(encoding="utf-8").splitlines(), 1):
            if match := re.match(r'\s*#\s*include\s*["<](.+?)[">]', text):
                for header in resolve(match[1], file, files):
                    yield file, line, header


def resolve(name: str, includer: str, files: list[str]) -> list[str]:
    """A target may add any folder to its path, so in the end each file of that name counts."""
    for folder in (Path(includer).parent, "include", "lib", "."):
        path = os.path.normpath(Path(folder, name))
        if path in files:
            return [path]
    namesakes = [file for file in files if file.endswith("/" + name)]
    below = [file for file in namesakes if Path(file).is_relative_to(Path(includer).parent)]
    return below or namesakes


def part_of(file: str) -> str | None:
    """One of PARTS, or the folder of a front end. None if the file has no place."""
    match PurePath(file).parts:
        case ("lib", "io", "terminal", _):
            return "io/terminal"
        case ("lib", part, _, *_) | ("include", "claimeven", "detail", part, _, *_):
            return part if part in PARTS else None
        case ("include", *_, name):
            return next((part for part, headers in PARTS.items() if name in headers), None)
        case ("lib", *_):
            return None
        case ("apps" | "bindings" as kind, front_end, *_):
            return f"{kind}/{front_end}"
        case folders:
            return folders[0]


def fault(file: str, header: str) -> str | None:
    user, owner = part_of(file), part_of(header)
    if user is None or owner is None or user in (owner, "tests"):
        return None
    if owner not in PARTS:
        return f"{user} must not include {owner}; code that programs share goes in lib/"
    if user in PARTS and ORDER.index(owner) > ORDER.index(user):
        return f"{user} must not include {owner}, which builds on it"
    if user in PARTS and header.startswith(KERNEL) and file not in KERNEL_USERS:
        return f"{user} must not reach into the search's kernel"
    return None


def main() -> int:
    files = project_files()
    faults = [
        f"{file}: belongs to no part; move it, or list it in scripts/check_includes.py"
        for file in files
        if part_of(file) is None
    ]
    for file, line, header in includes(files):
        if cause := fault(file, header):
            faults.append(f"{file}:{line}: {header}: {cause}")
    for text in faults:
        print(text, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
