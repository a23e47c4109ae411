"""Players record when they will play a match."""

from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.seasons.facts import DeadlineSet, TimeAgreed
from campaigns.seasons.models import Round, Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.queries.appointments import agreed_times, is_agreed_game
from campaigns.seasons.roles import Actor, is_open_for_play

FARTHEST_AHEAD = timedelta(days=366)


def check_time(when: datetime | None) -> None:
    if when and not -timedelta(days=1) < when - timezone.now() < FARTHEST_AHEAD:
        raise Refused("Choose a date from today to a year ahead.", "when")


def agree_time(season: Season, actor: Actor, match_id: int, when: datetime | None) -> None:
    """Anyone at the table, or an organiser, sets, moves or clears it. It moves no deadline."""
    with locked(season) as state:
        match = state.match(match_id)
        actor.must_speak_for(state, *match.entrants)
        if not is_open_for_play(state, match):
            raise Refused("Only a match that is still to be played can be given a time.")
        if when == agreed_times(state).get(match.pk):
            return
        check_time(when)
        number = match.round.number
        if is_agreed_game(state, match.round):
            Round.objects.filter(pk=match.round_id).update(deadline=when)
            record_by(actor, state, DeadlineSet(number, when))
        else:
            record_by(actor, state, TimeAgreed(match.pk, number, tuple(match.entrants), when))
