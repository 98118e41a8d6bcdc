"""Serves build-web/site to a headless Chromium. scripts/test-web builds it first."""

import functools
import http.server
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SITE = Path(__file__).resolve().parents[2] / "build-web" / "site"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def url():
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, url, request):
    """The loaded page, on a phone if the test's name says so. Any console error fails the test."""
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    context = browser.new_context(base_url=url, **(phone if "phone" in request.node.name else {}))
    opened = context.new_page()
    errors = []
    opened.on("pageerror", errors.append)
    opened.on(
        "console",
        lambda message: message.type in {"error", "warning"} and errors.append(message.text),
    )
    opened.goto("/")
    expect(opened.locator("#status")).to_have_text("Your move.")
    yield opened
    context.close()
    assert errors == []
