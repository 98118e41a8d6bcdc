"""SVG for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape

from claimeven._core import Position, distance

MARKS = {1: "X", 2: "O"}

_CELL = 44
_FILLS = {0: "#f4f1ea", 1: "#f5c518", 2: "#2f7de1"}
_OUTCOME_COLOURS = {1: "#17753a", 0: "#555555", -1: "#b3261e"}
_VERDICT_COLOURS = {
    "best": "#555555",
    "inaccuracy": "#c99700",
    "mistake": "#e06c00",
    "blunder": "#b3261e",
}


def _svg(width: int, height: int, title: str, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="11" '
        f'text-anchor="middle"><title>{escape(title)}</title>'
        f'<rect width="{width}" height="{height}" rx="8" fill="white"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, text: object, colour: str = "#333333", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}" {style}>{escape(str(text))}</text>'


def _column_heading(position: Position, column: int, score: int, best: bool) -> str:
    sign = (score > 0) - (score < 0)
    words = f"{'win' if score > 0 else 'loss'} {distance(score, position)[0]}" if score else "draw"
    x, colour = _CELL * (column + 0.5), _OUTCOME_COLOURS[sign]
    style = 'font-weight="bold" text-decoration="underline"' if best else ""
    return _text(x, 15, f"{score:+}" if score else 0, colour, style) + _text(x, 30, words, colour)


def board_svg(position: Position, scores: Sequence[int | None] = ()) -> str:
    top = 38 if scores else 0
    parts = [f'<rect y="{top}" width="{7 * _CELL}" height="{6 * _CELL}" rx="8" fill="#27303f"/>']
    line = position.winning_line or []
    for row, cells in enumerate(position.to_array().tolist()):
        for column, cell in enumerate(cells):
            x, y = _CELL * (column + 0.5), top + _CELL * (row + 0.5)
            ring = 'stroke="#35d07f" stroke-width="4"' if (column, 5 - row) in line else ""
            parts.append(f'<circle cx="{x}" cy="{y}" r="18" fill="{_FILLS[cell]}" {ring}/>')
            if cell:
                parts.append(
                    _text(
                        x, y + 5, MARKS[cell], "black" if cell == 1 else "white", 'font-size="15"'
                    )
                )
    parts += [
        _text(_CELL * (column + 0.5), top + 6 * _CELL + 14, column + 1) for column in range(7)
    ]
    legal = {column: score for column, score in enumerate(scores) if score is not None}
    for column, score in legal.items():
        parts.append(_column_heading(position, column, score, score == max(legal.values())))
    return _svg(7 * _CELL, top + 6 * _CELL + 20, repr(position), parts)


def chart_svg(moves: Sequence[tuple[int, str, str]]) -> str:
    """Each move has the first player's score after it, its verdict, and a caption."""
    left, width, middle = 60, 560, 110

    def place(index: int, score: int) -> tuple[float, float]:
        # The root spreads out the scores near zero, where the outcome changes.
        height = 21 * abs(score) ** 0.5
        return left + width * (index + 0.5) / len(moves), middle - (
            height if score > 0 else -height
        )

    points = [place(index, score) for index, (score, _, _) in enumerate(moves)]
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    band = f'x="{left}" width="{width}" height="100" opacity=".2"'
    parts = [
        f'<rect y="10" {band} fill="{_FILLS[1]}"/>',
        f'<rect y="{middle}" {band} fill="{_FILLS[2]}"/>',
        *(_text(30, y, words) for y, words in ((60, "X wins"), (114, "draw"), (168, "O wins"))),
        f'<polyline points="{path}" fill="none" stroke="#555555"/>',
    ]
    for number, ((x, y), (_, verdict, caption)) in enumerate(zip(points, moves, strict=True), 1):
        parts.append(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{2.5 if verdict == "best" else 5}" '
            f'fill="{_VERDICT_COLOURS[verdict]}"><title>{escape(caption)}</title></circle>'
        )
        if number == 1 or number % 5 == 0:
            parts.append(_text(x, 224, number))
    for index, (verdict, colour) in enumerate(_VERDICT_COLOURS.items()):
        parts.append(_text(left + 130 + 100 * index, 244, f"\N{BLACK CIRCLE} {verdict}", colour))
    return _svg(left + width + 10, 254, "The score after each move", parts)
