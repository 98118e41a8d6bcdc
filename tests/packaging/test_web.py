"""The JavaScript package in Node, and the page in a browser."""

import functools
import http.server
import json
import shutil
import threading
from pathlib import Path

from outside import VERSION, package, run
from playwright.sync_api import expect, sync_playwright

PROGRAM = """
import { load } from "claimeven";
const claimeven = await load();
console.log(claimeven.version, claimeven.createSolver().solve("4453"));
"""


def test_the_javascript_package():
    Path("package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", "--no-update-notifier", package("javascript"))
    assert json.loads(Path("node_modules/claimeven/package.json").read_text())["version"] == VERSION
    assert run("node", "--input-type=module", text=PROGRAM) == f"{VERSION} -2"


def test_the_page_answers_a_move_from_any_folder_of_a_plain_host(tmp_path):
    shutil.unpack_archive(package("page"), tmp_path)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
        )
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/claimeven-{VERSION}-page/")
        expect(page.locator("#status")).to_have_text("Your move.", timeout=120_000)
        page.keyboard.press("4")
        expect(page.locator(".cell .disc")).to_have_count(2, timeout=120_000)
        server.shutdown()
