"""Entering a season, with a copy of a roster."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.seasons.facts import (
    FactionChosen,
    GuestRenamed,
    Joined,
    LevelsApproved,
    Renamed,
    TeamChosen,
)
from campaigns.seasons.models import Entrant, Season, new_token
from campaigns.seasons.operations.ledger import (
    locked,
    planned,
    record_by,
)
from campaigns.seasons.operations.rounds import seat_latecomers
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.eligibility import (
    next_mission_of,
    objection_to_faction,
    objection_to_force,
)
from campaigns.seasons.queries.teams import team_called
from campaigns.seasons.roles import Actor, may_change_faction, may_enter
from campaigns.seasons.state import SeasonState, load
from engine.core.roster import Roster

MOST_ENTRANTS = 512


@dataclass(frozen=True)
class Applicant:
    """Who is to be entered. With no `player`, `guest` or `bot`, it is the caller."""

    name: str = ""
    player: str = ""
    guest: str = ""
    bot: str = ""
    faction: str = ""
    roster: Roster | None = None
    """In a campaign, one is drawn up for `faction` if there is none."""
    source: str = ""
    """Where the roster came from. It tells two rosters that read alike from a repeated request."""
    list_to_follow: bool = field(default=False, repr=False)
    """With this, no force is drawn up for a person who brings no roster."""
    team: str = field(default="", repr=False)
    """On a map, the team that the force fights for. By default it is its faction."""


def enter(
    season: Season, actor: Actor, applicant: Applicant, invitation: str = "", key: str = ""
) -> Entrant:
    """An organiser enters anyone. Others enter themselves, once, with the invitation.

    A repeat returns the first entrant. It is known by its `key`, or by asking for the very same.
    """
    key = actor.request_key(key or applicant, *filter(None, [applicant.team]))
    plan = partial(_new_entrant, actor=actor, applicant=applicant, invitation=invitation, key=key)
    with planned(season, plan) as (state, (entrant, roster)):
        if entrant.pk is None:
            entrant.save()
            record_by(actor, state, Joined(entrant.pk, roster, limits.limit_for(state, None)))
            if (team := team_called(state, applicant.team)) not in ("", entrant.faction):
                record_by(actor, state, TeamChosen(entrant.pk, team))
            veteran = roster and roster != state.season.experience.recruits(roster)
            if veteran and actor.organises(state):
                record_by(actor, state, LevelsApproved(entrant.pk))
            if schedule.at_one_table(state) and state.open_matches:
                seat_latecomers(load(season))
        return entrant


def _new_entrant(
    state: SeasonState, actor: Actor, applicant: Applicant, invitation: str, key: str
) -> tuple[Entrant, Roster | None]:
    """The unsaved entrant with their force, or the entrant that this request has already made."""
    season = state.season
    for_another = applicant.player or applicant.guest or applicant.bot
    if for_another or actor.user is None or invitation != season.invitation:
        actor.must_organise(state)
    if repeat := next((e for e in state.entrants.values() if e.key == key), None):
        return repeat, None
    _check_room(state)
    player = _player(state, actor, applicant)
    faction, roster = _force(state, applicant)
    _check_faction(season, faction, applicant.bot)
    entrant = Entrant(
        season=season,
        faction=faction,
        player=player,
        accepted=player in (None, actor.user),
        bot=applicant.bot,
        guest=applicant.guest,
        guest_token=new_token() if applicant.guest else "",
        key=key,
    )
    entrant.name = _name(state, entrant, applicant)
    return entrant, roster


def amend_entrant(
    season: Season,
    actor: Actor,
    entrant_id: int,
    name: str = "",
    faction: str | None = None,
    guest: str = "",
) -> None:
    """Rename an entrant or the guest who plays it, or name the faction of one with no roster."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        entrant = state.entrant(entrant_id)
        name, was_usual = name or entrant.name, entrant.name == _usual_name(state.season, entrant)
        if faction is not None and faction != entrant.faction:
            _choose_faction(state, actor, entrant, faction)
        if guest and guest != entrant.guest:
            if not entrant.guest:
                raise Refused(f"{entrant} is not played by a guest.", "guest")
            record_by(actor, state, GuestRenamed(entrant.pk, entrant.guest, guest))
            entrant.guest, entrant.key = guest, new_token()
        elif entrant.guest == entrant.name:
            entrant.guest = name
        others = [other for other in state.entrants.values() if other != entrant]
        if was_usual and name == entrant.name:
            # A name that Theseus made of the guest's and the faction's follows them.
            name = _free_name(_usual_name(state.season, entrant), others)
        if name != entrant.name:
            _check_name(name, others)
            record_by(actor, state, Renamed(entrant.pk, entrant.name, name))
            # The old name is free again, so asking to enter it is no longer a repeat.
            entrant.name, entrant.key = name, new_token()
        entrant.save()


def _choose_faction(state: SeasonState, actor: Actor, entrant: Entrant, faction: str) -> None:
    if not may_change_faction(state, actor, entrant):
        raise Refused("The faction is that of the roster, or is locked by a pairing.", "faction")
    _check_faction(state.season, faction, entrant.bot)
    _check_can_play(state, faction, "faction")
    entrant.faction, entrant.draft_text = faction, ""
    record_by(actor, state, FactionChosen(entrant.pk, faction))


def new_refs() -> Iterator[str]:
    """Handles for the rows of a force. No two in a season are alike."""
    return iter(lambda: secrets.token_hex(5), None)


