"""Links and saved games. The saved forms here are frozen: add one for each new version."""

import json

import pytest
from pages import column, expect_board, expect_discs, expect_text, paste, saved, store
from playwright.sync_api import expect

SAVED_V1 = {
    "version": 1,
    "moves": "445321",
    "ply": 4,
    "mode": "two",
    "level": 7,
    "analysis": True,
    "seed": 5,
}
SAVED_V2 = {
    "version": 2,
    "rules": {"columns": 10, "rows": 7, "connect": 5},
    "vary": True,
    "moves": "ejjfab",
    "ply": 4,
    "mode": "first",
    "level": 10,
    "analysis": False,
    "seed": 5,
}
USUAL = {"columns": 7, "rows": 6, "connect": 4}


def in_version_2(game):
    return {"rules": USUAL, "vary": False} | game | {"version": 2}


@pytest.mark.parametrize(("game", "size"), [(SAVED_V1, (7, 6)), (SAVED_V2, (10, 7))])
def test_a_game_saved_in_each_version_opens(page, game, size):
    store(page, json.dumps(game))
    page.reload()
    expect_discs(page, 4)
    expect_board(page, *size)
    expect(page.locator("#notice")).to_be_hidden()
    assert saved(page) == in_version_2(game)


def test_damaged_saved_data_is_reported_and_kept(page):
    changes = [{"moves": "9"}, {"moves": 44}, {"ply": 7}, {"version": 2}]
    rules = [{"columns": 10, "rows": 7}, {"columns": 99, "rows": 7, "connect": 4}]
    games = [SAVED_V1 | change for change in changes] + [SAVED_V2 | {"rules": r} for r in rules]
    for text in ["{", "null", "[]", *map(json.dumps, [*games, SAVED_V2 | {"version": 3}])]:
        store(page, text)
        page.reload()
        expect_text(page, "#notice", "The saved game could not be opened")
        assert page.evaluate("localStorage.getItem('claimeven.game.unreadable')") == text
    expect_text(page, "#notice", "newer version")
    column(page, 4).click()
    expect_discs(page, 2)


def test_a_malformed_link_keeps_the_saved_game(page):
    store(page, json.dumps(SAVED_V1))
    for query, cause in [
        ("pos=4444444", "full"),
        ("pos=<img src=x onerror=alert(1)>", ""),
        ("pos=44%004", ""),
        ("pos=" + "4" * 9000, ""),
        ("pos=[]", ""),
        ("pos=49", "9"),
        ("pos=44&board=17x6", "16 columns"),
        ("pos=44&connect=five", "connect"),
        ("pos=" + "......../" * 5 + "...XO...", "for another size, use board=."),
    ]:
        page.goto(f"/?{query}")
        expect_text(page, "#notice", "The link holds no position")
        expect_text(page, "#notice", cause)
        assert saved(page) == in_version_2(SAVED_V1)
    column(page, 1).click()
    expect_discs(page, 5)


def test_a_link_carries_its_rules(page, url):
    page.goto("/?pos=apph&board=16x7&connect=6")
    expect_board(page, 16, 7)
    expect(column(page, 16)).to_have_accessible_name("Column 16, p. From the bottom: Blue, Yellow")
    page.click("#share")
    link = f"{url}?pos=apph&board=16x7&connect=6"
    expect_text(page, "#notice", link)

    # A link without rules is of the usual board, whatever board is on show.
    page.click("#paste-open")
    paste(page, f"{url}?pos=445")
    expect_board(page, 7, 6)
    page.click("#paste-open")
    paste(page, link)
    expect_board(page, 16, 7)
    expect_discs(page, 4)
    page.goto("/?pos=4453&amp;board=9x7")
    expect_board(page, 9, 7)
    page.goto("/?pos=4453")
    expect_board(page, 7, 6)
    assert (saved(page)["version"], saved(page)["rules"]) == (2, USUAL)
