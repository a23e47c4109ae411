"""A game's last position as SVG. Every style is an attribute, so it serves a page and a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil
from textwrap import wrap
from typing import Literal

from engine.core.briefing import MapShape, ShapeKind
from engine.core.looks import Colour, Look
from engine.core.setup import faction_of
from engine.core.tableau import Box, Crowd, Level

Theme = Literal["dark", "light"]

SHAPE_OF_THE_FRAME = 8 / 5
MARGIN, LARGEST_TOKEN = 3.0, 3.6
_GROUND = Colour("#f1f4f5", "#070c12")
_WALL = Colour("#7d909b", "#4d6577")
_FLOOR = Colour("#ffffff", "#1a2632")
_PLAIN = Colour("#4e626e", "#95a8b6")
_FILLS: dict[ShapeKind, Colour] = {
    "floor": _FLOOR,
    "opening": _FLOOR,
    "room": Colour("#e2eaee", "#24374a"),
    "rough": Colour("#e0e8d2", "#222f24"),
    "crawlway": Colour("#f1f4f5", "#0e161e"),
    "door": Colour("#b07a1e", "#c8963f"),
    "stairs": Colour("#2aa595", "#4fd6c0"),
}
_DISC = "M-16 0a16 16 0 1 0 32 0 16 16 0 1 0-32 0z"


def draw_board(levels: Sequence[Level], looks: Mapping[str, Look], theme: Theme) -> str:
    """The levels stand side by side or one above another, whichever fills the frame better."""
    bounds = [_bounds(level) for level in levels] or [(0, 0, 8, 5)]
    widths, heights = ([box[axis] + MARGIN for box in bounds] for axis in (2, 3))
    across = _frame_width(sum(widths), max(heights)) <= _frame_width(max(widths), sum(heights))
    whole = (sum(widths), max(heights)) if across else (max(widths), sum(heights))
    width = _frame_width(whole[0] + MARGIN, whole[1] + MARGIN)
    height = width / SHAPE_OF_THE_FRAME
    parts = [f'<rect width="{width:.1f}" height="{height:.1f}" fill="{_ink(_GROUND, theme)}"/>']
    for place, (level, (left, top, wide, high)) in enumerate(zip(levels, bounds, strict=False)):
        x = (width - whole[0] + MARGIN) / 2 + sum(widths[:place]) if across else (width - wide) / 2
        y = (
            (height - high) / 2
            if across
            else (height - whole[1] + MARGIN) / 2 + sum(heights[:place])
        )
        parts.append(f'<g transform="translate({x - left:.2f} {y - top:.2f})">')
        parts += (_shape(shape, theme) for shape in level.plan.shapes)
        parts += (text for shape in level.plan.shapes for text in _label(shape, theme))
        parts += (token for crowd in level.crowds for token in _tokens(crowd, looks, theme))
        parts.append("</g>")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}" '
        f'width="800" height="{800 / SHAPE_OF_THE_FRAME:.0f}">{"".join(parts)}</svg>'
    )


def _ink(colour: Colour, theme: Theme) -> str:
    return colour.dark if theme == "dark" else colour.light


def _frame_width(width: float, height: float) -> float:
    return max(width, height * SHAPE_OF_THE_FRAME)


def _bounds(level: Level) -> Box:
    boxes = [shape.box for shape in level.plan.shapes] or [(0, 0, 1, 1)]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, bottom = max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes)
    return left, top, right - left, bottom - top


def _shape(shape: MapShape, theme: Theme) -> str:
    x, y, width, height = shape.box
    walled = shape.kind not in ("opening", "door")
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
        f'rx="{0.3 * walled}" fill="{_ink(_FILLS[shape.kind], theme)}" '
        f'stroke="{_ink(_WALL, theme)}" stroke-width="{0.18 * walled}"/>'
    )


def _label(shape: MapShape, theme: Theme) -> Iterator[str]:
    """The name runs along the top. It is left out where it would not fit."""
    x, y, width, height = shape.box
    size = min(1.1, height / 6)
    lines = wrap(
        " ".join(shape.label.split()), max(int(width / (size * 0.62)), 1), break_long_words=False
    )
    for place, line in enumerate(lines if len(lines) <= 2 else ()):
        fitted = min(size, (width - 0.4) / (len(line) * 0.62))
        printable = "".join(filter(str.isprintable, line))
        yield (
            f'<text x="{x + width / 2:.2f}" y="{y + size * (1.2 + 1.1 * place):.2f}" '
            f'font-size="{fitted:.2f}" font-family="DejaVu Sans Mono, monospace" '
            f'text-anchor="middle" fill="{_ink(_PLAIN, theme)}">{escape(printable)}</text>'
        )


def _tokens(crowd: Crowd, looks: Mapping[str, Look], theme: Theme) -> Iterator[str]:
    """The models stand in the grid that lets them be largest."""
    x, y, width, height = crowd.box
    count = len(crowd.seats)

    def size_in(columns: int) -> float:
        return min(width * 0.92 / columns, height * 0.92 / ceil(count / columns), LARGEST_TOKEN)

    columns = max(range(count, 0, -1), key=size_in)
    size, rows = size_in(columns), ceil(count / columns)
    for place, seat in enumerate(sorted(crowd.seats)):
        row, column = divmod(place, columns)
        in_row = min(columns, count - row * columns)
        left = x + width / 2 + size * (column - (in_row - 1) / 2)
        top = y + height / 2 + size * (row - (rows - 1) / 2)
        look = looks.get(faction_of(seat))
        colour = _PLAIN if not look else look.colour if seat in looks else look.second_colour
        yield (
            f'<path transform="translate({left:.2f} {top:.2f}) scale({size / 44:.4f})" '
            f'd="{look.token if look else _DISC}" fill="{_ink(colour, theme)}" '
            f'stroke="{_ink(_GROUND, theme)}" stroke-width="3"/>'
        )
