"""Puzzles, and what a review teaches."""

import datetime
import re

from pages import (
    column,
    expect_board,
    expect_discs,
    expect_text,
    fits_a_phone,
    lift_time_limits,
    marks,
    saved,
)
from playwright.sync_api import expect


def puzzle_of(page, **options):
    return page.evaluate(
        """async (options) => {
          const { load } = await import("./claimeven/index.js");
          return (await load()).createSolver({ memoryMib: 4 }).puzzles({ count: 1, ...options })[0];
        }""",
        options,
    )


def try_a_wrong_move(page, puzzle):
    wrong = next(
        number
        for number in range(1, 8)
        if number != puzzle["column"] + 1 and column(page, number).is_enabled()
    )
    column(page, wrong).click()
    letter = "abcdefg"[wrong - 1]
    expect_text(page, "#hint", re.compile(rf"^No: {letter}\d (only draws|loses)\."))
    expect_discs(page, len(puzzle["moves"]))
    assert [cell[0] for cell, label in marks(page).items() if label == "?"] == [letter]


def test_a_puzzle_answers_each_try_and_leaves_the_game_alone(page):
    page.goto("/?pos=4453")
    expect_discs(page, 4)
    puzzle = puzzle_of(page, seed=1, winsIn=3)
    page.goto("/?puzzle=1&wins-in=3")
    expect_text(page, "#status", "to win in 3")
    expect(page.locator("#analysis")).to_be_hidden()
    try_a_wrong_move(page, puzzle)
    for left, move in zip((3, 2, 1), puzzle["line"][::2], strict=True):
        expect_text(page, "#status", f"to win in {left}")
        page.keyboard.press(str(move + 1))
    expect_text(page, "#status", "Solved, after 1 wrong move!")
    assert page.locator(".winning").count() >= 4
    page.click("#puzzle-next")
    expect_text(page, "#status", "to win in 3")
    assert "puzzle=1&" not in page.url
    page.click("#puzzle-leave")
    expect_discs(page, 4)
    assert saved(page)["moves"] == "4453"


def test_a_puzzle_that_saves_the_game_on_another_board_on_a_phone(page):
    puzzle = puzzle_of(page, seed=2, kind="save", rules={"columns": 6, "rows": 5})
    lift_time_limits(page)
    page.goto("/?puzzle=2&kind=save&board=6x5")
    expect_text(page, "#status", "to save the game")
    expect_board(page, 6, 5)
    try_a_wrong_move(page, puzzle)
    page.click("#puzzle-answer")
    expect_text(page, "#hint", f"Play {'abcdef'[puzzle['column']]}")
    page.keyboard.press("ArrowDown")
    expect_text(page, "#status", "Solved, with help!")
    assert fits_a_phone(page)


def test_the_puzzle_of_the_day_goes_by_the_date(page):
    page.clock.set_fixed_time(datetime.datetime(2030, 1, 1, 12))
    page.click("#puzzle-daily")
    expect_text(page, "#puzzle-title", "Puzzle of the day, 2030-01-01")
    expect_text(page, "#status", "to win in 3")
    expect_discs(page, len(puzzle_of(page, seed=20300101, winsIn=3)["moves"]))
    page.go_back()
    expect(page.locator("#status")).to_have_text("Your move.")
    for query in ("2030-02-30", "x", "1&kind=lose", "1&wins-in=0", "1&board=3x3"):
        page.goto(f"/?puzzle={query}")
        expect_text(page, "#notice", "The link holds no puzzle")


def test_a_review_leads_with_severity_and_shows_its_reasons(page):
    page.goto("/?pos=4455663")
    expect_text(page, "#review-summary", re.compile(r"Blue: \d+% accuracy at stake"))
    page.click("#turning-point")
    expect_text(page, "#review-move", "Critical: 4. Blue e2 is a blunder")
    expect_text(page, "#review-move", "makes two threats at once")
    assert set(marks(page)) in ({"c1", "b1", "f1"}, {"f1", "c1", "g1"})
    page.click("#alternative")
    expect_text(page, "#status", "In place of move 4")
    expect_discs(page, 3)
    assert {"c1", "f1"} & set(marks(page))
    page.click("#step-on")
    expect_discs(page, 5)

    page.goto("/?pos=5653545")
    page.click("#step-back")
    expect_text(page, "#review-move", "Major: 6. Blue d1 is an inaccuracy")
    assert "e4" in marks(page)


def test_level_10_varies_only_if_asked(page):
    expect(page.locator("#vary")).to_be_hidden()
    page.select_option("#level", "10")
    page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      window.varied = [];
      Worker.prototype.postMessage = function (message) {
        if (message.method === "chooseMove") varied.push(message.values[1].vary);
        post.call(this, message);
      };
    }""")
    column(page, 1).click()
    expect_discs(page, 2)
    page.check("#vary")
    column(page, 1).click()
    expect_discs(page, 4)
    assert page.evaluate("varied") == [False, True]
    assert saved(page)["vary"]
