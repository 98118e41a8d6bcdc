"""A grading report as SVG, for notebooks."""

from claimeven._drawing import svg, text
from claimeven._shares import Share

_TITLE = "Moves that keep the result, where some move would not"
_LEFT, _WIDTH, _TOP, _ROW = 70, 360, 48, 18
_FROM_LEFT = 'text-anchor="start"'


def _x(rate: float) -> float:
    return round(_LEFT + _WIDTH * rate, 1)


def _line(x1: float, y1: float, x2: float, y2: float, style: str) -> str:
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>'


def _bar(y: int, name: str, share: Share, colour: str) -> str:
    label = text(_LEFT - 8, y + 4, name, style='text-anchor="end"')
    label += text(_x(1) + 10, y + 4, f"{share} of {share.total}", style=_FROM_LEFT)
    if share.total == 0:
        return label
    low, high = share.interval
    width = _WIDTH * share.rate
    bar = f'<rect x="{_LEFT}" y="{y - 6}" width="{width:.1f}" height="12" fill="{colour}"/>'
    return label + bar + _line(_x(low), y, _x(high), y, 'stroke="#27303f" stroke-width="2"')


def bars_svg(own: dict[str, Share], others: dict[str, Share], notes: list[str]) -> str:
    """The agent's bars, then those of the other players, crossed by the agent's overall rate."""
    rows = [(*row, "#2f7de1" if row[0] == "overall" else "#8dbaf0") for row in own.items()]
    rows += [(*row, "#c4c4c4") for row in others.items()]
    bottom = _TOP + _ROW * len(rows)
    parts = [text(_x(0.5), 16, _TITLE, style='font-weight="bold"')]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(text(_x(rate), _TOP - 14, f"{rate:.0%}"))
        parts.append(_line(_x(rate), _TOP - 10, _x(rate), bottom - 8, 'stroke="#e4e4e4"'))
    parts += [_bar(_TOP + _ROW * index, *row) for index, row in enumerate(rows)]
    if own["overall"].total:
        x, top = _x(own["overall"].rate), _TOP + _ROW * (len(own) - 1)
        parts.append(_line(x, top, x, bottom - 8, 'stroke="#2f7de1" stroke-dasharray="3"'))
    for index, note in enumerate(notes):
        parts.append(text(_LEFT, bottom + 8 + _ROW * index, note, "#b3261e", _FROM_LEFT))
    return svg(_LEFT + _WIDTH + 230, bottom + _ROW * len(notes) + 4, _TITLE, parts)
