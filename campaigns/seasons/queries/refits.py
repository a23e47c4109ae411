"""A refit in the making: the edits of a force that have yet to be saved."""

from dataclasses import dataclass

from msgspec import Struct, structs

from campaigns.base.errors import Refused
from campaigns.rosters.force_list import ForceList
from campaigns.seasons.facts import unpack
from campaigns.seasons.models import Entrant
from campaigns.seasons.queries import limits
from campaigns.seasons.queries.eligibility import next_mission_of, objection_to_force
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.state import SeasonState
from engine.core.experience import Track
from engine.core.roster import Roster


class StoredEdits(Struct, frozen=True):
    """The shape of `Entrant.draft_text`. It holds no experience, which follows each row's `ref`."""

    roster: Roster
    previous: Roster | None = None
    """What Undo brings back."""


@dataclass(frozen=True)
class Refit:
    force: ForceList
    """The force as it is edited, with the experience that it would keep."""
    is_changed: bool
    can_undo: bool
    leaving: list[Track]
    """The veterans that saving would remove, with their experience."""
    objection: str
    """Why the force, though legal, cannot play the season's missions."""

    @property
    def can_be_saved(self) -> bool:
        return self.is_changed and self.force.legal and not self.objection


def saved_roster(state: SeasonState, entrant: Entrant) -> Roster:
    """The force as last saved, without experience. It is blank while the list is to follow."""
    season = state.season
    if season.rules.forces is None:
        raise Refused(f"{season.rules.name} has no forces to edit.")
    if force := forces_of(state).get(entrant.pk):
        return structs.replace(season.experience.recruits(force.roster), name="")
    if not entrant.faction:
        raise Refused(f"First choose a faction for {entrant}.", "faction")
    blank = season.rules.forces.blank(next_mission_of(state, entrant.pk).scenario)
    rows = (structs.replace(row, ref=f"{entrant.pk}-{n}") for n, row in enumerate(blank.units))
    return structs.replace(blank, units=tuple(rows))


def stored_edits(state: SeasonState, entrant: Entrant) -> StoredEdits:
    if not entrant.draft_text:
        return StoredEdits(saved_roster(state, entrant))
    edits: StoredEdits = unpack(entrant.draft_text, StoredEdits)
    return edits


def refit_of(state: SeasonState, entrant_id: int) -> Refit:
    entrant, season = state.entrant(entrant_id), state.season
    saved, edits = saved_roster(state, entrant), stored_edits(state, entrant)
    roster, leaving = structs.replace(edits.roster, name=entrant.name), []
    if force := forces_of(state).get(entrant_id):
        roster = season.experience.carry_over(force.roster, roster)
        staying = {track.key for track in season.experience.tracks(roster)}
        leaving = [t for t in force.tracks if t.key not in staying and (t.level > 1 or t.frags)]
    assert season.rules.forces is not None
    edited = ForceList(season.rules.forces, roster, limits.limit_for(state, entrant_id))
    objection = objection_to_force(state, roster, entrant_id) if edited.legal else ""
    return Refit(edited, edits.roster != saved, edits.previous is not None, leaving, objection)
