"""Where a season has got to, and what comes next."""

from typing import Literal

from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Entrant, Round
from campaigns.seasons.queries.standings import (
    is_round_robin,
    knockout_progress,
    regular_standings,
    standings_of,
)
from campaigns.seasons.state import SeasonState
from engine.league.history import History

Stage = Literal["regular", "knockout"]


def history_before(state: SeasonState, number: int) -> History:
    earlier = (m for m in state.matches.values() if m.round.number < number)
    return History(tuple(match.entrants) for match in earlier)


def at_one_table(state: SeasonState) -> bool:
    """Whether this is a campaign so small that everyone plays every mission together."""
    season = state.season
    if not season.is_campaign:
        return False
    scenario = season.rules.scenarios[next_mission(state).scenario]
    allied = season.experience.horde(scenario.id) is not None
    return len(state.active) <= (scenario.most_seats if allied else season.table_size)


def needs_no_pairing(state: SeasonState) -> bool:
    """Whether any player can begin or report the next game. A knockout is always paired."""
    return at_one_table(state) and next_stage(state) == "regular"


def has_enough_entrants(state: SeasonState) -> bool:
    """One is enough for a campaign's mission in which the game plays the enemy."""
    scenario = state.season.rules.scenarios[next_mission(state).scenario]
    return len(state.active) >= (scenario.fewest_seats if state.season.is_campaign else 2)


def planned_rounds(state: SeasonState) -> int:
    """The number of rounds before any knockout, or 0 where none is set."""
    season = state.season
    return len(season.missions) if season.is_campaign else season.round_count


def next_mission(state: SeasonState) -> Mission:
    missions = state.season.missions
    return missions[len(state.rounds) % len(missions)]


def next_stage(state: SeasonState) -> Stage | None:
    """The kind of the round after the published ones, or None if there is to be none."""
    season = state.season
    if season.closed:
        return None
    if state.rounds and state.rounds[-1].knockout:
        last = state.rounds[-1]
        if any(match.round is last for match in state.open_matches):
            return "knockout" if len(last.matches.all()) > 1 else None
        return "knockout" if len(knockout_field(state)) > 1 else None
    if _regular_rounds_remain(state):
        return "regular"
    return "knockout" if season.knockout and len(state.active) > 1 else None


def _regular_rounds_remain(state: SeasonState) -> bool:
    if planned := planned_rounds(state):
        if len(state.rounds) >= planned:
            return False
        if state.season.is_campaign:
            return True
    if not state.rounds or not is_round_robin(state.season):
        return True
    history = history_before(state, len(state.rounds) + 1)
    return any(history.unmet([entrant.pk for entrant in state.active]))


def knockout_field(state: SeasonState) -> list[int]:
    """The entrants who would play in the next knockout round, best seed first."""
    seeds = [r.entrant for r in regular_standings(state) if not state.entrants[r.entrant].withdrawn]
    progress = knockout_progress(state)
    if not progress:
        return seeds[: state.season.knockout]
    rounds = sum(round.knockout for round in state.rounds)
    return [seed for seed in seeds if progress.get(seed, 0) > rounds]


def is_over(state: SeasonState) -> bool:
    return state.season.closed or (not state.open_matches and next_stage(state) is None)


def champions(state: SeasonState) -> list[Entrant]:
    """There are none until the season is over, and several if nothing separates them."""
    if not state.played or not is_over(state):
        return []
    rows = [row for row in standings_of(state) if not state.entrants[row.entrant].withdrawn]
    return [state.entrants[row.entrant] for row in rows if row.rank == rows[0].rank]


def round_title(round: Round) -> str:
    return title_of(round.number, round.knockout, len(round.matches.all()) if round.knockout else 0)


def title_of(number: int, knockout: bool, tables: int) -> str:
    if not knockout:
        return f"Round {number}"
    titles = {1: "Final", 2: "Semi-finals", 3: "Semi-finals", 4: "Quarter-finals"}
    return titles.get(tables, f"Knockout round {number}")


def status_of(state: SeasonState) -> str:
    """Where the season stands, in a few words for a list."""
    if is_over(state):
        won = champions(state)
        return f"Won by {state.names(entrant.pk for entrant in won)}" if won else "Ended"
    planned = planned_rounds(state)
    if state.rounds and state.rounds[-1].knockout:
        return round_title(state.rounds[-1])
    if at_one_table(state) and has_enough_entrants(state) and next_stage(state) != "knockout":
        waiting = state.open_matches
        return (
            f"Mission {waiting[0].round.number if waiting else len(state.rounds) + 1} of {planned}"
        )
    if not state.rounds:
        return "Taking entries"
    return f"Round {len(state.rounds)}" + (f" of {planned}" if planned else "")
