import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from games import Table
from harness import Server

DRAW = "547125662261271266215743771576315353334444"


def at_once(calls):
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def test_a_game_by_invitation(server):
    table = Table(server, join=False, name="Ann")
    waiting = table.state()
    assert (waiting["status"], waiting["to_move"], waiting["guest"]) == ("waiting", None, None)
    assert table.post("moves", table.host, column=4, ply=0).refusal == (409, "not_started")

    joined = table.post("join", name="Bo").json
    table.guest = joined["token"]
    assert joined["seat"] == "guest"
    assert table.post("join").refusal == (409, "room_full")
    assert table.play("4453") == table.state()
    assert table.state() == {
        "room": table.room,
        "version": 6,
        "status": "playing",
        "public": False,
        "rules": {"columns": 7, "rows": 6, "connect": 4},
        "game": 1,
        "position": "4453",
        "moves": [4, 4, 5, 3],
        "ply": 4,
        "to_move": "first",
        "result": "unfinished",
        "resigned": None,
        "abandoned": None,
        "aborted": False,
        "host": {"name": "Ann", "side": "first", "present": False, "wants_rematch": False},
        "guest": {"name": "Bo", "side": "second", "present": False, "wants_rematch": False},
    }


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        ("4343434", "first_player_won"),
        ("14343434", "second_player_won"),
        (DRAW, "draw"),
        ("211131416572345677654327654322345677654321", "second_player_won"),
    ],
)
def test_the_end_of_a_game(table, moves, result):
    state = table.play(moves)
    assert (state["status"], state["result"], state["to_move"]) == ("finished", result, None)
    for token in (table.host, table.guest):
        assert table.post("moves", token, column=7, ply=len(moves)).refusal == (409, "game_over")
        assert table.post("resign", token).refusal == (409, "game_over")


def test_a_repeated_move_never_plays_twice(table):
    state = table.play("4343434")
    for ply, column in enumerate(state["moves"]):
        again = table.post("moves", table.token_at(ply, state), column=column, ply=ply)
        assert (again.status, again.json) == (200, state)


@pytest.mark.parametrize(
    ("seat", "move", "refusal"),
    [
        ("guest", {"column": 1, "ply": 6}, (409, "not_your_turn")),
        ("host", {"column": 1, "ply": 4}, (409, "wrong_ply")),
        ("host", {"column": 4, "ply": 5}, (409, "wrong_ply")),
        ("host", {"column": 1, "ply": 10**30}, (409, "wrong_ply")),
        ("host", {"column": 1, "ply": 6, "game": 2}, (409, "wrong_game")),
        ("host", {"column": 4, "ply": 6}, (422, "column_full")),
        ("host", {"column": 0, "ply": 6}, (422, "no_such_column")),
        ("host", {"column": 8, "ply": 6}, (422, "no_such_column")),
        ("host", {"column": 2**32 + 1, "ply": 6}, (422, "no_such_column")),
        ("host", {"column": True, "ply": 6}, (422, "bad_request")),
        ("host", {"column": 1.5, "ply": 6}, (422, "bad_request")),
        ("host", {"column": 4, "ply": -2}, (422, "bad_request")),
        ("host", {"column": 1}, (422, "bad_request")),
    ],
)
def test_a_refused_move_changes_nothing(table, seat, move, refusal):
    state = table.play("444444")
    assert table.post("moves", getattr(table, seat), **move).refusal == refusal
    assert table.state() == state


@pytest.mark.parametrize("column", [0, -1, 10, 2**32 + 1])
def test_a_column_off_the_board_is_named_as_it_was_sent(server, column):
    table = Table(server, rules={"columns": 9})
    answer = table.post("moves", table.host, column=column, ply=0)
    assert answer.json == {
        "error": "no_such_column",
        "detail": f"column {column} is outside 1 to 9",
    }


def test_nothing_changes_without_the_seats_token(server):
    other = Table(server)
    waiting, playing, finished = Table(server, join=False), Table(server), Table(server)
    finished.play("4343434")
    for table, method, action, body in [
        (waiting, "DELETE", "", None),
        (playing, "POST", "/moves", {"column": 4, "ply": 0}),
        (playing, "POST", "/resign", {}),
        (Table(server), "POST", "/abort", {}),
        (finished, "POST", "/rematch", {}),
    ]:
        before, path, right = table.state(), table.path + action, table.host
        for token in (other.host, other.guest, table.room, right[:-1], right + "A", "é", "null"):
            assert server.call(method, path, body, token).refusal == (403, "wrong_token")
        for header in ("", "Bearer", "Bearer ", right, f"Basic {right}"):
            answer = server.call(method, path, body, headers={"Authorization": header})
            assert answer.refusal == (401, "no_token")
        assert server.call(method, f"{path}?token={right}", body).refusal == (401, "no_token")
        assert table.state() == before
        assert server.call(method, path, body, right).status in (200, 204)
        assert table.state() != before


