"""A map as SVG. Every style is an attribute, so one picture serves a page, a PDF and a PNG."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import atan2, cos, dist, sin
from random import Random
from textwrap import wrap
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, tostring

from engine.core.looks import Colour
from engine.war.banners import HATCH_SIZE, Banner
from engine.war.maps import Art, Box, Point, Sector, WarMap

Theme = Literal["dark", "light", "auto"]
"""`auto` follows a page's colour scheme, and only a browser understands it."""

FONT = "ui-monospace, 'SF Mono', 'Cascadia Mono', 'DejaVu Sans Mono', monospace"
LETTER_WIDTH = 0.61
"""The width of a letter of `FONT`, as a share of its size."""
MARGIN, CORNER, KEY_ROW, KEY_COLUMN = 48, 12, 44, 330
MOST_SCARS = 4

SPACE = Colour("#eef3f5", "#070c12")
STAR = Colour("#b4c3cb", "#8fa6b8")
HULL = Colour("#ccd7dd", "#1c2a37")
PLATE = Colour("#b6c5cd", "#283a4a")
EDGE = Colour("#4e626e", "#6c879c")
LINE = Colour("#8fa2ad", "#3d5467")
DECK = Colour("#ffffff", "#0c141c")
EMPTY = Colour("#6b7f8b", "#6c879c")
TEXT = Colour("#15222b", "#eef4f8")
GLOW = Colour("#2aa595", "#4fd6c0")
STAKE = Colour("#15222b", "#ffffff")
EMBER = Colour("#c2410c", "#ff8a4c")
BOON = Colour("#704600", "#f2c879")


@dataclass(frozen=True)
class Side:
    name: str
    banner: Banner


@dataclass(frozen=True)
class Scene:
    """A map at one moment. Teams and sectors are given by their ids."""

    map: WarMap
    sides: Mapping[str, Side] = field(default_factory=dict)
    holders: Mapping[str, str] = field(default_factory=dict)
    homes: Collection[str] = ()
    staked: Collection[str] = ()
    fought_over: Sequence[str] = ()
    """The sector of each fight so far. Its first few fights each leave a sector a scar."""


def css_colour(colour: Colour, theme: Theme) -> str:
    both = f"light-dark({colour.light}, {colour.dark})"
    return {"light": colour.light, "dark": colour.dark}.get(theme, both)


def draw(
    scene: Scene, theme: Theme = "dark", upright: bool = False, key: bool = False, name: str = "map"
) -> str:
    """With `upright` the right-hand end points up, to suit a phone. `key` lists the teams below.

    `name` begins every id, so two pictures on one page need different names.
    """
    return tostring(_Drawing(scene, theme, upright, name).whole(key), encoding="unicode")


def draw_locator(scene: Scene, theme: Theme = "auto") -> str:
    """A thumbnail of who holds what, with the staked sectors lit. It has no ids and no words."""
    return tostring(_Drawing(scene, theme, False, "").locator(), encoding="unicode")


def _add(parent: Element, tag: str, text: str | None = None, /, **attributes: object) -> Element:
    shown = {
        name.rstrip("_").replace("_", "-"): f"{value:g}" if isinstance(value, float) else str(value)
        for name, value in attributes.items()
    }
    element = SubElement(parent, tag, shown)
    element.text = text
    return element


