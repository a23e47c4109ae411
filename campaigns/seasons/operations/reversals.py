"""An organiser asks their opponent's leave to take back a game that the organiser did not win.

The opponent agrees by calling `confirmations.reverse_result`.
"""

from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import ReversalAsked, ReversalDropped
from campaigns.seasons.models import Report, Season
from campaigns.seasons.operations.ledger import locked, record_by
from campaigns.seasons.queries.rulings import is_asked_to_reverse, reversal_requests
from campaigns.seasons.roles import Actor, rivals_in


def ask_to_reverse(season: Season, actor: Actor, report_id: int, reason: str) -> Report:
    with locked(season) as state:
        actor.must_organise(state)
        report = state.report(report_id)
        if report.status != Report.Status.CONFIRMED:
            raise Conflict("Only a result that stands can be taken back.")
        rivals = rivals_in(state, actor, report)
        if not rivals:
            raise Refused("You need nobody's agreement to take this result back.")
        if report.pk not in reversal_requests(state):
            fact = ReversalAsked(report.pk, report.battle.mission, tuple(rivals))
            record_by(actor, state, fact, reason)
        return report


def keep_result(season: Season, actor: Actor, report_id: int) -> Report:
    """The opponent refuses the request, or an organiser withdraws it."""
    with locked(season) as state:
        actor.must_see(state)
        report = state.report(report_id)
        actor.must_speak_for(state, *report.battle.entrants)
        if request := reversal_requests(state).get(report.pk):
            if not is_asked_to_reverse(state, actor, report):
                actor.must_organise(state)
            record_by(actor, state, ReversalDropped(report.pk, request.mission))
        return report
