"""Fails an include that points the wrong way. docs/development.md draws the parts."""

import sys
from pathlib import PurePath

from includes import includes, project_files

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
    "search": [],
    "solver": ["solver.hpp"],
    "play": ["play.hpp"],
    "the whole core": ["core.hpp"],
    "coach": ["puzzles.hpp", "reasons.hpp", "review.hpp"],
    "jobs": [],
    "io": ["layout.hpp", "reader.hpp"],
    "the whole library": ["claimeven.h", "claimeven.hpp"],
}
ORDER = list(PARTS)
KERNEL = "include/claimeven/detail/search/kernel/"


def part_of(file: str) -> str | None:
    """One of PARTS, or the folder of a front end. None if the file has no place."""
    match PurePath(file).parts:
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
    if user in PARTS and header.startswith(KERNEL) and file != "lib/jobs/engine_access.cpp":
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
