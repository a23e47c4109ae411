"""Standings, pairings and forces as files."""

from collections.abc import Callable

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns.rosters.files import csv_file, xlsx_file
from campaigns.rosters.files.writing import KINDS, download
from campaigns.rosters.names import one_line
from campaigns.seasons.queries.forces import force_list
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.schedule import round_title
from campaigns.seasons.queries.stakes import sector_at
from campaigns.seasons.queries.standings import extra_points, standings_of, tie_breaks
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import boon_points, war_of
from engine.league.results import Verdict

Rows = list[list[str | int]]

COUNTED: dict[Verdict, str] = {
    "win": "Won",
    "draw": "Drawn",
    "loss": "Lost",
    "bye": "Byes",
    "forfeit": "Forfeits",
    "absence": "Called off",
}


def standings_sheet(state: SeasonState) -> Rows:
    factions = state.season.rules.factions
    breaks = [tie_break.name for tie_break in tie_breaks(state.season)]
    figures = ["Points", "Played", *COUNTED.values(), *breaks]
    rows: Rows = [["Rank", "Name", "Player", "Faction", *figures, "Decided by", "Withdrawn"]]
    war = war_of(state)
    rows[0] += ["Extra points", *(["Team", "Points from sectors"] if war else [])]
    extra = extra_points(state)
    for row in standings_of(state):
        entrant = state.entrants[row.entrant]
        who = entrant.name, entrant.holder, factions.get(entrant.faction, "")
        counts = row.points, row.played, *(row.verdicts[v] for v in COUNTED), *row.tie_breaks
        rows.append(
            [row.rank, *who, *counts, row.decided_by, "yes" * entrant.withdrawn, extra[entrant.pk]]
        )
        if war:
            team = war.teams.get(war.team_of.get(entrant.pk, ""))
            rows[-1] += [team.name if team else "", boon_points(state).get(entrant.pk, 0)]
    return rows


def pairings_sheet(state: SeasonState) -> Rows:
    seats = range(max((len(match.entrants) for match in state.matches.values()), default=2))
    rows: Rows = [["Round", "Mission", "Table", *(f"Entrant {n + 1}" for n in seats), "Result"]]
    rows[0] += ["Sector"] * bool(state.season.map_text)
    for match in state.matches.values():
        names = [state.entrants[id].name for id in match.entrants] + [""] * len(seats)
        played = state.results.get(match.pk)
        result = (
            headline(state, played.battle)
            if played
            else "Postponed" * (match.pk in state.postponed) or "Bye" * match.is_bye
        )
        where = round_title(match.round), match.mission.name, match.table
        rows.append([*where, *names[: len(seats)], result])
        if state.season.map_text:
            rows[-1].append(sector.name if (sector := sector_at(state, match)) else "")
    return rows


SHEETS: dict[str, Callable[[SeasonState], Rows]] = {
    "standings": standings_sheet,
    "pairings": pairings_sheet,
}
FILE_KINDS = ("csv", "xlsx")


def download_sheet(state: SeasonState, sheet: str, kind: str) -> HttpResponse:
    if sheet not in SHEETS or kind not in FILE_KINDS:
        raise Http404("Standings and pairings export as csv or xlsx.")
    rows = [[one_line(c) if isinstance(c, str) else c for c in row] for row in SHEETS[sheet](state)]
    content = (
        csv_file.write_table(rows) if kind == "csv" else xlsx_file.write_table(rows, sheet.title())
    )
    filename = f"{slugify(f'{state.season.name} {sheet}', allow_unicode=True)}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, filename) or ""}
    return HttpResponse(content, content_type=KINDS[kind].content_type, headers=headers)


def download_force(
    state: SeasonState, entrant_id: int, kind: str, paper: str | None
) -> HttpResponse:
    """The force with its levels and frags, as any kind of roster file."""
    force = force_list(state, entrant_id)
    if force is None:
        raise Http404("There is no such force.")
    return download(force, kind, paper)
