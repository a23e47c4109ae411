"""A season's front page, and the pages that only show figures."""

from dataclasses import replace

from django.core.paginator import Paginator
from django.http import HttpResponse

from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import SHEETS
from campaigns.seasons.models import Match
from campaigns.seasons.queries import exports, history, schedule, stakes, win_rates
from campaigns.seasons.queries.duties import duties_of, duties_seen_by
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.limits import limit_for
from campaigns.seasons.queries.phases import next_phase_begins, uncounted_games
from campaigns.seasons.queries.ratings import entrants_ratings
from campaigns.seasons.queries.solo import fights_alone
from campaigns.seasons.queries.standings import extra_points, tie_breaks
from campaigns.seasons.roles import guests_among, may_stake
from campaigns.seasons.war import boon_points
from frontend.seasons.challenges import open_play_of
from frontend.seasons.page import Page, season_view
from frontend.seasons.showing import ShownRound, show_round, show_standings

LINES_A_PAGE = 50
SHOWN_AT_FIRST = 12


@season_view
def overview(page: Page) -> HttpResponse:
    state, actor = page.state, page.actor
    stage, one_table = schedule.next_stage(state), schedule.needs_no_pairing(state)
    waiting = {match.round.number for match in state.open_matches}
    open_play = schedule.takes_challenges(state)
    held_up = open_play or bool(
        (schedule.due_at_one_table if one_table else schedule.holding_up)(state)
    )
    between_rounds = bool(stage) and not held_up and schedule.has_enough_entrants(state)
    mission = schedule.next_mission(state)
    present = [entrant.pk for entrant in schedule.present(state)]
    mine = duties_of(state, actor)
    forces = forces_of(state)
    over = schedule.is_over(state)
    return page.render(
        "seasons/overview.html",
        champions=schedule.champions(state),
        own_duties=[
            duty
            for duty in mine
            if duty.kind not in ("accept", "play", "finish", "upgrade", "pair", "answer")
        ],
        duties=[
            (state.entrants.get(duty.entrant or 0), duty)
            for duty in duties_seen_by(state, actor)
            # The pairings and challenges beside this list already say who is to play whom.
            if duty.kind not in ("play", "finish", "answer")
        ],
        open_play=open_play,
        next_phase=next_phase_begins(page.season),
        **(open_play_of(page) if open_play else {}),
        may_be_away=[
            (state.entrants[id], [n for n in state.away.get(id, ()) if n >= state.next_number])
            for id in actor.held(state)[:3]
            if schedule.coming_rounds(state) and not state.entrants[id].withdrawn
        ],
        next_limit=limit_for(state, None),
        too_few=stage == "regular"
        and not held_up
        and not between_rounds
        and len(schedule.present(state)) < len(state.active),
        upgrades=[
            (state.entrants[id], forces[id])
            for id in actor.held(state)
            if id in forces and forces[id].open_choices and not over
        ],
        rounds=[
            _open_part(show_round(state, actor, r), r is state.rounds[-1])
            for r in state.rounds[::-1]
            if r.number in waiting
        ],
        between_rounds=between_rounds,
        one_table=one_table,
        next_sector=one_table and stakes.next_sector(state, present, mission.scenario),
        may_stake_next=may_stake(state, actor, Match(entrants=present)),
        fights_alone=fights_alone(state, actor),
        stage=stage,
        draft=state.draft,
        number=state.next_number,
        mission=mission,
        summary=page.season.rules.scenarios[mission.scenario].summary,
        belongs=actor.belongs(state),
        online=not guests_among(state, present),
        standings=show_standings(state),
        chapters=history.chapters(state)[::-1],
        shown=SHOWN_AT_FIRST,
    )


def _open_part(shown: ShownRound, is_latest: bool) -> ShownRound:
    """Of an earlier round, only the matches that are still to be played are shown."""
    unplayed = [each for each in shown.matches if not (each.played or each.match.is_bye)]
    return shown if is_latest else replace(shown, matches=unplayed, warnings=[], away=[])


@season_view
def standings(page: Page) -> HttpResponse:
    breaks = tie_breaks(page.season)
    extra, uncounted = extra_points(page.state), uncounted_games(page.state)
    rows = [
        (
            entrant,
            row,
            list(zip(breaks, row.tie_breaks, strict=True)),
            extra[entrant.pk],
            uncounted[entrant.pk],
            boon_points(page.state).get(entrant.pk),
        )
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
