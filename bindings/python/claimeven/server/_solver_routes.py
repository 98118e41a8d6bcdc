"""The solver over HTTP."""

from typing import Annotated

from fastapi import FastAPI, Query, Request

from claimeven import Position, Solver
from claimeven.server._clients import client_of
from claimeven.server._refusal import Refusal
from claimeven.server._reports import Json, analysis_report, review_report
from claimeven.server._searches import Searches

SOLVER_PATHS = ("/solve", "/api/analyze", "/api/move", "/api/review")


def add_solver_routes(app: FastAPI, searches: Searches, most_seconds: float) -> None:
    @app.get("/solve", tags=["solver"])
    async def solve(request: Request, pos: str = "") -> Json:
        def search(solver: Solver) -> Json:
            result = solver.search(Position(pos), every_move=True, time_limit=most_seconds)
            if not result.complete:
                raise Refusal(503, "out_of_time", f"not solved within {most_seconds:g} s")
            return {"pos": pos, "score": [move.lower if move else 100 for move in result.moves]}

        return await searches.run(client_of(request.scope), search)

    @app.get("/api/analyze", tags=["solver"])
    async def analyze(request: Request, pos: str = "") -> Json:
        return await searches.run(
            client_of(request.scope), lambda solver: analysis_report(pos, solver.analyze(pos))
        )

    @app.get("/api/review", tags=["solver"])
    async def review(request: Request, pos: str = "") -> Json:
        return await searches.run(
            client_of(request.scope), lambda solver: review_report(solver.review(pos))
        )

    @app.get("/api/move", tags=["solver"])
    async def move(
        request: Request,
        pos: str = "",
        level: Annotated[int, Query(ge=1, le=10)] = 10,
        seed: Annotated[int, Query(ge=0, lt=2**64)] = 0,
    ) -> Json:
        def search(solver: Solver) -> Json:
            choice = solver.choose_move(pos, level, seed=seed, time_limit=most_seconds)
            return {
                "position": pos or "start",
                "column": choice.column + 1,
                "proven": choice.proven,
            }

        return await searches.run(client_of(request.scope), search)
