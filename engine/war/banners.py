"""How a team is drawn. Teams differ by mark and by hatching, as well as by colour."""

from msgspec import Struct

from engine.core.looks import Colour, Look

HATCH_SIZE = 16


class Banner(Struct, frozen=True):
    colour: Colour
    mark: str
    """The `d` of an SVG path that fills a box of 24 by 24, by the even-odd rule."""
    hatch: str
    """The `d` of the strokes in one square tile of `HATCH_SIZE`."""


_HATCHES = (
    "M-4 4l8-8M0 16L16 0M12 20l8-8",
    "M4 3a1 1 0 1 0 0 2 1 1 0 1 0 0-2M12 11a1 1 0 1 0 0 2 1 1 0 1 0 0-2",
    "M0 8h16M8 0v16",
    "M0 12l8-8 8 8",
    "M4 0v16M12 0v16",
    "M0 0l16 16M0 16L16 0",
    "M0 4h16M0 12h16",
    "M8 4a4 4 0 1 0 0 8 4 4 0 1 0 0-8",
    "M-4 12l8 8M0 0l16 16M12-4l8 8",
    "M1 4h6M9 12h6",
    "M5 8h6M8 5v6",
    "M4 4h8v8H4z",
)
_PLAIN = (
    (Colour("#8a5a00", "#ffd24d"), "M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8z"),
    (Colour("#5b3fc0", "#b9a5ff"), "M12 0l12 12-12 12L0 12zm0 8l-4 4 4 4 4-4z"),
    (Colour("#00705a", "#55e0b0"), "M12 1l12 21H0zm0 10l-4 7h8z"),
    (Colour("#a81d62", "#ff8fc2"), "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z"),
    (Colour("#006a85", "#62dcf5"), "M14 0L3 14h7l-2 10L21 9h-8z"),
    (Colour("#b02222", "#ff7a70"), "M2 2h20v20H2zm6 6v8h8V8z"),
    (Colour("#3f4c55", "#eef3f6"), "M16 1a11.5 11.5 0 1 0 7 16A9.5 9.5 0 0 1 16 1z"),
    (Colour("#7a4a22", "#dcb088"), "M2 1h20l-7 11 7 11H2l7-11z"),
    (Colour("#2b4bc4", "#8ea4ff"), "M1 20V4l6 7 5-9 5 9 6-7v16z"),
    (Colour("#5c6600", "#dbe87a"), "M12 1l11 9v6L12 8 1 16v-6zm0 11l11 8v3l-11-5-11 5v-3z"),
    (Colour("#8a249e", "#eb94ff"), "M12 1a11 11 0 1 0 0 22 11 11 0 1 0 0-22zM6 10h12v4H6z"),
    (Colour("#1a6a30", "#7bdc8f"), "M3 1h19l-5 7 5 7H7v8H3z"),
)


def banner(place: int, look: Look | None = None) -> Banner:
    """The banner of the team at `place` among all teams. A faction's team has its `look`."""
    colour, mark = (look.colour, look.mark) if look else _PLAIN[place % len(_PLAIN)]
    return Banner(colour, mark, _HATCHES[place % len(_HATCHES)])
