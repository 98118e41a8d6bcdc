import json
import re

import pytest
from playwright.sync_api import expect

DRAW = "656173566152215676422337377473141445425321"
SAVED_V1 = {
    "version": 1,
    "moves": "445321",
    "ply": 4,
    "mode": "two",
    "level": 7,
    "analysis": True,
    "seed": 5,
}


def column(page, number):
    return page.get_by_role("button", name=re.compile(f"^Column {number}"))


def expect_discs(page, count):
    expect(page.locator(".cell .disc")).to_have_count(count)


def store(page, text):
    page.evaluate("text => localStorage.setItem('claimeven.game', text)", text)


def play_to_the_end(page, move):
    while True:
        expect(page.locator("#status")).to_have_text(re.compile("Your move|wins|draw"))
        if "Your move" not in page.locator("#status").inner_text():
            break
        discs = page.locator(".cell .disc").count()
        move()
        expect(page.locator(".cell .disc")).not_to_have_count(discs)
    expect(page.locator("#review")).to_be_visible()


def test_a_game_by_mouse_and_its_review(page):
    page.select_option("#mode", "second")
    expect_discs(page, 1)
    page.select_option("#level", "10")
    page.click("#new-game")
    expect(column(page, 4)).to_have_attribute("aria-label", re.compile("From the bottom: Yellow$"))
    play_to_the_end(page, page.locator(".column:enabled").first.click)
    expect(page.locator("#status")).to_contain_text("Yellow wins")
    assert page.locator(".winning").count() >= 4
    expect(page.locator("#review-summary")).to_contain_text("Yellow: 100% accuracy")
    page.locator("#chart").click(position={"x": 3, "y": 50})
    expect_discs(page, 1)
    page.click("#step-on")
    page.click("#retry")
    expect(page.locator("#status")).to_contain_text("Your move")
    expect_discs(page, 1)


def test_a_game_by_keyboard(page):
    page.select_option("#mode", "two")
    page.focus("#new-game")
    page.keyboard.press("Enter")
    for key in (
        "Space",
        "Enter",
        "ArrowRight",
        "ArrowDown",
        "ArrowDown",
        "a",
        "ArrowLeft",
        "Space",
        "2",
        "u",
        "r",
    ):
        page.keyboard.press(key)
    expect_discs(page, 6)
    for key in ("d", "D", "d", "d", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#status")).to_have_text("Yellow wins!")
    expect(page.locator("#review")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    expect(page.locator("#review-move")).to_contain_text("4. Blue e2 is a blunder")
    expect(page.locator("#review-move")).to_contain_text("makes two threats at once")


def test_a_game_by_touch_on_a_phone(page):
    page.locator("#analysis").tap()
    expect(page.locator(".result").nth(3)).to_have_text("Win 21")
    play_to_the_end(page, page.locator(".column:enabled").last.tap)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_draw_and_a_full_column(page):
    page.select_option("#mode", "two")
    page.goto(f"/?pos={DRAW[:-1]}")
    expect(column(page, 4)).to_be_disabled()
    column(page, DRAW[-1]).click()
    expect(page.locator("#status")).to_contain_text("draw")


def test_a_link_then_undo_redo_hint_and_a_reload(page):
    page.goto("/?pos=4453")
    expect_discs(page, 4)
    column(page, 1).click()
    expect_discs(page, 6)
    page.click("#undo")
    expect_discs(page, 4)
    page.reload()
    expect_discs(page, 4)
    page.click("#redo")
    expect_discs(page, 6)
    page.goto("/?pos=121212")
    page.click("#hint-ask")
    expect(page.locator("#hint")).to_contain_text("a4 wins in 1")
    page.keyboard.press("Space")
    expect(page.locator("#status")).to_contain_text("Yellow wins")


def test_undo_while_the_computer_thinks_drops_its_answer(page):
    page.evaluate(
        "document.querySelector('.column').click(); document.getElementById('undo').click()"
    )
    page.wait_for_timeout(1000)
    expect_discs(page, 0)


@pytest.mark.parametrize("text", ["4444444", "<img src=x onerror=alert(1)>", "44%004", "4" * 9000])
def test_a_malformed_link_keeps_the_saved_game(page, text):
    store(page, json.dumps(SAVED_V1))
    page.goto(f"/?pos={text}")
    expect(page.locator("#notice")).to_contain_text("The link holds no position")
    column(page, 1).click()
    expect_discs(page, 5)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "null",
        "[]",
        *(
            json.dumps(SAVED_V1 | change)
            for change in ({"moves": "9"}, {"moves": 44}, {"ply": 7}, {"version": 2})
        ),
    ],
)
def test_damaged_saved_data_is_reported_and_kept(page, text):
    store(page, text)
    page.reload()
    expect(page.locator("#notice")).to_contain_text("The saved game could not be opened")
    column(page, 4).click()
    expect_discs(page, 2)
    assert page.evaluate("localStorage.getItem('claimeven.game.unreadable')") == text


def test_a_game_saved_in_version_1_opens(page):
    store(page, json.dumps(SAVED_V1))
    page.reload()
    expect_discs(page, 4)
    expect(page.locator("#notice")).to_be_hidden()
    assert json.loads(page.evaluate("localStorage.getItem('claimeven.game')")) == SAVED_V1


def test_pasting(page):
    page.click("#paste-open")
    page.fill("#paste-text", "43434343")
    page.get_by_role("button", name="Load").click()
    expect(page.locator("#paste-error")).to_contain_text("move 8")
    page.fill("#paste-text", ". . . . . . .\r\n" * 4 + ". . . O . . .\r\n. . O X X . .")
    page.get_by_role("button", name="Load").click()
    expect_discs(page, 4)


def test_frames_are_drawn_while_a_worker_searches(page):
    frames, error = page.evaluate("""async () => {
      const { load } = await import("./claimeven/index.js");
      const solver = await (await load()).startWorker({ book: false });
      const search = solver.solve("").catch((error) => error.message);
      let frames = 0;
      for (; frames < 20; frames += 1) await new Promise(requestAnimationFrame);
      solver.free();
      return [frames, await search];
    }""")
    assert (frames, error) == (20, "the solver has been freed")
