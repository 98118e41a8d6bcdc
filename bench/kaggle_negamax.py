"""Level 10 against the negamax agent of kaggle-environments, in its own environment. See --help."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import claimeven
from claimeven import Position, Rules, agents
from kaggle_environments import make

Agent = Callable[[Any, Any], int]


def after_opening(agent: Agent, opening: list[int]) -> Agent:
    def play(observation: Any, configuration: Any) -> int:
        ply = sum(cell != 0 for cell in observation["board"])
        return opening[ply] if ply < len(opening) else agent(observation, configuration)

    return play


def play_game(
    rules: Rules, ours: Agent, opening: list[int], we_start: bool
) -> tuple[int, tuple[int, ...]]:
    """Our reward, and the moves."""
    # Negamax must not lose on time on a slow machine.
    settings = {"columns": rules.columns, "rows": rules.rows, "inarow": rules.connect}
    env = make("connectx", settings | {"actTimeout": 600}, debug=True)
    players = [after_opening(agent, opening) for agent in (ours, env.agents["negamax"])]
    steps = env.run(players if we_start else players[::-1])
    moves = tuple(step[ply % 2].action for ply, step in enumerate(steps[1:]))
    if not Position.from_moves(moves, rules=rules).is_over:
        sys.exit(f"a game broke off: {[side.status for side in steps[-1]]}")
    return steps[-1][0 if we_start else 1].reward, moves


def play_match(rules: Rules, games: int, seconds: float, seed: int) -> bool:
    random.seed(seed)  # Negamax breaks its ties with it.
    ours = agents.kaggle_agent(10, seed=seed, time_limit=seconds)
    openings = claimeven.sample_positions((games + 1) // 2, 2, seed=seed, rules=rules)
    rewards: Counter[int] = Counter()
    distinct = set()
    for game in range(games):
        opening = [int(digit) - 1 for digit in openings[game // 2].to_moves()]
        reward, moves = play_game(rules, ours, opening, game % 2 == 0)
        rewards[reward] += 1
        distinct.add(moves)
        if reward < 1:
            side = "first" if game % 2 == 0 else "second"
            print(f"  not won as {side}:", "".join(str(move + 1) for move in moves), flush=True)
    print(
        f"{rules}: {rewards[1]} won, {rewards[0]} drawn, {rewards[-1]} lost; "
        f"{len(distinct)} of the {games} games are distinct",
        flush=True,
    )
    return rewards[1] >= 0.95 * games and len(distinct) == games


def main() -> int:
    boards = {"9x7": Rules(9, 7), "9x6-5": Rules(9, 6, 5)}
    parser = argparse.ArgumentParser(
        description="Each opening of two random moves is played from both sides. "
        "The exit status is 1 if level 10 wins under 95% of a board's games, or a game repeats."
    )
    parser.add_argument("--board", choices=boards, help="default: both")
    parser.add_argument("--games", type=int, default=100, help="for each board, up to 162")
    parser.add_argument("--ms", type=int, default=100, help="for each move of level 10")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    chosen = [rules for name, rules in boards.items() if given.board in (None, name)]
    good = [play_match(rules, given.games, given.ms / 1000, given.seed) for rules in chosen]
    return 0 if all(good) else 1


if __name__ == "__main__":
    sys.exit(main())