class _Drawing:
    def __init__(self, scene: Scene, theme: Theme, upright: bool, name: str) -> None:
        self.scene, self.theme, self.upright, self.name = scene, theme, upright, name
        self.frame = _frame(scene.map)
        self.places = {team: place for place, team in enumerate(scene.sides)}

    def ink(self, colour: Colour) -> str:
        return css_colour(colour, self.theme)

    def whole(self, key: bool) -> Element:
        left, top, width, height = self.frame
        turn = f"translate(0 {width:g}) rotate(-90) " if self.upright else ""
        width, height = (height, width) if self.upright else (width, height)
        columns = max(int(width // KEY_COLUMN), 1)
        rows = -(-len(self.scene.sides) // columns) if key else 0
        whole_height = height + KEY_ROW * (rows + 0.4 * bool(rows))
        svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        svg.set("viewBox", f"0 0 {width:g} {whole_height:g}")
        svg.attrib |= {"font-family": FONT, "data-name": self.name, "data-empty": self.ink(EMPTY)}
        svg.set("aria-label", f"The map of {self.scene.map.name}")
        self._definitions(_add(svg, "defs"))
        _add(svg, "rect", width=width, height=whole_height, fill=self.ink(SPACE))
        _add(svg, "path", d=_stars(width, height), **self._stroke(STAR, 1.6), opacity=0.55)
        ship = _add(svg, "g", transform=f"{turn}translate({-left:g} {-top:g})")
        ship.set("stroke-linejoin", "round")
        self._ship(ship)
        if key:
            self._key(svg, width / min(columns, len(self.places) or 1), height, columns)
        return svg

    def locator(self) -> Element:
        scene, svg = self.scene, Element("svg", xmlns="http://www.w3.org/2000/svg")
        svg.attrib |= {"class": "locator", "aria-hidden": "true", "stroke-linejoin": "round"}
        svg.set("viewBox", " ".join(f"{value:g}" for value in self.frame))
        for art in scene.map.art:
            if art.kind in ("hull", "strut"):
                self._art(svg, art)
        for sector in sorted(scene.map.sectors, key=lambda each: each.id in scene.staked):
            side, lit = scene.sides.get(scene.holders.get(sector.id, "")), sector.id in scene.staked
            fill = self.ink(side.banner.colour if side else EMPTY if lit else DECK)
            opacity = 1 if lit else 0.3 if scene.staked else 0.7
            wall = self._stroke(STAKE, 12) if lit else {}
            _add(svg, "path", d=_outline(sector), fill=fill, fill_opacity=opacity, **wall)
        return svg

    def _stroke(self, colour: Colour, width: float) -> dict[str, object]:
        return {"stroke": self.ink(colour), "stroke_width": width, "stroke_linecap": "round"}

    def _definitions(self, defs: Element) -> None:
        glow = _add(defs, "linearGradient", id=f"{self.name}-glow")
        for offset, opacity in (0, 0), (0.6, 0.3), (1, 0.9):
            _add(glow, "stop", offset=offset, stop_color=self.ink(GLOW), stop_opacity=opacity)
        ember = _add(defs, "radialGradient", id=f"{self.name}-ember")
        for offset, opacity in (0, 0.75), (0.4, 0.25), (1, 0):
            _add(ember, "stop", offset=offset, stop_color=self.ink(EMBER), stop_opacity=opacity)
        empty = "M12 7a5 5 0 1 0 0 10 5 5 0 1 0 0-10zm0 2a3 3 0 1 1 0 6 3 3 0 1 1 0-6z"
        _add(defs, "path", id=f"{self.name}-mark-", d=empty, fill_rule="evenodd")
        for place, side in enumerate(self.scene.sides.values()):
            banner = side.banner
            _add(defs, "path", id=f"{self.name}-mark-{place}", d=banner.mark, fill_rule="evenodd")
            tile = _add(defs, "pattern", id=f"{self.name}-hatch-{place}", width=HATCH_SIZE)
            tile.attrib |= {"height": str(HATCH_SIZE), "patternUnits": "userSpaceOnUse"}
            strokes = self._stroke(banner.colour, 1.6)
            _add(tile, "path", d=banner.hatch, fill="none", **strokes, stroke_opacity=0.3)

    def _ship(self, ship: Element) -> None:
        war_map = self.scene.map
        doors = "".join(_doors(war_map))
        if not war_map.art:
            shell = doors + "".join(map(_outline, war_map.sectors))
            for colour, width in (EDGE, 46), (HULL, 41):
                _add(ship, "path", d=shell, fill="none", **self._stroke(colour, width))
        for art in war_map.art:
            if art.kind != "fitting":
                self._art(ship, art)
        for colour, width in (EDGE, 21), (DECK, 16):
            _add(ship, "path", d=doors, fill="none", stroke=self.ink(colour), stroke_width=width)
        for sector in war_map.sectors:
            self._floor(self._layer(ship, sector), sector)
        for art in war_map.art:
            if art.kind == "fitting":
                self._art(ship, art)
        self._scars(ship)
        for sector in war_map.sectors:
            self._label(self._layer(ship, sector), sector)

    def _scars(self, ship: Element) -> None:
        """A breach in the wall, with a fire in it. A page hides those of fights still to come."""
        seen: Counter[str] = Counter()
        for number, id in enumerate(self.scene.fought_over, 1):
            seen[id] += 1
            if seen[id] <= MOST_SCARS:
                (x, y), cracks = _breach(self.scene.map.by_id[id], seen[id])
                scar, fire = _add(ship, "g", data_fight=number), f"url(#{self.name}-ember)"
                _add(scar, "circle", class_="alarm", cx=x, cy=y, r=24, fill=fire)
                _add(scar, "path", d=cracks, fill="none", **self._stroke(SPACE, 5))
                _add(scar, "path", d=cracks, fill="none", **self._stroke(EMBER, 1.6))

    def _art(self, ship: Element, art: Art) -> None:
        styles: dict[str, dict[str, object]] = {
            "glow": {"fill": f"url(#{self.name}-glow)"},
            "strut": {"fill": "none", **self._stroke(LINE, 4)},
            "hull": {"fill": self.ink(HULL), **self._stroke(EDGE, 2.5)},
            "plate": {"fill": self.ink(PLATE), **self._stroke(EDGE, 1.5)},
            "line": {"fill": "none", **self._stroke(LINE, 1.5)},
            "light": {"fill": "none", **self._stroke(GLOW, 3.5)},
            "fitting": {"fill": "none", **self._stroke(TEXT, 1.3), "opacity": 0.27},
        }
        d = " ".join(art.d.split())
        _add(ship, "path", d=d, **styles[art.kind])
        if art.mirror:
            flip = f"matrix(1 0 0 -1 0 {2 * self.frame[1] + self.frame[3]:g})"
            _add(ship, "path", d=d, transform=flip, **styles[art.kind])

    def _layer(self, ship: Element, sector: Sector) -> Element:
        """A page's script redraws a sector by this group's `color`, its hatch and its mark."""
        side = self.scene.sides.get(self.scene.holders.get(sector.id, ""))
        colour = self.ink(side.banner.colour if side else EMPTY)
        layer = _add(ship, "g", data_sector=sector.id, color=colour)
        if side:
            layer.set("class", "held")
        _add(layer, "title", sector.name)
        return layer

    def _floor(self, layer: Element, sector: Sector) -> None:
        d, place = _outline(sector), self.places.get(self.scene.holders.get(sector.id, ""))
        hatch = "none" if place is None else f"url(#{self.name}-hatch-{place})"
        wall = 5 if sector.id in self.scene.homes else 2.5
        _add(layer, "path", d=d, fill=self.ink(DECK))
        tint = 0.05 if place is None else 0.2
        _add(layer, "path", class_="tint", d=d, fill="currentColor", fill_opacity=tint)
        edge = {"stroke": "currentColor", "stroke_width": wall}
        _add(layer, "path", class_="hatch", d=d, fill=hatch, **edge)
        if sector.id in self.scene.staked:
            dashes = {"stroke": self.ink(STAKE), "stroke_width": 5, "stroke_dasharray": "13 9"}
            _add(layer, "path", class_="stake", d=d, fill="none", **dashes)

    def _label(self, layer: Element, sector: Sector) -> None:
        (x, y), (_, _, width, height) = sector.centre, sector.bounds
        width, height = (height, width) if self.upright else (width, height)
        note = "HOME" if sector.id in self.scene.homes else _boon_note(sector)
        lines = wrap(sector.name.upper(), max(9, len(sector.name) // 3 + 2, *_words(sector)))
        tall = 28 + 20 * len(lines) + 19 * bool(note)
        wide = 18 * LETTER_WIDTH * max(map(len, lines))
        scale = min((width - 12) / wide, (height - 10) / tall, self.frame[2] / 1100, 1.6)
        scale = min(scale, 1) if self.scene.map.art else scale
        place = f"translate({x:g} {y:g}){' rotate(90)' * self.upright} scale({scale:.3g})"
        label = _add(layer, "g", transform=f"{place} translate(0 {-tall / 2:g})")
        label.attrib |= {"text-anchor": "middle", "font-weight": "700"}
        team = self.places.get(self.scene.holders.get(sector.id, ""), "")
        _add(label, "use", href=f"#{self.name}-mark-{team}", x=-12, fill="currentColor")
        for row, line in enumerate(lines):
            _add(label, "text", line, y=44 + 20 * row, font_size=18, fill=self.ink(TEXT))
        if note:
            fill = "currentColor" if sector.id in self.scene.homes else self.ink(BOON)
            _add(label, "text", note, y=tall - 3, font_size=15, fill=fill)

    def _key(self, svg: Element, step: float, top: float, columns: int) -> None:
        held = list(self.scene.holders.values())
        for place, (team, side) in enumerate(self.scene.sides.items()):
            row, column = divmod(place, columns)
            name = side.name if len(side.name) <= 18 else f"{side.name[:17]}…"
            text = f"{name} {held.count(team)}"
            x = step * (column + 0.5) - (36 + 21 * LETTER_WIDTH * len(text)) / 2
            entry = _add(svg, "g", transform=f"translate({x:g} {top + KEY_ROW * row + 12:g})")
            _add(entry, "use", href=f"#{self.name}-mark-{place}", fill=self.ink(side.banner.colour))
            _add(entry, "text", text, x=36, y=20, font_size=21, fill=self.ink(TEXT))


def _words(sector: Sector) -> Iterator[int]:
    """The lengths of the name's words. Only a very long word is broken."""
    return (min(len(word), 14) for word in sector.name.split())


def _boon_note(sector: Sector) -> str:
    boon = sector.boon
    notes = [f"+{boon.limit} PTS"] * bool(boon.limit) + [f"+{boon.points} CP"] * bool(boon.points)
    notes += ["RULE"] * bool(boon.rule)
    return "BOONS" if len(notes) > 1 else "".join(notes)


def _frame(war_map: WarMap) -> Box:
    if war_map.size:
        return 0.0, 0.0, *war_map.size
    boxes = [sector.bounds for sector in war_map.sectors]
    left, top = min(box[0] for box in boxes) - MARGIN, min(box[1] for box in boxes) - MARGIN
    right, bottom = max(b[0] + b[2] for b in boxes), max(b[1] + b[3] for b in boxes)
    return left, top, right + MARGIN - left, bottom + MARGIN - top


def _outline(sector: Sector) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in _corners(sector)) + "Z"


def _corners(sector: Sector) -> Sequence[Point]:
    """A box has its corners cut, as a bulkhead would."""
    left, top, width, height = sector.bounds
    right, bottom = left + width, top + height
    return sector.outline or (
        *((left + CORNER, top), (right - CORNER, top), (right, top + CORNER)),
        *((right, bottom - CORNER), (right - CORNER, bottom), (left + CORNER, bottom)),
        *((left, bottom - CORNER), (left, top + CORNER)),
    )


def _doors(war_map: WarMap) -> Iterator[str]:
    """A passage runs square between facing sectors, and else from middle to middle."""
    for one in war_map.sectors:
        for other in (war_map.by_id[id] for id in one.neighbours if id > one.id):
            (x1, y1), (x2, y2) = one.centre, other.centre
            if (x := _shared(one.bounds[::2], other.bounds[::2])) is not None:
                x1 = x2 = x
            elif (y := _shared(one.bounds[1::2], other.bounds[1::2])) is not None:
                y1 = y2 = y
            yield f"M{x1:g} {y1:g}L{x2:g} {y2:g}"


def _shared(one: tuple[float, float], other: tuple[float, float]) -> float | None:
    """The middle of what two spans share, if a door fits there. A span is a start and a length."""
    start, end = max(one[0], other[0]), min(sum(one), sum(other))
    return (start + end) / 2 if end - start >= 30 else None


def _breach(sector: Sector, nth: int) -> tuple[Point, str]:
    """A place on the wall near a corner, clear of the name, and the cracks that spread from it."""
    left, top, width, height = sector.bounds
    box = (left, top), (left + width, top), (left + width, top + height), (left, top + height)
    corner = box[(len(sector.id) + (0, 2, 1, 3)[nth - 1]) % 4]
    walls = [*zip(points := _corners(sector), [*points[1:], points[0]], strict=True)]
    middles = [((one[0] + other[0]) / 2, (one[1] + other[1]) / 2) for one, other in walls]
    x, y = min(middles, key=lambda point: dist(point, corner))
    chance, inwards = (
        Random(f"{sector.id} {nth}"),
        atan2(sector.centre[1] - y, sector.centre[0] - x),
    )
    cracks = ""
    for turn, length in (-0.7, 6), (0, 8), (0.7, 5), (3.1, 4):
        angles = (inwards + turn + side * chance.uniform(0.2, 0.7) for side in (1, -1, 1))
        steps = "".join(f"l{length * cos(a):.1f} {length * sin(a):.1f}" for a in angles)
        cracks += f"M{x:g} {y:g}{steps}"
    return (x, y), cracks


def _stars(width: float, height: float) -> str:
    sky = Random(1)
    return "".join(
        f"M{sky.random() * width:.0f} {sky.random() * height:.0f}h.1" for _ in range(140)
    )
