"""A forfeit in an online game that the others can finish. The missing player's seat concedes."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied

from campaigns.games.operations.forfeits import forfeit_seat
from campaigns.seasons.facts import Lineup, SeatForfeited, unpack
from campaigns.seasons.models import Match
from campaigns.seasons.operations.ledger import record, row_locked
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.roles import Actor, may_forfeit_seat
from campaigns.seasons.state import SeasonState


def concede_if_online(state: SeasonState, actor: Actor, asked: ReportRequest) -> Match | None:
    """If `asked` is a forfeit after which an online game goes on, carry it out and give the match.

    Such a forfeit makes no report, because the game will report itself.
    """
    if not asked.absent or not any(match.is_online for match in state.open_matches):
        return None
    checked = check_report(state, actor, asked)
    match = checked.match
    if match is None or not match.is_online or not checked.battle.result.played:
        return None
    if not all(may_forfeit_seat(state, actor, match, id) for id in asked.absent):
        raise PermissionDenied(
            "Another player's forfeit is for an organiser to record. One who plays in the game "
            "must wait until its round is overdue."
        )
    concede_for(state, actor, match, asked.absent)
    return match


def concede_for(state: SeasonState, actor: Actor, match: Match, ids: Collection[int]) -> None:
    """Call this outside the season's lock, because a game that ends takes its own lock first."""
    lineup: Lineup = unpack(match.lineup_text, Lineup)
    for seat, id in lineup.entrants.items():
        game = match.game
        if id in ids and game and game.is_active and forfeit_seat(game, seat, actor.user):
            with row_locked(state.season) as season:
                fact = SeatForfeited(id, match.round.number, match.table)
                record(season, fact, actor.name(state))
