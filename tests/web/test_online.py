"""The page against a claimeven-server of its own on loopback."""

import json
import re

import pytest
from conftest import SITE
from harness import Server
from pages import (
    HOME_HOST,
    PHONE,
    STILL,
    column,
    expect_board,
    expect_discs,
    expect_text,
    fits_a_phone,
    history,
    watch_console,
)
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
NETWORK_ERROR = re.compile("Failed to load resource|WebSocket connection to")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms"), "--site", SITE) as running:
        yield running


@pytest.fixture(scope="module")
def other_browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens an address as a new visitor. Any console error but the network's fails the test."""
    visits = []

    def open_page(address, browser=browser, **options):
        page = browser.new_context(**options, **STILL).new_page()
        visits.append((page, watch_console(page)))
        page.goto(address)
        return page

    yield open_page
    for page, errors in visits:
        page.context.close()
        assert [error for error in errors if not NETWORK_ERROR.search(error)] == []


def invite(page):
    page.get_by_role("button", name="Play a friend online").click()
    expect_text(page, "#status", "Waiting for a second player")
    return page.input_value("#invitation-link")


def play(page, number):
    expect_text(page, "#status", "Your move")
    column(page, number).click()


def path_of(link):
    return f"/api/rooms/{link.partition('?room=')[2]}"


def seats(page):
    return json.loads(page.evaluate("localStorage.getItem('claimeven.online')"))["seats"]


@pytest.mark.parametrize(("name", "secure"), [("127.0.0.1", True), (HOME_HOST, False)])
def test_two_browsers_play_through_an_invitation_a_reload_and_a_restart(
    server, visit, other_browser, name, secure
):
    host = visit(server.url.replace("127.0.0.1", name))
    assert host.evaluate("isSecureContext") == secure
    addresses = []
    host.on("request", lambda request: addresses.append(request.url))
    host.on("websocket", lambda socket: addresses.append(socket.url))
    host.click("#analysis")
    link = invite(host)
    host.get_by_role("button", name="Copy the link").click()
    expect_text(host, "#invitation-copied", "Copied")

    guest = visit(link, other_browser, **PHONE)
    guest.get_by_label("Your name, if you like").fill(MARKUP)
    guest.get_by_role("button", name="Join the game").tap()
    expect(host.locator("#second-name")).to_have_text(MARKUP)
    expect(host.locator("#second-presence")).to_have_text("here")
    assert fits_a_phone(guest)

    host.keyboard.press("h")
    for name in ("Hint", "Analysis", "Undo"):
        expect(host.get_by_role("button", name=name)).to_be_hidden()
    expect(host.locator(".result").first).to_be_hidden()
    column(guest, 1).tap(force=True)
    play(host, 4)
    play(guest, 4)
    expect_discs(host, 2)
    expect(host.locator("#hint")).to_be_empty()

    guest.goto("about:blank")
    expect(host.locator("#second-presence")).to_have_text("away")
    guest.goto(link)
    host.reload()
    play(host, 5)
    play(guest, 5)

    expect_discs(host, 4)
    server.kill()
    expect_text(guest, "#room-news", "The connection is lost")
    play(host, 6)
    expect_text(host, "#status", "Sending your move")
    server.start()
    play(guest, 7)
    play(host, 3)

    expect_text(host, "#ending", "You won")
    expect_text(guest, "#ending", "You lost")
    assert server.call("GET", path_of(link)).json["position"] == "4455673"
    for page in (host, guest):
        assert [game["moves"] for game in history(page)] == ["4455673"]
        assert seats(page)[0]["token"] not in " ".join([link, page.url, *addresses, server.log])

    host.click("#review-open")
    expect_text(host, "#subtitle", "Mistake 1 of 1")
    guest.get_by_role("button", name="Rematch").tap()
    expect_text(host, "#room-news", "asks for a rematch")
    expect_text(host, "#subtitle", "Mistake 1 of 1")
    guest.click("#review-open")
    host.click("#review-close")
    host.get_by_role("button", name="Accept the rematch").click()
    play(guest, 1)
    expect_discs(host, 1)
    expect(guest.locator("#review")).to_be_hidden()


def test_the_invitation_reaches_the_clipboard_on_plain_http(server, visit):
    page = visit(server.url.replace("127.0.0.1", HOME_HOST))
    link = invite(page)
    page.get_by_role("button", name="Copy the link").click()
    page.click("#room-leave")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("#paste-text")).to_have_value(link)


