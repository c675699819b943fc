"""The student's answer drawn beside the expected one. `Call.drawn_as` lists the kinds."""

import math
from collections.abc import Callable
from itertools import groupby

from markupsafe import Markup

from grader.model.result import Example
from grader.model.values import NUMBER, Value, close, entries, is_number, marker, shape, squeeze
from grader.report.pages import macros
from grader.report.plots import MARKERS, Plot, Point, Span, drawing, text
from grader.report.values import show

Painter = Callable[[Plot, int, list[Point]], None]  # draws the points of the nth label

_MOST_POINTS = 150
_RING, _CROSS = "m-8 0a8 8 0 1 0 0-.1z", "m-2-2l4 4m0-4l-4 4"


class _Undrawable(Exception):
    """The answer is not the sort of thing that the picture shows; the numbers have to do."""


def picture(example: Example) -> Markup:
    """A figure, or nothing where the example has none or the answer does not fit it."""
    if example.picture is None or example.error:
        return Markup()
    try:
        return _KINDS[example.picture.kind](example, example.picture.labels)
    except _Undrawable:
        return Markup()


def _numbers(value: Value) -> list[float]:
    value = squeeze(value)
    value = (
        [math.nan if marker(one, NUMBER) else one for one in value] if type(value) is list else []
    )
    if not value or not all(map(is_number, value)):
        raise _Undrawable
    # Far beyond any axis, and still safe to subtract.
    return [max(-1e100, min(1e100, one)) if math.isfinite(one) else math.nan for one in value]


def _curve(example: Example, labels: list[str]) -> Markup:
    x = _numbers(next(iter(example.inputs.values()), None))
    expected, actual = _numbers(example.expected), _numbers(example.actual)
    if not len(x) == len(expected) == len(actual):
        raise _Undrawable
    return _lines(example, sorted(zip(x, expected)), sorted(zip(x, actual)), labels)


def _history(example: Example, labels: list[str]) -> Markup:
    def sequence(value: Value) -> list[Point]:
        value = squeeze(value)
        has_parts = type(value) is list and value and type(value[-1]) is list
        return list(enumerate(_numbers(value[-1] if has_parts else value)))

    return _lines(example, sequence(example.expected), sequence(example.actual), labels)


def _lines(example: Example, expected: list[Point], actual: list[Point], axes: list[str]) -> Markup:
    # The expected line keeps its shape even where the student's runs away.
    wanted = Span.of(y for _, y in expected)
    reach = 3 * (wanted.high - wanted.low)
    near = [max(wanted.low - reach, min(y, wanted.high + reach)) for _, y in actual if y == y]
    plot = Plot(Span.of(x for x, _ in expected + actual), Span.of([*wanted, *near], 0.06))
    plot.line("expected", expected)
    plot.line("yours", actual)
    ends = [f"from {line[0][1]:.4g} to {line[-1][1]:.4g}" for line in (expected, actual)]
    svg = plot.svg(f"The expected line runs {ends[0]}. Yours runs {ends[1]}.", axes)
    note = (
        "" if all(plot.y.low <= y <= plot.y.high for _, y in actual) else "Yours leaves the plot."
    )
    return _figure(example, {"": svg}, note, legend=True)


def _labelled(example: Example) -> tuple[list[Point], list[str], list[str]]:
    """The last two-column input, and the label that each answer gives each of its rows."""
    tables = [one for one in example.inputs.values() if (shape(one) or ())[1:] == (2,)]
    if not tables:
        raise _Undrawable

    def labels(value: Value) -> list[str]:
        value = squeeze(value)
        for part in (value, *value) if type(value) is list else ():
            if shape(part) == (len(tables[-1]),):
                return [show(float(one) if is_number(one) else one) for one in part]
        raise _Undrawable

    return [(x, y) for x, y in tables[-1]], labels(example.expected), labels(example.actual)


