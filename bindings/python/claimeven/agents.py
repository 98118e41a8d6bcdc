"""Ready opponents for PettingZoo, OpenSpiel and Kaggle's ConnectX.

Each plays at a level from 1 to 10, within `time_limit` seconds a move. Its seed moves on with each
move, so games differ from one another, and a new agent with the same seed repeats them.
"""

import itertools
from collections.abc import Callable, Mapping
from typing import Any

from claimeven._core import Position
from claimeven._errors import Error, whole_number
from claimeven._solver import Solver, shared

__all__ = ["kaggle_agent", "openspiel_bot", "pettingzoo_agent"]


def _player(
    level: int, seed: int, time_limit: float | None, solver: Solver
) -> Callable[[Position], int]:
    whole_number("level", level, 1, 10)
    seeds = itertools.count(whole_number("seed", seed, 0) << 32)

    def move(position: Position) -> int:
        return solver.choose_move(
            position, level, seed=next(seeds) % 2**64, time_limit=time_limit
        ).column

    return move


def _check_rules(rules: Mapping[str, Any], run_key: str) -> None:
    given = (rules.get("columns", 7), rules.get("rows", 6), rules.get(run_key, 4))
    if given != (7, 6, 4):
        raise Error(
            "claimeven plays 7 columns, 6 rows and 4 in a line, not {}, {} and {}".format(*given)
        )


def pettingzoo_agent(
    level: int = 10, *, seed: int = 0, time_limit: float | None = None, solver: Solver = shared
) -> Callable[[Any], int]:
    """A function from the observation of the agent whose turn it is, to its action."""
    move = _player(level, seed, time_limit, solver)

    def agent(observation: Any) -> int:
        board = observation["observation"] if isinstance(observation, Mapping) else observation
        return move(Position.from_array(board, "pettingzoo"))

    return agent


def kaggle_agent(
    level: int = 10, *, seed: int = 0, time_limit: float | None = 1.0, solver: Solver = shared
) -> Callable[[Any, Any], int]:
    """A function for `env.run` and `env.train`. ConnectX allows two seconds a move."""
    move = _player(level, seed, time_limit, solver)

    def agent(observation: Any, configuration: Any = None) -> int:
        _check_rules(configuration or {}, "inarow")
        return move(Position.from_array(observation["board"], "kaggle"))

    return agent


def openspiel_bot(
    level: int = 10, *, seed: int = 0, time_limit: float | None = None, solver: Solver = shared
) -> Any:
    """A pyspiel.Bot for the game `connect_four`, on either side."""
    import pyspiel

    move = _player(level, seed, time_limit, solver)

    class Bot(pyspiel.Bot):  # type: ignore[misc]
        def step(self, state: Any) -> int:
            _check_rules(state.get_game().get_parameters(), "x_in_row")
            return move(Position.from_diagram(str(state)))

        def restart_at(self, state: Any) -> None:
            """The bot keeps nothing of a game."""

    return Bot()
