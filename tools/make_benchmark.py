"""Writes a benchmark for the Python package, from seeded games. See --help.

The games are those of today's levels, so the result is a new version, and replaces no shipped file.
"""

import argparse
from collections import Counter
from pathlib import Path

import claimeven
from claimeven import _benchmark


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs the package to be installed.")
    parser.add_argument("--output", type=Path, required=True)
    output = parser.parse_args().output

    positions = _benchmark.make_benchmark(claimeven.Rules())
    header = f"# Version {_benchmark.VERSION + 1} of the benchmark, from tools/make_benchmark.py."
    lines = [header, *(position.to_moves() or "start" for position in positions)]
    output.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")

    scores = claimeven.analyze_many(positions).scores.tolist()
    for kind, count in sorted(Counter(map(_benchmark.kind_of, positions, scores)).items()):
        print(f"{count:5}", *kind)


if __name__ == "__main__":
    main()
