"""Working out the tables of the next round, and what is wrong with a pairing."""

from random import Random

from campaigns.base.errors import Refused
from campaigns.seasons.models import Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.standings import is_round_robin, regular_standings
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import teams_of
from engine.league import pairing
from engine.league.history import Contender, Table, compromises
from engine.league.knockout import knockout_round


def stage_to_pair(state: SeasonState, knockout: bool = False) -> schedule.Stage:
    """The next round's stage, unless something stands in its way."""
    stage = schedule.next_stage(state)
    waiting = state.open_matches if knockout else schedule.holding_up(state)
    if stage is None:
        raise Refused(f"This {state.season.kind} has no more rounds to play.")
    if state.season.is_open_play and stage == "regular" and not knockout:
        raise Refused("Open play has no pairing. Players challenge each other.")
    if waiting:
        raise Refused(
            f"{waiting[0]} ({state.names(waiting[0].entrants)}) has no confirmed result yet. "
            "Confirm one, record a forfeit or call the match off."
            + ("" if knockout or stage == "knockout" else " Or postpone it, and play on.")
        )
    if not schedule.has_enough_entrants(state):
        away = len(schedule.present(state)) < len(state.active)
        mend = "Those who are away are not counted." if away else "Invite or add more."
        raise Refused(f"There are too few entrants for a round. {mend}")
    return stage


def next_tables(state: SeasonState, knockout: bool) -> list[Table]:
    if knockout:
        return knockout_round(schedule.knockout_field(state), state.season.table_size)
    if schedule.at_one_table(state):
        return [tuple(entrant.pk for entrant in schedule.present(state))]
    season, number = state.season, state.next_number
    history = schedule.history_before(state, number)
    rows = {row.entrant: row for row in regular_standings(state)}
    teams = _sides(state)
    field = [
        Contender(e.pk, rows[e.pk].points, teams.get(e.pk, ""), rows[e.pk].rank)
        for e in schedule.present(state)
    ]
    # A campaign with more missions than its round robin needs plays the rest as a Swiss.
    if is_round_robin(season) and (
        tables := pairing.round_robin(field, history, season.table_size)
    ):
        return tables
    if is_round_robin(season) and not season.is_campaign and state.rounds:
        raise Refused(
            "Everyone who is here has met. The games that are left need someone who is away."
        )
    Random(f"{season.key}:{number}").shuffle(field)
    field.sort(key=lambda contender: rows[contender.id].rank)
    return pairing.swiss(field, history, season.table_size, season.mixed_tables)


def _sides(state: SeasonState) -> dict[int, str]:
    """What pairing keeps apart: factions, or on a map, teams."""
    factions = {id: entrant.faction for id, entrant in state.entrants.items()}
    return factions | teams_of(state) if state.season.map_text else factions


def warnings(state: SeasonState, round: Round) -> list[str]:
    """What pairing tries to avoid and this round has all the same."""
    if round.knockout or schedule.at_one_table(state) or state.season.is_open_play:
        return []
    field = [Contender(id, faction=side) for id, side in _sides(state).items()]
    tables = [tuple(match.entrants) for match in round.matches.all()]
    wording = {
        "rematch": "Rematch: {} have met before.",
        "repeated bye": "Repeated bye: {} has had one before.",
        "same faction": "Same faction: {} share a table.",
    }
    if state.season.map_text:
        wording["same faction"] = "Same team: {} share a table."
    found = compromises(tables, field, schedule.history_before(state, round.number))
    notes = [wording[each.kind].format(state.names(each.entrants)) for each in found]
    seated = {id for table in tables for id in table}
    left_out = [entrant.pk for entrant in schedule.present(state) if entrant.pk not in seated]
    if left_out and not round.published:
        notes.append(f"Not seated: {state.names(left_out)}.")
    return notes