def test_of_racing_joins_exactly_one_wins(server, full):
    for _ in range(200 if full else 15):
        table = Table(server, join=False)
        answers = at_once([lambda t=table, n=name: t.post("join", name=n) for name in "abcd"])
        assert sorted(answer.status for answer in answers) == [200, 409, 409, 409]
        winner = next(answer.json for answer in answers if answer.status == 200)
        assert table.state()["guest"] == winner["guest"]
        assert table.post("resign", winner["token"]).status == 200


def test_of_racing_moves_exactly_one_wins(server, full):
    for _ in range(200 if full else 15):
        table = Table(server)
        columns = [1, 2, 3, 4]
        answers = at_once(
            [lambda t=table, c=c: t.post("moves", t.host, column=c, ply=0) for c in columns]
        )
        statuses = [answer.status for answer in answers]
        assert sorted(statuses) == [200, 409, 409, 409]
        assert table.state()["moves"] == [columns[statuses.index(200)]]

        copies = at_once([lambda t=table: t.post("moves", t.guest, column=7, ply=1)] * 4)
        assert {(copy.status, copy.json["ply"], copy.json["version"]) for copy in copies} == {
            (200, 2, 4)
        }


def test_a_join_and_a_closing_do_not_both_win(server):
    for _ in range(15):
        table = Table(server, join=False)
        closing, join = at_once(
            [
                lambda t=table: server.call("DELETE", t.path, None, t.host),
                lambda t=table: t.post("join"),
            ]
        )
        outcome = (closing.status, join.status, server.call("GET", table.path).status)
        assert outcome in [(204, 404, 404), (409, 200, 200)]


def test_a_player_who_opens_the_invitation_keeps_their_seat(server):
    table = Table(server, join=False)
    again = table.post("join", table.host).json
    assert (again["seat"], again["token"], again["status"]) == ("host", table.host, "waiting")
    guest = table.post("join", "a token of another room").json["token"]
    assert table.post("join", guest).json["seat"] == "guest"


def test_a_join_with_a_token_of_ones_own_can_be_repeated(server):
    table, token = Table(server, join=False), "k" * 43
    for bad in ("short", "k" * 129, token + "\n", token + " k", "é" * 43):
        refused = server.call("POST", f"{table.path}/join", {"token": bad})
        assert refused.refusal == (422, "bad_request")
        assert refused.json["detail"].startswith("token: must be 43 to 128")
    copies = at_once([lambda: server.call("POST", f"{table.path}/join", {"token": token})] * 4)
    assert {(copy.json["seat"], copy.json["token"], copy.json["version"]) for copy in copies} == {
        ("guest", token, 2)
    }
    other = server.call("POST", f"{table.path}/join", {"token": "j" * 43})
    assert other.refusal == (409, "room_full")
    assert table.post("resign", token).json["resigned"] == "second"


def test_resigning(table):
    table.play("44")
    state = table.post("resign", table.guest).json
    assert (state["result"], state["resigned"]) == ("first_player_won", "second")
    assert table.post("resign", table.guest).json == state
    assert table.post("resign", table.host).refusal == (409, "game_over")
    assert table.post("moves", table.host, column=4, ply=2).refusal == (409, "game_over")


def test_a_rematch_needs_both_and_swaps_the_sides(table):
    assert table.post("rematch", table.host).refusal == (409, "game_not_over")
    table.play("4343434")
    asked = table.post("rematch", table.host).json
    assert (asked["game"], asked["host"]["wants_rematch"]) == (1, True)
    assert table.post("rematch", table.host).json == asked

    state = table.post("rematch", table.guest, game=1).json
    assert (state["game"], state["position"], state["status"]) == (2, "", "playing")
    assert (state["guest"]["side"], state["host"]["wants_rematch"]) == ("first", False)
    assert table.post("rematch", table.guest, game=1).json == state
    assert table.post("resign", table.guest, game=1).refusal == (409, "wrong_game")
    assert table.post("moves", table.host, column=4, ply=0).refusal == (409, "not_your_turn")
    assert table.post("resign", table.host).json["result"] == "first_player_won"


