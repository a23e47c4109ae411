"""A briefing's plan, laid out for its SVG: where each label and each faction's mark goes."""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import wrap

from engine.core.briefing import MapShape, Plan
from engine.core.looks import Look

LARGEST_TEXT = 1.5
SMALLEST_TEXT = 0.7
LETTER_WIDTH, LINE_HEIGHT, BASELINE = 0.62, 1.12, 0.35
"""These are shares of the text's size."""
MARK_SIZE, MARGIN = 1.5, 0.3
WIDEST_ON_A_PHONE = 80
"""A wider plan scrolls sideways, since its labels would be too small to read."""


@dataclass(frozen=True)
class Line:
    text: str
    x: float
    y: float
    size: float
    is_mark: bool


@dataclass(frozen=True)
class Start:
    faction: str
    path: str
    transform: str


@dataclass(frozen=True)
class DrawnPlan:
    title: str
    view_box: str
    is_wide: bool
    shapes: tuple[MapShape, ...]
    lines: list[Line]
    starts: list[Start]


def draw_plan(plan: Plan, looks: Mapping[str, Look]) -> DrawnPlan:
    boxes = [shape.box for shape in plan.shapes] or [(0, 0, 1, 1)]
    left, top = (min(box[axis] for box in boxes) - 1 for axis in (0, 1))
    right, bottom = (max(box[axis] + box[axis + 2] for box in boxes) + 1 for axis in (0, 1))
    return DrawnPlan(
        plan.title,
        f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}",
        right - left > WIDEST_ON_A_PHONE,
        plan.shapes,
        [line for shape in plan.shapes for line in _lines(shape)],
        [start for shape in plan.shapes for start in _starts(shape, looks)],
    )


def _lines(shape: MapShape) -> list[Line]:
    """Wrap the label and the marks at the largest size at which they fit the shape's height.

    A word that is still too long for its line is made smaller by itself.
    """
    x, y, width, height = shape.box
    room, size = width - 2 * MARGIN, LARGEST_TEXT
    while True:
        letters = max(1, int(room / (size * LETTER_WIDTH)))
        texts = [
            (line, is_mark)
            for text, is_mark in ((shape.label, False), (", ".join(shape.marks), True))
            for line in wrap(text, letters, break_long_words=False)
        ]
        if len(texts) * size * LINE_HEIGHT <= height - 3 * MARGIN or size <= SMALLEST_TEXT:
            break
        size -= 0.1
    step = size * LINE_HEIGHT
    first = y + height / 2 - step * (len(texts) - 1) / 2 + size * BASELINE
    return [
        Line(text, x + width / 2, first + step * place, _fitted(text, size, room), is_mark)
        for place, (text, is_mark) in enumerate(texts)
    ]


def _fitted(text: str, size: float, room: float) -> float:
    return min(size, room / (len(text) * LETTER_WIDTH))


def _starts(shape: MapShape, looks: Mapping[str, Look]) -> list[Start]:
    """The marks stand in the top left corner, and show who deploys there even in black ink."""
    x, y = (each + MARGIN for each in shape.box[:2])
    return [
        Start(
            faction,
            looks[faction].mark,
            f"translate({x + MARK_SIZE * place:.2f} {y:.2f}) scale({MARK_SIZE / 24:.4f})",
        )
        for place, faction in enumerate(shape.starts)
        if faction in looks
    ]
