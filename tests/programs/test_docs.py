"""What the manual points to, and what points to the manual, exists."""

import re
import unittest

from support import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "tests" / "compat" / "README.md"]
SOURCES = ["apps", "bench", "bindings", "book-gen", "include", "lib", "scripts", "tests", "tools"]
FOLDERS = "|".join([*SOURCES, "cmake", "data", "docs", "examples"])


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


def resolves(link, page):
    """To one place: of two equal headings, a link finds only the first."""
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchors(target).count(anchor) == 1)


class Docs(unittest.TestCase):
    def assert_all_hold(self, holds, found):
        self.assertTrue(found)
        self.assertEqual(
            [f"{place}: {name}" for name, place in found if not holds(name, place)], []
        )

    def test_each_link_resolves(self):
        link = r"\]\((?!https?:)([^)]+)\)"
        found = [(name, page) for page in PAGES for name in re.findall(link, prose(page))]
        self.assert_all_hold(resolves, found)

    def test_each_path_exists(self):
        """Not in the changelog, which also names what is gone."""
        path = rf"(?<![\w/.-])((?:{FOLDERS})/[\w./*-]*[\w*])"
        texts = {page: page.read_text(encoding="utf-8") for page in MANUAL}
        found = [(name, page) for page, text in texts.items() for name in re.findall(path, text)]
        self.assert_all_hold(lambda name, _: any(ROOT.glob(name)), found)

    def test_each_page_that_a_source_names_exists(self):
        files = [path for name in SOURCES for path in (ROOT / name).rglob("*") if path.is_file()]
        found = [
            (name.decode(), path)
            for path in files
            if not re.search(r"/compat/\d|__pycache__", path.relative_to(ROOT).as_posix())
            for name in re.findall(rb"docs/[\w-]+\.md(?:#[\w-]+)?", path.read_bytes())
        ]
        self.assert_all_hold(lambda name, _: resolves(name, ROOT / "README.md"), found)

    def test_the_readme_lists_each_page(self):
        listed = set(re.findall(r"(?m)^\| \[.*\]\(docs/(.*\.md)\)", prose(ROOT / "README.md")))
        self.assertEqual(listed, {page.name for page in (ROOT / "docs").glob("*.md")})
