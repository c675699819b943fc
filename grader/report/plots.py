"""Axes, lines and markers as inline SVG. The classes are styled in evidence.css."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

Point = tuple[float, float]

_LEFT, _TOP, _RIGHT, _BOTTOM = 46, 8, 10, 36  # margins
_MOST_VERTICES = 64
# Each is drawn from its point, and closed. Labels differ in shape as well as in colour.
MARKERS = (
    "m-4 0a4 4 0 1 0 0-.1z",
    "m-4-4h8v8h-8z",
    "m0-5l5 9h-10z",
    "m0-5l5 5-5 5-5-5z",
    "m0 5l5-9h-10z",
    "m-5-2h10v4h-10z",
)


class Span(NamedTuple):
    low: float
    high: float

    @classmethod
    def of(cls, values: Iterable[float], margin: float = 0.0) -> "Span":
        finite = [value for value in values if math.isfinite(value)] or [0.0]
        low, high = min(finite), max(finite)
        if math.isclose(low, high, abs_tol=1e-12):
            return cls(low - (abs(low) or 1), high + (abs(high) or 1))
        return cls(low - margin * (high - low), high + margin * (high - low))

    def share(self, value: float) -> float:
        """0 at the low end, 1 at the high end, and never far outside."""
        return max(-20, min(20, (value - self.low) / (self.high - self.low)))

    def ticks(self) -> list[float]:
        rough = (self.high - self.low) / 5
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * times for times in (1, 2, 5, 10, 20) if power * times >= rough)
        return [n * step for n in range(math.ceil(self.low / step), int(self.high // step) + 1)]


class Plot:
    def __init__(self, x: Span, y: Span, width: int = 360, height: int = 220) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self._across, self._up = width - _LEFT - _RIGHT, height - _TOP - _BOTTOM
        self._paths: list[str] = []
        self._labels: list[str] = []

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(self.x.share(x) * self._across), round((1 - self.y.share(y)) * self._up)

    def path(self, style: str, commands: str) -> None:
        if commands:
            self._paths.append(f'<path class="{style}" d="{commands}"/>')

    def line(self, style: str, points: Sequence[Point]) -> None:
        """A line that breaks wherever a value is not finite."""
        stride = math.ceil(len(points) / _MOST_VERTICES)
        commands, pen = "", "M"
        for x, y in (*points[:-1:stride], points[-1]):
            if math.isfinite(y):
                across, down = self.at(x, y)
                commands += f"{pen}{across} {down}{'h0' if pen == 'M' else ''}"
            pen = "L" if math.isfinite(y) else "M"
        self.path(style, commands)

    def mark(self, style: str, marker: str, points: Iterable[Point]) -> None:
        self.path(style, "".join("M{} {}{}".format(*self.at(*one), marker) for one in points))

    def label(self, point: Point, words: str) -> None:
        across, down = self.at(*point)
        if across > 0.8 * self._across:  # no room on the right
            self._labels.append(text(across - 11, down - 2, words, "tag end"))
        else:
            self._labels.append(text(across + 11, down - 2, words, "tag"))

    def svg(self, description: str, axes: Sequence[str]) -> str:
        rules = numbers = ""
        for value in self.y.ticks():
            down = _TOP + self.at(self.x.low, value)[1]
            rules += f"M{_LEFT} {down}h{self._across}"
            numbers += text(_LEFT - 5, down + 4, f"{value:.3g}", "end")
        for value in self.x.ticks():
            across = _LEFT + self.at(value, self.y.low)[0]
            rules += f"M{across} {_TOP}v{self._up}"
            numbers += text(across, _TOP + self._up + 15, f"{value:.4g}")
        x_name, y_name, *_ = *axes, "", ""
        return drawing(
            self.width,
            self.height,
            description,
            f'<path class="rule" d="{rules}"/>{numbers}'
            f"{text(_LEFT + self._across // 2, self.height - 4, x_name)}"
            f'<g transform="rotate(-90)">{text(-_TOP - self._up // 2, 10, y_name)}</g>'
            # An inner svg cuts off what leaves the axes.
            f'<svg x="{_LEFT}" y="{_TOP}" width="{self._across}" height="{self._up}">'
            f"{''.join(self._paths + self._labels)}</svg>",
        )


def text(x: int, y: int, words: str, style: str = "") -> str:
    styled = f' class="{style}"' if style else ""
    return f'<text x="{x}" y="{y}"{styled}>{escape(words)}</text>' if words else ""


def drawing(width: int, height: int, description: str, content: str) -> str:
    return (
        f'<svg viewBox="0 0 {width} {height}" width="{width}" role="img" '
        f'aria-label="{escape(description)}">{content}</svg>'
    )
