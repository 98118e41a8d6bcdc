import json
import re

from claimeven import Position
from pages import column, expect_discs, expect_text, fits_a_phone, lift_time_limits, paste
from playwright.sync_api import expect
from saved_texts import check_against_solve

DRAW = "656173566152215676422337377473141445425321"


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
    lift_time_limits(page)
    page.reload()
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


def test_a_move_without_proof_says_so_on_the_usual_board_too(page):
    page.select_option("#level", "1")
    column(page, 4).click()
    expect_text(page, "#caveat", "move is unproven")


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
    assert fits_a_phone(page)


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


def test_pasting(page):
    page.click("#paste-open")
    paste(page, "43434343")
    expect(page.locator("#paste-error")).to_contain_text("move 8")
    paste(page, "4403")
    expect(page.locator("#paste-error")).to_contain_text("use “Columns count: from 0”.")
    paste(page, ". . . . . . .\r\n" * 4 + ". . . O . . .\r\n. . O X X . .")
    expect_discs(page, 4)


def test_pasted_forms_give_the_position_that_they_show(page):
    page.select_option("#mode", "two")
    rows = [[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]
    planes = [[[int(cell == 2), int(cell == 1)] for cell in row] for row in rows]
    swapped = "0000000\n" * 4 + "0001000\n0012200"
    for text, options in [
        (json.dumps(rows), {}),
        (json.dumps(rows).replace("2", "-1").replace(",", ""), {}),
        (json.dumps([cell for row in rows for cell in row]), {"layout": "kaggle"}),
        (".......\n" * 4 + "...X...\n..XOO..\nO to move", {}),
        (swapped, {"first": "2"}),
        (json.dumps(planes), {"layout": "pettingzoo", "observer": "2"}),
        ("4453.0", {}),
        ("3342", {"from": "0"}),
        ("[4, 4, 5, 3]", {"from": "1"}),
        (json.dumps(rows[::-1]), {"bottom": True}),
    ]:
        page.click("#new-game")
        page.click("#paste-open")
        page.evaluate("document.getElementById('paste-options').open = true")
        page.select_option("#paste-layout", options.get("layout", ""))
        page.select_option("#paste-observer", options.get("observer", ""))
        page.fill("#paste-first", options.get("first", ""))
        page.select_option("#paste-numbering", options.get("from", ""))
        page.set_checked("#paste-bottom", "bottom" in options)
        paste(page, text)
        for number, discs in ((3, "Blue"), (4, "Yellow, Blue"), (5, "Yellow")):
            expect(column(page, number)).to_have_accessible_name(re.compile(f": {discs}$"))
        if "first" in options:
            expect_text(page, "#notice", "“2” was taken to have started")


def test_a_pasted_text_is_the_position_that_the_command_line_reads(page):
    page.evaluate("""async () => {
      const claimeven = await (await import("./claimeven/index.js")).load();
      const { readPosition } = await import("./paste.js");
      window.read = (text) => {
        try {
          return readPosition(claimeven, text, {}).moves;
        } catch (error) {
          if (!error.worded) throw error;
          return null;
        }
      };
    }""")

    def read(text):
        moves = page.evaluate("(text) => read(text)", text)
        return None if moves is None else Position.from_moves(moves)

    check_against_solve(read)


def test_without_a_server_nothing_online_is_offered(page):
    expect(page.get_by_role("button", name="Play a friend online")).to_be_hidden()
    page.goto("/?room=pWm0Xc3eGkq1uT8yZb5Hrw")
    expect_text(page, "#notice", "this site has none")
    column(page, 4).click()
    expect_discs(page, 2)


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
