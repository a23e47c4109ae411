"""The phases of open play, and its caps on the games that count."""

from bisect import bisect_right
from collections import Counter
from datetime import date, datetime

from django.utils import timezone
from msgspec import structs

from campaigns.seasons.models import Season
from campaigns.seasons.state import SeasonState, once_per_state
from engine.league.results import Result


def phase_at(season: Season, moment: datetime | None = None) -> int:
    """The number of the phase at `moment`, or now. Any day before the first is in phase 1."""
    return max(bisect_right(season.phases, timezone.localdate(moment).isoformat()), 1)


@once_per_state
def capped_results(state: SeasonState) -> dict[int, Result]:
    """The results that score points, by report.

    In open play a player's earliest games count, up to each cap. A game that is past the cap for
    a phase still counts for an opponent who is under it.
    """
    season, results = state.season, {}
    in_phase: Counter[tuple[int, int]] = Counter()
    met: Counter[tuple[int, int]] = Counter()
    for played in state.played:
        match, result = state.matches.get(played.match or 0), played.battle.result
        if match and match.round.knockout:
            continue
        if season.is_open_play and result.present:
            phase, uncounted = phase_at(season, played.battle.played_at), []
            for id in result.entrants:
                pairs = [(id, other) for other in result.entrants if other != id]
                if 0 < season.games_a_phase <= in_phase[id, phase] or any(
                    0 < season.games_an_opponent <= met[pair] for pair in pairs
                ):
                    uncounted.append(id)
                else:
                    in_phase[id, phase] += 1
                    met.update(pairs)
            result = structs.replace(result, uncounted=tuple(uncounted))
        results[played.report] = result
    return results


def next_phase_begins(season: Season) -> date | None:
    later = season.phases[phase_at(season) :]
    return date.fromisoformat(later[0]) if later else None


def uncounted_games(state: SeasonState) -> Counter[int]:
    """How many of each entrant's games are past a cap."""
    return Counter(id for result in capped_results(state).values() for id in result.uncounted)
