"""Prints what a run of ctest skipped, and why. The argument is its JUnit report."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

SKIPS = (
    r"(?m): Skipped\n(?P<why>[^\[\n].*)",  # GoogleTest
    r"(?m)^(?P<what>\w+) \(.*\)(?:\n.*)?? \.\.\. skipped ['\"](?P<why>.*)['\"]$",  # unittest
    r"(?m)^Skipped: (?P<why>.*)",  # A test that leaves out a part of its work says so.
)


def skips(test: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """The reason and the name of each."""
    name, output = test.attrib["name"], test.findtext("system-out") or ""
    matches = [match for pattern in SKIPS for match in re.finditer(pattern, output)]
    for match in matches:
        yield match["why"], f"{name} {match.groupdict().get('what', '')}".strip()
    if not matches and test.get("status") in ("notrun", "disabled"):
        yield "no reason is given", name


def main() -> None:
    names: dict[str, list[str]] = {}
    for test in ElementTree.parse(sys.argv[1]).iter("testcase"):
        for why, name in skips(test):
            names.setdefault(why, []).append(name)
    print("Skipped:" if names else "No test skipped anything.")
    for why, tests in names.items():
        print(f"  {why}", *dict.fromkeys(tests), sep="\n    ")


if __name__ == "__main__":
    main()
