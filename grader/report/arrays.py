"""Two vectors or matrices of one shape, lined up, with the entries that differ marked."""

import math
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from grader.model.values import Value, close, shape
from grader.report.markup import clipped
from grader.report.plots import drawing
from grader.report.values import show

_MOST_IN_A_VECTOR, _MOST_ROWS, _MOST_COLUMNS = 10, 6, 6
_NO_BREAK = "\N{NO-BREAK SPACE}"  # as padding, it makes both vectors wrap at the same entries


class Comparison(NamedTuple):
    expected: Markup
    actual: Markup
    is_matrix: bool
    caption: str
    length: int  # of the first axis
    part: slice | None  # what is shown of that axis, unless all of it is
    overview: Markup  # of the whole array, unless all of it is shown


def compared(expected: Value, actual: Value, tolerance: float) -> Comparison | None:
    """None unless both are vectors or matrices, of one shape, and differ."""
    size = shape(expected)
    if not size or len(size) > 2 or size != shape(actual):
        return None
    is_matrix = len(size) == 2
    if not is_matrix:
        expected, actual = [expected], [actual]
    differs = [
        [not close(got, wanted, tolerance) for got, wanted in zip(*rows)]
        for rows in zip(actual, expected)
    ]
    count = sum(map(sum, differs))
    if not count or type(expected[0][0]) is dict:
        return None
    first = next(at for at, row in enumerate(differs) if any(row))
    rows = _window(first, len(differs), _MOST_ROWS)
    across = _MOST_COLUMNS if is_matrix else _MOST_IN_A_VECTOR
    columns = _window(differs[first].index(True), size[-1], across)

    def texts(one: Value, other: Value) -> list[list[str]]:
        return [
            [clipped(show(one[r][c], other[r][c] if differs[r][c] else None), 30) for c in columns]
            for r in rows
        ]

    wanted, got = texts(expected, actual), texts(actual, expected)
    widths = [max(map(len, column)) for column in zip(*wanted, *got)]
    marks = [row[columns.start : columns.stop] for row in differs[rows.start : rows.stop]]
    caption = f"{count} of {math.prod(size)} entries {'differs' if count == 1 else 'differ'}."
    axes, overview = (rows, columns)[-len(size) :], Markup()
    if len(rows) * len(columns) < math.prod(size):
        caption += f" Shown: [{', '.join(f'{axis.start}:{axis.stop}' for axis in axes)}]."
        overview = _cell_map(differs)
    part = slice(axes[0].start, axes[0].stop) if len(axes[0]) < size[0] else None
    sides = [_written(side, widths, marks) for side in (wanted, got)]
    return Comparison(sides[0], sides[1], is_matrix, caption, size[0], part, overview)


def _window(around: int, length: int, most: int) -> range:
    start = 0 if around < most else min(around - most // 2, length - most)
    return range(start, min(length, start + most))


def _written(rows: list[list[str]], widths: list[int], marks: list[list[bool]]) -> Markup:
    def cell(text: str, width: int, marked: bool) -> str:
        padding = _NO_BREAK * (width - len(text))
        return f"{padding}<mark>{escape(text)}</mark>" if marked else padding + escape(text)

    lines = [f"[{', '.join(map(cell, row, widths, marked))}]" for row, marked in zip(rows, marks)]
    return Markup(lines[0] if len(lines) == 1 else "[" + ",\n ".join(lines) + "]")


def _cell_map(differs: list[list[bool]]) -> Markup:
    """Which cells of an array differ. In a large array, a square stands for a block of them."""
    down, across = math.ceil(len(differs) / 12), math.ceil(len(differs[0]) / 30)
    rows = [
        [
            any(any(row[left : left + across]) for row in differs[top : top + down])
            for left in range(0, len(differs[0]), across)
        ]
        for top in range(0, len(differs), down)
    ]
    paths = {False: "", True: ""}
    for at, row in enumerate(rows):
        left = 0
        for wrong, run in groupby(row):
            length = 10 * len(list(run))
            paths[wrong] += f"M{left} {10 * at + 5}h{length}"
            left += length
    content = f'<path class="cells" d="{paths[False]}"/><path class="cells off" d="{paths[True]}"/>'
    description = "The whole array, with a large square for each entry that differs"
    return Markup(drawing(10 * len(rows[0]), 10 * len(rows), description, content))
