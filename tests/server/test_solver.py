import asyncio
import contextlib
import functools
import itertools
import json
import random
import select
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from urllib.parse import urlencode

import claimeven
import pytest
from claimeven.server._clients import Client
from claimeven.server._limits import Limits
from claimeven.server._refusal import Refusal
from claimeven.server._searches import Searches
from claimeven.server._solver_routes import SOLVER_PATHS
from games import Table, from_address, wait_until
from harness import PATIENCE, Server
from saved_texts import PROGRAM, check_against_solve

DIAGRAM = ".......\n.......\n.......\n.......\n...X...\n..XOO..\n"
HOPELESS = {"pos": "ee", "board": "10x10"}  # No machine solves this.


def ask(server, path, headers=None, **query):
    return server.call("GET", f"{path}?{urlencode(query)}", headers=headers)


def command_line(command, pos, *more, **options):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    arguments = [PROGRAM, command, "-", "--threads=1", *more, *flags]
    return subprocess.run(arguments, input=pos, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("pos", "scores"),
    [
        ("4453", [-5, -5, -2, -3, -4, -2, -2]),
        ("", [-2, -1, 0, 1, 0, -1, -2]),
        ("121212", [18, -3, -18, -18, -18, -18, -18]),
        ("226744515337", [-1, 0, -1, 7, 6, -2, 0]),
        ("475772722323", [-14, 4, 4, 3, 4, -3, 4]),
        ("55466554422442623", [-4, 0, -4, -4, 0, -7, -12]),
        ("21113141657234567765432765432234567765432", [1, 100, 100, 100, 100, 100, 100]),
        ("4343434", [100] * 7),
    ],
)
def test_solve_answers_as_pons_does(server, pos, scores):
    assert ask(server, "/solve", pos=pos).json == {"pos": pos, "score": scores}


def test_a_text_is_the_position_that_the_command_line_reads(server):
    def read(text):
        answer = ask(server, "/solve", pos=text)
        assert answer.status in (200, 422), text
        return claimeven.Position(answer.json["pos"]) if answer.status == 200 else None

    check_against_solve(read)


def test_a_doubt_names_the_parameter_for_either_reading(server):
    assert "zero_based=true or zero_based=false" in str(ask(server, "/solve", pos="[4, 4]").json)
    assert ask(server, "/solve", pos="[4, 4]", zero_based="false").json["pos"] == "44"
    upside_down = "\n".join(reversed(DIAGRAM.splitlines()))
    assert "bottom_first=true" in str(ask(server, "/solve", pos=upside_down).json)
    found = ask(server, "/solve", pos=upside_down, bottom_first="true", first="O").json
    assert claimeven.Position(found["pos"]) == claimeven.Position("4453")


@pytest.mark.parametrize(
    "query",
    [
        {"pos": "4 4 5 3"},
        {"pos": "1. d1 d2 2. e1 c1\r\n"},
        {"pos": "https://example.org/?pos=4453"},
        {"pos": "3342", "zero_based": "true"},
        {"pos": "4453", "_": "1700000000", "t": 1, "nocache": 1, "random": 0.5, "timestamp": 1},
        {"pos": DIAGRAM, "first": "O"},
    ],
)
def test_solve_reads_what_people_send(server, query):
    assert ask(server, "/solve", **query).json["score"] == [-5, -5, -2, -3, -4, -2, -2]


def test_the_shortcut_answers_as_the_route_does(server):
    chance = random.Random(1)
    for _ in range(150):
        pos = "".join(chance.choices("1234567", k=chance.choice([*range(12), 20, 24, 43])))
        short, long = ask(server, "/solve", pos=pos), ask(server, "/solve", pos=pos, _=1)
        assert (short.status, short.body) == (long.status, long.body)
        assert short.headers.keys() == long.headers.keys()


@pytest.mark.parametrize("path", ["/solve", "/api/analyze", "/api/move", "/api/review"])
@pytest.mark.parametrize(
    ("query", "error", "words"),
    [
        ("pos=43434343", "game_over", "move 8"),
        ("pos=4444444", "column_full", "move 7"),
        ("pos=4408", "no_such_column", "move 3"),
        ("pos=%ff%00", "malformed_text", ""),
        ("pos=44&board=20x20", "bad_rules", "16"),
        ("pos=44&connect=99999999999999999999", "bad_rules", "6"),
        ("position=4453", "bad_request", "pos"),
        ("pos=3342&zero-based=true", "bad_request", "zero-based: unknown"),
        ("pos=44&Bord=8x7", "bad_request", "Bord: unknown"),
        ("pos=44&columns=8", "bad_request", "columns: unknown"),
        ("pos=44&pos=45", "bad_request", "pos: given more than once"),
    ],
)
def test_a_bad_position_is_named(server, path, query, error, words):
    answer = server.call("GET", f"{path}?{query}")
    assert answer.refusal == (422, error)
    assert words in answer.json["detail"]


