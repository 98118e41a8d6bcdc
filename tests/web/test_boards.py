"""Other boards than the usual, where a proof may be out of reach."""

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
)
from playwright.sync_api import expect

GUESS = r"at a guess, its chances are \d+%"


def test_what_is_unproven_on_a_large_board_says_so_on_a_phone(page):
    page.select_option("#level", "10")
    page.select_option("#game-size", "10x10")
    expect_board(page, 10, 10)
    expect_text(page, "#budget", "2 s")
    page.click("#analysis")
    expect_text(page, "#caveat", "Analysis stopped after 2 s. A guess")
    expect(page.locator(".result").first).to_have_text(re.compile(r"^Guess\s\d+%$"))
    expect(page.locator(".result.top")).to_have_count(1)
    expect(column(page, 10)).to_have_accessible_name(re.compile(f"unproven: {GUESS}"))
    assert fits_a_phone(page)
    page.click("#analysis")
    page.keyboard.press("0")
    expect_text(page, "#caveat", "move is unproven.")
    expect(column(page, 10)).to_have_accessible_name(re.compile("From the bottom: Yellow"))
    page.click("#hint-ask")
    expect_text(page, "#hint", re.compile(f"unproven: {GUESS}"))
    assert len(marks(page)) == 1


def test_five_in_a_line_and_a_review_with_guesses(page):
    page.select_option("#mode", "two")
    page.select_option("#game-size", "9x6")
    page.select_option("#game-connect", "5")
    page.focus("#new-game")
    page.keyboard.type("1122334")
    expect_text(page, "#status", "Blue to move")
    page.keyboard.type("95")
    expect_text(page, "#status", "Yellow wins")
    expect(page.locator(".winning")).to_have_count(5)
    page.click("#review-open")
    expect_text(page, "#review-summary", re.compile(r"\d of 9 moves unproven after 8 s"))
    expect_text(page, "#review-summary", re.compile(r"Blue \d likely mistake"))
    expect_text(page, "#status", "Find a better move")
    page.click("#review-answer")
    expect_text(page, "#status", "looks better")
    page.fill("#step", "8")
    expect_text(page, "#hint", re.compile("i1 .*: Yellow wins at once, at e1"))
    page.locator("#chart").click(position={"x": 3, "y": 50})
    expect_text(page, "#hint", re.compile(f"a1 .*is unproven: {GUESS}"))
    assert page.locator("#chart .guess").get_attribute("d")


def test_the_coach_takes_up_a_move_that_loses_where_the_best_is_unproven(page):
    lift_time_limits(page, nodes=50_000)
    page.goto("/?pos=5544396&board=9x7")
    page.click("#review-open")
    expect_text(page, "#hint", re.compile("d2 loses: Yellow answers (c1|f1) and threatens"))
    column(page, 1).click()
    expect_text(page, "#status", "Not a1")


def test_the_tallest_board_shows_whole_with_the_end_of_its_game(page):
    page.goto("/?pos=1122334&board=8x15")
    expect_text(page, "#ending", "Yellow won")
    expect_in_sight_on_each_screen(page, "#board", "#ending")


def test_a_small_board_is_proven(page):
    lift_time_limits(page)
    page.reload()
    page.select_option("#game-size", "5x4")
    page.click("#analysis")
    expect(page.locator(".result").nth(2)).to_have_text("Draw")
    expect(page.locator(".result").first).to_have_text(re.compile(r"^Loss\s\d+$"))
    expect(page.locator("#caveat")).to_be_empty()


def test_work_that_nobody_waits_for_gives_way(page):
    lift_time_limits(page)
    page.goto("/?pos=1122334&board=9x7")
    page.click("#review-open")
    expect_text(page, "#status", "Reviewing")
    (busy,) = page.workers
    with busy.expect_event("close"):
        page.click("#review-next")
    page.select_option("#game-size", "7x6")
    page.select_option("#mode", "first")
    column(page, 4).click()
    expect_discs(page, 2)
    expect(page.locator("#notice")).to_be_hidden()
