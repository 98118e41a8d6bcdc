"""The solver over HTTP."""

import asyncio
import difflib
import json
from collections.abc import Callable, Collection
from typing import Annotated, Any

from fastapi import FastAPI, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from claimeven import Position, Rules, SearchResult, Solver, _core
from claimeven.server._clients import client_of
from claimeven.server._refusal import Refusal
from claimeven.server._searches import Searches

SOLVER_PATHS = ("/solve", "/api/analyze", "/api/move", "/api/review")

_UNPLAYABLE = 100

# What people write in place of our parameters.
_MISTAKEN = ("columns", "rows", "inarow", "width", "height", "size", "rules", "layout")


class _Game(BaseModel):
    pos: str = Field(default="", description="Moves such as 4453; empty for the empty board")
    board: str = Field(default="7x6", description="Columns by rows")
    connect: int = Field(default=4, description="The length of a winning line")
    zero_based: bool | None = Field(
        default=None,
        description="Whether `pos` counts columns from 0. A list such as [4, 4, 5] needs it",
    )

    @property
    def rules(self) -> Rules:
        return Rules.parse(self.board, self.connect)


class _Position(_Game):
    first: str = Field(default="", description="If `pos` is a diagram, the symbol that started")
    bottom_first: bool | None = Field(
        default=None, description="If `pos` is a diagram, whether its first row is the lowest"
    )

    def read(self) -> tuple[Position, str, str]:
        """The position, its moves as plain text, and the symbol that was taken to have started."""
        rules = self.rules
        options = _core.ReadOptions(
            self.zero_based, rules, self.first, bottom_first=self.bottom_first
        )
        position, columns, first = _core.read_entry(self.pos, options)
        return position, _core.write_game(columns, bool(self.zero_based), rules), first


class _Limited(BaseModel):
    # A misspelt parameter would give the right answer for another position.
    model_config = ConfigDict(extra="forbid")

    time_limit: float | None = Field(
        default=None, ge=0, description="Seconds of search; by default the most that is allowed"
    )


class _Analyze(_Limited, _Position):
    pass


class _Review(_Limited, _Game):
    pass


class _Move(_Limited, _Position):
    level: int = Field(default=10, ge=1, le=10, description="From 1, for a child, to perfect")
    seed: int = Field(default=0, ge=0, lt=2**64, description="Picks among equal moves")
    vary: bool = Field(default=False, description="Level 10 takes any move that keeps the result")


def _check_other_parameters(names: Collection[str]) -> None:
    """Callers of /solve add their own to get past caches. Those that mean a position are errors."""
    ours = list(_Position.model_fields)
    for name in (name for name in names if name not in ours):
        if "pos" not in names:
            raise Refusal(422, "bad_request", "pos: missing, as in /solve?pos=4453")
        if difflib.get_close_matches(name.lower(), [*ours, *_MISTAKEN], cutoff=0.8):
            detail = f"{name}: unknown; the parameters are {', '.join(ours)}"
            raise Refusal(422, "bad_request", detail)


def pons_report(moves: str, result: SearchResult) -> bytes:
    scores = [move.lower if move else _UNPLAYABLE for move in result.moves]
    return to_json({"pos": moves, "score": scores})


def _solve(solver: Solver, query: _Position, seconds: float) -> bytes:
    position, moves, _ = query.read()
    result = solver.search(position, every_move=True, time_limit=seconds)
    if not result.complete:
        detail = f"not solved within {seconds:g} s; /api/analyze gives the bounds"
        raise Refusal(503, "out_of_time", detail)
    return pons_report(moves, result)


def _analyze(solver: Solver, query: _Analyze, seconds: float) -> str:
    position, moves, first = query.read()
    return _core.analysis_report(solver._core, position, moves or "start", first, seconds)


def _move(solver: Solver, query: _Move, seconds: float) -> bytes:
    position, moves, _ = query.read()
    # The server's own time limit would switch off the library's default budget.
    budgeted = query.time_limit is None and position.rules != Rules()
    options = (
        query.level,
        query.seed,
        query.vary,
        seconds,
        _core.default_nodes if budgeted else None,
    )
    report = json.loads(_core.move_report(solver._core, position, moves or "start", *options))
    return to_json({key: report[key] for key in ("position", "rules", "column", "proven")})


def _review(solver: Solver, query: _Review, seconds: float) -> str:
    columns = _core.read_game(query.pos, _core.ReadOptions(query.zero_based, query.rules))
    return _core.review_report(solver._core, columns, query.rules, False, seconds, None)


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def add_solver_routes(app: FastAPI, searches: Searches, most_seconds: float) -> None:
    async def answer(
        request: Request, search: Callable[[Solver, Any, float], str | bytes], query: _Game
    ) -> Response:
        seconds = query.time_limit if isinstance(query, _Limited) else None
        if seconds is None:
            seconds = most_seconds
        elif seconds > most_seconds:
            raise Refusal(422, "bad_request", f"time_limit: at most {most_seconds:g} s here")
        for name in type(query).model_fields:
            if len(request.query_params.getlist(name)) > 1:
                raise Refusal(422, "bad_request", f"{name}: given more than once")
        gone = asyncio.create_task(_departure(request))
        try:
            content = await searches.run(
                client_of(request.scope), lambda solver: search(solver, query, seconds), gone
            )
        finally:
            gone.cancel()
        return Response(content, media_type="application/json")

    def route(path: str) -> Callable[[Callable[..., Any]], object]:
        return app.get(path, tags=["solver"], response_model=dict[str, Any])

    @route("/solve")
    async def solve(request: Request, query: Annotated[_Position, Query()]) -> Response:
        """Each column's exact score as Pascal Pons's site gives it, with 100 for a full column."""
        _check_other_parameters(request.query_params.keys())
        return await answer(request, _solve, query)

    @route("/api/analyze")
    async def analyze(request: Request, query: Annotated[_Analyze, Query()]) -> Response:
        """What `claimeven analyze --json` prints. At the time limit, bounds and estimates."""
        return await answer(request, _analyze, query)

    @route("/api/move")
    async def move(request: Request, query: Annotated[_Move, Query()]) -> Response:
        """A legal `column`, and whether it is `proven` that no other has a better outcome."""
        return await answer(request, _move, query)

    @route("/api/review")
    async def review(request: Request, query: Annotated[_Review, Query()]) -> Response:
        """What `claimeven review --json` prints. At the time limit, the verdicts proven so far."""
        return await answer(request, _review, query)