def test_a_listed_room_on_another_board_a_watcher_and_a_resignation(server, visit):
    host = visit(server.url)
    expect_text(host, "#waiting-count", "0 rooms waiting")
    host.check("#online-public")
    host.fill("#online-name", MARKUP)
    host.get_by_text("Board and who starts").click()
    host.select_option("#online-size", "10x7")
    host.select_option("#online-connect", "5")
    host.select_option("#online-first", "guest")
    link = invite(host)

    guest = visit(server.url)
    expect_text(guest, "#waiting-count", "1 room waiting")
    expect_text(guest, "#waiting", f"{MARKUP}10 \u00d7 7, five in a line")
    host.click("#room-leave")
    expect_text(host, "#waiting-count", "0 rooms waiting")
    host.locator("#own").get_by_role("button", name="Return").click()
    guest.locator("#waiting").get_by_role("button", name="Join").click()
    expect_board(guest, 10, 7)
    play(guest, 10)

    watcher = visit(link)
    expect_text(watcher, "#room-summary", "you are watching")
    expect(watcher.locator("#resign")).to_be_hidden()
    column(watcher, 1).click(force=True)
    play(host, 2)
    expect_discs(watcher, 2)

    host.click("#room-leave")
    expect_board(host, 7, 6)
    expect(watcher.locator("#second-presence")).to_have_text("away")
    expect_text(host, "#waiting-count", "1 playing")
    host.locator("#own").get_by_role("button", name="Return").click()
    host.click("#resign")
    host.get_by_role("button", name="Give up").click()
    expect_text(guest, "#ending", re.compile(r"You won\s*Blue resigned"))
    expect_text(watcher, "#ending", re.compile(r"Yellow won\s*Blue resigned"))
    assert history(watcher) == []
    assert server.call("GET", path_of(link)).json["position"] == "jb"


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_game_is_aborted_and_the_next_claimed_from_a_player_who_has_left(tmp_path, visit):
    with Server(tmp_path, "--site", SITE, "--claim-seconds", 600) as server:
        host = visit(server.url, **PHONE)
        link = invite(host)
        guest = visit(link)
        guest.click("#join")
        play(host, 4)
        expect(host.locator("#resign")).to_be_hidden()
        host.get_by_role("button", name="Abort").tap()
        for page in (host, guest):
            expect_text(page, "#ending", "Aborted")
            page.keyboard.press("Space")
        play(guest, 4)
        play(host, 4)
        expect(host.locator("#abort")).to_be_hidden()

        for there in (link, "about:blank"):
            guest.goto("about:blank")
            expect(host.locator("#claim")).to_have_text(
                re.compile(r"Claim the win in (5\d\d|600) s")
            )
            expect(host.locator("#claim")).to_be_disabled()
            guest.goto(there)
            expect(host.locator("#claim")).to_be_visible(visible=there != link)
        server.options += ["--claim-seconds", "1"]
        server.restart()
        host.get_by_role("button", name="Claim the win", exact=True).tap()
        expect_text(host, "#ending", re.compile(r"You won\s*Yellow left the game"))

        guest.goto(server.url)
        guest.wait_for_function("localStorage['claimeven.online'].includes('kept')")
        guest.click("#games-open")
        expect_text(guest, "#game-list", "You lost")
        assert [game["moves"] for game in history(guest) + history(host)] == ["44", "44"]


@pytest.mark.parametrize("lost", ["the first answer", "every answer", "the page"])
def test_a_seat_outlives_a_lost_answer_to_the_join(server, visit, lost):
    made = server.call("POST", "/api/rooms", {"first": "guest"}).json
    page = visit(f"{server.url}?room={made['room']}")
    if lost == "the page":
        page.route("**/join", lambda route: route.fetch())
    else:
        page.route("**/join", lose_the_answer, times=1 if lost == "the first answer" else None)
    page.click("#join")
    if lost == "the page":
        expect_text(page, "#room-summary", "Both seats are taken")
        page.reload()
    play(page, 4)
    expect_text(page, "#status", "Blue to move")


def test_a_lost_answer_and_a_silent_socket(server, visit):
    page = visit(server.url)
    page.clock.install()
    sockets = []
    page.route_web_socket("**/socket", lambda route: sockets.append(route.connect_to_server()))
    page.reload()
    path = path_of(invite(page))
    token = server.call("POST", f"{path}/join", {}).json["token"]
    expect_text(page, "#status", "Your move")
    sockets[0].on_message(lambda _: None)

    page.route("**/moves", lose_the_answer, times=1)
    play(page, 4)
    expect_text(page, "#status", "Blue to move")
    assert server.call("POST", f"{path}/moves", {"column": 1, "ply": 1}, token).status == 200
    page.clock.run_for(20_000)
    expect_discs(page, 2)
    assert len(sockets) > 1
    expect(page.locator("#notice")).to_be_hidden()


def test_a_seat_saved_in_version_1_a_wrong_token_and_a_closed_room(server, visit):
    made = server.call("POST", "/api/rooms", {}).json
    link = f"{server.url}?room={made['room']}"

    def return_with(token):
        held = {"version": 1, "name": "Ann", "seats": [{"room": made["room"], "seat": "host"}]}
        held["seats"][0]["token"] = token
        page = visit(f"{server.url}server.json")
        page.evaluate("text => localStorage.setItem('claimeven.online', text)", json.dumps(held))
        page.goto(link)
        return page

    stranger = return_with("stale")
    expect(stranger.locator("#join-name")).to_be_visible()
    expect(stranger.locator("#join-name")).to_have_value("Ann")
    host = return_with(made["token"])
    host.get_by_role("button", name="Close the room").click()
    expect_text(stranger, "#notice", "That room does not exist")
    for page in (host, stranger):
        expect(page.locator("#status")).to_have_text("Your move.")
        assert (page.url, seats(page)) == (server.url, [])
    expect(host.locator("#notice")).to_be_hidden()
