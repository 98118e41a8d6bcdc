"""Puts the routes together, and gives every error its one form."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from claimeven import Error, Rules, __version__
from claimeven.server._clients import Rate
from claimeven.server._guard import Guard
from claimeven.server._limits import Limits
from claimeven.server._lobby import Lobby
from claimeven.server._push import add_push_route
from claimeven.server._refusal import PROBLEMS, Refusal
from claimeven.server._room_routes import add_room_routes
from claimeven.server._searches import Searches
from claimeven.server._shortcuts import Shortcuts
from claimeven.server._solver_routes import SOLVER_PATHS, add_solver_routes
from claimeven.server._store import Store

_TEXT = ("/", ".css", ".html", ".js")


def _describe_invalid(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return f"the body is not JSON, at character {fault['loc'][1] + 1}"
    place = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
    if fault["type"] == "string_pattern_mismatch" and place == "token":
        return "token: must be 43 to 128 random letters, digits, hyphens or underscores"
    if fault["type"] == "string_pattern_mismatch":
        return f"{place}: must be one line, with no control characters"
    if fault["type"] == "extra_forbidden":
        return f"{place}: unknown; /api/docs lists what this route takes"
    return f"{place}: {fault['msg']}"


def _as_parameter(option: str, value: object) -> str:
    if isinstance(value, Rules):
        return f"board={value.columns}x{value.rows}&connect={value.connect}"
    name = "board" if option == "rules" else option
    return f"{name}={str(value).lower() if isinstance(value, bool) else value or ''}"


def _describe_error(error: Error) -> str:
    """No route takes a layout."""
    if error.remedy and error.remedy.option == "layout":
        return error.cause
    return error.worded(_as_parameter)


async def _answer_error(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return error.response()
    if isinstance(error, ClientDisconnect):
        return Response(status_code=503)  # For nobody.
    if isinstance(error, Error):
        return Refusal(422, error.code.name.lower(), _describe_error(error)).response()
    if isinstance(error, RequestValidationError):
        return Refusal(422, "bad_request", _describe_invalid(error)).response()
    assert isinstance(error, HTTPException)
    if error.status_code == 400:  # FastAPI's word for a body that is not even text.
        return Refusal(422, "bad_request", "the body is not JSON").response()
    name = HTTPStatus(error.status_code).name.lower()
    response = Refusal(error.status_code, name, error.detail).response()
    response.headers.update(error.headers or {})
    return response


def _fix_file_types() -> None:
    """Python's own types replace the host's, as a browser runs no script that comes as text."""
    _, built_in = mimetypes.MimeTypes().types_map
    for suffix, kind in (built_in | dict.fromkeys((".js", ".mjs"), "text/javascript")).items():
        mimetypes.add_type(kind, suffix)


def _add_page(app: FastAPI, site: Path | None) -> None:
    @app.get("/server.json", include_in_schema=False)
    async def describe_server() -> dict[str, bool]:
        return {"rooms": True}

    async def lead_to_docs() -> Response:
        return RedirectResponse("api/docs")

    for path in ("/api", "/docs") if site else ("/api", "/docs", "/"):
        app.add_api_route(path, lead_to_docs, include_in_schema=False)
    if site is None:
        return
    files = StaticFiles(directory=site, html=True)
    packed_files = GZipMiddleware(files, compresslevel=6)
    not_found = app.router.default

    # A mount at the root would also take the API's paths when their method is wrong.
    async def fall_back(scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        # An older Starlette fails on a null byte.
        if not is_file or "\0" in scope["path"]:
            await not_found(scope, receive, send)
        else:
            # Packing the large files would gain little, and hold up every game.
            await (packed_files if scope["path"].endswith(_TEXT) else files)(scope, receive, send)

    app.router.default = fall_back


def make_app(store: Store, site: Path | None, limits: Limits) -> ASGIApp:
    _fix_file_types()
    lobby = Lobby(store, limits)
    searches = Searches(limits)
    rate = Rate(limits.client_rate)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        expiring = asyncio.create_task(lobby.keep_expiring())
        yield
        expiring.cancel()
        searches.close()
        # After a signal, uvicorn ends the process without unwinding.
        store.close()

    app = FastAPIOffline(
        title="claimeven",
        summary="Online Connect Four rooms, and a perfect solver. Columns count from 1.",
        version=__version__,
        docs_url="/api/docs",
        redoc_url=None,
        openapi_url="/api/openapi.json",
        static_url="/api/docs/files",
        swagger_ui_oauth2_redirect_url="/api/docs/redirect",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        responses=PROBLEMS,
        exception_handlers=dict.fromkeys(
            (Refusal, Error, RequestValidationError, HTTPException, ClientDisconnect), _answer_error
        ),
        lifespan=lifespan,
    )
    add_solver_routes(app, searches, limits.max_seconds)
    add_room_routes(app, lobby)
    add_push_route(app, lobby, rate, limits)
    _add_page(app, site)
    open_paths = {*SOLVER_PATHS, "/api/openapi.json"}
    return Guard(Shortcuts(app, lobby), rate, limits.local_clients, open_paths)
