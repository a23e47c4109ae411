"""Who holds each sector, as a fold of results."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.war.maps import WarMap

Holders = dict[str, str]
"""The team that holds each sector. A sector that nobody holds is left out."""


class Clash(Struct, frozen=True):
    """One result, as the map sees it."""

    sector: str
    teams: frozenset[str]
    """The teams at the table, with any that forfeited."""
    winner: str | None = None
    """The team of the sole winner."""


class Control:
    """The map after some results.

    A result is never judged by the front of its day. So if a correction removes the foothold from
    which a later sector was attacked, the later result stands.
    """

    def __init__(self, war_map: WarMap, homes: Mapping[str, str]) -> None:
        """`homes` gives the team whose home each sector is."""
        self.map, self.homes = war_map, homes
        self.holders: Holders = dict(homes)

    def can_fall(self, sector: str) -> bool:
        return sector in self.map.by_id and sector not in self.homes

    def is_contest(self, clash: Clash) -> bool:
        """Team-mates take nothing from each other, and a home cannot fall."""
        return len(clash.teams) > 1 and self.can_fall(clash.sector)

    def apply(self, clash: Clash) -> None:
        if clash.winner and self.is_contest(clash):
            self.holders[clash.sector] = clash.winner

    def held_by(self, team: str) -> list[str]:
        return [sector.id for sector in self.map.sectors if self.holders.get(sector.id) == team]


def control_after(war_map: WarMap, homes: Mapping[str, str], clashes: Iterable[Clash]) -> Control:
    control = Control(war_map, homes)
    for clash in clashes:
        control.apply(clash)
    return control
