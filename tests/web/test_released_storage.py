"""What the page of release 0.2.0 left in local storage. Its seat is in the stored room database."""

import json
import shutil
from pathlib import Path

from conftest import SITE
from harness import Server
from pages import STILL, column, expect_board, expect_discs, expect_text, saved

TESTS = Path(__file__).resolve().parents[1]
STORED = json.loads((TESTS / "compat" / "0.2.0" / "local-storage.json").read_bytes())


def test_the_game_opens_and_the_seat_plays(browser, tmp_path):
    shutil.copy(TESTS / "server" / "fixtures" / "version-1.sqlite", tmp_path / "rooms.sqlite")
    (seat,) = json.loads(STORED["claimeven.online"])["seats"]
    with (
        Server(tmp_path, "--site", SITE, "--idle-seconds", 10**9) as server,
        browser.new_context(**STILL) as context,
    ):
        page = context.new_page()
        page.goto(f"{server.url}server.json")
        page.evaluate("items => void Object.assign(localStorage, items)", STORED)
        page.goto(server.url)
        expect_board(page, 10, 7)
        expect_discs(page, 4)
        assert (json.loads(STORED["claimeven.game"]) | {"version": 1}).items() <= saved(
            page
        ).items()

        page.goto(f"{server.url}?room={seat['room']}")
        expect_board(page, 7, 6)
        expect_text(page, "#status", "Your move")
        column(page, 3).click()
        expect_discs(page, 5)
