"""SVG for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from claimeven._core import Position, with_sign, write_game

if TYPE_CHECKING:
    from claimeven._results import Bounds

MARKS = {1: "X", 2: "O"}

_CELL = 44
_FILLS = {0: "#f4f1ea", 1: "#f5c518", 2: "#2f7de1"}
_OUTCOME_WORDS = {1: "win", 0: "draw", -1: "loss", None: "?"}
_OUTCOME_COLOURS = {1: "#17753a", 0: "#555555", -1: "#b3261e"}
_VERDICT_COLOURS = {
    "best": "#555555",
    "inaccuracy": "#c99700",
    "mistake": "#e06c00",
    "blunder": "#b3261e",
    "unproven": "#9aa0a6",
}


def svg(width: int, height: int, title: str, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="11" '
        f'text-anchor="middle"><title>{escape(title)}</title>'
        f'<rect width="{width}" height="{height}" rx="8" fill="white"/>{"".join(parts)}</svg>'
    )


def text(x: float, y: float, words: object, colour: str = "#333333", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" {style}>{escape(str(words))}</text>'


def _column_heading(
    position: Position, column: int, bounds: "Bounds", best: bool, estimate: float | None
) -> str:
    words = _OUTCOME_WORDS[bounds.outcome] if estimate is None else f"~{estimate:.0%}?"
    if bounds.exact:
        words += f" {bounds.exact.moves_to_end(position)}"
    x, colour = _CELL * (column + 0.5), _OUTCOME_COLOURS[bounds.outcome or 0]
    style = 'font-weight="bold" text-decoration="underline"' if best else ""
    number = with_sign(bounds).replace(" to ", "..")
    return text(x, 15, number, colour, style) + text(x, 30, words, colour)


def board_svg(
    position: Position,
    moves: Sequence["Bounds | None"] = (),
    best_moves: Sequence[int] = (),
    estimates: Sequence[float | None] = (),
) -> str:
    columns, rows = position.rules.columns, position.rules.rows
    top, width, height = 38 if moves else 0, columns * _CELL, rows * _CELL
    parts = [f'<rect y="{top}" width="{width}" height="{height}" rx="8" fill="#27303f"/>']
    line = position.winning_line or []
    for row, cells in enumerate(position.to_array().tolist()):
        for column, cell in enumerate(cells):
            x, y = _CELL * (column + 0.5), top + _CELL * (row + 0.5)
            ring = 'stroke="#35d07f" stroke-width="4"' if (column, rows - 1 - row) in line else ""
            parts.append(f'<circle cx="{x}" cy="{y}" r="18" fill="{_FILLS[cell]}" {ring}/>')
            if cell:
                colour = "black" if cell == 1 else "white"
                parts.append(text(x, y + 5, MARKS[cell], colour, 'font-size="15"'))
    for column in range(columns):
        name = write_game([column], False, position.rules)
        parts.append(text(_CELL * (column + 0.5), top + height + 14, name))
    for column, (bounds, estimate) in enumerate(zip(moves, estimates, strict=True)):
        if bounds is not None:
            parts.append(_column_heading(position, column, bounds, column in best_moves, estimate))
    return svg(width, top + height + 20, repr(position), parts)


def chart_svg(moves: Sequence[tuple[int, str, str]], top_score: int) -> str:
    """Each move has the first player's score after it, its verdict, and a caption."""
    left, width, middle = 60, 560, 110

    def place(index: int, score: int) -> tuple[float, float]:
        # The root spreads out the scores near zero, where the outcome changes.
        height = 96 * (abs(score) / top_score) ** 0.5
        return left + width * (index + 0.5) / len(moves), middle - (
            height if score > 0 else -height
        )

    points = [place(index, score) for index, (score, _, _) in enumerate(moves)]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    band = f'x="{left}" width="{width}" height="100" opacity=".2"'
    parts = [
        f'<rect y="10" {band} fill="{_FILLS[1]}"/>',
        f'<rect y="{middle}" {band} fill="{_FILLS[2]}"/>',
        *(text(30, y, words) for y, words in ((60, "X wins"), (114, "draw"), (168, "O wins"))),
        f'<polyline points="{path}" fill="none" stroke="#555555"/>',
    ]
    for number, ((x, y), (_, verdict, caption)) in enumerate(zip(points, moves, strict=True), 1):
        radius = 2.5 if verdict in ("best", "unproven") else 5
        parts.append(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" '
            f'fill="{_VERDICT_COLOURS[verdict]}"><title>{escape(caption)}</title></circle>'
        )
        if number == 1 or number % 5 == 0:
            parts.append(text(x, 224, number))
    for index, (verdict, colour) in enumerate(_VERDICT_COLOURS.items()):
        parts.append(text(left + 80 + 100 * index, 244, f"\N{BLACK CIRCLE} {verdict}", colour))
    return svg(left + width + 10, 254, "The score after each move", parts)
