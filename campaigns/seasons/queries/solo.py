"""A war on a map in which everyone else is a bot."""

from campaigns.seasons.queries import schedule
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState


def fights_alone(state: SeasonState, actor: Actor) -> bool:
    """Whether `actor` organises such a war and is its one person. They need review no pairing."""
    season = state.season
    if not season.map_text or season.is_open_play or schedule.at_one_table(state):
        return False
    people = [entrant.pk for entrant in state.entrants.values() if not entrant.bot]
    return actor.organises(state) and len(people) == 1 and people == actor.held(state)
