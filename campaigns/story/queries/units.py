"""What each unit did in a battle, and its service record across a campaign."""

from collections import Counter
from dataclasses import dataclass, field

from django.http import Http404

from campaigns.seasons.facts import Battle, Played
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.queries.forces import Step, forces_of
from campaigns.seasons.state import SeasonState
from engine.core.roster import Roster, RosterUnit

Unit = tuple[int, str]
"""An entrant's id, and the `ref` of a row of their force."""


@dataclass(frozen=True)
class Toll:
    """The dead of one battle. A kill of one's own side is a loss, and no kill."""

    kills: Counter[int]
    losses: Counter[int]
    unit_kills: Counter[Unit]
    unit_losses: Counter[Unit]


@dataclass(frozen=True)
class Service:
    """One battle of one unit."""

    played: Played
    verdict: str
    level: int
    kills: int
    losses: int
    step: Step | None
    """The experience that it gained."""


@dataclass
class ServiceRecord:
    entrant: Entrant
    key: str
    name: str
    kind: str
    """The catalogue's name for a unit. It is empty for a track that is not one unit."""
    level: int
    serving: bool = False
    """Whether it is still in the force."""
    battles: list[Service] = field(default_factory=list)
    rulings: list[Step] = field(default_factory=list)
    """The changes of its experience that no battle caused."""

    @property
    def kills(self) -> int:
        return sum(each.kills for each in self.battles)

    @property
    def losses(self) -> int:
        return sum(each.losses for each in self.battles)

    @property
    def wins(self) -> int:
        return sum(each.verdict == "win" for each in self.battles)

    def note(self, step: Step) -> None:
        """A unit that has left the force keeps the last level that it reached."""
        if not step.played:
            self.rulings.append(step)
        if not self.serving:
            self.level = step.award.level_after

    def get_absolute_url(self) -> str:
        return f"{self.entrant.get_absolute_url()}units/{self.key}/"


def toll_of(battle: Battle) -> Toll:
    ids = {str(id): id for id in battle.entrants}
    toll = Toll(Counter(), Counter(), Counter(), Counter())
    for dead in battle.casualties:
        victim, killer = ids.get(dead.seat), ids.get(dead.by_seat or "")
        if victim:
            toll.losses[victim] += 1
        if victim and dead.ref:
            toll.unit_losses[victim, dead.ref] += 1
        if killer and killer != victim and not (victim and battle.allied):
            toll.kills[killer] += 1
            if dead.by_ref:
                toll.unit_kills[killer, dead.by_ref] += 1
    return toll


def unit_names(season: Season, roster: Roster) -> dict[str, str]:
    """By `ref`. A game that counts casualties numbers the units that would read alike."""
    plain = {row.ref: row.name or _kind(season, row) for row in roster.units if row.ref}
    return plain | {t.ref: t.name for t in season.rules.experience.targets(roster) if t.ref}


def keeps_records(season: Season) -> bool:
    """A league's lists do not last, and the cards of a deck are not units."""
    forces = season.rules.forces
    return season.is_campaign and forces is not None and not forces.catalogue.of_cards


def service_records(state: SeasonState, entrant_id: int) -> dict[str, ServiceRecord]:
    """The records of a force's units and tracks by key, with those that have left it last."""
    season, entrant = state.season, state.entrant(entrant_id)
    force = forces_of(state).get(entrant_id)
    if force is None or not keeps_records(season):
        return {}
    records = _blank_records(season, entrant, force.roster)
    kinds = [track for track in force.tracks if track.key not in records]
    records |= {t.key: ServiceRecord(entrant, t.key, t.name, "", t.level) for t in kinds}
    for record in records.values():
        record.serving = True
    steps = {(step.played.report, step.award.key): step for step in force.steps if step.played}
    for played in reversed(state.played):
        battle = played.battle
        if not (battle.result.played and (roster := battle.fielded.get(entrant_id))):
            continue
        levels = {row.ref: row.level for row in roster.units if row.ref}
        if levels.keys() - records.keys():
            records = records | _blank_records(season, entrant, roster) | records
        gains = (steps.get((played.report, track.key)) for track in kinds)
        levels |= {step.award.key: step.award.level_before for step in gains if step}
        toll, verdict = toll_of(battle), battle.result.verdict(entrant_id)
        for key, level in levels.items():
            dead = toll.unit_kills[entrant_id, key], toll.unit_losses[entrant_id, key]
            step = steps.get((played.report, key))
            records[key].battles.insert(0, Service(played, verdict, level, *dead, step))
    for step in (step for step in force.steps if step.award.key in records):
        records[step.award.key].note(step)
    return records


def service_record(state: SeasonState, entrant_id: int, key: str) -> ServiceRecord:
    record = service_records(state, entrant_id).get(key)
    if record is None:
        raise Http404("This force has no such unit.")
    return record


def _blank_records(season: Season, entrant: Entrant, roster: Roster) -> dict[str, ServiceRecord]:
    names = unit_names(season, roster)
    return {
        row.ref: ServiceRecord(entrant, row.ref, names[row.ref], _kind(season, row), row.level)
        for row in roster.units
        if row.ref
    }


def _kind(season: Season, row: RosterUnit) -> str:
    forces = season.rules.forces
    return forces.catalogue.unit_name(row.unit) if forces else row.unit
