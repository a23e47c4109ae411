"""The upgrades that have been chosen, and who may still change them."""

from msgspec import structs

from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from engine.core.experience import Experience, Track
from engine.core.roster import Roster


def changeable_upgrades(state: SeasonState, actor: Actor, entrant_id: int) -> list[Track]:
    """The tracks whose upgrade `actor` may change, each with its `choices` again.

    A player may change one until the unit has played with it, and an organiser after that too.
    """
    rules, force = state.season.experience, forces_of(state).get(entrant_id)
    if force is None or not actor.speaks_for(state, state.entrant(entrant_id)):
        return []
    chosen = _chosen(rules, force.roster)
    if actor.organises(state) or not chosen:
        return chosen
    if any(match.is_online and entrant_id in match.entrants for match in state.open_matches):
        return []
    battles = [each.battle for each in state.played] + [each.battle for each in state.open_reports]
    fought = (battle.fielded for battle in battles if battle.result.played)
    fielded = (forces[entrant_id] for forces in fought if entrant_id in forces)
    used = {track.key for roster in fielded for track in _chosen(rules, roster)}
    in_play = {key for each in state.played for key in each.battle.upgrades.get(entrant_id, ())}
    return [track for track in chosen if track.key not in used | in_play]


def _chosen(rules: Experience, roster: Roster) -> list[Track]:
    """The tracks that have an upgrade, and models in the force that use it."""
    bonuses = {track.key: track.bonus for track in rules.tracks(roster) if track.bonus}
    for key in bonuses:
        roster = rules.unchoose(roster, key)
    reopened = (track for track in rules.tracks(roster) if track.key in bonuses and track.choices)
    return [structs.replace(track, bonus=bonuses[track.key]) for track in reopened]
