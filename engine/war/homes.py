"""Where a new team makes its home."""

from collections.abc import Collection

from engine.war.maps import Sector, WarMap


def new_home(
    war_map: WarMap, taken: Collection[str], fought_over: Collection[str], wish: int | None = None
) -> str | None:
    """Choose a home beside those that are `taken`. The last free sector is never given away.

    A team that comes late gets a sector that nobody has fought over, while there is one. Of the
    map's own homes it gets the one numbered `wish`, or else the first. Once those are gone, it gets
    a sector with no boon, as far from the other homes as can be.
    """
    free = [sector for sector in war_map.sectors if sector.id not in taken]
    if len(free) < 2:
        return None
    offered = [sector for sector in war_map.sectors if sector.home]
    wished = offered[wish : wish + 1] if wish is not None else []
    away = war_map.distances(taken)

    def drawbacks(sector: Sector) -> tuple[int, ...]:
        makeshift = () if sector.home else (bool(sector.boon), -away.get(sector.id, 0))
        return sector.id in fought_over, sector not in wished, not sector.home, *makeshift

    return min(free, key=drawbacks).id
