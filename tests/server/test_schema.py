"""Requests made from the OpenAPI schema, valid and not, meet no 500 and get documented answers."""

import itertools
from collections import Counter

import pytest
import schemathesis
from games import Table
from harness import PATIENCE, Server
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

OPERATIONS = [
    "GET /solve",
    "GET /api/analyze",
    "GET /api/move",
    "GET /api/review",
    "GET /api/rooms",
    "POST /api/rooms",
    "GET /api/rooms/{room}",
    "DELETE /api/rooms/{room}",
    "GET /api/rooms/{room}/claim",
    *(
        f"POST /api/rooms/{{room}}/{action}"
        for action in ("join", "moves", "resign", "abort", "claim", "rematch")
    ),
]
CHECKS = [status_code_conformance, content_type_conformance, response_schema_conformance]

# What is made from the schema alone is hardly ever a position, a board or a legal move.
SENSIBLE_QUERIES = st.fixed_dictionaries(
    {"pos": st.text("1234567", max_size=30) | st.text("123456789abcXO.,| \n", max_size=60)},
    optional={
        "board": st.builds("{}x{}".format, st.integers(3, 17), st.integers(3, 16)),
        "connect": st.integers(2, 7),
    },
)
SENSIBLE_MOVES = st.fixed_dictionaries(
    {"column": st.integers(0, 8), "ply": st.sampled_from([0, 6])}
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("schema"), "--max-seconds", 0.05) as started:
        yield started


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_dict(server.call("GET", "/api/openapi.json").json)


def test_every_operation_is_tried(schema):
    assert {each.ok().label for each in schema.get_all_operations()} == set(OPERATIONS)


def tables(server):
    """New rooms in each of their states, in turn."""
    for moves in itertools.cycle([None, "", "444444", "4343434"]):
        table = Table(server, join=moves is not None)
        table.play(moves or "")
        yield table


@pytest.mark.parametrize("label", OPERATIONS)
def test_no_500(server, schema, label, full):
    method, path = label.split()
    operation = schema[path][method]
    modes = schemathesis.GenerationMode
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])
    rooms = tables(server)
    statuses = Counter()

    @settings(
        max_examples=400 if full else 30,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.none() | SENSIBLE_QUERIES, st.none() | SENSIBLE_MOVES, st.booleans())
    def ask(case, query, move, seated):
        if query and operation.tags == ["solver"]:
            case.query = {**(case.query or {}), **query}
        if move and path.endswith("moves"):
            case.body, case.media_type = move, "application/json"
        if seated and "{room}" in path:
            table = next(rooms)
            case.path_parameters = {"room": table.room}
            case.headers = {"Authorization": f"Bearer {table.host}"}
        response = case.call(base_url=server.url, timeout=PATIENCE)
        statuses[response.status_code] += 1
        assert response.status_code < 500 or response.status_code == 503
        case.validate_response(response, checks=CHECKS)

    ask()
    print(label, dict(statuses))
    assert statuses.keys() - {401, 403, 404}
