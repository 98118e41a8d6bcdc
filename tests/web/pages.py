"""What the tests do with a page."""

import json
import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# A click waits for animations, which a browser without a GPU draws slowly. The service worker would
# copy the whole site for each test.
STILL = {"reduced_motion": "reduce", "service_workers": "block"}

# A small phone upright and sideways, less the browser's own bars, and a laptop.
SCREENS = [(360, 560), (667, 320), (568, 300), (1280, 640)]

# The browsers take this name for loopback. Unlike 127.0.0.1, it is no secure context.
HOME_HOST = "home.test"


def watch_console(page):
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))

    def hear(message):
        if message.type in {"error", "warning"} and "blocked by Playwright" not in message.text:
            errors.append(message.text)

    page.on("console", hear)
    return errors


def lift_time_limits(page, nodes="undefined"):
    """From the next load on, a search runs to its proof or its nodes, however slow the machine."""
    page.add_init_script(f"""{{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {{
        for (const value of message.values.filter((value) => value?.milliseconds)) {{
          Object.assign(value, {{ milliseconds: undefined, nodes: {nodes} }});
        }}
        post.call(this, message);
      }};
    }}""")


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


def expect_in_sight_on_each_screen(page, *selectors):
    """Whole, together and without scrolling."""
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for selector in selectors:
            box = page.locator(selector).bounding_box()
            assert min(box.values()) >= 0 and box["y"] + box["height"] <= height, (selector, width)
        page.evaluate("scrollTo(0, 100)")
        assert width < height or page.locator("#board").bounding_box()["y"] >= 0


def marks(page):
    """The label of each marked cell, by the cell's name."""
    return page.evaluate("""() => Object.fromEntries([...document.querySelectorAll(".marked")].map(
      (cell) => [cell.closest(".column").lastChild.textContent + cell.dataset.row, cell.textContent]
    ))""")


def store(page, text, key="claimeven.game"):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", key) or "null")


def history(page):
    """The stored games, the oldest first."""
    items = page.evaluate("({ ...localStorage })").items()
    games = [json.loads(text) for key, text in items if key.startswith("claimeven.history.")]
    return sorted(games, key=lambda game: game["changed"])


def saved(page):
    """The game on show and the settings, as they are stored."""
    settings = stored(page, "claimeven.settings")
    return settings | stored(page, f"claimeven.history.{settings['game']}")


def play_against_the_computer(page, move):
    """Calls `move` at each turn, to the end of the game."""
    while True:
        expect(page.locator("#status")).to_have_text(re.compile("Your move|wins|draw"))
        if "Your move" not in page.locator("#status").inner_text():
            break
        discs = page.locator(".cell .disc").count()
        move()
        expect(page.locator(".cell .disc")).not_to_have_count(discs)
    expect(page.locator("#ending")).to_be_visible()


def paste(page, text):
    page.fill("#paste-text", text)
    page.get_by_role("button", name="Load").click()
