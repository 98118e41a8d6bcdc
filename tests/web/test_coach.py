"""Puzzles, and what a review teaches."""

import datetime
import re

from pages import (
    column,
    expect_board,
    expect_discs,
    expect_in_sight_on_each_screen,
    expect_text,
    fits_a_phone,
    lift_time_limits,
    marks,
    saved,
    stored,
)
from playwright.sync_api import expect

# Yellow errs at moves 7 and 9, and Blue at move 8.
GAME = "44444541355353355131113222217722777766"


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
    expect_text(page, "#hint", re.compile(rf"^No: {letter}\d (only draws|loses)\. Try again\.$"))
    expect_discs(page, len(puzzle["moves"]))
    assert [(cell[0], label) for cell, label in marks(page).items()] == [(letter, "?")]
    expect(page.locator("#why")).to_be_hidden()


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
    page.keyboard.press("Space")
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
    expect_text(page, "#hint", re.compile(rf"^{'abcdef'[puzzle['column']]}\d holds the draw"))
    page.keyboard.press("ArrowDown")
    expect_text(page, "#status", "Solved, with help!")
    expect_text(
        page, "#hint", re.compile(r"holds the draw: .*after [a-f]\d instead, \w+ (answers|wins)")
    )
    assert fits_a_phone(page)
    page.get_by_role("button", name="Show why").tap()
    expect_text(page, "#status", "Blue wins" if len(puzzle["moves"]) % 2 == 0 else "Yellow wins")


def test_the_puzzle_of_the_day_goes_by_the_date_and_stays_solved(page):
    page.clock.set_fixed_time(datetime.datetime(2030, 1, 1, 12))
    page.click("#puzzle-daily")
    expect(page.locator("#subtitle")).to_have_text("Puzzle of the day, 2030-01-01")
    for left, move in zip(
        (3, 2, 1), puzzle_of(page, seed=20300101, winsIn=3)["line"][::2], strict=True
    ):
        expect_text(page, "#status", f"to win in {left}")
        page.keyboard.press(str(move + 1))
    expect_text(page, "#status", "Solved at the first try")
    page.reload()
    expect_text(page, "#subtitle", "2030-01-01: solved")
    page.go_back()
    expect_text(page, "#puzzle-daily", "solved")
    page.clock.set_fixed_time(datetime.datetime(2030, 1, 2, 12))
    page.reload()
    expect(page.locator("#puzzle-daily")).to_have_text("Puzzle of the day")
    assert stored(page, "claimeven.puzzles") == {"version": 1, "solved": ["2030-01-01"]}
    for query in ("2030-02-30", "x", "1&kind=lose", "1&wins-in=0", "1&board=3x3"):
        page.goto(f"/?puzzle={query}")
        expect_text(page, "#notice", "The link holds no puzzle")


def test_the_coach_goes_through_each_mistake_and_judges_each_try(page):
    page.goto(f"/?pos={GAME}")
    page.click("#review-open")
    expect_text(page, "#review-summary", "Yellow 2 mistakes changed the result: moves 7, 9.")
    expect_text(page, "#subtitle", "Mistake 1 of 2, at move 7")
    expect_text(
        page, "#hint", re.compile(r"^d6 turns a win into a loss: [^.]*Blue answers e2 [^.]*\.$")
    )
    expect_discs(page, 6)
    assert marks(page)["d6"] == "?" and len(marks(page)) <= 4
    expect_in_sight_on_each_screen(page, "#status", "#board", "#hint")

    column(page, 3).click()
    expect_text(page, "#status", "Not c1. Try again.")
    expect_text(page, "#hint", "c1 turns a win into a")
    expect_discs(page, 6)
    column(page, 2).click()
    expect_text(page, "#status", "Yes, b1!")
    page.keyboard.press("Space")
    expect_text(page, "#subtitle", "Mistake 2 of 2, at move 9")
    expect_text(page, "#hint", "c1 turns a draw into a loss")
    page.click("#review-answer")
    expect_text(page, "#hint", re.compile(r"^(e2|f1|g1) holds the draw: .* instead, Blue"))
    expect_in_sight_on_each_screen(page, "#status", "#board", "#hint")

    page.get_by_role("button", name="Learn from Blue").click()
    expect_text(page, "#hint", "a1 turns a win into a draw")
    page.get_by_role("button", name="Done").click()
    expect_text(page, "#ending", "Blue won")
    assert saved(page)["moves"] == GAME

    page.goto("/?pos=12121232")
    page.click("#review-open")
    expect_text(page, "#hint", "a1 turns a win into a loss")
    column(page, 3).click()
    expect_text(page, "#status", "Better, but try again.")


def test_a_refutation_is_played_out_disc_by_disc(page):
    page.goto("/?pos=4455663")
    page.click("#review-open")
    expect_text(page, "#hint", re.compile("^e2 turns a win into a loss: Yellow answers (c1|f1)"))
    page.evaluate("""() => {
      window.counts = [];
      new MutationObserver(() => counts.push(document.querySelectorAll(".cell .disc").length))
        .observe(document.getElementById("board"), { childList: true, subtree: true });
    }""")
    page.click("#why")
    expect_text(page, "#status", "Yellow wins")
    assert sorted(set(page.evaluate("counts"))) == [3, 4, 5, 6, 7]
    page.get_by_role("button", name="Back", exact=True).click()
    expect_text(page, "#status", "Find a better move than e2")
    expect_discs(page, 3)

    page.fill("#step", "4")
    page.locator("#step").blur()
    page.keyboard.press("ArrowRight")
    expect_text(page, "#subtitle", "Move 5 of 7")
    expect_text(page, "#hint", "f1 wins: Yellow threatens c1 and g1 at once.")
    assert set(marks(page)) == {"c1", "g1"}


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