@pytest.mark.parametrize(
    ("pos", "ending"),
    [
        ("4408", "use zero_based=true"),
        ("https://example.org/?pos=44&board=9x7", "use board=9x7&connect=4"),
        ("......../" * 5 + "...XO...", "for another size, use board="),
        ("X to move\nO to move\n" + "......./" * 5 + "...XO..", "or first=O"),
        ("b," * 40 + "x,o", "in the UCI data set"),
    ],
)
def test_advice_names_parameters_of_the_route(server, pos, ending):
    assert ask(server, "/api/analyze", pos=pos).json["detail"].endswith(ending)


def test_other_origins_may_use_the_solver_but_not_read_rooms(server):
    origin = {"Origin": "https://bot.example"}
    allowed = "Access-Control-Allow-Origin"
    for path in ("/solve?pos=4453", "/solve?pos=8", "/api/move?pos=4"):
        assert server.call("GET", path, headers=origin).headers[allowed] == "*"
    wish = {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "x-any"}
    preflight = server.call("OPTIONS", "/solve?pos=4", headers=origin | wish)
    assert (preflight.status, preflight.headers[allowed]) == (200, "*")
    assert allowed not in server.call("GET", "/api/rooms", headers=origin).headers


def check_line(holder, key, position):
    for column in holder[key]:
        position = position.play(column - 1)
    assert position.is_over or not holder[key]
    holder[key] = len(holder[key])


def check_reasons(holder, key, position):
    for reason in holder[key]:
        ahead = position
        for cell in reason["line"]:
            assert cell["row"] == ahead.to_array()[:, cell["column"] - 1].astype(bool).sum() + 1
            ahead = ahead.play(cell["column"] - 1)
    holder[key] = [reason for reason in holder[key] if not reason["line"]]


def with_lines_checked(report, rules, moves):
    """Which of several perfect lines is found depends on what a solver remembers.

    So each is replaced by its length, once it is seen to end the game, and the reasons that look
    along a line are left out, once it is seen to be playable.
    """
    if "moves" not in report:
        check_line(report, "best_line", claimeven.Position(moves, rules=rules))
    position = claimeven.Position(rules=rules)
    for move in report.get("moves", []):
        after = position.play(move["column"] - 1)
        check_reasons(move, "reasons", position)
        for key, start in (("best_line", position), ("refutation", after)):
            check_line(move, key, start)
            check_reasons(move, f"{key}_reasons", start)
        position = after
    return report


GAMES = [
    ("start", {}),
    ("4453", {}),
    ("445566", {}),
    ("565354", {}),
    ("44444435533", {}),
    ("76655454414", {}),
    ("547125662261271266215743771576315353334444", {}),
    ("3324", {"board": "5x4"}),
    ("1122", {"board": "4x4", "connect": 3}),
    ("ejfa", {"board": "10x4", "connect": 3}),
]


@pytest.mark.parametrize("command", ["analyze", "review"])
@pytest.mark.parametrize(("pos", "options"), GAMES)
def test_the_json_is_the_command_lines(server, command, pos, options):
    rules = claimeven.Rules.parse(options.get("board", "7x6"), options.get("connect", 4))
    ours = ask(server, f"/api/{command}", pos=pos, **options).json
    theirs = json.loads(command_line(command, pos, "--json", **options))
    assert list(ours) == list(theirs)
    assert ours["complete"]
    assert with_lines_checked(ours, rules, pos) == with_lines_checked(theirs, rules, pos)


@pytest.mark.parametrize("command", ["analyze", "review"])
def test_so_is_the_json_at_a_limit(server, command):
    ours = ask(server, f"/api/{command}", **HOPELESS, time_limit=0).json
    assert not ours["complete"]
    assert ours == json.loads(command_line(command, "ee", "--json", board="10x10", deadline_ms=0))


def test_so_is_the_json_of_a_diagram(server):
    ours = ask(server, "/api/analyze", pos=DIAGRAM, first="O").json
    theirs = json.loads(command_line("analyze", DIAGRAM, "--json", first="O"))
    assert ours["first"] == "O"
    assert {**ours, "best_line": 0} == {**theirs, "best_line": 0}


@pytest.mark.parametrize("level", [1, 5, 8, 10])
@pytest.mark.parametrize(("pos", "options"), [GAMES[0], GAMES[1], GAMES[7]])
def test_a_move_is_the_command_lines(server, level, pos, options):
    ours = ask(server, "/api/move", pos=pos, level=level, seed=7, **options).json
    theirs = command_line("move", pos, level=level, seed=7, **options).split()
    assert [ours["position"], str(ours["column"])] == theirs[:2]
    assert ours["proven"] == (theirs[2] == "proven")


