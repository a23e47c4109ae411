"""The organiser's words for each round. Players read them once the round has come."""

from campaigns.seasons.models import MOST_MISSIONS, Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.phases import phase_at
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.story.models import RoundBriefing


def current_number(state: SeasonState) -> int:
    """The latest round whose briefing players may read. In open play it is a phase."""
    if state.season.is_open_play:
        return phase_at(state.season)
    # At one table a mission has no round until it is played.
    unpaired = schedule.needs_no_pairing(state) and not schedule.due_at_one_table(state)
    return state.next_number if unpaired else state.next_number - 1


def number_of(state: SeasonState, round: Round) -> int:
    """The number of the briefing that belongs to `round`."""
    return phase_at(state.season, round.deadline) if state.season.is_open_play else round.number


def title_of(state: SeasonState, number: int) -> str:
    if state.season.is_open_play:
        return f"Phase {number}"
    return f"{'Mission' if schedule.at_one_table(state) else 'Round'} {number}"


def numbers_to_write(state: SeasonState) -> range:
    """The rounds that a page offers: all that are planned, and otherwise a few ahead."""
    season = state.season
    if season.is_open_play:
        return range(1, max(len(season.phases), 1) + 1)
    planned = schedule.planned_rounds(state)
    last = max(planned, len(state.rounds) + bool(schedule.next_stage(state)))
    return range(1, min(last if planned else state.next_number + 2, MOST_MISSIONS) + 1)


def briefings_seen_by(state: SeasonState, actor: Actor) -> list[RoundBriefing]:
    written = RoundBriefing.objects.filter(season=state.season)
    if not actor.organises(state):
        written = written.filter(number__lte=current_number(state))
    return list(written)


def briefing_seen_by(state: SeasonState, actor: Actor, number: int) -> RoundBriefing | None:
    if number > current_number(state) and not actor.organises(state):
        return None
    return RoundBriefing.objects.filter(season=state.season, number=number).first()
