"""Lays out a chart of chances, which a template draws as SVG."""

from collections.abc import Mapping
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 34, 350, 8, 178  # of the plot, within a picture of 360 by 210


class Chart(NamedTuple):
    title: str
    across: str
    lines: dict[str, str]  # each one's name, and its points
    ticks: list[tuple[float, int]]
    levels: list[tuple[float, str]]


def chart(title: str, across: str, series: Mapping[str, Mapping[int, float]], step: int = 5) -> Chart:
    places = sorted({place for points in series.values() for place in points}) or [0]
    first, span = places[0], max(places[-1] - places[0], 1)

    def x(place: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (place - first) / span, 1)

    def y(chance: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * chance, 1)

    step *= -(-span // (step * 10))
    return Chart(
        title,
        across,
        {
            name: " ".join(f"{x(place)},{y(chance)}" for place, chance in points.items())
            for name, points in series.items()
        },
        [(x(place), place) for place in range(-(-first // step) * step, places[-1] + 1, step)],
        [(y(level / 100), f"{level}%") for level in range(0, 101, 25)],
    )
