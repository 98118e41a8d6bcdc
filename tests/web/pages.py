"""What the tests do with a page."""

import json
import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# A click waits for animations, which a browser without a GPU draws slowly.
STILL = {"reduced_motion": "reduce"}

# The browsers take this name for loopback. Unlike 127.0.0.1, it is no secure context.
HOME_HOST = "home.test"


def watch_console(page):
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on(
        "console",
        lambda message: message.type in {"error", "warning"} and errors.append(message.text),
    )
    return errors


def lift_time_limits(page):
    """From the next load on, a search runs until it has its proof, however slow the machine."""
    page.add_init_script("""{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        for (const value of message.values) delete value?.milliseconds;
        post.call(this, message);
      };
    }""")


def column(page, number):
    return page.get_by_role("button", name=re.compile(f"^Column {number},"))


def expect_discs(page, count):
    expect(page.locator(".cell .disc")).to_have_count(count)


def expect_board(page, columns, rows):
    expect(page.locator(".column")).to_have_count(columns)
    expect(page.locator(".cell")).to_have_count(columns * rows)


def expect_text(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def fits_a_phone(page):
    return page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def marks(page):
    """The label of each marked cell, by the cell's name."""
    return page.evaluate("""() => Object.fromEntries([...document.querySelectorAll(".marked")].map(
      (cell) => [cell.closest(".column").lastChild.textContent + cell.dataset.row, cell.textContent]
    ))""")


def store(page, text):
    page.evaluate("text => localStorage.setItem('claimeven.game', text)", text)


def saved(page):
    return json.loads(page.evaluate("localStorage.getItem('claimeven.game')"))


def paste(page, text):
    page.fill("#paste-text", text)
    page.get_by_role("button", name="Load").click()
