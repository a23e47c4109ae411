"""Pairing a knockout round again, after a correction has changed who qualified for it."""

from campaigns.base.errors import Refused
from campaigns.seasons.models import Season
from campaigns.seasons.operations.mistakes import take_back_round
from campaigns.seasons.operations.online import pair_round
from campaigns.seasons.operations.rounds import draft_round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.knockouts import stale_round
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import load


def pair_again(season: Season, actor: Actor, number: int) -> None:
    """Replace a knockout round with the one that the results now give. A draft stays a draft.

    A round that already agrees with the results is left as it is, so a second press
    changes nothing.
    """
    state = load(season)
    actor.must_organise(state)
    round, stale = actor.round(state, number), stale_round(state)
    if not round.knockout:
        raise Refused("Only a knockout round is paired again. Take this one back instead.")
    if stale is None or stale.round != number:
        return
    if not stale.may_pair_again:
        raise Refused(stale.text)
    take_back_round(season, actor, number)
    # If only one entrant has now qualified, they have won and there is nothing to pair.
    if schedule.next_stage(load(season)):
        (pair_round if round.published else draft_round)(season, actor, knockout=True)
