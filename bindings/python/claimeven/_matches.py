"""Games between agents and levels."""

import random
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

import numpy as np

from claimeven import _core
from claimeven._answers import (
    Agent,
    Answer,
    ask,
    level_of,
    read_answer,
    read_positions,
    warn_of_forms,
)
from claimeven._choices import choose_moves
from claimeven._core import Position, Rules
from claimeven._errors import Error, whole_number
from claimeven._input import Positions
from claimeven._layouts import Layout
from claimeven._match_report import Game, MatchResult
from claimeven._results import Outcome
from claimeven._samples import all_positions
from claimeven._solver import Solver, checked_limits, shared

# Stored pickles look for the classes here.
__all__ = ["Game", "MatchResult", "play_match"]

_OPENING_PLIES = 4

# A shorter match has a wide interval even if no game repeats.
_FEWEST_GAMES_TO_WARN = 20


class _Table:
    """One game of a match."""

    def __init__(self, number: int, opening: Position) -> None:
        self.number = number
        self.board = opening
        self.agents_stones = 1 + number % 2
        self.forfeit: Answer | None = None
        self._opening = opening.to_moves()
        self._columns: list[int] = []

    def waits_for(self, agent: bool) -> bool:
        playing = self.forfeit is None and not self.board.is_over
        return playing and (self.board.to_move == self.agents_stones) == agent

    def play(self, answer: Answer) -> None:
        if answer.column is None:
            self.forfeit = answer
        else:
            self.board = self.board.play(answer.column)
            self._columns.append(answer.column)

    def game(self) -> Game:
        # Whoever loses, by a line or by a forfeit, is to move.
        agent_lost = self.board.to_move == self.agents_stones
        forfeit = self.forfeit is not None
        outcome = Outcome.LOSS if agent_lost else Outcome.WIN
        return Game(
            self._opening + _core.write_game(self._columns, False, self.board.rules),
            self.agents_stones == 1,
            outcome if forfeit or self.board.winner else Outcome.DRAW,
            forfeit and agent_lost,
            forfeit and not agent_lost,
            self.forfeit.cause if self.forfeit else None,
            self._opening,
        )


@dataclass(frozen=True)
class _AgentSide:
    agent: Agent
    batched: bool
    layout: Layout | None

    def answers(self, tables: list[_Table]) -> Iterable[Answer]:
        boards = [table.board for table in tables]
        return map(read_answer, boards, ask(self.agent, boards, self.batched, self.layout))


@dataclass(frozen=True)
class _LevelSide:
    level: int
    first_seed: int
    time_limit: float | None
    solver: Solver

    def answers(self, tables: list[_Table]) -> Iterable[Answer]:
        columns = choose_moves(
            [table.board for table in tables],
            self.level,
            seed=[(self.first_seed + table.number) % 2**64 for table in tables],
            time_limit=self.time_limit,
            solver=self.solver,
            progress=False,
        )
        return map(Answer, columns.tolist())


def _varied_openings(count: int, rules: Rules, seed: int) -> list[Position]:
    """Quiet, and from the first ply that has enough. A small board may have fewer."""
    pool = [Position(rules=rules)]
    for ply in range(_OPENING_PLIES, rules.cells // 3 + 1):
        positions = filter(_core.is_quiet, all_positions(ply, mirrors=False, rules=rules))
        pool = max(list(positions), pool, key=len)
        if len(pool) >= count:
            break
    rng = random.Random(seed)
    chosen = rng.sample(pool, min(count, len(pool)))
    return [rng.choice((opening, opening.mirrored())) for opening in chosen]


def _openings(
    openings: bool | Positions, games: int, layout: Layout | None, rules: Rules | None, seed: int
) -> list[Position]:
    if openings is False:
        return [Position(rules=rules)]
    if games % 2 == 1:
        raise Error(f"each opening is played from both sides, so games must be even, not {games}")
    if openings is True:
        return _varied_openings(max(1, games // 2), _core.rules_or_usual(rules), seed)
    if isinstance(openings, int):
        raise TypeError("openings is True or some positions; `games` says how many are played")
    boards = read_positions(openings, layout, rules)
    if not boards:
        raise Error("openings must hold at least one position")
    for index, board in enumerate(boards):
        if board.is_over:
            raise Error(f"the opening at index {index} is a finished game")
        if board.rules != boards[0].rules:
            raise Error(f"the opening at index {index} has other rules than the first")
    return boards


def play_match(
    agent: Agent | int,
    level: Agent | int | None = None,
    games: int = 100,
    *,
    batched: bool = False,
    layout: Layout | None = None,
    seed: int = 0,
    solver: Solver = shared,
    rules: Rules | None = None,
    openings: bool | Positions | None = False,
    opponent: Agent | int | None = None,
    opponent_batched: bool = False,
    opponent_layout: Layout | None = None,
    time_limit: float | None = None,
) -> MatchResult:
    """Plays an agent, as for grade(), against a level. The agent starts every other game.

    Either side may be an agent or a level, and the second may also be given as `opponent`.
    `openings` is True for varied ones, or positions of your own; each in turn is played from both
    sides. Without them, games may repeat. `time_limit` is for each move of a level.
    """
    if (level is None) == (opponent is None):
        raise TypeError("give the other side once, as level or as opponent")
    rival = cast(Agent | int, opponent if level is None else level)
    seed, games = whole_number("seed", seed, 0), whole_number("games", games, 0)
    checked_limits(time_limit, None)
    if openings is None or isinstance(openings, np.bool_):
        openings = bool(openings)

    def side(
        player: Agent | int, batched: bool, layout: Layout | None, first_seed: int
    ) -> _AgentSide | _LevelSide:
        if callable(player):
            return _AgentSide(player, batched, layout)
        return _LevelSide(level_of(player), first_seed, time_limit, solver)

    other = side(rival, opponent_batched, opponent_layout, seed << 32)
    sides = {False: other, True: side(agent, batched, layout, (seed << 32) + 2**31)}
    starts = _openings(openings, games, layout, rules, seed)
    tables = [_Table(number, starts[number // 2 % len(starts)]) for number in range(games)]

    # All games advance together, so that a batched agent gets full batches.
    while any(table.waits_for(is_agent) for table in tables for is_agent in sides):
        for is_agent, player in sides.items():
            if waiting := [table for table in tables if table.waits_for(is_agent)]:
                for table, answer in zip(waiting, player.answers(waiting), strict=True):
                    table.play(answer)

    result = MatchResult(
        other.level if isinstance(other, _LevelSide) else None,
        [table.game() for table in tables],
        starts[0].rules,
    )
    warn_of_forms((table.forfeit for table in tables if table.forfeit), stacklevel=2)
    if openings is False and games >= max(_FEWEST_GAMES_TO_WARN, 2 * result.distinct_games + 1):
        warnings.warn(
            f"only {result.distinct_games} of the {games} games are distinct, so the score says "
            "little; pass openings=True, or go by the result's .interval",
            stacklevel=2,
        )
    return result
