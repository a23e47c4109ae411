"""How pages draw a faction. A game picks one of these looks for each, or makes its own."""

from msgspec import Struct


class Colour(Struct, frozen=True):
    """A CSS colour for each theme. It must be legible as text on that theme's background."""

    light: str
    dark: str


class Look(Struct, frozen=True):
    """Factions differ by shape as well as by colour. Each shape is the `d` of an SVG path."""

    colour: Colour
    second_colour: Colour
    """The colour of the faction's second seat in one game."""
    mark: str
    """The shape beside the faction's name. It fills a box of 24 by 24, by the even-odd rule."""
    token: str
    """The outline of a model on the board. It is centred on the origin, with a radius of 20."""


BLUE_SHIELD = Look(
    colour=Colour("#175ba8", "#6db4ff"),
    second_colour=Colour("#5b3fc0", "#b9a5ff"),
    mark="M3 2h18v13l-9 8-9-8zm4 7v4l5 4 5-4V9l-5 4z",
    token="M-13-18h26q4 0 4 4V7q0 3-2.5 4.5L2 19q-2 1-4 0l-12.5-7.5Q-17 10-17 7v-21q0-4 4-4z",
)
GREEN_EGG = Look(
    colour=Colour("#466b00", "#b1e04f"),
    second_colour=Colour("#00705a", "#55e0b0"),
    mark="M12 1c5 3 9 9 9 13.5a9 8.5 0 0 1-18 0C3 10 7 4 12 1zm0 7c-3 4-3 7 0 11 3-4 3-7 0-11z",
    token="M0-20C9-20 18-7 18 3A18 17 0 0 1-18 3C-18-7-9-20 0-20z",
)
ORANGE_DOTS = Look(
    colour=Colour("#b03a12", "#ff9466"),
    second_colour=Colour("#a81d62", "#ff8fc2"),
    mark=(
        "M7.4 6a4.6 4.6 0 0 1 9.2 0 4.6 4.6 0 0 1-9.2 0z"
        "M.9 17.5a4.6 4.6 0 0 1 9.2 0 4.6 4.6 0 0 1-9.2 0z"
        "M13.9 17.5a4.6 4.6 0 0 1 9.2 0 4.6 4.6 0 0 1-9.2 0z"
    ),
    token="M-10-17.5h20L20 0 10 17.5h-20L-20 0z",
)
