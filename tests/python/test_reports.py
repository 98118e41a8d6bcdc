"""What the reports of all front ends conclude from bounds."""

import itertools
import random

from claimeven import Score, _core


def test_a_move_is_good_only_if_it_is_so_however_the_bounds_turn_out():
    chance = random.Random(1)
    for _ in range(500):
        moves = [tuple(sorted(chance.choices(range(-2, 3), k=2))) for _ in range(3)]
        lower, upper = map(max, zip(*moves, strict=True))
        upper = chance.randint(lower, upper)
        ranges = (range(least, min(most, upper) + 1) for least, most in moves)
        endings = list(itertools.product(*ranges))
        expected = tuple(
            [
                column
                for column in range(3)
                if all(worth(scores[column]) == worth(max(scores)) for scores in endings)
            ]
            for worth in (int, lambda score: Score(score).outcome)
        )
        assert _core.good_columns((lower, upper), [*moves, None]) == expected