def test_a_choice_of_board(server):
    rules = {"columns": 12, "rows": 5, "connect": 5}
    table = Table(server, rules=rules)
    assert table.play([12, 1] * 4)["status"] == "playing"
    assert table.post("moves", table.host, column=13, ply=8).refusal == (422, "no_such_column")
    state = table.play([12])
    assert (state["position"], state["result"]) == ("lalalalal", "first_player_won")
    table.post("rematch", table.host)
    assert table.post("rematch", table.guest).json["rules"] == rules
    for bad in ({"columns": 16, "rows": 15}, {"connect": 2}, {"columns": 2**32 + 7}):
        assert server.call("POST", "/api/rooms", {"rules": bad}).refusal == (422, "bad_rules")


def test_the_shortcut_plays_as_the_route_does(server):
    def send(table, scheme, seat, move):
        headers = {"Authorization": f"{scheme} {getattr(table, seat)}"}
        answer = server.call("POST", f"{table.path}/moves", move, headers=headers)
        return answer.status, answer.headers.keys(), answer.body.replace(table.room.encode(), b"")

    chance = random.Random(1)
    short, long = Table(server), Table(server)
    for _ in range(150):
        ply = short.state()["ply"] + chance.choice([0, 0, 0, -1, 1])
        move = {"column": chance.choice([*range(9), 4.0, "4"]), "ply": ply}
        seat = chance.choice(["host", "guest"])
        # The shortcut knows only the usual spelling.
        assert send(short, "Bearer", seat, move) == send(long, "bearer", seat, move)
    assert short.state()["ply"] > 6


def test_who_starts(server):
    assert Table(server, first="guest").play("4")["guest"]["side"] == "first"
    sides = {Table(server, join=False, first="random").state()["host"]["side"] for _ in range(40)}
    assert sides == {"first", "second"}


@pytest.mark.parametrize(
    "name", ["<script>alert(1)</script>", "'); DROP TABLE rooms; --", '"\\%s{0}', "007", "🔴" * 40]
)
def test_names_stay_text(server, name):
    answer = server.call("GET", Table(server, name=f" {name} ").path)
    assert answer.json["host"]["name"] == name
    assert answer.headers["Content-Type"] == "application/json"
    assert answer.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann\u202enimda", "Annnimda"),
        ("\u202a\u202b\u202d\u2066\u2067\u2068 Bo\u202c\u2069", "Bo"),
        ("\u200e\u200f\u061c", None),
        # Hebrew, Persian with its non-joiner, and an emoji with its joiner.
        *(
            (name, name)
            for name in ("שרה", "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "👩\u200d🚀")
        ),
    ],
)
def test_a_name_cannot_turn_the_text_around_it(server, name, shown):
    table = Table(server, join=False, name=name)
    state = table.post("join", name=name).json
    assert state["host"]["name"] == state["guest"]["name"] == shown


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"name": "x" * 41}, "name: String should have at most 40"),
        ({"name": "two\nlines"}, "name: must be one line"),
        ({"name": "a\0"}, "name: must be one line"),
        ({"name": "\ud800"}, "name: "),
        ({"\ud800": 1}, "unicode"),
        ({"pubilc": True}, "pubilc: "),
        ({"public": "no"}, "public: "),
        ({"rules": {"columns": "9"}}, "rules.columns: "),
        ([], "body: "),
        (b'{"name": ', "not JSON, at character 10"),
        (b"\xff\xfe\xfd", "body"),
        (b"[" * 4000, "body"),
    ],
)
def test_bad_options_are_named(server, body, words):
    answer = server.call("POST", "/api/rooms", body)
    assert answer.refusal == (422, "bad_request")
    assert words in answer.json["detail"]


def test_bodies_as_people_send_them(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert server.call("POST", "/api/rooms").json["seat"] == "host"
    for body in (b'{"name": "Ann"}\r\n', b'\xef\xbb\xbf{"name": "Ann"}'):
        assert server.call("POST", "/api/rooms", body, headers=form).json["host"]["name"] == "Ann"


def test_tokens_are_long_and_kept_nowhere(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server, public=True)
        with table.socket() as socket:
            socket.send(f'{{"token": "{table.host}", "bad": 1}}')
        server.call("POST", f"{table.path}/moves?token={table.guest}", b"{", table.host)
        shown = str(table.play("44"))
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
    assert table.room in stored
    assert table.room not in server.log
    assert len(table.room) >= 22
    for token in (table.host, table.guest):
        assert len(token) >= 43
        assert token not in stored + server.log + shown