def test_moves_with_other_options(server):
    assert ask(server, "/api/move", pos="4343434").refusal == (422, "game_over")
    assert ask(server, "/api/move", level=11).refusal == (422, "bad_request")
    varied = {ask(server, "/api/move", pos="41", vary=1, seed=n).json["column"] for n in range(20)}
    keeping = ask(server, "/api/analyze", pos="41").json
    assert set(keeping["best_moves"]) < varied <= set(keeping["result_keeping_moves"])


def test_the_time_limit(tmp_path):
    with Server(tmp_path, "--max-seconds", 0.3) as server:
        assert ask(server, "/solve", **HOPELESS).refusal == (503, "out_of_time")
        analysis = ask(server, "/api/analyze", **HOPELESS).json
        assert (analysis["complete"], analysis["score"]) == (False, None)
        assert analysis["score_bounds"]["lower"] < analysis["score_bounds"]["upper"]
        assert not ask(server, "/api/review", **HOPELESS).json["complete"]
        assert not ask(server, "/api/move", **HOPELESS, time_limit=0.05).json["proven"]
        for seconds in (0.4, -1, "nan", "inf"):
            assert ask(server, "/api/move", time_limit=seconds).refusal == (422, "bad_request")


def test_a_full_queue_refuses_searches_and_holds_up_nothing_else(tmp_path):
    options = ("--max-searches", 2, "--client-searches", 1, "--max-seconds", 1000)
    with ThreadPoolExecutor(4) as threads, Server(tmp_path, *options) as server:

        def one_refusal_of_two(*addresses):
            clients = map(from_address, addresses)
            jobs = [threads.submit(ask, server, "/solve", each, **HOPELESS) for each in clients]
            return next(as_completed(jobs)).result().refusal

        assert one_refusal_of_two("192.0.2.1", "192.0.2.1") == (429, "too_many_searches")
        assert one_refusal_of_two("192.0.2.2", "192.0.2.3") == (503, "too_many_searches")
        assert ask(server, "/solve", pos="44532211776").status == 200
        assert Table(server).play("4453")["position"] == "4453"


@contextlib.contextmanager
def two_searches(server, path, address):
    """Asks for three, and gives the status of the first refusal. At the end, the client goes."""
    with contextlib.ExitStack() as held:
        connections = [held.enter_context(contextlib.closing(server.connect())) for _ in range(3)]
        for connection in connections:
            query = urlencode(HOPELESS | {"time_limit": 1000} if "api" in path else HOPELESS)
            connection.request("GET", f"{path}?{query}", headers=from_address(address))
        answered, _, _ = select.select([each.sock for each in connections], [], [], PATIENCE)
        yield int(answered[0].recv(12).split()[1])


def test_a_client_that_has_gone_leaves_the_queue(tmp_path, monkeypatch):
    def two_find_room(path):
        with two_searches(server, path, f"2001:db8:{next(visitors)}::1") as status:
            return status == 429  # The server's own limit, met first, gives 503.

    visitors = itertools.count()
    monkeypatch.setenv("OMP_NUM_THREADS", "1")  # So two searches run at a time.
    options = ("--max-searches", 5, "--client-searches", 2, "--max-seconds", 1000)
    with Server(tmp_path, *options) as server, two_searches(server, "/solve", "192.0.2.1"):
        for path in (*SOLVER_PATHS, "/solve"):
            wait_until(functools.partial(two_find_room, path))


def test_a_running_search_ends_when_its_client_has_gone(tmp_path):
    with Server(tmp_path, "--client-searches", 2, "--max-seconds", 1000) as server:
        client = from_address("192.0.2.1")
        for path in SOLVER_PATHS:
            with two_searches(server, path, "192.0.2.1") as status:
                assert status == 429
            wait_until(lambda: ask(server, "/solve", client, board="4x4").status == 200)


@pytest.mark.parametrize("cores", [1, 3])
def test_a_search_that_gets_no_turn_is_refused_and_never_runs(cores, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", str(cores))

    async def overfill():
        searches = Searches(Limits(max_seconds=0.01, max_searches=10**6))
        client, done, ran = Client("local", 10**6), threading.Event(), []
        gone = asyncio.Future()
        jobs = [
            asyncio.ensure_future(searches.run(client, lambda _: ran.append(done.wait()), gone))
            for _ in range(2 * cores + 1)
        ]
        try:
            with pytest.raises(Refusal, match="no turn"):
                await jobs.pop()
        finally:
            done.set()
        await asyncio.gather(*jobs)
        assert await searches.run(client, lambda _: len(ran), gone) == len(jobs)
        searches.close()

    asyncio.run(overfill())
