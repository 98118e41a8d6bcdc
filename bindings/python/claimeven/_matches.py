"""Games between an agent and the levels."""

from dataclasses import dataclass

from claimeven._core import Position
from claimeven._errors import whole_number
from claimeven._grading import Agent, Share, ask, legal_column
from claimeven._layouts import Layout
from claimeven._results import Outcome
from claimeven._solver import Solver, shared


@dataclass(frozen=True)
class Game:
    moves: str
    agent_started: bool
    outcome: Outcome  # The agent's.
    forfeited: bool  # The agent lost by an illegal move.


@dataclass(frozen=True)
class MatchResult:
    level: int
    games: list[Game]

    def _count(self, outcome: Outcome) -> int:
        return sum(game.outcome == outcome for game in self.games)

    @property
    def wins(self) -> int:
        return self._count(Outcome.WIN)

    @property
    def draws(self) -> int:
        return self._count(Outcome.DRAW)

    @property
    def losses(self) -> int:
        return self._count(Outcome.LOSS)

    @property
    def score(self) -> Share:
        """The agent's, with a draw as half a win."""
        return Share(self.wins + self.draws / 2, len(self.games))

    def __str__(self) -> str:
        tally = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        return f"Against level {self.level}: {tally}; {self.score}"


def play_match(
    agent: Agent,
    level: int,
    games: int = 100,
    *,
    batched: bool = False,
    layout: Layout | None = None,
    seed: int = 0,
    solver: Solver = shared,
) -> MatchResult:
    """Plays an agent, as for grade(), against a level. The agent starts every other game."""
    whole_number("level", level, 1, 10)
    whole_number("seed", seed, 0)
    boards = dict.fromkeys(range(whole_number("games", games, 0)), Position())
    moves = [""] * games
    finished: dict[int, Game] = {}

    def play(game: int, column: int | None) -> None:
        started = game % 2 == 0
        if column is not None:
            boards[game] = boards[game].play(column)
            moves[game] += str(column + 1)
        if column is None or boards[game].is_over:
            winner = boards.pop(game).winner
            outcome = Outcome.WIN if winner == (1 if started else 2) else Outcome.LOSS
            drawn = winner is None and column is not None
            finished[game] = Game(
                moves[game], started, Outcome.DRAW if drawn else outcome, column is None
            )

    # All games advance together, so that a batched agent gets full batches.
    while boards:
        for game, board in list(boards.items()):
            if (board.ply + game) % 2 == 1:
                play(
                    game,
                    solver.choose_move(board, level, seed=((seed << 32) + game) % 2**64).column,
                )
        if waiting := list(boards):
            answers = ask(agent, [boards[game] for game in waiting], batched, layout)
            for game, answer in zip(waiting, answers, strict=True):
                play(game, legal_column(boards[game], answer))
    return MatchResult(level, [finished[game] for game in range(games)])
