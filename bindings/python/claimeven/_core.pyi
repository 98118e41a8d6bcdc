from collections.abc import Callable, Iterable, Sequence
from typing import Any, SupportsIndex, TypeVar, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimeven._input import PositionLike
from claimeven._layouts import First, Layout

_Pair = tuple[int, int]
_Result = TypeVar("_Result")
_OnError = Callable[[int, Exception], None]

version: str
layouts: tuple[Layout, ...]

@final
class Rules:
    def __init__(
        self, columns: SupportsIndex = 7, rows: SupportsIndex = 6, connect: SupportsIndex = 4
    ) -> None: ...
    @staticmethod
    def parse(size: str, connect: SupportsIndex = 4) -> Rules: ...
    @property
    def columns(self) -> int: ...
    @property
    def rows(self) -> int: ...
    @property
    def connect(self) -> int: ...
    @property
    def cells(self) -> int: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...

@final
class Position:
    def __init__(
        self,
        text: PositionLike = "",
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> None: ...
    @staticmethod
    def from_moves(
        moves: str | Iterable[SupportsIndex],
        *,
        zero_based: bool | None = None,
        rules: Rules | None = None,
    ) -> Position: ...
    @staticmethod
    def from_diagram(
        text: str,
        *,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> Position: ...
    @staticmethod
    def from_array(
        board: ArrayLike,
        layout: Layout = "grid",
        *,
        observer: int | None = None,
        rules: Rules | None = None,
        first: First = None,
        bottom_first: bool | None = None,
    ) -> Position: ...
    @property
    def rules(self) -> Rules: ...
    def play(self, column: SupportsIndex) -> Position: ...
    def mirrored(self) -> Position: ...
    @property
    def ply(self) -> int: ...
    @property
    def to_move(self) -> int: ...
    @property
    def legal_moves(self) -> list[int]: ...
    @property
    def winning_moves(self) -> list[int]: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def winning_line(self) -> list[_Pair] | None: ...
    @property
    def key(self) -> int: ...
    def height(self, column: SupportsIndex) -> int: ...
    def to_moves(self) -> str: ...
    def to_array(self, layout: Layout = "grid", *, observer: int | None = None) -> NDArray[Any]: ...
    def __hash__(self) -> int: ...
    def __eq__(self, other: object) -> bool: ...

class Solver:
    def __init__(
        self, memory_mib: int, threads: int, embedded: bool, book: bytes | None, /
    ) -> None: ...
    def solve(self, position: Position, weak: bool, /) -> int: ...
    def search(
        self,
        position: Position,
        weak: bool,
        every_move: bool,
        estimate: bool,
        seconds: float | None,
        nodes: int | None,
        /,
    ) -> tuple[_Pair, list[_Pair | None], bool, int, list[float | None], int | None]: ...
    def best_line(
        self, position: Position, seconds: float | None, nodes: int | None, /
    ) -> list[int] | None: ...
    def clear(self) -> None: ...

class Cancel:
    def set(self) -> None: ...
    def call(self, body: Callable[[], _Result], /) -> _Result: ...

def default_threads() -> int: ...
def analysis_report(
    solver: Solver, position: Position, moves: str, first: str, seconds: float | None, /
) -> str: ...
def good_columns(score: _Pair, moves: Sequence[_Pair | None], /) -> tuple[list[int], list[int]]: ...
def score_table(
    position: Position,
    score: _Pair,
    moves: Sequence[_Pair | None],
    estimates: Sequence[float | None],
    suggested_move: int | None,
    /,
) -> str: ...
def in_words(score: _Pair, position: Position, /) -> str: ...
def with_sign(score: _Pair, /) -> str: ...
def distance(score: int, position: Position, /) -> _Pair: ...

# reading.cpp

class ReadOptions:
    def __init__(
        self,
        zero_based: bool | None = None,
        rules: Rules | None = None,
        first: First = None,
        layout: str | None = None,
        observer: int | None = None,
        bottom_first: bool | None = None,
    ) -> None: ...

class Captioned:
    def __init__(self, text: str, captions: str, /) -> None: ...

class Evidence:
    def __init__(self, exact_numbers: bool | None = None, unit: str = "index") -> None: ...
    def add(self, batch: Batch, first_row: int = 0) -> None: ...

def read_text(text: str, options: ReadOptions, /) -> Position: ...
def read_entry(text: str, options: ReadOptions, /) -> tuple[Position, list[int], str]: ...
def read_game(moves: str | Iterable[SupportsIndex], options: ReadOptions, /) -> list[int]: ...
def plain_field(field: str, /) -> str: ...
def is_total(first_field: str, /) -> bool: ...
def is_missing_value(field: str, /) -> bool: ...
def caption_for(name: str, /) -> str | None: ...
def write_game(columns: Sequence[int], zero_based: bool, rules: Rules | None, /) -> str: ...
def array_shape(layout: str, rules: Rules | None, /) -> tuple[int, ...]: ...

# batch_rows.cpp and batch_search.cpp

class Batch:
    def __init__(self, rules: Rules | None, /) -> None: ...
    def add_items(
        self,
        items: Iterable[object],
        options: ReadOptions,
        convert: Callable[[Any], Position | str | tuple[NDArray[Any], ReadOptions]],
        on_error: _OnError,
        /,
    ) -> None: ...
    def add_arrays(
        self, numbers: NDArray[np.float64], options: ReadOptions, on_error: _OnError, /
    ) -> None: ...
    def settle(self, evidence: Evidence, on_error: _OnError, /) -> None: ...
    def to_arrays(self, options: ReadOptions, /) -> tuple[NDArray[np.int8], Rules]: ...
    def positions(self) -> list[Position | None]: ...

def read_array(numbers: NDArray[np.float64], options: ReadOptions, /) -> Position: ...
def write_array(position: Position, options: ReadOptions, /) -> NDArray[np.int8]: ...
def label(
    solver: Solver,
    batch: Batch,
    weak: bool,
    every_move: bool,
    seconds: float | None,
    nodes: int | None,
    on_progress: Callable[[int, int], object],
    /,
) -> NDArray[np.int8]: ...
def good_moves(scores: NDArray[np.int8], top_score: bool, /) -> NDArray[np.bool_]: ...

# play.cpp

default_nodes: int

def choose_move(
    solver: Solver,
    position: Position,
    level: int,
    seed: int,
    traps: bool,
    vary: bool,
    seconds: float | None,
    nodes: int | None,
    /,
) -> tuple[int, bool, _Pair, _Pair, int]: ...
def move_report(
    solver: Solver,
    position: Position,
    moves: str,
    level: int,
    seed: int,
    vary: bool,
    seconds: float | None,
    nodes: int | None,
    /,
) -> str: ...
def review_report(
    solver: Solver,
    columns: Sequence[int],
    rules: Rules | None,
    zero_based: bool,
    seconds: float | None,
    nodes: int | None,
    /,
) -> str: ...
def puzzles_report(
    solver: Solver,
    count: int,
    win: bool,
    wins_in: int | None,
    seed: int,
    rules: Rules | None,
    seconds: float | None,
    nodes: int | None,
    /,
) -> str: ...
def reasons_report(position: Position, column: SupportsIndex, /) -> str: ...
def cell_name(position: Position, column: int, /) -> str: ...
def verdict(move: int, best: int, /) -> str: ...

# samples.cpp

class AllPositions:
    def __init__(self, ply: int, finished: bool, mirrors: bool, rules: Rules, /) -> None: ...
    def __iter__(self) -> AllPositions: ...
    def __next__(self) -> Position: ...

def random_positions(
    plies: Sequence[int], count: int, seed: int, rules: Rules, /
) -> list[Position]: ...
def usual_game_length(rules: Rules, /) -> int: ...
def is_quiet(position: Position, /) -> bool: ...
def rules_or_usual(rules: Rules | None, /) -> Rules: ...

# choices.cpp

def choose_columns(
    solver: Solver,
    positions: Sequence[Position],
    seeds: Sequence[int],
    level: int,
    traps: bool,
    vary: bool,
    seconds: float | None,
    nodes: int | None,
    on_progress: Callable[[int, int], object],
    /,
) -> list[int]: ...
def positions_from_games(
    solver: Solver,
    rules: Rules,
    levels: Sequence[int],
    plies: Sequence[int],
    quiet: bool,
    games: int,
    seed: int,
    /,
) -> list[Position]: ...

# long_solve.cpp

default_job_nodes: int
most_job_nodes: int

class Journal:
    def __init__(self, path: bytes, root: Position, /) -> None: ...
    def take_records(self) -> bytes: ...
    def append(self, records: bytes, /) -> None: ...
    def close(self) -> None: ...

class Dispatcher:
    def __init__(self, root: Position, weak: bool, /) -> None: ...
    def absorb(self, records: bytes, /) -> int: ...
    def is_done(self) -> bool: ...
    def assign(self, worker: str, /) -> tuple[Position, int, int | None] | None: ...
    def release(self, worker: str, /) -> None: ...
    def status(self) -> tuple[int, int, int, int]: ...

class JobRunner:
    def __init__(
        self, root: Position, memory_mib: int, threads: int, job_nodes: int, /
    ) -> None: ...
    def run(
        self, news: bytes, position: Position, target: int, last_column: int | None, /
    ) -> bytes: ...

# proofs.cpp

def prove(
    solver: Solver,
    position: Position,
    moves: list[int],
    out: bytes | Callable[[bytes], object],
    weak: bool,
    seconds: float | None,
    nodes: int | None,
    report: Callable[[int, int, int], object],
    /,
) -> tuple[tuple[int, int], bool, int, int]: ...
