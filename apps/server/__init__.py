"""claimeven-server: online rooms, and the solver over HTTP. docs/web.md has the routes.

    _command -> _serving -> _app
    a request: _connection -> _guard -> _shortcuts
                                     -> _solver_routes -> _searches, _reports
                                     -> _room_routes, _push -> _lobby -> _room, _store

Only _command and _limits may be imported without the `server` extra.
"""

from claimeven.server._command import main

__all__ = ["main"]
