"""A season's front page, and the pages that only show figures."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import SHEETS
from campaigns.seasons.queries import exports, history, schedule, win_rates
from campaigns.seasons.queries.duties import duties_of, duties_seen_by
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.ratings import entrants_ratings
from campaigns.seasons.queries.standings import tie_breaks
from campaigns.seasons.roles import guests_among
from frontend.seasons.page import Page, season_view
from frontend.seasons.showing import show_round, show_standings

LINES_A_PAGE = 50
SHOWN_AT_FIRST = 12


@season_view
def overview(page: Page) -> HttpResponse:
    state, actor = page.state, page.actor
    stage, one_table = schedule.next_stage(state), schedule.needs_no_pairing(state)
    waiting = {match.round.number for match in state.open_matches}
    held_up = bool(waiting) if one_table else len(state.rounds) in waiting
    between_rounds = bool(stage) and not held_up and schedule.has_enough_entrants(state)
    mission = schedule.next_mission(state)
    mine = duties_of(state, actor)
    forces = forces_of(state)
    over = schedule.is_over(state)
    return page.render(
        "seasons/overview.html",
        champions=schedule.champions(state),
        own_duties=[
            duty for duty in mine if duty.kind not in ("play", "finish", "upgrade", "pair")
        ],
        duties=[
            (state.entrants.get(duty.entrant or 0), duty) for duty in duties_seen_by(state, actor)
        ],
        upgrades=[
            (state.entrants[id], forces[id])
            for id in actor.held(state)
            if id in forces and forces[id].open_choices and not over
        ],
        rounds=[show_round(state, actor, r) for r in state.rounds if r.number in waiting],
        between_rounds=between_rounds,
        one_table=one_table,
        stage=stage,
        draft=state.draft,
        number=state.next_number,
        mission=mission,
        summary=page.season.rules.scenarios[mission.scenario].summary,
        belongs=actor.belongs(state),
        online=not guests_among(state, state.entrants),
        standings=show_standings(state),
        chapters=history.chapters(state)[::-1],
        shown=SHOWN_AT_FIRST,
    )


@season_view
def standings(page: Page) -> HttpResponse:
    breaks = tie_breaks(page.season)
    rows = [
        (entrant, row, list(zip(breaks, row.tie_breaks, strict=True)))
        for entrant, row in show_standings(page.state)
    ]
    return page.render("seasons/standings.html", "standings/", rows=rows, tie_breaks=breaks)


@season_view
def statistics(page: Page) -> HttpResponse:
    battles = [played.battle for played in page.state.played]
    rated = [(page.state.entrants[id], each) for id, each in entrants_ratings(page.state).items()]
    return page.render(
        "seasons/statistics.html",
        "statistics/",
        factions=win_rates.by_faction(battles),
        missions=win_rates.by_mission(battles),
        rated=sorted(rated, key=lambda each: -each[1].value),
    )


@season_view
def ledger(page: Page) -> HttpResponse:
    lines = Paginator(history.ledger_lines(page.state)[::-1], LINES_A_PAGE)
    shown = lines.get_page(page.request.GET.get("page"))
    return page.render("seasons/ledger.html", "ledger/", page=shown)


@season_view
def export(page: Page, sheet: str, file_kind: str) -> HttpResponse:
    admit(page.request, SHEETS)
    return exports.download_sheet(page.state, sheet, file_kind)
