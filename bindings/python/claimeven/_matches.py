"""Games between agents and levels."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from claimeven import _core
from claimeven._answers import Agent, Answer, AnswerReader, ask, level_of, read_positions
from claimeven._choices import choose_moves
from claimeven._core import Position, Rules
from claimeven._errors import Error, whole_number
from claimeven._input import Positions
from claimeven._ladder import rate
from claimeven._layouts import Layout, Reading
from claimeven._match_report import Game, MatchResult
from claimeven._results import Outcome
from claimeven._samples import all_positions
from claimeven._solver import Solver, checked_limits, shared

# Stored pickles look for the classes here.
__all__ = ["Game", "MatchResult", "play_match"]

_OPENING_PLIES = 4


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
    reader: AnswerReader
    name: str

    def answers(self, tables: list[_Table]) -> Iterable[Answer]:
        boards = [table.board for table in tables]
        given = ask(self.agent, boards, self.batched, self.layout)
        return [self.reader.read(*pair, self.name) for pair in zip(boards, given, strict=True)]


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


def _varied_openings(count: int, rules: Rules, seed: int, on_the_ladder: bool) -> list[Position]:
    """Quiet, and from the first ply that has enough. Where there are fewer, their images follow.

    The ladder holds for its own openings only, so a long match on it plays those again. The level
    has another seed each time.
    """
    pool = [Position(rules=rules)]
    for ply in range(_OPENING_PLIES, rules.cells // 3 + 1):
        positions = filter(_core.is_quiet, all_positions(ply, mirrors=False, rules=rules))
        pool = max(list(positions), pool, key=len)
        if len(pool) >= count or on_the_ladder:
            break
    rng = random.Random(seed)
    chosen = rng.sample(pool, min(count, len(pool)))
    chosen = [rng.choice((opening, opening.mirrored())) for opening in chosen]
    return chosen + [opening.mirrored() for opening in chosen]


def _own_openings(
    openings: Positions, layout: Layout | None, rules: Rules | None
) -> list[Position]:
    if isinstance(openings, int):
        raise TypeError("openings is True or some positions; `games` says how many are played")
    boards = read_positions(openings, Reading(rules=rules, layout=layout))
    if not boards:
        raise Error("openings must hold at least one position")
    for index, board in enumerate(boards):
        if board.is_over:
            raise Error(f"the opening at index {index} is a finished game")
        if board.rules != boards[0].rules:
            raise Error(f"the opening at index {index} has other rules than the first")
    return boards


def _off_the_ladder(
    opponent: _AgentSide | _LevelSide, rules: Rules | None, varied: bool
) -> str | None:
    """How a match differs from those that measured the ladder."""
    if not isinstance(opponent, _LevelSide):
        return "the opponent is not a level"
    if _core.rules_or_usual(rules) != Rules():
        return "the levels are rated on 7x6 only"
    if not varied:
        return "the levels are rated from the default openings only"
    if opponent.time_limit is not None:
        return "the levels are rated without a time limit"
    return None


def play_match(
    agent: Agent | int,
    level: Agent | int | None = None,
    games: int = 100,
    *,
    batched: bool = False,
    layout: Layout | None = None,
    count_from: int | None = None,
    seed: int = 0,
    solver: Solver = shared,
    rules: Rules | None = None,
    openings: bool | Positions | None = True,
    opponent: Agent | int | None = None,
    opponent_batched: bool = False,
    opponent_layout: Layout | None = None,
    opponent_count_from: int | None = None,
    time_limit: float | None = None,
) -> MatchResult:
    """Plays an agent, as for grade(), against a level. Each opening is played from both sides.

    Either side may be an agent or a level, and the second may also be given as `opponent`.
    `openings` is True for varied ones, False for the empty board, or positions of your own.
    `time_limit` is for each move of a level.
    """
    if (level is None) == (opponent is None):
        raise TypeError("give the other side once, as level or as opponent")
    rival = cast(Agent | int, opponent if level is None else level)
    seed, games = whole_number("seed", seed, 0), whole_number("games", games, 0)
    checked_limits(time_limit, None)
    if openings is None or isinstance(openings, np.bool_):
        openings = bool(openings)

    def side(
        player: Agent | int,
        batched: bool,
        layout: Layout | None,
        reader: AnswerReader,
        name: str,
        first_seed: int,
    ) -> _AgentSide | _LevelSide:
        if callable(player):
            return _AgentSide(player, batched, layout, reader, name)
        return _LevelSide(level_of(player), first_seed, time_limit, solver)

    own_reader = AnswerReader(count_from)
    other_reader = AnswerReader(opponent_count_from, option="opponent_count_from")
    other = side(rival, opponent_batched, opponent_layout, other_reader, "the opponent", seed << 32)
    own = side(agent, batched, layout, own_reader, "the agent", (seed << 32) + 2**31)
    sides = {False: other, True: own}
    unrated = _off_the_ladder(other, rules, openings is True)
    if openings is True:
        starts = _varied_openings(
            (games + 1) // 2 or 1, _core.rules_or_usual(rules), seed, not unrated
        )
    elif openings is False:
        starts = [Position(rules=rules)]
    else:
        starts = _own_openings(openings, layout, rules)
    tables = [_Table(number, starts[number // 2 % len(starts)]) for number in range(games)]

    # All games advance together, so that a batched agent gets full batches.
    while any(table.waits_for(is_agent) for table in tables for is_agent in sides):
        for is_agent, player in sides.items():
            if waiting := [table for table in tables if table.waits_for(is_agent)]:
                for table, answer in zip(waiting, player.answers(waiting), strict=True):
                    table.play(answer)
    own_reader.check()
    other_reader.check()

    result = MatchResult(
        other.level if isinstance(other, _LevelSide) else None,
        [table.game() for table in tables],
        starts[0].rules,
    )
    if unrated or result.level is None:
        return replace(result, rating_note=unrated)
    return replace(result, **rate(result.level, result.score, result.forfeits)._asdict())
