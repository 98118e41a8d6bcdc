"""The book against BitBully's 12-ply database, from the package bitbully-databases."""

from importlib.resources import files

import claimeven
import numpy as np


def test_every_score_agrees():
    path = files("bitbully_databases") / "assets" / "book_12ply_distances.dat"
    records = np.frombuffer(path.read_bytes(), np.dtype([("key", ">u4"), ("value", "i1")]))
    keys = records["key"].astype(np.int64)
    boards = np.zeros((len(keys), 6, 7), np.int8)
    bit, column, row = (np.full(len(keys), start) for start in (31, 0, 5))
    # From the top bit: 10 and 11 are the players' stones, and 0 ends a column.
    for _ in range(12 + 6):
        stone = (keys >> bit) & 1 == 1
        boards[np.flatnonzero(stone), row[stone], column[stone]] = (
            1 + ((keys >> (bit - 1)) & 1)[stone]
        )
        bit, column, row = bit - 1 - stone, column + ~stone, np.where(stone, row - 1, 5)
    values = records["value"].astype(int)
    expected = np.sign(values) * ((30 - (100 - np.abs(values))) // 2 + 1)

    assert len(boards) == 4_200_899
    assert np.count_nonzero(claimeven.solve_many(boards) != expected) == 0
