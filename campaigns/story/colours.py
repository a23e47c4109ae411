"""A season's colour, made readable. It keeps its hue, and changes its lightness if it must."""

import colorsys
import re

from campaigns.base.errors import Refused
from engine.core.looks import Colour

USUAL_COLOUR = "#1fb8a0"
LEAST_CONTRAST = 6.0
"""WCAG asks 4.5 for text. The rest allows for text on a wash of its own colour."""
_HARDEST_GROUNDS = Colour(light="#e9eef0", dark="#1a2632")
"""Each theme's raised surface, which is the nearest to its text."""
_STEPS = 100


def checked_colour(text: str) -> str:
    """The colour as #rrggbb, or "" for none."""
    digits = text.strip().lower().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){0,2}", digits):
        raise Refused("A colour is six hexadecimal digits, such as #d9480f.", "colour")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return digits and f"#{digits}"


def readable(colour: str) -> Colour:
    """The nearest colour that can be read as text in each theme."""
    return Colour(
        light=_moved(colour, 0, _HARDEST_GROUNDS.light),
        dark=_moved(colour, 1, _HARDEST_GROUNDS.dark),
    )


def contrast(one: str, other: str) -> float:
    """The ratio that WCAG 2 defines."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _moved(colour: str, towards: int, ground: str) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    steps = (lightness + (towards - lightness) * step / _STEPS for step in range(_STEPS + 1))
    shades = (colorsys.hls_to_rgb(hue, each, saturation) for each in steps)
    written = ("#" + bytes(round(each * 255) for each in shade).hex() for shade in shades)
    return next(each for each in written if contrast(each, ground) >= LEAST_CONTRAST)


def _channels(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else float(((each + 0.055) / 1.055) ** 2.4)
        for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