def admitted(state: SeasonState, roster: Roster, entrant_id: int | None) -> tuple[str, Roster]:
    """As `enlisted`, for a roster that must also suit the entrant's limit and missions."""
    faction, copy = enlisted(state.season, roster, limits.limit_for(state, entrant_id))
    if entrant_id is None or faction != state.entrants[entrant_id].faction:
        _check_can_play(state, faction, "roster")
    if objection := objection_to_force(state, copy, entrant_id):
        raise Refused(objection, "roster")
    return faction, copy


def enlisted(season: Season, roster: Roster, limit: int | None = None) -> tuple[str, Roster]:
    """The faction of a roster that is legal in `season`, and the season's own copy of it."""
    forces, limit = season.rules.forces, season.limit if limit is None else limit
    if roster.system != season.system or forces is None:
        raise Refused(f"That roster is not for {season.rules.name}.", "roster")
    if problems := forces.problems(roster, limit):
        where = f"at {limit} points" if limit else "here"
        faults = " ".join(problem.text for problem in problems)
        raise Refused(f"That roster cannot be fielded {where}. {faults}", "roster")
    copy = season.experience.enlist(roster, new_refs())
    if not season.is_campaign:
        copy = season.experience.recruits(copy)
    return forces.faction(roster) or "", copy


def draw_up(
    season: Season, faction: str, limit: int | None = None, scenario: str = ""
) -> Roster | None:
    """A random legal force of `faction`, if the game has forces. By default it is for the season's
    first limit and first mission."""
    _check_faction(season, faction)
    if (forces := season.rules.forces) is None:
        return None
    limit = season.limit if limit is None else limit
    blank = forces.blank(scenario or season.missions[0].scenario)
    return forces.fill(blank, faction, limit, Random())


def _check_room(state: SeasonState) -> None:
    if schedule.is_over(state):
        raise Refused(f"This {state.season.kind} has ended, so it is too late to enter it.")
    if any(round.knockout for round in state.rounds):
        raise Refused(f"It is too late to enter this {state.season.kind}.")
    if len(state.entrants) >= MOST_ENTRANTS:
        raise Refused(f"A {state.season.kind} holds at most {MOST_ENTRANTS} entrants.")


def _player(state: SeasonState, actor: Actor, applicant: Applicant) -> User | None:
    if sum(map(bool, (applicant.player, applicant.guest, applicant.bot))) > 1:
        raise Refused("A place is held by a player, a guest or a bot: name only one.")
    if applicant.guest or applicant.bot:
        return None
    player = user_named(applicant.player, "player") if applicant.player else actor.user
    if not may_enter(state, Actor(player)):
        raise Refused(f"{player} already plays in this {state.season.kind}.", "player")
    return player


def _check_faction(season: Season, faction: str, bot: str = "") -> None:
    if faction and faction not in season.rules.factions:
        known = ", ".join(season.rules.factions)
        raise Refused(f"There is no faction {faction!r}. The factions are: {known}.", "faction")
    if bot and bot not in (bots := season.rules.bots_for(faction)):
        raise Refused(f"The bots for this force are: {', '.join(bots)}.", "bot")


def _check_can_play(state: SeasonState, faction: str, field: str) -> None:
    if faction and (objection := objection_to_faction(state, faction)):
        raise Refused(objection, field)


def _check_name(name: str, others: Iterable[Entrant]) -> None:
    if any(name.casefold() == other.name.casefold() for other in others):
        raise Refused(f"The name {name} is taken here.", "name")


def _force(state: SeasonState, applicant: Applicant) -> tuple[str, Roster | None]:
    season, faction, roster = state.season, applicant.faction, applicant.roster
    _check_faction(season, faction)
    _check_can_play(state, faction, "faction")
    if roster is None and season.is_campaign and (applicant.bot or not applicant.list_to_follow):
        if not faction:
            raise Refused("A force needs a roster, or a faction to draw one up for.", "roster")
        limit, mission = limits.limit_for(state, None), next_mission_of(state, None)
        roster = draw_up(season, faction, limit, mission.scenario)
    if roster is None:
        return faction, None
    its_faction, copy = admitted(state, roster, None)
    if faction and its_faction not in (faction, ""):
        raise Refused(f"That roster is not of the {season.rules.factions[faction]}.", "faction")
    return its_faction or faction, copy


def _name(state: SeasonState, entrant: Entrant, applicant: Applicant) -> str:
    if applicant.name:
        _check_name(applicant.name, state.entrants.values())
        return applicant.name
    name, season = _usual_name(state.season, entrant), state.season
    faction = season.rules.factions.get(entrant.faction)
    if season.is_campaign and applicant.roster and applicant.roster.name not in ("", faction):
        name = applicant.roster.name
    return _free_name(name, state.entrants.values())


def _usual_name(season: Season, entrant: Entrant) -> str:
    faction = season.rules.factions.get(entrant.faction)
    if not (season.is_campaign and faction):
        return entrant.holder
    return faction if entrant.bot else f"{entrant.holder}'s {faction}"


def _free_name(name: str, others: Iterable[Entrant]) -> str:
    taken = {other.name.casefold() for other in others}
    numbered = (f"{name[:95]} {number}" for number in range(2, MOST_ENTRANTS + 2))
    return next(free for free in (name[:100], *numbered) if free.casefold() not in taken)
