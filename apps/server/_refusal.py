"""The one form of every error."""

import json
from typing import Any

from fastapi import Response
from typing_extensions import TypedDict

from claimeven.server._limits import MOST_HEAD_BYTES

_RETRY = {"Retry-After": "1"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: _RETRY, 503: _RETRY}


class Problem(TypedDict):
    """`error` is for programs, and `detail` for people."""

    error: str
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing has changed"},
    503: {"model": Problem, "description": "Past a limit of the server; try again later"},
}


class Refusal(Exception):
    """A request that is not carried out."""

    def __init__(self, status: int, error: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.error = error

    def response(self) -> Response:
        body = json.dumps(Problem(error=self.error, detail=str(self)))
        return Response(body, self.status, _HEADERS.get(self.status), "application/json")

    @property
    def close_code(self) -> int:
        """For a WebSocket. Codes from 4000 belong to the application."""
        return 4000 + self.status


def head_too_large() -> Refusal:
    return Refusal(431, "too_large", f"the address and headers are over {MOST_HEAD_BYTES} bytes")
