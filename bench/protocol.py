"""Runs a solver that speaks the line protocol, and checks its answers."""

import math
import shlex
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass


class PeerError(Exception):
    """A solver could not be run, or did not speak the protocol."""


@dataclass(frozen=True)
class Case:
    moves: str
    score: int


@dataclass(frozen=True)
class Peer:
    name: str
    command: Sequence[str]

    def arguments(self, cold: bool) -> list[str]:
        """The command, with the word {cold} made into --cold or left out."""
        words = ["--cold" if word == "{cold}" else word for word in self.command]
        return words if cold else [word for word in self.command if word != "{cold}"]


@dataclass(frozen=True)
class Run:
    microseconds: float
    nodes: int | None
    wrong: int
    timed_from_outside: bool


def _execute(peer: Peer, text: str, cold: bool) -> tuple[str, float]:
    arguments = peer.arguments(cold)
    start = time.perf_counter()
    try:
        done = subprocess.run(
            arguments, input=text, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise PeerError(f"{peer.name}: cannot run {shlex.join(arguments)}: {error}") from error
    if done.returncode != 0:
        raise PeerError(f"{peer.name}: exit status {done.returncode}: {done.stderr.strip()}")
    return done.stdout, (time.perf_counter() - start) * 1e6


def _numbers(peer: Peer, line: str) -> list[float]:
    """SCORE or SCORE NODES MICROSECONDS, after the moves."""
    try:
        numbers = [float(field) for field in line.split()[1:]]
    except ValueError:
        numbers = []
    if len(numbers) not in (1, 3) or not all(map(math.isfinite, numbers)):
        raise PeerError(f"{peer.name}: expected MOVES SCORE [NODES MICROSECONDS], got {line!r}")
    return numbers


def run(peer: Peer, cases: Sequence[Case], cold: bool) -> Run:
    """Solves all cases in one process. A missing answer counts as wrong."""
    output, elapsed = _execute(peer, "".join(f"{case.moves}\n" for case in cases), cold)
    lines = [line for line in output.splitlines() if line.strip()]
    answers = [_numbers(peer, line) for line in lines]
    scores = {line.split()[0]: answer[0] for line, answer in zip(lines, answers, strict=True)}
    wrong = sum(scores.get(case.moves) != case.score for case in cases)
    if answers and all(len(answer) == 3 for answer in answers):
        nodes = round(sum(answer[1] for answer in answers))
        return Run(sum(answer[2] for answer in answers), nodes, wrong, timed_from_outside=False)
    _, start_up = _execute(peer, "", cold)
    return Run(max(0.0, elapsed - start_up), None, wrong, timed_from_outside=True)
