"""No game is lost: to a link, a new board, a retry, another tab or a full storage."""

import json

from pages import (
    column,
    expect_board,
    expect_discs,
    expect_text,
    history,
    play_against_the_computer,
    store,
)
from playwright.sync_api import expect


def moves_kept(page):
    return [game["moves"] for game in history(page)]


def open_game(page, words):
    page.click("#games-open")
    page.locator("#game-list li", has_text=words).locator("button").first.click()


def two_people_play(page, moves):
    page.select_option("#mode", "two")
    for move in moves:
        column(page, move).click()


def test_a_link_a_board_and_a_retry_each_keep_the_game_before(page):
    two_people_play(page, "445")
    for _ in range(2):
        page.goto("/?pos=12")
        expect_discs(page, 2)
    page.select_option("#game-size", "9x7")
    expect_text(page, "#hint", "kept in My games")
    page.reload()
    expect_board(page, 9, 7)
    page.goto("/?pos=4455663")
    page.click("#review-open")
    page.fill("#step", "2")
    page.click("#retry")
    expect_discs(page, 1)
    assert moves_kept(page) == ["445", "12", "4455663", "4"]

    open_game(page, "3 moves")
    column(page, 7).click()
    expect_discs(page, 4)
    open_game(page, "Yellow won")
    expect_text(page, "#status", "Find a better move")
    assert moves_kept(page) == ["12", "4455663", "4", "4457"]


def test_a_link_or_a_retry_leaves_the_side_for_new_games(page):
    page.goto("/?pos=4455663")
    page.click("#review-open")
    expect_text(page, "#status", "Find a better move")
    for take_blue in (page.locator("#retry").click, lambda: page.goto("/?pos=4")):
        take_blue()
        expect_text(page, "#subtitle", "Practice as blue")
        page.click("#new-game")
        expect_text(page, "#subtitle", "You are yellow")


def test_the_record_counts_whole_games_and_a_finished_game_stays(page):
    won = {"version": 2, "rules": {"columns": 7, "rows": 6, "connect": 4}, "vary": False}
    won |= {"moves": "1212121", "ply": 7, "mode": "first", "level": 2, "analysis": False, "seed": 1}
    store(page, json.dumps(won))
    page.reload()
    page.select_option("#level", "9")
    expect_text(page, "#ending", "Level 2 so far: 1 won.")
    page.click("#undo")
    column(page, 1).click()
    expect_text(page, "#ending", "A practice game does not count")
    page.click("#again")
    play_against_the_computer(page, page.locator(".column:enabled").first.click)
    expect_text(page, "#ending", "Level 9 so far: 1 lost.")

    page.click("#games-open")
    expect(page.locator("#record tbody tr")).to_have_text(["Level 2100", "Level 9001"])
    for answer, left in (("dismiss", 3), ("accept", 2)):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.get_by_role("button", name="Delete: You lost").click()
        expect(page.locator("#game-list li")).to_have_count(left)
    assert moves_kept(page) == ["1212121", "1212121"]
    expect_discs(page, 0)


def test_two_tabs_keep_their_own_games(page):
    two_people_play(page, "44")
    other = page.context.new_page()
    other.goto("/")
    expect_discs(other, 2)
    column(page, 1).click()
    other.wait_for_function("Object.values(localStorage).some((text) => text.includes('\"441\"'))")
    column(other, 7).click()
    expect_text(other, "#notice", "another tab")
    column(page, 2).click()
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('\"447\"'))")
    assert moves_kept(page) == ["447", "4412"]
    for tab, discs in ((other, 3), (page, 4)):
        tab.reload()
        expect_discs(tab, discs)


def test_a_full_storage_is_reported_and_costs_no_game(page):
    two_people_play(page, "44")
    page.evaluate("""() => {
      localStorage.filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler += "x".repeat(size); } catch {}
      }
    }""")
    column(page, 1).click()
    expect_text(page, "#unsaved:visible", "not saved")
    assert moves_kept(page) == ["44"]
    page.click("#new-game")
    column(page, 2).click()
    assert "2" not in moves_kept(page)
    open_game(page, "3 moves")
    page.evaluate("localStorage.removeItem('filler')")
    column(page, 3).click()
    expect(page.locator("#unsaved")).to_be_hidden()
    assert moves_kept(page) == ["2", "4413"]


def test_the_page_plays_where_storage_is_switched_off(page):
    page.add_init_script("""for (const area of ["localStorage", "sessionStorage"]) {
      const get = () => { throw new DOMException("", "SecurityError"); };
      Object.defineProperty(window, area, { get });
    }""")
    page.reload()
    column(page, 4).click()
    expect_discs(page, 2)
    expect(page.locator("#unsaved")).to_be_visible()


def test_a_game_that_cannot_be_read_is_counted_and_left_alone(page):
    two_people_play(page, "44")
    key = "claimeven.history." + page.evaluate("sessionStorage['claimeven.tab']")
    newer = json.dumps(history(page)[0] | {"version": 2})
    store(page, newer, key)
    store(page, "{", "claimeven.settings")
    column(page, 1).click()
    page.reload()
    expect_discs(page, 3)
    page.click("#games-open")
    expect_text(page, "#games-note", "1 game could not be read")
    assert page.evaluate("key => localStorage[key]", key) == newer
