"""Players who go away: aborts, claims, and what the lobby says."""

import contextlib
import time

import pytest
from games import Table, listing, sit, wait_until
from harness import Server

LONG = 10_000  # Seconds that no test lasts.


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("patient"), "--claim-seconds", LONG) as server:
        yield server


def wait_of(table):
    return table.server.call("GET", f"{table.path}/claim").json["seconds"]


def refused_claim(table, token):
    before, answer = table.state(), table.post("claim", token)
    assert answer.refusal == (409, "cannot_claim")
    assert table.state() == before
    return answer.json["detail"]


@pytest.mark.parametrize(("moves", "seat"), [("", "host"), ("4", "host"), ("4", "guest")])
def test_either_may_abort_before_both_have_moved(table, moves, seat):
    table.play(moves)
    state = table.post("abort", getattr(table, seat)).json
    assert (state["status"], state["result"], state["aborted"]) == ("finished", "unfinished", True)
    assert table.post("abort", table.host).json == state
    assert table.post("moves", table.guest, column=1, ply=1).refusal == (409, "game_over")
    table.post("rematch", table.host)
    assert not table.post("rematch", table.guest).json["aborted"]
    assert table.post("abort", table.host, game=1).refusal == (409, "wrong_game")
    table.play("44")
    assert table.post("abort", table.host).refusal == (409, "too_late")


def test_a_claim_needs_an_opponent_who_has_stayed_away_on_their_turn(patient):
    table = Table(patient)
    table.play("4")
    assert wait_of(table) is None
    assert "can be aborted" in refused_claim(table, table.host)
    table.play("4")
    assert refused_claim(table, table.host) == "it is your turn"
    assert "s more to return" in refused_claim(table, table.guest)
    with table.present("host"):
        assert wait_of(table) is None
        assert refused_claim(table, table.guest) == "your opponent is here"


def test_the_wait_starts_again_with_a_return_a_move_or_a_restart(patient):
    table = Table(patient)
    table.play("44")

    def come_and_go():
        with table.present("host"):
            pass

    for event in (come_and_go, lambda: table.play("33"), patient.restart):
        wait_until(lambda: wait_of(table) < LONG - 0.2)
        start = time.monotonic()
        event()
        assert 0 <= LONG - wait_of(table) <= time.monotonic() - start


def test_the_win_is_claimed_after_the_wait_and_stays(tmp_path):
    with Server(tmp_path, "--claim-seconds", 0.2) as server:
        table, aborted = Table(server), Table(server)
        aborted.post("abort", aborted.guest)
        table.play("445")
        wait_until(lambda: wait_of(table) == 0)
        assert table.post("claim", aborted.host).refusal == (403, "wrong_token")
        assert refused_claim(table, table.guest) == "it is your turn"
        state = table.post("claim", table.host).json
        assert (state["status"], state["result"]) == ("finished", "first_player_won")
        assert (state["abandoned"], state["resigned"]) == ("second", None)
        server.restart()
        assert aborted.state()["aborted"]
        assert table.post("claim", table.host).json == state
        assert table.post("claim", table.guest).refusal == (409, "game_over")
        assert table.post("moves", table.guest, column=1, ply=3).refusal == (409, "game_over")
        table.post("rematch", table.host)
        assert table.post("rematch", table.guest).json["abandoned"] is None


def test_only_public_rooms_that_wait_with_their_host_are_listed(tmp_path):
    with Server(tmp_path) as server, contextlib.ExitStack() as sockets:
        private, full = Table(server, join=False), Table(server, public=True)
        closed, gone, *tables = (Table(server, join=False, public=True) for _ in range(103))
        assert listing(server) == {"playing": 0, "count": 0, "rooms": []}
        with gone.present("host"):
            assert listing(server)["rooms"] == [gone.state()]
        for table in (private, full, closed, *tables):
            sockets.enter_context(table.present("host"))
        sockets.enter_context(gone.socket())
        assert server.call("DELETE", closed.path, None, closed.host).status == 204
        found = listing(server)
        assert found["count"] == 101
        assert [state["room"] for state in found["rooms"]] == [each.room for each in tables[:0:-1]]


def test_the_lobby_counts_the_players_who_are_at_a_game(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, join=False)
        with table.present("host"), table.socket():
            assert listing(server)["playing"] == 0
            table.guest = table.post("join").json["token"]
            assert listing(server)["playing"] == 1
            with table.present("guest"), table.socket() as second_tab:
                sit(second_tab, table.guest)
                assert listing(server)["playing"] == 2
                table.post("resign", table.host)
                assert listing(server)["playing"] == 0
                for token in (table.host, table.guest):
                    table.post("rematch", token)
                assert listing(server)["playing"] == 2
            assert listing(server)["playing"] == 1
        assert listing(server)["playing"] == 0
