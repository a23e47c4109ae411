"""Each entrant's force, as a fold of the ledger."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from msgspec import structs

from campaigns.rosters.force_list import ForceList
from campaigns.seasons.facts import (
    Adjusted,
    Joined,
    LevelsApproved,
    Played,
    Refitted,
    UpgradeChosen,
)
from campaigns.seasons.models import LedgerEntry
from campaigns.seasons.queries.limits import limit_for
from campaigns.seasons.state import SeasonState, once_per_state
from engine.core.experience import Award, BadProgress, Experience, Track
from engine.core.roster import Roster


@dataclass(frozen=True)
class Step:
    """One thing that happened to one track, and the ledger entry behind it."""

    entry: LedgerEntry
    award: Award

    @property
    def played(self) -> Played | None:
        return self.entry.fact if isinstance(self.entry.fact, Played) else None


@dataclass
class Force:
    roster: Roster
    unapproved: list[Track] = field(default_factory=list)
    """The experience that it came with, if that still awaits an organiser."""
    tracks: list[Track] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    @property
    def open_choices(self) -> list[Track]:
        return [track for track in self.tracks if track.choices]


def forces_of(state: SeasonState, at: datetime | None = None) -> dict[int, Force]:
    """The forces now, or as they were at a moment. An entrant with no roster has none."""
    if at is None or not state.timeline or at >= state.timeline[-1][0]:
        return _forces_now(state)
    return _forces_at(state, at)


@once_per_state
def _forces_now(state: SeasonState) -> dict[int, Force]:
    return _forces_at(state, None)


def _forces_at(state: SeasonState, at: datetime | None) -> dict[int, Force]:
    rules = state.season.experience
    facts = [entry.fact for entry in state.entries]
    approved = {fact.entrant for fact in facts if isinstance(fact, LevelsApproved)}
    # A force is there from the start, so that a game played before it was typed in can count.
    forces: dict[int, Force] = {}
    for entry in state.entries:
        match entry.fact:
            case Joined(id, Roster() as roster) | Refitted(id, roster) if id not in forces:
                forces[id] = _as_joined(rules, entry, roster, id in approved)
    for moment, entry in state.timeline:
        if at is None or moment <= at:
            _fold(rules, forces, entry)
    chosen: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for played in state.played:
        for id, bonuses in played.battle.upgrades.items():
            chosen[id] |= bonuses
    for each in facts:
        if isinstance(each, UpgradeChosen):
            chosen[each.entrant][each.key] = each.bonus
    for id, force in forces.items():
        entrant = state.entrants[id]
        force.roster = structs.replace(force.roster, name=entrant.name)
        # A choice outlives a correction: if its level is lost and won again, it stands.
        for track in rules.tracks(force.roster):
            bonus = chosen[id].get(track.key, track.bonus or (track.advice if entrant.bot else ""))
            if bonus != track.bonus and (track.bonus or track.choices):
                with suppress(BadProgress):
                    reopened = rules.unchoose(force.roster, track.key)
                    force.roster = rules.choose(reopened, track.key, bonus)
        force.tracks = list(rules.tracks(force.roster))
    return {id: force for id, force in forces.items() if id in state.entrants}


def _as_joined(rules: Experience, entry: LedgerEntry, roster: Roster, approved: bool) -> Force:
    veterans = [track for track in rules.tracks(roster) if track.level > 1 or track.frags]
    if not approved:
        return Force(rules.recruits(roster), unapproved=veterans)
    why = ("joined with this experience, approved by an organiser",)
    awards = (Award(t.key, t.name, t.frags, 1, t.level, t.frags, why) for t in veterans)
    return Force(roster, steps=[Step(entry, award) for award in awards])


def _fold(rules: Experience, forces: dict[int, Force], entry: LedgerEntry) -> None:
    match entry.fact:
        case Played(battle=battle) if battle.result.played:
            for id, fielded in battle.fielded.items():
                force = forces[id]
                force.roster, awards = rules.award(force.roster, str(id), fielded, battle.outcome)
                force.steps += [Step(entry, award) for award in awards]
        case Refitted(entrant=id, roster=roster):
            forces[id].roster = rules.carry_over(forces[id].roster, rules.recruits(roster))
        case Adjusted() as change:
            _adjust(rules, forces[change.entrant], entry, change)


def _adjust(rules: Experience, force: Force, entry: LedgerEntry, change: Adjusted) -> None:
    for track in rules.tracks(force.roster):
        if track.key != change.key:
            continue
        level = min(max(track.level + change.levels, 1), rules.top_level)
        # After a correction the frags may no longer fit, and then only the level is changed.
        for frags in (max(track.frags + change.frags, 0), track.frags, 0):
            try:
                force.roster = rules.adjust(force.roster, track.key, level, frags)
            except BadProgress:
                continue
            why = (f"{entry.author}: {entry.reason}",)
            award = Award(track.key, track.name, change.frags, track.level, level, frags, why)
            force.steps.append(Step(entry, award))
            return


def force_list(state: SeasonState, entrant_id: int) -> ForceList | None:
    force, rules = forces_of(state).get(entrant_id), state.season.rules.forces
    return ForceList(rules, force.roster, limit_for(state, entrant_id)) if force and rules else None
