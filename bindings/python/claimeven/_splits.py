"""Training and test positions that tell nothing of each other.

Each game is on one side. No position is on both, or one move from one on the other side, and the
same holds for mirror images.
"""

import random
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeAlias

from claimeven._core import Position
from claimeven._input import to_arrays
from claimeven._samples import TooFewPositions, pair_of

Sides: TypeAlias = tuple[list[Position], list[Position]]

# From a count, the number of a stream of games, and the positions to pass over.
Draw: TypeAlias = Callable[[int, int, Callable[[Position], bool]], list[Position]]


def _children(position: Position) -> Iterable[Position]:
    return map(position.play, position.legal_moves)


def _near(positions: list[Position]) -> Callable[[Position], bool]:
    """Tells the positions within one move of these, or of their mirror images."""
    keys = {image.key for one in positions for image in (one, one.mirrored())}
    after = {child.key for one in positions for child in _children(one)}

    def is_near(one: Position) -> bool:
        if one.key in keys or one.key in after or one.mirrored().key in after:
            return True
        return any(child.key in keys for child in _children(one))

    return is_near if positions else lambda _: False


def draw_sides(draw: Draw, train_size: int, test_size: int) -> Sides:
    """The side that is drawn second keeps away from the first.

    That is the test side, as a policy must learn the first plies, in which all positions are near.
    Only if no room is left for it does it go first.
    """
    train = draw(train_size, 0, _near([]))
    try:
        return train, draw(test_size, 1, _near(train))
    except TooFewPositions:
        test = draw(test_size, 1, _near([]))
        return draw(train_size, 0, _near(test)), test


def infer_games(rows: list[Position], order: Sequence[int]) -> list[Hashable]:
    """A name for each row's game, which is that of its last position.

    A row goes on in the next one of `order`, if that has all its stones and more; or else in any
    that is one move later. It goes on in only one, or the openings would join all games.
    """
    pairs: list[Hashable] = list(map(pair_of, rows))
    known = set(pairs)
    successors: dict[Hashable, Hashable] = {}
    grids = to_arrays([rows[row] for row in order])
    keeps_stones = ((grids[:-1] == 0) | (grids[:-1] == grids[1:])).all(axis=(1, 2))
    for place in keeps_stones.nonzero()[0]:
        row, following = order[place], order[place + 1]
        if rows[row].ply < rows[following].ply:
            successors.setdefault(pairs[row], pairs[following])
    for position, pair in zip(rows, pairs, strict=True):
        if pair not in successors:
            later = (child for child in map(pair_of, _children(position)) if child in known)
            if (child := next(later, None)) is not None:
                successors[pair] = child

    def last(pair: Hashable) -> Hashable:
        while pair in successors:
            pair = successors[pair]
        return pair

    return list(map(last, pairs))


def split_games(games: list[list[Position]], test_share: float, seed: int) -> Sides:
    """Of two near positions the test side loses its own, unless it would lose most that way."""
    test_size = round(test_share * sum(map(len, games)))
    train: list[Position] = []
    test: list[Position] = []
    for game in random.Random(seed).sample(games, len(games)):
        (test if len(test) + len(game) / 2 <= test_size else train).extend(game)
    near_train = _near(train)
    apart = [position for position in test if not near_train(position)]
    if 2 * len(apart) >= len(test):
        return train, apart
    near_test = _near(test)
    return [position for position in train if not near_test(position)], test
