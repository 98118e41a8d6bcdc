"""Ready opponents for PettingZoo, OpenSpiel and Kaggle's ConnectX.

Each plays at a level from 1 to 10, within `time_limit` seconds a move. With no limit, a move on a
board other than 7x6 gets 1,000,000 nodes. An agent's seed moves on with each move, so games differ
from one another, and a new agent with the same seed repeats them. A pickled agent goes on where it
was. Those that are functions also take a Position, as grade() and play_match() give it.
"""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from claimeven._core import Position, Rules, rules_or_usual
from claimeven._errors import Error, ErrorCode, whole_number
from claimeven._solver import Solver, checked_limits, shared

__all__ = ["kaggle_agent", "openspiel_bot", "pettingzoo_agent"]

# OpenSpiel's wrappers that change neither the moves nor what they are worth.
_FAITHFUL_WRAPPERS = ("cached_tree", "start_at", "zerosum")


@dataclass(eq=False)
class _Player:
    level: int
    seed: int
    time_limit: float | None
    solver: Solver
    moves_made: int = 0

    def __post_init__(self) -> None:
        self.level = whole_number("level", self.level, 1, 10)
        self.seed = whole_number("seed", self.seed, 0)
        checked_limits(self.time_limit, None)
        if not isinstance(self.solver, Solver):
            raise TypeError(f"solver must be a Solver, not {type(self.solver).__name__}")

    def move(self, position: Position) -> int:
        seed = ((self.seed << 32) + self.moves_made) % 2**64
        self.moves_made += 1
        return self.solver.choose_move(
            position, self.level, seed=seed, time_limit=self.time_limit
        ).column


def _rules_in(settings: Mapping[str, Any], connect_key: str) -> Rules:
    return Rules(settings.get("columns", 7), settings.get("rows", 6), settings.get(connect_key, 4))


@dataclass(eq=False)
class _PettingZooAgent:
    player: _Player
    rules: Rules

    def __call__(self, observation: Any) -> int:
        if isinstance(observation, Position):
            return self.player.move(observation)
        board = observation["observation"] if isinstance(observation, Mapping) else observation
        return self.player.move(Position.from_array(board, "pettingzoo", rules=self.rules))


def pettingzoo_agent(
    level: int = 10,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    solver: Solver = shared,
    rules: Rules | None = None,
) -> Callable[[Any], int]:
    """A function from the observation of the agent whose turn it is, to its action."""
    return _PettingZooAgent(_Player(level, seed, time_limit, solver), rules_or_usual(rules))


@dataclass(eq=False)
class _KaggleAgent:
    player: _Player

    def __call__(self, observation: Any, configuration: Any = None) -> int:
        if isinstance(observation, Position):
            return self.player.move(observation)
        rules = _rules_in(configuration or {}, "inarow")
        board = observation if isinstance(observation, list | np.ndarray) else observation["board"]
        return self.player.move(Position.from_array(board, "kaggle", rules=rules))


def kaggle_agent(
    level: int = 10, *, seed: int = 0, time_limit: float | None = 1.0, solver: Solver = shared
) -> Callable[[Any, Any], int]:
    """A function for `env.run` and `env.train`, on the board of their configuration.

    ConnectX allows two seconds a move.
    """
    return _KaggleAgent(_Player(level, seed, time_limit, solver))


def _openspiel_rules(game: Any) -> Rules:
    name, parameters = game.get_type().short_name, game.get_parameters()
    while name in _FAITHFUL_WRAPPERS:
        parameters = parameters["game"]
        name = parameters["name"]
    if name != "connect_four":
        raise Error(
            f"claimeven plays connect_four, and {name} has other rules", ErrorCode.BAD_RULES
        )
    return _rules_in(parameters, "x_in_row")


@functools.cache
def _bot_class() -> type:
    import pyspiel

    class Bot(pyspiel.Bot):  # type: ignore[misc]
        def __init__(self, player: _Player) -> None:
            super().__init__()
            self._player = player

        def __reduce__(self) -> tuple[Any, ...]:
            return _bot, (self._player,)

        def step(self, state: Any) -> int:
            rules = _openspiel_rules(state.get_game())
            return self._player.move(Position.from_diagram(str(state), rules=rules))

        def restart_at(self, state: Any) -> None:
            """The bot keeps nothing of a game."""

    return Bot


def _bot(player: _Player) -> Any:
    return _bot_class()(player)


def openspiel_bot(
    level: int = 10, *, seed: int = 0, time_limit: float | None = None, solver: Solver = shared
) -> Any:
    """A pyspiel.Bot for the game `connect_four`, with any parameters, on either side."""
    return _bot(_Player(level, seed, time_limit, solver))
