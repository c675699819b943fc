"""An example as a page shows it: the input, then the expected value beside the student's."""

from typing import NamedTuple

from markupsafe import Markup

from grader.model.result import Example
from grader.model.values import Value, close, is_number, shape, squeeze
from grader.report.markup import clipped
from grader.report.pages import macros
from grader.report.pictures import cell_map
from grader.report.values import show

_LONGEST_CALL = 500
_MOST_ROWS, _MOST_COLUMNS = 6, 6


class Grid(NamedTuple):
    """The part of two like arrays that is shown. A cell is its text, and whether it differs."""

    expected: list[list[tuple[str, bool]]]
    actual: list[list[tuple[str, bool]]]
    caption: str
    overview: Markup | None  # of the whole array, where only a part is shown


def example_html(example: Example, tolerance: float, *, for_staff: str = "") -> Markup:
    """On the class page, `for_staff` says what kind of case it is."""
    expected, actual = example.expected, example.actual
    comparable = not example.error and not example.one_of_many
    grid = _grid(squeeze(expected), squeeze(actual), tolerance) if comparable else None
    shapes = shape(expected), shape(actual)
    return macros("evidence.html").example(
        example=example,
        for_staff=for_staff,
        inputs=[(name, _input(value)) for name, value in example.inputs.items()],
        call=example.call if len(example.call) <= _LONGEST_CALL else "",
        grid=grid,
        expected="" if grid else clipped(show(expected, actual), 700),
        actual="" if grid else clipped(show(actual, expected), 700),
        shapes=shapes if comparable and _differ_in_shape(expected, actual) else None,
        difference=_first_difference(expected, actual, tolerance)
        if comparable and not grid
        else "",
        error=clipped(example.error, 400),
        printed=clipped("\n".join(example.printed.rstrip().split("\n", 12)[:12]), 500),
    )


def _input(value: Value) -> str:
    is_source = type(value) is str and value.startswith(("def ", "class "))
    return clipped(value if is_source else show(value), 500)


def _differ_in_shape(expected: Value, actual: Value) -> bool:
    if not all(type(value) is list or is_number(value) for value in (expected, actual)):
        return False
    shapes = {shape(squeeze(expected)), shape(squeeze(actual))}
    return len(shapes) == 2 and None not in shapes


def _grid(expected: Value, actual: Value, tolerance: float) -> Grid | None:
    size = shape(expected)
    if not size or len(size) > 2 or not all(size) or size != shape(actual):
        return None
    if len(size) == 1:
        expected, actual = [expected], [actual]
    if any(type(cell) is dict for cell in expected[0]):
        return None
    differs = [
        [not close(got, wanted, tolerance) for got, wanted in zip(*rows)]
        for rows in zip(actual, expected)
    ]
    count = sum(map(sum, differs))
    if not count:
        return None
    first_row = next(at for at, row in enumerate(differs) if any(row))
    rows = _window(first_row, len(differs), _MOST_ROWS)
    columns = _window(differs[first_row].index(True), len(differs[0]), _MOST_COLUMNS)

    def cells(one: Value, other: Value) -> list[list[tuple[str, bool]]]:
        return [
            [
                (
                    clipped(show(one[r][c], other[r][c] if differs[r][c] else None), 30),
                    differs[r][c],
                )
                for c in columns
            ]
            for r in rows
        ]

    total = len(differs) * len(differs[0])
    caption = f"{count} of {total} entries {'differs' if count == 1 else 'differ'}."
    overview = None
    if len(rows) * len(columns) < total:
        part = ", ".join(f"{axis.start}:{axis.stop}" for axis in (rows, columns)[-len(size) :])
        caption += f" Shown: [{part}]."
        overview = cell_map(differs)
    return Grid(cells(expected, actual), cells(actual, expected), caption, overview)


def _window(around: int, length: int, most: int) -> range:
    start = max(0, min(around - most // 2, length - most))
    return range(start, min(length, start + most))


def _first_difference(expected: Value, actual: Value, tolerance: float) -> str:
    """Where two nested values part, which is hard to see from the values alone."""
    path = ""
    while type(expected) is type(actual) and type(expected) in (list, dict):
        keys = expected.keys() if type(expected) is dict else range(len(expected))
        if keys != (actual.keys() if type(actual) is dict else range(len(actual))):
            break
        key = next((k for k in keys if not close(actual[k], expected[k], tolerance)), None)
        if key is None:
            return ""
        path, expected, actual = f"{path}[{key!r}]", expected[key], actual[key]
    if not path:
        return ""
    wanted, got = clipped(show(expected, actual), 120), clipped(show(actual, expected), 120)
    return f"The first difference is at {path}: {got} in place of {wanted}."
