import json
import operator
import re

from claimeven import Position, Rules, explain
from pages import (
    column,
    expect_discs,
    expect_in_sight_on_each_screen,
    expect_text,
    fits_a_phone,
    lift_time_limits,
    paste,
    play_against_the_computer,
)
from playwright.sync_api import expect
from saved_texts import check_against_solve

DRAW = "656173566152215676422337377473141445425321"


def test_a_game_by_mouse_and_its_review(page):
    lift_time_limits(page)
    page.reload()
    page.select_option("#mode", "second")
    expect_discs(page, 1)
    page.select_option("#level", "10")
    page.click("#new-game")
    expect(column(page, 4)).to_have_attribute("aria-label", re.compile("From the bottom: Yellow$"))
    play_against_the_computer(page, page.locator(".column:enabled").first.click)
    expect(page.locator("#status")).to_contain_text("Yellow wins")
    assert page.locator(".winning").count() >= 4
    expect_text(page, "#ending", "You lost")
    expect(page.locator("#next-level")).to_be_hidden()
    page.click("#review-open")
    expect_text(page, "#review-summary", "Yellow No move changed the result.")
    expect_text(page, "#status", "No mistake by Blue")
    expect_text(page, "#hint", "Yellow could force a win from the start")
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
    expect_text(page, "#ending", "Yellow won")
    page.keyboard.press("Enter")
    expect_discs(page, 0)


def test_a_game_by_touch_on_a_phone(page):
    page.locator("#analysis").tap()
    expect(page.locator(".result").nth(3)).to_have_text("Win 21")
    play_against_the_computer(page, page.locator(".column:enabled").last.tap)
    assert fits_a_phone(page)


def test_the_end_of_a_game_leads_to_the_next(page):
    page.goto("/?pos=121212")
    expect_discs(page, 6)
    column(page, 1).focus()
    page.keyboard.down("Enter")
    expect_text(page, "#ending", "You won")
    page.keyboard.down("Enter")  # A key that is still held starts no game.
    page.keyboard.up("Enter")
    expect_discs(page, 7)
    expect_in_sight_on_each_screen(page, "#board", "#ending")
    page.get_by_role("button", name="Next level").click()
    expect_discs(page, 0)
    expect_text(page, "#subtitle", "You are yellow, against level 5")
    expect(page.locator("#ending")).to_be_hidden()
    for start_the_next in (page.locator("#again").click, lambda: page.keyboard.press("Space")):
        page.goto("/?pos=121212")
        column(page, 1).click()
        start_the_next()
        expect_discs(page, 0)
        expect_text(page, "#subtitle", "level 5")


def test_the_theme_is_the_systems_and_each_text_can_be_read(page):
    names = ["page", "card", "text", "quiet", "good", "warning", "bad"]
    colours = """(names) => Object.fromEntries(names.map((name) => {
      document.body.style.outlineColor = `var(--${name})`;
      return [name, getComputedStyle(document.body).outlineColor.match(/\\d+/g).map(Number)];
    }))"""

    def light_of(colour):
        parts = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour)
        return 0.05 + sum(map(operator.mul, (0.2126, 0.7152, 0.0722), parts))

    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        inks = {name: light_of(colour) for name, colour in page.evaluate(colours, names).items()}
        for ground in (inks.pop("page"), inks.pop("card")):
            assert (ground > 0.5) == (theme == "light")
            assert min(max(ink / ground, ground / ink) for ink in inks.values()) >= 4.5


def test_the_guide_shows_what_it_says(page):
    expect(page.get_by_role("heading", level=1)).to_contain_text("Connect Four")
    page.get_by_role("button", name="Guide").click()
    kinds = ["wins_at_once", "double_threat", "odd_threat", "even_threat"]
    pictures = page.locator("#help [data-moves]").all()
    for picture, kind, player in zip(pictures, kinds, (1, 1, 1, 2), strict=True):
        *moves, last = (int(digit) - 1 for digit in picture.get_attribute("data-moves"))
        position = Position.from_moves(moves, rules=Rules(5, 4))
        (reason,) = explain(position, last)
        assert (reason.kind, 1 + len(moves) % 2) == (kind, player)
        threats = (picture.get_attribute("data-threats") or "").split()
        assert kind == "wins_at_once" or threats == re.findall(r"\b[a-e]\d", reason.text)
        expect(picture.locator(".disc")).to_have_count(len(moves) + 1)
        expect(picture.locator(".ringed")).to_have_count(len(threats))


def test_a_draw_and_a_full_column(page):
    page.select_option("#mode", "two")
    page.goto(f"/?pos={DRAW[:-1]}")
    expect(column(page, 4)).to_be_disabled()
    column(page, DRAW[-1]).click()
    expect(page.locator("#status")).to_contain_text("draw")
    expect_text(page, "#ending", "A draw")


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