def _panels(example: Example, axes: list[str], paint: Painter, sign: str) -> Markup:
    """Two plots of the same points. `sign` marks those that the student labelled wrongly."""
    points, expected, actual = _labelled(example)
    names = sorted({*expected}) + sorted({*actual} - {*expected})
    if len(names) > len(MARKERS):
        raise _Undrawable
    wrong = [point for point, one, other in zip(points, expected, actual) if one != other]
    x, y = (Span.of(axis, 0.08) for axis in zip(*points))
    panels = {}
    right = "One right answer" if example.one_of_many else "Expected"
    for title, labels in (right, expected), ("Yours", actual):
        plot = Plot(x, y, 250, 220)
        for index, name in enumerate(names):
            if group := [point for point, label in zip(points, labels) if label == name]:
                paint(plot, index, group)
                plot.label(_middle(group), name[:12])
        if labels is actual and not example.one_of_many:
            plot.mark("wrong", sign, wrong[:: len(wrong) // _MOST_POINTS + 1])
        counts = ", ".join(f"{labels.count(name)} labelled {name[:12]}" for name in names)
        panels[title] = plot.svg(f"{title}: {counts}", axes)
    marked = "ringed" if sign == _RING else "crossed"
    note = f"Differences are {marked}: {len(wrong)} of {len(points)} points."
    return _figure(example, panels, "" if example.one_of_many else note)


def _middle(points: list[Point]) -> Point:
    centre = [sum(axis) / len(points) for axis in zip(*points)]
    return min(points, key=lambda point: math.dist(point, centre))


def _points(example: Example, labels: list[str]) -> Markup:
    def paint(plot: Plot, index: int, points: list[Point]) -> None:
        plot.mark(f"c{index}", MARKERS[index], points[:: len(points) // _MOST_POINTS + 1])

    return _panels(example, labels, paint, _RING)


def _boundary(example: Example, labels: list[str]) -> Markup:
    xs, ys = (sorted(set(axis)) for axis in zip(*_labelled(example)[0]))
    if len(xs) < 2 or len(ys) < 2:
        raise _Undrawable
    half_x, half_y = (xs[1] - xs[0]) / 2, (ys[1] - ys[0]) / 2

    def paint(plot: Plot, index: int, points: list[Point]) -> None:
        inside, commands = set(points), ""
        for y in ys:
            for filled, run in groupby(xs, key=lambda x: (x, y) in inside):
                if filled:
                    strip = list(run)
                    left, top = plot.at(strip[0] - half_x, y + half_y)
                    right, bottom = plot.at(strip[-1] + half_x, y - half_y)
                    commands += f"M{left} {top}H{right}V{bottom}H{left}z"
        plot.path(f"region c{index}", commands)

    return _panels(example, labels, paint, _CROSS)


def _table(example: Example, labels: list[str]) -> Markup:
    expected, actual = example.expected, example.actual
    if type(expected) is dict and type(actual) is dict:
        expected, actual = list(expected.values()), [actual.get(key) for key in expected]
    expected, actual = _numbers([*entries(expected)]), _numbers([*entries(actual)])
    if not len(expected) == len(actual) == 4:
        raise _Undrawable
    content, spoken = "", []
    for at, (name, wanted, got) in enumerate(zip([*labels, "", "", "", ""], expected, actual)):
        left, top, right = 2 + 150 * (at % 2), 2 + 84 * (at // 2), close(got, wanted)
        verdict = "✓ right" if right else f"✕ expected {wanted:.6g}"
        content += (
            f'<g class="{"good" if right else "bad"}">'
            f'<rect x="{left}" y="{top}" width="144" height="78" rx="8"/>'
            f"{text(left + 72, top + 19, name)}{text(left + 72, top + 47, f'{got:.6g}', 'big')}"
            f"{text(left + 72, top + 67, verdict)}</g>"
        )
        spoken.append(f"{name}: yours {got:.6g}, expected {wanted:.6g}")
    return _figure(example, {"": drawing(298, 166, ". ".join(spoken), content)}, "")


def _figure(example: Example, panels: dict[str, str], note: str, legend: bool = False) -> Markup:
    drawn = [(title, Markup(svg)) for title, svg in panels.items()]
    return macros("evidence.html").figure(example.label, drawn, note, legend)


_KINDS = {
    "curve": _curve,
    "history": _history,
    "points": _points,
    "boundary": _boundary,
    "table": _table,
}
