"""The times at which players have agreed to play."""

from datetime import datetime

from campaigns.seasons.facts import TimeAgreed
from campaigns.seasons.models import Round
from campaigns.seasons.state import SeasonState, once_per_state


def is_agreed_game(state: SeasonState, round: Round) -> bool:
    """In open play each game is a round of one match, and its date is not a deadline."""
    return state.season.is_open_play and not round.knockout


@once_per_state
def agreed_times(state: SeasonState) -> dict[int, datetime]:
    """The time of each match that has one."""
    facts = (entry.fact for entry in state.entries)
    times = {fact.match: fact.when for fact in facts if isinstance(fact, TimeAgreed)}
    for id, match in state.matches.items():
        if is_agreed_game(state, match.round):
            times[id] = match.round.deadline
    return {id: when for id, when in times.items() if when and id in state.matches}
