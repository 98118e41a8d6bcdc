"""`label`: a copy of a table, with the scores of its positions."""

import collections
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from claimeven._core import Evidence, Rules
from claimeven._errors import Error, whole_number
from claimeven._layouts import First, Layout, Reading
from claimeven._progress import Progress, Report, reporter
from claimeven._solver import checked_limits


@dataclass(frozen=True)
class LabelSummary:
    rows: int
    bad_rows: int
    unfinished_rows: int = 0


def label(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    column: str = "moves",
    every_move: bool = False,
    weak: bool = False,
    time_limit: float | None = None,
    nodes: int | None = None,
    prefix: str = "",
    encoding: str | None = None,
    escape_formulas: bool = True,
    client: Any = None,
    rows_per_task: int = 2000,
    progress: Progress = None,
    layout: Layout | None = None,
    zero_based: bool | None = None,
    rules: Rules | None = None,
    first: First = None,
    bottom_first: bool | None = None,
    exact_numbers: bool = False,
) -> LabelSummary:
    """Copies a table, in order, and adds the columns `score` and `error`.

    With `every_move`, it also adds `score_1` and so on, one for each column of the board. Each new
    name starts with `prefix`. A position that is bad or missing, or that meets its `time_limit` or
    `nodes`, gets no score, and the cause in `error`. Each file's name says its format, and the
    target appears only once it is whole. In CSV, text that a spreadsheet would run gets an
    apostrophe in front, unless `escape_formulas` is False.

    The whole table is read before the first search, and a row that others put in doubt is bad.
    `exact_numbers` states that no game such as 33566232.0 has been rounded by a float32.

    It runs on `client` or the current Dask client, and without one on this machine's cores. It
    needs the extra `claimeven[tables]`.
    """
    try:
        import pyarrow as pa

        from claimeven import _labelling, _tables
        from claimeven._tables import writing
    except ImportError as missing:
        raise ImportError("claimeven.label needs: pip install 'claimeven[tables]'") from missing

    out = Path(target)
    writing.check_target(out)
    rows = whole_number("rows_per_task", rows_per_task, 1)
    labeller = _labelling.Labeller(
        bool(weak),
        bool(every_move),
        checked_limits(time_limit, nodes),
        Reading(zero_based, rules, first, bottom_first, layout),
        Evidence(bool(exact_numbers), "data row"),
    )
    added = labeller.labels([]).columns
    table = _tables.read(Path(source), column, rows, encoding, out)
    schema = table.schema
    for name, values in added.items():
        if prefix + name in table.schema.names:
            raise Error(f"the data already has a column {prefix + name!r}; choose another prefix")
        schema = schema.append(pa.field(prefix + name, values.type))
    total = labeller.survey(table)
    counts: collections.Counter[str] = collections.Counter()

    def pieces(report: Report) -> Iterator[Any]:
        for piece, labels in _labelling.labelled(table, labeller, client):
            counts.update(rows=len(piece), bad=labels.bad, unfinished=labels.unfinished)
            report(counts["rows"], total)
            columns = [*piece.columns, *labels.columns.values()]
            yield pa.Table.from_arrays(columns, schema=schema)

    with reporter(progress) as report:
        writing.write(out, schema, pieces(report), escape_formulas)
    return LabelSummary(counts["rows"], counts["bad"], counts["unfinished"])
