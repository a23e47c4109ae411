"""Weeks that people miss: postponing a match, and being away for a round."""

from collections.abc import Iterable

from campaigns.base.errors import Refused
from campaigns.seasons.facts import AwayMarked, Postponed, Resumed
from campaigns.seasons.models import Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.operations.rounds import unseat
from campaigns.seasons.queries import schedule
from campaigns.seasons.roles import Actor, may_postpone

LAST_ROUND = 999


def postpone(season: Season, actor: Actor, match_id: int, postponed: bool = True) -> None:
    """Let the season go on without a match, which is played later for its own round."""
    with locked(season) as state:
        match = state.match(match_id)
        actor.must_speak_for(state, *match.entrants)
        schedule.check_running(state)
        if not may_postpone(state, actor, match):
            raise Refused("Only an undecided match of a regular round can be postponed.")
        if postponed != (match.pk in state.postponed):
            fact = Postponed if postponed else Resumed
            record_by(actor, state, fact(match.pk, match.round.number, tuple(match.entrants)))


def mark_away(season: Season, actor: Actor, entrant_id: int, rounds: Iterable[int]) -> None:
    """Say which of the coming rounds an entrant misses. They are left out, and get no bye."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        schedule.check_running(state)
        if state.season.is_open_play:
            raise Refused("Open play has no rounds to be away for.", "rounds")
        before, wanted = set(state.away.get(entrant_id, ())), set(rounds)
        for number in sorted(wanted - before):
            if not 1 <= number <= (schedule.planned_rounds(state) or LAST_ROUND):
                raise Refused(f"This {season.kind} has no regular round {number}.", "rounds")
            if number < state.next_number:
                raise Refused(f"Round {number} is paired already. Postpone the match.", "rounds")
        after = wanted | {number for number in before if number < state.next_number}
        if after != before:
            record_by(actor, state, AwayMarked(entrant_id, tuple(sorted(after))))
        if state.next_number in after - before:
            unseat(state, entrant_id)
