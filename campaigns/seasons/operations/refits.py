"""Editing a force in place. The edits wait on the entrant's row until they are saved as one refit.

Each row keeps its `ref` through the edits, and that is how it keeps its experience.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from random import Random

from msgspec import structs

from campaigns.base.errors import Conflict, Refused
from campaigns.rosters.names import checked_name, quoted
from campaigns.rosters.operations import Edit
from campaigns.seasons.facts import Refitted, pack
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.operations.entrants import admitted, new_refs
from campaigns.seasons.operations.forces import entrant_to_refit, record_refit
from campaigns.seasons.operations.ledger import locked, planned
from campaigns.seasons.queries import limits
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.refits import StoredEdits, saved_roster, stored_edits
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.problems import malformed
from engine.core.roster import Roster, RosterUnit


def edit_force(season: Season, actor: Actor, entrant_id: int, edit: Edit) -> None:
    """Make one edit. The force need not be legal until it is saved."""
    with planned(season, lambda state: _edited(state, actor, entrant_id, edit)) as (state, edits):
        _store(state.entrant(entrant_id), edits)


def fill_force(season: Season, actor: Actor, entrant_id: int) -> None:
    """Add random units until the force is legal and its points are spent."""

    def plan(state: SeasonState) -> StoredEdits:
        faction, limit = state.entrant(entrant_id).faction, limits.limit_for(state, entrant_id)
        return _edited(
            state, actor, entrant_id, lambda rules, old: rules.fill(old, faction, limit, Random())
        )

    with planned(season, plan) as (state, edits):
        _store(state.entrant(entrant_id), edits)


def set_units(season: Season, actor: Actor, entrant_id: int, rows: Sequence[RosterUnit]) -> None:
    """Replace all the edited rows. One with a `ref` is that unit still, and one without is new."""

    def plan(state: SeasonState) -> StoredEdits:
        entrant = entrant_to_refit(state, actor, entrant_id)
        rosters = stored_edits(state, entrant).roster, saved_roster(state, entrant)
        kinds = {row.ref: row.unit for roster in rosters for row in roster.units}
        for row in rows:
            if row.ref and kinds.pop(row.ref, None) != row.unit:
                raise Refused(
                    f"{quoted(row.ref)} is given twice, or is no {quoted(row.unit)} of this force.",
                    "units",
                )
        return _edited(
            state, actor, entrant_id, lambda _, old: structs.replace(old, units=tuple(rows))
        )

    with planned(season, plan) as (state, edits):
        _store(state.entrant(entrant_id), edits)


def undo_force_edit(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        entrant = entrant_to_refit(state, actor, entrant_id)
        previous = stored_edits(state, entrant).previous
        if previous is None:
            raise Conflict("There is nothing to undo.")
        _store(entrant, StoredEdits(previous))


def discard_refit(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        _store(state.entrant(entrant_id), None)


def save_refit(season: Season, actor: Actor, entrant_id: int, reason: str = "") -> None:
    """Make the edits the force, as one entry of the ledger. A repeat adds nothing."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        is_fitted = state.fitted_at.get(entrant_id) == limits.limit_for(state, entrant_id)
        if is_fitted and not state.entrant(entrant_id).draft_text:
            return
        entrant = entrant_to_refit(state, actor, entrant_id)
        roster = stored_edits(state, entrant).roster
        admitted(state, roster, entrant_id)
        record_refit(state, actor, entrant, _one_row_a_unit(state.season, roster), reason)


def keep_force(season: Season, actor: Actor, entrant_id: int) -> None:
    """Say that the force stays as it is at the present limit, which ends the duty to spend."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        entrant, force = state.entrant(entrant_id), forces_of(state).get(entrant_id)
        if force is None:
            raise Refused(f"{entrant} has no list yet.")
        if fault := limits.misfit(state, entrant_id, force.roster):
            raise Refused(f"{entrant} must be refitted. {fault}")
        record_refit(state, actor, entrant, force.roster)


@dataclass(frozen=True)
class Growth:
    refit: Refitted
    roster: Roster
    """The force after that refit, with its experience."""


def grown_bots(state: SeasonState, sides: Sequence[Entrant], limit: int) -> list[Growth]:
    """The refits by which the bots among `sides` spend a limit that has risen.

    This is slow and writes nothing, so call it before the lock is taken.
    """
    rules, growths = state.season.rules.forces, []
    for side in sides:
        force = forces_of(state).get(side.pk)
        if not (rules and force and side.bot and state.fitted_at[side.pk] < limit):
            continue
        # A force that additions cannot make legal is left to an organiser.
        with suppress(BadSetup):
            growths.append(_grown(state.season, rules, side, force.roster, limit))
    return growths


def reinforced(season: Season, bot: Entrant, roster: Roster, limit: int) -> Roster:
    """A bot's force with a boon spent. This lasts for one game, since the boon may be lost."""
    with suppress(BadSetup):
        if rules := season.rules.forces:
            return _grown(season, rules, bot, roster, limit).roster
    return roster


def _grown(season: Season, rules: ForceRules, bot: Entrant, before: Roster, limit: int) -> Growth:
    experience = season.experience
    filled = rules.fill(experience.recruits(before), bot.faction, limit, Random())
    recruits = _one_row_a_unit(season, _with_refs(filled))
    roster = experience.carry_over(before, recruits)
    for track in (track for track in experience.tracks(roster) if track.choices):
        roster = experience.choose(roster, track.key, track.advice)
    return Growth(Refitted(bot.pk, recruits, limit), roster)


def _with_refs(roster: Roster) -> Roster:
    refs = new_refs()
    rows = (structs.replace(row, ref=row.ref or next(refs)) for row in roster.units)
    return structs.replace(roster, units=tuple(rows))


def _edited(state: SeasonState, actor: Actor, entrant_id: int, edit: Edit) -> StoredEdits:
    entrant = entrant_to_refit(state, actor, entrant_id)
    before, rules = stored_edits(state, entrant), state.season.rules.forces
    assert rules is not None
    roster = _with_refs(state.season.experience.recruits(edit(rules, before.roster)))
    rows = (structs.replace(row, name=checked_name(row.name)) for row in roster.units)
    roster = structs.replace(roster, units=tuple(rows))
    _check(rules, entrant, roster)
    return before if roster == before.roster else StoredEdits(roster, before.roster)


def _check(rules: ForceRules, entrant: Entrant, roster: Roster) -> None:
    for problem in malformed(rules.catalogue, roster):
        raise Refused(problem.text, "units")
    if rules.faction(roster) not in (None, entrant.faction):
        raise Refused("A refit cannot change the faction of a force.", "units")


def _one_row_a_unit(season: Season, roster: Roster) -> Roster:
    """Enlist each row by itself. Where the game splits one, its first copy keeps the `ref`."""
    alone = (structs.replace(roster, units=(row,)) for row in roster.units)
    copies = (season.experience.enlist(r, chain([r.units[0].ref], new_refs())) for r in alone)
    return structs.replace(roster, units=tuple(row for each in copies for row in each.units))


def _store(entrant: Entrant, edits: StoredEdits | None) -> None:
    entrant.draft_text = pack(edits) if edits else ""
    entrant.save(update_fields=["draft_text"])
