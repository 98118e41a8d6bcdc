"""Serves build-web/site to a headless Chromium. scripts/test web builds it first."""

import functools
import http.server
import shutil
import sys
import threading
from pathlib import Path

import pytest
from pages import HOME_HOST, PHONE, STILL, watch_console
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).resolve().parents[2] / "build-web" / "site"
sys.path.append(str(SITE.parents[1] / "tests" / "server"))
expect.set_options(timeout=60_000)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def url():
    handler = functools.partial(QuietHandler, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def launch():
    with sync_playwright() as playwright:
        yield functools.partial(
            playwright.chromium.launch,
            executable_path=shutil.which("chromium"),
            args=[f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture
def page(browser, url, request):
    """The loaded page, on a phone if the test's name says so. Any console error fails the test."""
    phone = PHONE | {"reduced_motion": "no-preference"} if "phone" in request.node.name else {}
    context = browser.new_context(base_url=url, **(STILL | phone))
    opened = context.new_page()
    errors = watch_console(opened)
    opened.goto("/")
    expect(opened.locator("#status")).to_have_text("Your move.")
    yield opened
    context.close()
    assert errors == []
