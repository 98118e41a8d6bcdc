"""What the page downloads, and its life without a network. The host here compresses nothing."""

import functools
import http.server
import re
import shutil
import threading

import pytest
from conftest import SITE, QuietHandler
from pages import STILL, column, expect_discs, expect_text
from playwright.sync_api import expect

WITH_WORKER = STILL | {"service_workers": "allow"}


class Host(http.server.ThreadingHTTPServer):
    """Serves a copy of the site from a folder, and notes the size of each body that it sends."""

    def __init__(self, folder):
        self.site = shutil.copytree(SITE, folder / "game")
        self.sent = []
        self.up = True
        self.more_headers = {}
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/game/"


class Handler(QuietHandler):
    def do_GET(self):
        if self.server.up:
            super().do_GET()

    def end_headers(self):
        for header in self.server.more_headers.get(self.path, {}).items():
            self.send_header(*header)
        super().end_headers()

    def copyfile(self, source, target):
        body = source.read()
        self.server.sent.append((self.path, len(body)))
        target.write(body)


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def visitor(browser):
    with browser.new_context(**WITH_WORKER) as context:
        yield context.new_page()


def wait_for_the_copy(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def test_the_first_move_costs_at_most_2_2_mb_and_the_whole_page_5(host, visitor):
    visitor.goto(host.url)
    column(visitor, 4).click()
    expect_discs(visitor, 2)
    wait_for_the_copy(visitor)
    assert sum(size for _, size in host.sent) <= 2_200_000

    # The larger book comes with the first analysis, and a worker that has it takes over.
    with visitor.expect_response("**/small.book") as book:
        visitor.click("#analysis")
    book.value.finished()
    with visitor.expect_worker():
        column(visitor, 4).click()
    expect(visitor.locator(".result.top").first).to_contain_text(re.compile("Win|Draw|Loss"))
    assert 2_200_000 < sum(size for _, size in host.sent) <= 5_000_000


def test_the_strategies_stay_once_the_larger_book_has_come(page):
    with page.expect_response("**/small.book") as book:
        page.click("#hint-ask")
    book.value.finished()
    with page.expect_worker():
        column(page, 4).click()
    page.select_option("#level", "10")
    page.select_option("#game-size", "8x7")
    page.select_option("#mode", "second")
    expect_text(page, "#status", "Your move")
    expect(page.locator("#caveat")).to_be_empty()


def test_it_reloads_plays_and_reviews_without_a_network(host, visitor):
    visitor.goto(host.url)
    column(visitor, 4).click()
    expect_discs(visitor, 2)
    wait_for_the_copy(visitor)
    host.up = False
    visitor.context.new_cdp_session(visitor).send("Network.clearBrowserCache")
    visitor.reload()
    column(visitor, 4).click()
    expect_discs(visitor, 4)
    visitor.goto(f"{host.url}?pos=4455663")
    visitor.click("#review-open")
    expect_text(visitor, "#hint", "e2 turns a win into a loss")
    expect(visitor.locator("#notice")).to_be_hidden()


def test_a_new_build_shows_at_once_and_replaces_the_copy(host, visitor):
    visitor.goto(host.url)
    wait_for_the_copy(visitor)
    build = visitor.get_attribute("meta[name=build]", "content")
    changes = [("index.html", build), ("service-worker.js", build), ("local-play.js", "Your move")]
    for name, old in changes:
        (host.site / name).write_text((host.site / name).read_text().replace(old, "renewed"))
    visitor.reload()
    expect_text(visitor, "#status", "renewed")
    visitor.evaluate("""async () => {
      while ((await caches.keys()).some((name) => !name.endsWith("renewed"))) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }""")
    host.up = False
    visitor.reload()
    expect_text(visitor, "#status", "renewed")


def test_a_host_may_have_the_browser_unpack_the_solver(host, visitor):
    host.more_headers["/game/core.wasm.gz"] = {"Content-Encoding": "gzip"}
    visitor.goto(host.url)
    expect(visitor.locator("#status")).to_have_text("Your move.")


def test_the_browser_would_install_it(url, browser, tmp_path):
    # It installs nothing from a private window, which every other context is.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
    ) as context:
        page = context.pages[0]
        tools = context.new_cdp_session(page)
        for path, installs in (("server.json", False), ("", True)):
            page.goto(url + path)
            errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            assert (errors == []) == installs, errors
