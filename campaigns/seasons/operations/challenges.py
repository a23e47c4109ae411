"""Open play's challenges. An agreed one becomes a round of one match, which is played as any is."""

from collections.abc import Sequence
from datetime import datetime

from django.http import Http404

from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import GameAgreed
from campaigns.seasons.models import Challenge, Season
from campaigns.seasons.operations.appointments import check_time
from campaigns.seasons.operations.ledger import check_room, locked, record_by
from campaigns.seasons.operations.rounds import store_round
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.opponents import mission_for
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState

Status = Challenge.Status
MOST_CHALLENGES = 5
"""One entrant has at most this many waiting for an answer."""


def challenge(
    season: Season,
    actor: Actor,
    entrants: Sequence[int],
    scenario: str = "",
    when: datetime | None = None,
    sector: str = "",
) -> Challenge:
    """The first of `entrants` challenges the rest. The very same again returns the first.

    On a map the challenger may pick the `sector`, whose mission is then the usual one.
    """
    with locked(season) as state:
        actor.must_belong(state)
        _check_table(state, entrants)
        actor.must_speak_for(state, entrants[0])
        earlier = _earlier(state, entrants)
        sector = _checked_sector(state, sector, entrants, scenario, earlier)
        scenario = _checked_scenario(state, scenario, len(entrants), sector)
        check_time(when)
        if earlier:
            terms = earlier.entrants, earlier.scenario, earlier.when, earlier.sector
            if terms == ([*entrants], scenario, when, sector):
                return earlier
            raise Conflict(f"{state.names(entrants)} already have a challenge or a game to play.")
        if sum(each.entrants[0] == entrants[0] for each in state.challenges) >= MOST_CHALLENGES:
            raise Refused(f"{MOST_CHALLENGES} challenges are waiting for an answer already.")
        check_room(state)
        sides = (state.entrants[id] for id in entrants[1:])
        made = Challenge(season=state.season, entrants=[*entrants], scenario=scenario, when=when)
        made.sector = sector
        made.waiting_on = [side.pk for side in sides if not (side.bot or actor.holds(side))]
        _save(state, actor, made)
        return made


def answer_challenge(season: Season, actor: Actor, challenge_id: int, accept: bool) -> Challenge:
    """Accept or decline. A challenger who declines withdraws it. An organiser answers for all."""
    with locked(season) as state:
        actor.must_see(state)
        offer = Challenge.objects.filter(season=season, pk=challenge_id).first()
        if offer is None:
            raise Http404("There is no such challenge.")
        actor.must_speak_for(state, *offer.entrants[1 if accept else 0 :])
        if offer.status != Status.OPEN:
            if accept != (offer.status == Status.AGREED):
                raise Conflict(f"This challenge is already {offer.status}.")
        elif accept:
            _check_table(state, offer.entrants)
            sides = (state.entrants[id] for id in offer.waiting_on)
            offer.waiting_on = [side.pk for side in sides if not actor.speaks_for(state, side)]
            _save(state, actor, offer)
        else:
            own = actor.holds(state.entrants[offer.entrants[0]])
            offer.status = Status.WITHDRAWN if own else Status.DECLINED
            offer.save()
        return offer


def _save(state: SeasonState, actor: Actor, offer: Challenge) -> None:
    if not offer.waiting_on:
        mission = mission_for(state, offer.scenario)
        round = store_round(state, [tuple(offer.entrants)], mission=mission)
        round.published, round.deadline = True, offer.when
        round.save()
        offer.status, offer.match = Status.AGREED, round.matches.get()
        if offer.sector:
            round.matches.update(sector=offer.sector)
        record_by(actor, state, GameAgreed(tuple(offer.entrants), mission.name))
    offer.save()


def _check_table(state: SeasonState, entrants: Sequence[int]) -> None:
    if not schedule.takes_challenges(state):
        schedule.check_running(state)
        raise Refused("Challenges are for open play, before any knockout.")
    if len(set(entrants)) < max(len(entrants), 2):
        raise Refused("Name the challenger and at least one opponent, each once.", "entrants")
    for id in entrants:
        if id not in state.entrants or state.entrants[id].withdrawn:
            raise Refused(f"Entrant {id} is not playing in this {state.season.kind}.", "entrants")


def _checked_sector(
    state: SeasonState, id: str, entrants: Sequence[int], scenario: str, earlier: Challenge | None
) -> str:
    """A repeat keeps the sector of the `earlier` challenge, though the front may have moved."""
    scenario = scenario and mission_for(state, scenario).scenario
    if earlier and id in ("", earlier.sector):
        return earlier.sector
    if id:
        return stakes.sector_within_reach(state, id, entrants, scenario).id
    return stakes.proposals(state, [entrants], scenario)[0]


def _checked_scenario(state: SeasonState, id: str, players: int, sector: str) -> str:
    war_map = state.season.war_map
    place = war_map.by_id.get(sector) if war_map and not id else None
    mission = stakes.suggested_mission(state.season, place, players) or mission_for(state, id)
    scenario = state.season.rules.scenarios[mission.scenario]
    if not scenario.fewest_seats <= players <= scenario.most_seats:
        raise Refused(f"{mission.name} cannot be played by {players}.", "scenario")
    return scenario.id


def _earlier(state: SeasonState, entrants: Sequence[int]) -> Challenge | None:
    """The challenge between these entrants that is still to be answered or played."""
    unplayed = [match.pk for match in state.open_matches if set(match.entrants) == set(entrants)]
    live = [*state.challenges, *Challenge.objects.filter(match__in=unplayed)]
    return next((each for each in live if set(each.entrants) == set(entrants)), None)
