"""What stands in the way of undoing something. Pages and operations ask the same question."""

from campaigns.seasons.models import Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.state import SeasonState


def obstacle_to_taking_back(state: SeasonState, round: Round) -> str:
    """Why `round` cannot be taken back, or "" if it can. Forfeits are taken back with it."""
    if not round.published:
        return ""
    if schedule.is_over(state):
        return f"This {state.season.kind} has ended. Reopen it first."
    agreed_game = state.season.is_open_play and not round.knockout
    if round is not state.rounds[-1] and not agreed_game:
        return "Only the newest round can be taken back."
    corrected = {report.match_id for report in state.open_reports}
    for match in round.matches.all():
        played, names = state.results.get(match.pk), state.names(match.entrants)
        if played and played.battle.result.played:
            return f"{names} have played. Take their result back first."
        if match.pk in corrected:
            return f"A report of the game between {names} is waiting to be confirmed."
        if match.is_online:
            return f"{names} are playing online. Void that game first."
    return ""


def obstacle_to_removing(state: SeasonState, entrant_id: int) -> str:
    """Why an entrant cannot be removed, or "" if they can."""
    name = state.entrants[entrant_id].name
    if schedule.is_over(state):
        return f"This {state.season.kind} has ended. Reopen it first."
    battles = [p.battle for p in state.played] + [report.battle for report in state.open_reports]
    if any(entrant_id in battle.entrants for battle in battles):
        return f"{name} has a result here. Withdraw them instead, and it stands."
    for match in state.matches.values():
        if entrant_id not in match.entrants:
            continue
        if match.is_online:
            return f"{name} is playing online. Void that game first."
        only_game = len(match.round.matches.all()) == 1 and len(match.entrants) < 3
        if match.round.knockout or only_game:
            return f"{name} is seated in {schedule.round_title(match.round)}. Take that back first."
    return ""
