"""Prints the sources that clang-tidy must read to see each file that has changed since a commit.

That is each changed source, and for each changed header one source that includes it. Without a
commit, or if this clone lacks it, or if the checks have changed since, it prints every source.
"""

import subprocess
import sys
from collections import defaultdict

from includes import ROOT, SOURCES, git, includes, project_files


def changes_since(commit: str) -> set[str] | None:
    """None if everything must be read."""
    known = ["git", "cat-file", "-e", f"{commit}^{{commit}}"]
    if subprocess.run(known, cwd=ROOT, capture_output=True).returncode != 0:
        return None
    changed = {
        *git("diff", "--name-only", "--no-renames", commit),
        *git("ls-files", "--others", "--exclude-standard"),
    }
    return None if ".clang-tidy" in changed else changed


def sources_covering(changed: set[str], files: list[str]) -> list[str]:
    includers = defaultdict(list)
    for file, _, header in includes(files):
        includers[header].append(file)

    chosen = [file for file in files if file in changed and file.endswith(SOURCES)]
    for header in sorted(changed.intersection(files)):
        nearest_first = [header]
        for file in nearest_first:
            nearest_first.extend(other for other in includers[file] if other not in nearest_first)
        sources = [file for file in nearest_first if file.endswith(SOURCES)]
        if set(sources).isdisjoint(chosen):
            chosen += sources[:1]
    return chosen


def main() -> None:
    files = project_files()
    changed = changes_since(sys.argv[1]) if len(sys.argv) > 1 else None
    for source in sources_covering(set(files) if changed is None else changed, files):
        print(source)


if __name__ == "__main__":
    main()
