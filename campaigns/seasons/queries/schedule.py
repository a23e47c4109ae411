"""Where a season has got to, and what comes next."""

from typing import Literal

from campaigns.base.errors import Refused
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Entrant, Match, Round
from campaigns.seasons.queries.phases import phase_at
from campaigns.seasons.queries.standings import (
    is_round_robin,
    knockout_progress,
    regular_standings,
    standings_of,
    stayed_away_from_knockout,
)
from campaigns.seasons.state import SeasonState
from engine.league.history import History

Stage = Literal["regular", "knockout"]


def history_before(state: SeasonState, number: int) -> History:
    """Who had met before round `number`. A match that is still to be played counts."""
    earlier = [m for m in state.matches.values() if m.round.number < number]
    if state.season.edition == 1:
        return History(tuple(match.entrants) for match in earlier)
    tables = [_met_at(state, match) for match in earlier]
    if number >= state.next_number:
        extra = (played.battle.result for played in state.played if played.match is None)
        tables += [result.present for result in extra if len(result.present) > 1]
    return History(table for table in tables if table)


def _met_at(state: SeasonState, match: Match) -> tuple[int, ...]:
    """A match that was not played is no meeting. But a forfeit decides a round robin's pairing."""
    played = state.results.get(match.pk)
    if played is None:
        return tuple(match.entrants)
    present = played.battle.result.present
    if present and is_round_robin(state.season):
        return tuple(match.entrants)
    return present if len(present) > 1 else ()


def present(state: SeasonState) -> list[Entrant]:
    """The entrants who can be seated in the next round."""
    return [e for e in state.active if state.next_number not in state.away.get(e.pk, ())]


def holding_up(state: SeasonState) -> list[Match]:
    """The open matches that must be decided before the next round can be paired.

    A postponed match, or a result taken back from an earlier round, holds up only a knockout.
    """
    if not state.open_matches or state.season.is_open_play or next_stage(state) == "knockout":
        return state.open_matches
    latest = (match for match in state.open_matches if match.round is state.rounds[-1])
    return [match for match in latest if match.pk not in state.postponed]


def at_one_table(state: SeasonState) -> bool:
    """Whether this is a campaign so small that everyone plays every mission together."""
    season = state.season
    if not season.is_campaign or season.is_open_play:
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
    field = state.active if next_stage(state) == "knockout" else present(state)
    return len(field) >= (scenario.fewest_seats if state.season.is_campaign else 2)


def planned_rounds(state: SeasonState) -> int:
    """The number of rounds before any knockout, or 0 where none is set."""
    season = state.season
    if season.is_open_play:
        return 0
    return len(season.missions) if season.is_campaign else season.round_count


def next_mission(state: SeasonState) -> Mission:
    """In open play each phase suggests a mission."""
    season = state.season
    place = phase_at(season) - 1 if season.is_open_play else len(state.rounds)
    return season.missions[place % len(season.missions)]


def fixed_missions(state: SeasonState) -> int:
    """How many missions, from the start of the list, have been begun and so cannot change."""
    season, begun = state.season, len(state.rounds)
    if season.is_open_play or (not season.is_campaign and begun >= len(season.missions)):
        return 0
    return min(begun, len(season.missions))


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
    history = history_before(state, state.next_number)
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
    if state.season.closed:
        return True
    undecided = state.open_matches or any(r.replaces_id is None for r in state.open_reports)
    return not (undecided or state.season.held_open or next_stage(state))


def check_running(state: SeasonState) -> None:
    """An ended season changes only by a correction, or by being reopened."""
    if is_over(state):
        raise Refused(f"This {state.season.kind} has ended. An organiser can reopen it.")


def champions(state: SeasonState) -> list[Entrant]:
    """There are none until the season is over, and several if nothing separates them."""
    if not state.played or not is_over(state):
        return []
    rows = [row for row in standings_of(state) if not state.entrants[row.entrant].withdrawn]
    best = [state.entrants[row.entrant] for row in rows if row.rank == rows[0].rank]
    # Byes alone crown no one, and nor does a knockout match to which nobody came.
    turned_up = {id for played in state.played for id in played.battle.result.present}
    turned_up -= stayed_away_from_knockout(state)
    return [entrant for entrant in best if entrant.pk in turned_up or state.season.edition == 1]


def round_title(round: Round) -> str:
    if round.season.is_open_play and not round.knockout:
        return f"Game {round.number}"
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
    if state.season.held_open and not next_stage(state):
        return "Reopened"
    if state.season.is_open_play:
        phases = len(state.season.phases)
        return f"Phase {phase_at(state.season)} of {phases}" if phases else "Open play"
    if at_one_table(state) and has_enough_entrants(state) and next_stage(state) != "knockout":
        waiting = due_at_one_table(state)
        return f"Mission {waiting[0].round.number if waiting else state.next_number} of {planned}"
    if not state.rounds:
        return "Taking entries"
    return f"Round {len(state.rounds)}" + (f" of {planned}" if planned else "")


def takes_challenges(state: SeasonState) -> bool:
    return state.season.is_open_play and next_stage(state) == "regular"


def coming_rounds(state: SeasonState) -> range:
    """The regular rounds that are still to be paired, or the next twelve where no number is set."""
    if state.season.is_open_play or next_stage(state) != "regular":
        return range(0)
    return range(state.next_number, (planned_rounds(state) or state.next_number + 11) + 1)


def due_at_one_table(state: SeasonState) -> list[Match]:
    """The open missions that come before the next one. Postponed ones are due after the last."""
    on_time = [match for match in state.open_matches if match.pk not in state.postponed]
    return on_time if on_time or next_stage(state) else state.open_matches
