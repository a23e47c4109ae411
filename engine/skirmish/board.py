"""Map Zones: the battlefield as zones, the borders between them, and lines of sight."""

from collections import deque
from functools import cached_property
from itertools import combinations
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.skirmish.profiles import Amount, FullShape

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,39}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=100)]
Size = Annotated[int, Meta(ge=1, le=99)]
BorderKind = Literal["open", "door", "hatch", "stairs"]
Point = tuple[float, float]


class Zone(FullShape, frozen=True):
    id: Id
    name: Name
    box: tuple[Amount, Amount, Size, Size]
    """Left, top, width and height on its level."""
    level: Amount = 0
    cluttered: bool = False
    narrow: bool = False
    """One model blocks it, so those in it stand in a line."""
    crawlspace: bool = False
    apart: Amount = 0
    """How many fit without touching, or 0 for any number."""
    holds: Amount = 0
    """How many fit at all, or 0 for any number."""


class Border(Struct, frozen=True):
    """A way between two zones. A plain wall is no border here."""

    id: str
    kind: BorderKind
    zones: tuple[str, str]
    points: tuple[Point, Point]
    """Where it is in each zone."""
    ends: tuple[int, int]
    """The end of each zone at which it is: 0 is the left or the top."""
    width: int = 1
    """How many models fill the doorway."""

    @property
    def doorway(self) -> bool:
        return self.kind in ("door", "hatch")

    def beyond(self, zone: str) -> str:
        return self.zones[self.zones[0] == zone]

    def end_in(self, zone: str) -> int:
        return self.ends[self.zones[0] != zone]


class Board(Struct, frozen=True, dict=True):
    name: str
    levels: tuple[str, ...]
    zones: dict[str, Zone]
    borders: dict[str, Border]
    sight: tuple[tuple[str, ...], ...] = ()
    """Rows of zones that lie in one straight line."""

    @cached_property
    def ways(self) -> dict[str, dict[str, Border]]:
        """From each zone, the border to each of its neighbours."""
        ways: dict[str, dict[str, Border]] = {zone: {} for zone in self.zones}
        for border in self.borders.values():
            one, other = border.zones
            ways[one][other] = ways[other][one] = border
        return ways

    @cached_property
    def sight_lines(self) -> dict[tuple[str, str], tuple[str, ...]]:
        """For two zones that see each other, the zones from the one to the other."""
        rows = [*self.sight, *(b.zones for b in self.borders.values() if b.kind == "open")]
        lines = {}
        for row in rows:
            for first, last in combinations(range(len(row)), 2):
                line = tuple(row[first : last + 1])
                lines[line[0], line[-1]] = line
                lines[line[-1], line[0]] = line[::-1]
        return lines

    @cached_property
    def apart(self) -> dict[str, dict[str, int]]:
        """Moves from each zone to each other, whatever stands in the way."""
        return {zone: self.distances(zone) for zone in self.zones}

    def distances(self, *origins: str) -> dict[str, int]:
        """Moves from the nearest of `origins` to each zone, whatever stands in the way."""
        found = dict.fromkeys(origins, 0)
        queue = deque(found)
        while queue:
            zone = queue.popleft()
            for neighbour in self.ways[zone]:
                if neighbour not in found:
                    found[neighbour] = found[zone] + 1
                    queue.append(neighbour)
        return found
