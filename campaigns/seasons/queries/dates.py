"""What the date of a campaign's game means for the levels at which its kills are priced."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from django.utils import timezone

from campaigns.seasons.facts import Reversed
from campaigns.seasons.models import Report
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.state import SeasonState
from engine.core.roster import Roster


def date_warning(
    state: SeasonState, entrants: Iterable[int], moment: datetime, replaces: int | None = None
) -> str:
    """A warning if one of `entrants` has a game that is dated after `moment`, or else ""."""
    if state.season.experience.top_level == 1:
        return ""
    sides = set(entrants)
    for played in state.played:
        battle = played.battle
        if played.report == replaces and battle.played_at == moment:
            return ""
        shared = [id for id in battle.result.present if id in sides]
        is_other = played.report != replaces and battle.result.played
        if is_other and shared and battle.played_at > moment:
            day = timezone.localtime(battle.played_at)
            return (
                f"That date is before {battle.mission}, which {state.names(shared)} played on "
                f"{day.day} {day:%b %Y}. The kills that you report will be priced at the "
                "levels from before then."
            )
    return ""


def at_levels_of(
    state: SeasonState, moment: datetime, original: Report, fielded: Mapping[int, Roster]
) -> dict[int, Roster]:
    """The same units, at the levels that they had at `moment` without the game `original`."""
    stands = any(played.report == original.pk for played in state.played)
    forces = forces_of(state.supposing(Reversed(original.pk)) if stands else state, moment)
    carry_over = state.season.experience.carry_over
    return {id: carry_over(forces[id].roster, roster) for id, roster in fielded.items()}
