"""Links and saved games. The saved forms here are frozen: add one for each new version."""

import json

import pytest
from pages import (
    column,
    expect_board,
    expect_discs,
    expect_text,
    history,
    paste,
    saved,
    store,
    stored,
)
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
HISTORY_V1 = {
    "claimeven.settings": '{"version":1,"mode":"second","level":6,"vary":true,"analysis":true,'
    '"rules":{"columns":7,"rows":6,"connect":4},"game":"a"}',
    "claimeven.puzzles": '{"version":1,"solved":["2030-01-01"]}',
    "claimeven.history.a": '{"version":1,"changed":1900000000000,"rules":{"columns":10,"rows":7,'
    '"connect":5},"moves":"ejjfab","ply":4,"mode":"first","level":9,"seed":5,"practice":true,'
    '"online":null}',
    "claimeven.history.b": '{"version":1,"changed":1800000000000,"rules":{"columns":7,"rows":6,'
    '"connect":4},"moves":"445","ply":3,"mode":"second","level":4,"seed":6,"practice":false,'
    '"online":{"opponent":"<b>Ann</b>","winner":2}}',
}


def is_whole(page, game):
    return ({"rules": USUAL, "vary": False} | game | {"version": 1}).items() <= saved(page).items()


@pytest.mark.parametrize(("game", "size"), [(SAVED_V1, (7, 6)), (SAVED_V2, (10, 7))])
def test_a_game_saved_in_each_version_moves_into_the_history(page, game, size):
    store(page, json.dumps(game))
    page.reload()
    expect_discs(page, 4)
    expect_board(page, *size)
    expect(page.locator("#notice")).to_be_hidden()
    assert is_whole(page, game)
    assert stored(page, "claimeven.game") is None
    page.reload()
    expect_discs(page, 4)
    assert len(history(page)) == 1


def test_a_history_of_version_1_opens(page):
    page.evaluate(
        "items => { Object.assign(localStorage, items); sessionStorage.clear(); }", HISTORY_V1
    )
    page.reload()
    expect_board(page, 10, 7)
    expect_discs(page, 4)
    expect_text(page, "#subtitle", "Practice as yellow, against level 9")
    expect(page.locator("#mode")).to_have_value("second")
    expect(page.locator("#level")).to_have_value("6")
    page.click("#games-open")
    expect(page.locator("#game-list li").last).to_contain_text(
        "You wonYou are blue, against <b>Ann</b>, online3 moves"
    )
    page.goto("/?puzzle=2030-01-01")
    expect_text(page, "#subtitle", "solved")


def test_no_change_to_a_stored_game_breaks_its_reader(page):
    """Each mutant is refused, or is a game that can be shown, and written and read again."""
    texts = [*map(json.dumps, (SAVED_V1, SAVED_V2)), *list(HISTORY_V1.values())[2:]]
    read, refused = page.evaluate(
        """async (texts) => {
          const claimeven = await (await import("./claimeven/index.js")).load();
          const { readGame, readSingleGame, writeGame } = await import("./saved-game.js");
          let state = 1;
          const any = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
          const values = 'null true -1 0 1 2 3 4 7 99 1.5 1e99 "" "4" "two" [] [3] {}'.split(" ");
          const counts = [0, 0];
          for (let round = 0; round < 5000; round += 1) {
            const source = any(texts);
            const { 0: old, index } = any([...source.matchAll(any([/(?<=: ?)[^,{}]+/g, /./g]))]);
            const text = source.slice(0, index) + any(values) + source.slice(index + old.length);
            let game;
            try {
              const single = !source.includes("changed");
              game = single ? readSingleGame(claimeven, text).game : readGame(claimeven, "a", text);
            } catch (error) {
              if (error instanceof WebAssembly.RuntimeError) throw error;
              counts[1] += 1;
              continue;
            }
            const written = writeGame(claimeven, game);
            const again = writeGame(claimeven, readGame(claimeven, "a", written));
            const { ply } = claimeven.position(game.moves, { rules: game.rules });
            if (again !== written || ply !== game.ply || !new Date(game.changed).toJSON()) {
              throw new Error(text);
            }
            counts[0] += 1;
          }
          return counts;
        }""",
        texts,
    )
    assert min(read, refused) > 200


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
        assert is_whole(page, SAVED_V1)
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
    assert saved(page)["rules"] == USUAL
