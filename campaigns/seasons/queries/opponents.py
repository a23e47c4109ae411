"""Whom to play in open play, and on which mission."""

from collections import Counter

from campaigns.base.errors import Refused
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Challenge, Entrant
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.state import SeasonState


def opponents_for(state: SeasonState, entrant_id: int) -> list[tuple[Entrant, int]]:
    """Each possible opponent and how often the two have met, with the best suggestion first.

    That is whoever has been met least, then a person before a bot, then the nearest in points.
    Anyone with whom a game is already offered or agreed is left out.
    """
    me = state.entrant(entrant_id)
    results = (played.battle.result for played in state.played)
    met = Counter(
        id for result in results if me.pk in result.present for id in result.opponents(me.pk)
    )
    tables = [match.entrants for match in state.open_matches]
    tables += [challenge.entrants for challenge in state.challenges]
    busy = {id for table in tables if me.pk in table for id in table} | {me.pk}
    points = {row.entrant: row.points for row in standings_of(state)}
    others = sorted(
        (other for other in state.active if other.pk not in busy),
        key=lambda other: (met[other.pk], bool(other.bot), abs(points[other.pk] - points[me.pk])),
    )
    return [(other, met[other.pk]) for other in others]


def mission_for(state: SeasonState, scenario: str = "") -> Mission:
    """The season's own mission on `scenario`, if it has one. By default it is the phase's."""
    for mission in schedule.next_mission(state), *state.season.missions:
        if scenario in ("", mission.scenario):
            return mission
    scenarios = state.season.rules.scenarios
    if scenario not in scenarios:
        raise Refused(
            f"There is no scenario {scenario!r}. Use: {', '.join(scenarios)}.", "scenario"
        )
    return Mission(scenario, scenarios[scenario].name)


def last_declined(state: SeasonState, entrant_id: int) -> Challenge | None:
    """The entrant's latest challenge, if it was declined, so that they hear the answer."""
    recent = Challenge.objects.filter(season=state.season).order_by("-id")[:100]
    own = next((each for each in recent if each.entrants[0] == entrant_id), None)
    return own if own and own.status == Challenge.Status.DECLINED else None
