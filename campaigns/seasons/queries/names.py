"""Finding a season's entrants, factions and missions by the words that people type."""

import difflib
import re
from collections.abc import Mapping

from campaigns.accounts.names import fold
from campaigns.base.errors import Refused
from campaigns.rosters.files.lookup import spelling
from campaigns.rosters.names import LONGEST_NAME, one_line, quoted
from campaigns.seasons.facts import GuestClaimed, Mission, Renamed
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.state import SeasonState
from engine.core.wording import listed
from engine.war.maps import Sector, WarMap


def name_key(name: str) -> str:
    return fold(one_line(name)).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def _nearest(key: str, shown: Mapping[str, str]) -> str:
    close = difflib.get_close_matches(key[:LONGEST_NAME], shown, 1, 0)
    return f" The nearest is {quoted(shown[close[0]])}." if close else ""


class EntrantNames:
    """An entrant is known by their name, by who holds the place, or else by a former name."""

    def __init__(self, state: SeasonState) -> None:
        self._named: dict[str, list[Entrant]] = {}
        self._former: dict[str, list[Entrant]] = {}
        for entrant in state.entrants.values():
            self._named.setdefault(name_key(entrant.holder), []).append(entrant)
        for entrant in state.entrants.values():
            self.add(entrant)
        for entry in state.entries:
            match entry.fact:
                case Renamed(entrant=id, before=name) | GuestClaimed(entrant=id, guest=name):
                    self._former[name_key(name)] = (
                        [state.entrants[id]] if id in state.entrants else []
                    )

    def add(self, entrant: Entrant) -> None:
        self._named[name_key(entrant.name)] = [entrant]

    def called(self, name: str) -> list[Entrant]:
        return self._named.get(name_key(name)) or self._former.get(name_key(name), [])

    def find(self, name: str) -> Entrant:
        found = self.called(name)
        if len(found) > 1:
            names = listed((quoted(entrant.name) for entrant in found[:3]), "or")
            raise Refused(f"{quoted(name)} holds several places. Write {names}.")
        if not found:
            shown = {key: entrants[0].name for key, entrants in self._named.items()}
            hint = _nearest(name_key(name), shown) or " Add the players first."
            raise Refused(f"No one here is called {quoted(name)}.{hint}")
        return found[0]


class FactionNames:
    def __init__(self, season: Season) -> None:
        self._rules = season.rules
        self._ids = {
            spelling(word): id
            for id, name in self._rules.factions.items()
            for word in (id, name, *self._rules.faction_aliases.get(id, ()))
        }

    def knows(self, word: str) -> bool:
        return spelling(word[:LONGEST_NAME]) in self._ids

    def find(self, word: str) -> str:
        """Give the faction's id, or none for a player who has not decided."""
        key, names = spelling(word[:LONGEST_NAME]), self._rules.factions
        if key in ("", "tbd", "tba", "tbc", "na", "undecided"):
            return ""
        if key not in self._ids:
            hint = _nearest(key, {each: names[id] for each, id in self._ids.items()})
            raise Refused(f"{quoted(word)} is not {listed(names.values(), 'or')}.{hint}")
        return self._ids[key]


class MissionNames:
    """A mission is known by its id, its name or a part of it, or its place in the season."""

    def __init__(self, season: Season) -> None:
        others = [Mission(each.id, each.name) for each in season.rules.scenarios.values()]
        self._missions: dict[str, Mission] = {}
        for mission in (*season.missions, *others):
            for word in (mission.name, mission.scenario, *mission.name.split(":")):
                self._missions.setdefault(spelling(word), mission)
        for place, mission in enumerate(season.missions, 1):
            self._missions.setdefault(f"mission{place}", mission)

    def find(self, word: str) -> Mission:
        key = spelling(word[:LONGEST_NAME])
        # A spreadsheet may write 2 as 2.0, and a person as M2 or #2.
        if number := re.fullmatch(r"(?:m|mission|#)? ?0*(\d{1,3})([.,]0+)?", word.casefold()):
            key = f"mission{number[1]}"
        if key not in self._missions:
            hint = _nearest(key, {each: mission.name for each, mission in self._missions.items()})
            raise Refused(f"There is no mission {quoted(word)}.{hint}")
        return self._missions[key]


class SectorNames:
    """A sector is known by its id or its name, with or without "The"."""

    def __init__(self, war_map: WarMap) -> None:
        self._sectors = {
            spelling(word): sector
            for sector in war_map.sectors
            for word in (
                f"The {sector.name}",
                sector.name.removeprefix("The "),
                sector.id,
                sector.name,
            )
        }

    def find(self, word: str) -> Sector:
        key = spelling(word[:LONGEST_NAME])
        if key not in self._sectors:
            hint = _nearest(key, {each: sector.name for each, sector in self._sectors.items()})
            raise Refused(f"There is no sector {quoted(word)}.{hint}")
        return self._sectors[key]
