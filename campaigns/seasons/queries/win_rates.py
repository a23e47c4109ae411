"""Win rates by faction, in all and for each mission."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.seasons.facts import Battle
from engine.league.results import Verdict


@dataclass(frozen=True)
class WinRate:
    faction: str
    games: int
    wins: int
    draws: int

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games)

    @property
    def percent_unbeaten(self) -> int:
        return round(100 * (self.wins + self.draws) / self.games)


def by_faction(battles: Iterable[Battle]) -> list[WinRate]:
    """Games that were really played, by sides whose faction is known."""
    verdicts: defaultdict[str, Counter[Verdict]] = defaultdict(Counter)
    for battle in battles:
        for id in battle.result.present if battle.result.played else ():
            if faction := battle.factions.get(id):
                verdicts[faction][battle.result.verdict(id)] += 1
    return [WinRate(f, n.total(), n["win"], n["draw"]) for f, n in sorted(verdicts.items())]


def by_mission(battles: Iterable[Battle]) -> dict[str, list[WinRate]]:
    missions: defaultdict[str, list[Battle]] = defaultdict(list)
    for battle in battles:
        missions[battle.mission].append(battle)
    return {name: rates for name, games in missions.items() if (rates := by_faction(games))}
