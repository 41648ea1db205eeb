"""Where each mark of a chart goes. The template draws them, and prints the same numbers as a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from gearbook.core.base.words import capitalised
from gearbook.core.formulas.rulebook import Plot
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.values import format_value

WIDTH, HEIGHT = 360, 220
LEFT, RIGHT, TOP, BOTTOM = 46, 348, 10, 182
COLOURS = 6
"""As many as `stat-blocks.css` has."""
DASHES = ("none", "6 3", "2 2", "12 3")
MARKERS = (
    "m-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0",  # a circle
    "m-2.4-2.4h4.8v4.8h-4.8z",  # a square
    "m0-3.6l3.3 5.8h-6.6z",  # a triangle
    "m0-3.5l3.5 3.5-3.5 3.5-3.5-3.5z",  # a diamond
    "m0 3.6l3.3-5.8h-6.6z",  # a triangle on its point
)
MOST_MARKERS = 12
"""More on one line would hide its dashes."""


class Look(NamedTuple):
    """What tells a series from the others. Its dashes do so alone, where colours are not seen."""

    colour: int
    dashes: str
    marker: str


def _ticks(low: float, high: float, whole: bool, most: int) -> list[float]:
    """Round numbers that span these two."""
    rough = (high - low or 1) / most
    size = 10.0 ** math.floor(math.log10(rough))
    step = next(size * n for n in (1, 2, 5, 10) if size * n >= rough)
    if whole:
        step = max(step, 1)
    first = math.floor(low / step + 1e-9)
    return [round(step * n, 9) for n in range(first, max(math.ceil(high / step - 1e-9), first + 1) + 1)]


def _scale(value: float, ticks: Sequence[float], start: int, end: int) -> float:
    return round(start + (value - ticks[0]) / (ticks[-1] - ticks[0]) * (end - start), 1)


@dataclass(frozen=True, eq=False)
class Drawing:
    chart: Plot
    width, height, left, right, top, bottom = WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM

    @cached_property
    def series(self) -> dict[str, dict[Any, float]]:
        return {name: dict(as_json(points)) for name, points in self.chart.series.items() if points}

    @cached_property
    def xs(self) -> list[Any]:
        found = list(dict.fromkeys(x for points in self.series.values() for x in points))
        return sorted(found) if self.chart.style in ("lines", "steps") else found

    def x_label(self, x: Any) -> str:
        return capitalised(format_value(as_json(x), Shape([])))

    def y_label(self, y: float) -> str:
        return format_value(as_json(y), Shape([{"x-percent": self.chart.percent}]))

    @cached_property
    def _y_ticks(self) -> list[float]:
        ys = [0, *(y for points in self.series.values() for y in points.values())]
        return _ticks(min(ys), max(ys), not self.chart.percent and all(y == int(y) for y in ys), 6)

    @cached_property
    def _x_ticks(self) -> list[float]:
        return _ticks(self.xs[0], self.xs[-1], all(x == int(x) for x in self.xs), 10)

    def _y(self, y: float) -> float:
        return _scale(y, self._y_ticks, BOTTOM, TOP)

    def _x(self, x: Any) -> float:
        if self.chart.style == "bars":
            return round(LEFT + (self.xs.index(x) + 0.5) * (RIGHT - LEFT) / len(self.xs), 1)
        return _scale(x, self._x_ticks, LEFT, RIGHT)

    @property
    def y_axis(self) -> list[tuple[float, str]]:
        return [(self._y(tick), self.y_label(tick)) for tick in self._y_ticks]

    @property
    def x_axis(self) -> list[tuple[float, str]]:
        """As many labels as there is room for."""
        ticks = self.xs if self.chart.style == "bars" else self._x_ticks
        room = max(len(self.x_label(tick)) for tick in ticks) * 6 + 4
        return [
            (self._x(tick), self.x_label(tick))
            for tick in ticks[:: math.ceil(room * len(ticks) / (RIGHT - LEFT))]
        ]

    def points(self, name: str) -> list[tuple[float, float]]:
        return [(self._x(x), self._y(y)) for x, y in sorted(self.series[name].items())]

    def look(self, name: str) -> Look:
        place = list(self.series).index(name)
        dashes = DASHES[place] if place < len(DASHES) else "8 2" + " 2 2" * (place - len(DASHES) + 1)
        return Look(place % COLOURS, dashes, MARKERS[place % len(MARKERS)])

    def markers(self, name: str) -> str:
        """A path of them. Where only some points get one, series take turns, so that one hides no other's."""
        points, marker = self.points(name), self.look(name).marker
        step = math.ceil(len(points) / MOST_MARKERS)
        first = list(self.series).index(name) % step
        return "".join(f"M{x} {y}{marker}" for x, y in points[first::step])

    def path(self, name: str) -> str:
        (x, y), *rest = self.points(name)
        move = "H{}V{}" if self.chart.style == "steps" else "L{} {}"
        return f"M{x} {y}" + "".join(move.format(*point) for point in rest)

    def bars(self, name: str) -> list[tuple[float, float, float, float]]:
        """Each bar's left, top, width and height."""
        group = (RIGHT - LEFT) / len(self.xs) * 0.8
        width, place = group / len(self.series), list(self.series).index(name)
        return [
            (
                round(self._x(x) - group / 2 + place * width, 1),
                self._y(max(y, 0)),
                round(width * 0.92, 1),
                round(abs(self._y(y) - self._y(0)), 1),
            )
            for x, y in self.series[name].items()
        ]

    @property
    def bands(self) -> list[tuple[float, float, str, str]]:
        """Each band's two ends, its label and its upper bound."""
        bounds = next(iter(self.series.values()))
        ends = [
            _scale(bound, [0, max(bounds.values()) or 1], 6, WIDTH - 6) for bound in (0, *bounds.values())
        ]
        return [
            (start, end, self.x_label(x), self.y_label(y))
            for (start, end), (x, y) in zip(pairwise(ends), bounds.items(), strict=True)
        ]


class Drawings:
    """Entries whose charts are alike share a drawing, so that it is rendered only once."""

    def __init__(self) -> None:
        self._made: dict[str, Drawing] = {}

    def of(self, view: WordedView, entry: Entry) -> list[Drawing]:
        drawings = (
            self._made.setdefault(repr(chart), Drawing(chart)) for chart in view.catalog.charts(entry)
        )
        return [drawing for drawing in drawings if drawing.series]
