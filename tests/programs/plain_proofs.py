"""docs/proofs.md word for word, on a plain board, and a maker of proofs by brute force."""

import zlib
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

BRANCH, KNOWN, AGAIN, FORGET, STRATEGY = range(5)


class Refused(Exception):
    pass


def require(holds):
    if not holds:
        raise Refused


@cache
def rest_of_lines(rules, cell):
    """For each line through the cell, its other cells."""
    columns, rows, line = rules
    found = []
    for right, up in (0, 1), (1, 0), (1, 1), (1, -1):
        for first in range(1 - line, 1):
            steps = [step for step in range(first, first + line) if step]
            places = [(cell // rows + step * right, cell % rows + step * up) for step in steps]
            if all(0 <= column < columns and 0 <= row < rows for column, row in places):
                found.append(frozenset(column * rows + row for column, row in places))
    return found


class Position(NamedTuple):
    rules: tuple
    mover: frozenset = frozenset()
    other: frozenset = frozenset()

    @property
    def cells(self):
        return self.rules[0] * self.rules[1]

    @property
    def stones(self):
        return len(self.mover) + len(self.other)

    def win(self, later=0):
        return max(0, (self.cells + 1 - self.stones - later) // 2)

    def empty(self):
        return sorted(set(range(self.cells)) - self.mover - self.other)

    def completes(self, stones, cell):
        return any(rest <= stones for rest in rest_of_lines(self.rules, cell))

    def after(self, column):
        require(column in playable(self))
        return Position(self.rules, self.other, self.mover | {playable(self)[column]})

    def mirrored(self):
        columns, rows, _ = self.rules
        sides = [{(columns - 1 - c // rows) * rows + c % rows for c in side} for side in self[1:]]
        return Position(self.rules, *map(frozenset, sides))


@cache
def playable(position):
    """The lowest empty cell of each column that has one, from left to right."""
    return dict(sorted({c // position.rules[1]: c for c in reversed(position.empty())}.items()))


@cache
def wins_at_once(position):
    return any(position.completes(position.mover, cell) for cell in playable(position).values())


@cache
def reaches(position, target):
    if wins_at_once(position):
        return position.win() >= target
    if not -position.win(1) < target <= position.win(2):
        return target <= -position.win(1)
    return any(not reaches(position.after(column), 1 - target) for column in playable(position))


def score(position):
    return next(target for target in range(position.win(), -65, -1) if reaches(position, target))


class Claim:
    def __init__(self, target, read=None):
        self.target, self.read = target, read
        self.remembered, self.strategy = set(), None

    def is_done(self, position):
        if -position.win(1) >= self.target:
            return True
        require(not wins_at_once(position) or position.win() >= self.target)
        return wins_at_once(position)

    def replies(self, position):
        if -position.win() >= self.target:
            return []
        require(playable(position) and not wins_at_once(position))
        moves = [(position.after(column), cell) for column, cell in playable(position).items()]
        return [(after, cell) for after, cell in moves if not self.is_done(after)]

    def hero_moves(self, position):
        kind, column = self.read_step()
        self.follow(kind, position.after(column))

    def follow(self, kind, position):
        if kind == KNOWN:
            require(self.knows(position))
            return
        if kind == BRANCH:
            for after, _ in self.replies(position):
                self.hero_moves(after)
        else:
            if kind != AGAIN:
                self.strategy = read_strategy(self.read, position, kind - STRATEGY)
            require(self.strategy)
            self.play_out(position, self.strategy, set())
        self.remembered.add(position)

    def knows(self, position):
        return position in self.remembered or position.mirrored() in self.remembered

    def forget(self, stones):
        self.remembered = {kept for kept in self.remembered if kept.stones < stones}

    def read_step(self):
        step = self.read()
        if step == 16 * FORGET:
            self.forget(self.read())
            step = self.read()
        require(step // 16 != FORGET)
        return divmod(step, 16)

    def play_out(self, position, strategy, seen):
        if position not in seen:
            seen.add(position)
            for after, last in self.replies(position):
                column = answer(after, last, *strategy) // position.rules[1]
                self.play_out(after.after(column), strategy, seen)

    def passes(self, position, strategy):
        try:
            self.play_out(position, strategy, set())
        except Refused:
            return False
        return True


def read_strategy(read, position, count):
    empty = position.empty()
    bits = int.from_bytes(bytes(read() for _ in range(0, len(empty), 8)), "little")
    pairs = [(read(), read()) for _ in range(count)]
    require(all(max(pair) < position.cells for pair in pairs))
    return {cell for index, cell in enumerate(empty) if bits >> index & 1}, pairs


def answer(position, last, marks, pairs):
    (_, rows, _), hero, rival = position
    moves = list(playable(position).values())
    above = {cell: cell + 1 for cell in moves if (cell + 1) % rows}
    both_ways = [each for pair in pairs for each in (pair, pair[::-1])]
    marks = marks - {cell for cell, other in both_ways if other in hero}
    shunned = {cell for cell, up in above.items() if up in marks or position.completes(rival, up)}
    free = [cell for cell in moves if cell not in shunned]
    choices = [
        *(cell for cell in moves if position.completes(rival, cell)),
        *(other for cell, other in both_ways if cell == last and other in moves),
        *(cell for cell in free if cell == last + 1 and cell % rows),
        *free,
        *(cell for cell, up in above.items() if position.completes(hero, up)),
    ]
    require(choices)
    return choices[0]


def check(data):
    """Takes neither a checksum, nor a game that is over."""
    rest = list(reversed(data))

    def read():
        require(rest)
        return rest.pop()

    require(bytes(read() for _ in range(8)) == b"C4PROOF\1")
    position = Position((read(), read(), read()))
    for _ in range(read()):
        position = position.after(read())
    lower, upper = ((read() ^ 128) - 128 for _ in range(2))
    require(-64 <= lower <= upper <= 64)
    claim = Claim(lower, read)
    if not claim.is_done(position):
        claim.hero_moves(position)
    claim = Claim(-upper, read)
    kind, column = claim.read_step()
    require(column == 0)
    claim.follow(kind, position)
    require(not rest)


def is_proof(data):
    try:
        check(data)
    except Refused:
        return False
    return True


def header(rules, moves, lower, upper):
    return b"C4PROOF\1" + bytes([*rules, len(moves), *moves, lower % 256, upper % 256])


def sealed(data):
    return data + zlib.crc32(data).to_bytes(4, "little")


@dataclass
class Step:
    target: int
    before: Position | None  # None for the upper bound's first step, which makes no move.
    kind: int
    column: int
    forget: bytes = b""
    strategy: bytes = b""
    below: tuple = ()

    def __bytes__(self):
        own = self.forget + bytes([16 * self.kind + self.column]) + self.strategy
        return own + b"".join(map(bytes, self.below))

    def __iter__(self):
        yield self
        for step in self.below:
            yield from step


class Maker(Claim):
    """Picks at random among all the steps that hold."""

    def __init__(self, target, random):
        super().__init__(target)
        self.random = random

    def hero_step(self, position):
        good = [c for c in playable(position) if not reaches(position.after(c), 1 - self.target)]
        column = self.random.choice(good)
        return self.step(position, column, position.after(column))

    def step(self, before, column, position):
        step = Step(self.target, before, BRANCH, column)
        if self.random.random() < 0.03:
            step.forget = bytes([16 * FORGET, position.stones + self.random.randrange(-1, 4)])
            self.forget(step.forget[1])
        if self.knows(position):
            step.kind = KNOWN
            return step
        if self.replies(position) and self.random.random() < 0.4:
            self.try_strategies(step, position)
        if step.kind == BRANCH:
            step.below = tuple(self.hero_step(after) for after, _ in self.replies(position))
        self.remembered.add(position)
        return step

    def try_strategies(self, step, position):
        if self.strategy and self.random.random() < 0.5 and self.passes(position, self.strategy):
            step.kind = AGAIN
            return
        empty = position.empty()
        for _ in range(4):
            count = self.random.randrange(4)
            data = self.random.randbytes((len(empty) + 7) // 8)
            data += bytes(self.random.choices(empty, k=2 * count))
            strategy = read_strategy(iter(data).__next__, position, count)
            if self.passes(position, strategy):
                step.kind, step.strategy, self.strategy = STRATEGY + count, data, strategy
                return


def make_steps(position, lower, upper, random):
    """The first step of each claim that has one."""
    maker = Maker(lower, random)
    steps = [] if maker.is_done(position) else [maker.hero_step(position)]
    return [*steps, Maker(-upper, random).step(None, 0, position)]


def quiet_game(rules, plies, random):
    """Random moves after which nobody can win at once. At a dead end it takes some back."""
    moves, positions = [], [Position(rules)]
    while len(moves) < plies:
        here = positions[-1]
        if choices := [c for c in playable(here) if not wins_at_once(here.after(c))]:
            moves.append(random.choice(choices))
            positions.append(here.after(moves[-1]))
        else:
            kept = random.randrange(
                0 if random.random() < 0.1 else max(0, len(moves) - 12), len(moves)
            )
            del moves[kept:], positions[kept + 1 :]
    return moves, positions[-1]
