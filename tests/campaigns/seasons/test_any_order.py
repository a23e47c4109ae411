"""Organisers and players do anything, in any order, and the season stays sound."""

from collections import Counter
from random import Random

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.base.errors import REFUSALS
from campaigns.games.operations.voids import void_game
from campaigns.seasons.models import Match, Report
from campaigns.seasons.operations import confirmations, online
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.duties import duties
from campaigns.seasons.queries.history import ledger_lines
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.state import load
from campaigns.seasons.war import war_of
from tests.campaigns.seasons.life import Life, NothingToActOn, holder
from tests.campaigns.seasons.plain_war import plain_boon_points, plain_holders

SEASONS = [
    ("league", {"round_count": 3}),
    ("league", {"format": "round-robin", "knockout": 2}),
    ("league", {"format": "open"}),
    ("league", {"round_count": 2, "table_size": 3, "knockout": 4}),
    ("campaign", {"limits": [200, 250, 300]}),
    ("campaign", {"format": "open", "knockout": 2}),
    ("campaign", {"map": "theseus", "table_size": 2, "knockout": 2}),
    ("campaign", {"map": "theseus", "format": "open"}),
]


def plain_points(life):
    """Points added up from the reports' own rows, with none of the ledger's folds."""
    season, points = life.state.season, Counter(life.extra)
    regular = Report.objects.filter(season=season, status="confirmed")
    for battle in (report.battle for report in regular.exclude(match__round__knockout=True)):
        present = set(battle.entrants) - set(battle.absent)
        winners = present if len(present) == 1 else set(battle.winners)
        for id in present:
            won = season.win_points if id in winners else season.loss_points
            points[id] += won if winners else season.draw_points
    byes = Match.objects.filter(round__season=season, round__published=True, is_bye=True)
    for bye in byes.exclude(round__knockout=True):
        points[bye.entrants[0]] += season.bye_points
    points.update(plain_boon_points(life.state))
    return {id: points[id] for id in life.state.entrants}


def ending(life):
    if schedule.is_over(life.state):
        ranks = [(row.entrant, row.rank, row.points) for row in standings_of(life.state)]
        return ranks, schedule.champions(life.state)
    return None


def finish(life):
    """Play it out as an organiser would, closing it by hand only where nothing else is left."""
    for _ in range(200):
        state = life.state = load(life.season)
        if schedule.is_over(state):
            return
        if state.open_reports:
            report = state.open_reports[0].pk
            try:
                confirmations.settle_result(life.season, life.organiser, report, True, "Yes")
            except PermissionDenied:
                # The organiser played in it, so the opponent answers.
                asked = state.entrants[state.report(report).confirmers[0]]
                confirmations.confirm_result(life.season, holder(asked), report)
        elif state.open_matches:
            match = state.open_matches[0]
            if match.is_online:
                void_game(match.game, None, "No")
            absent = tuple(match.entrants[1:])
            asked = ReportRequest(match=match.pk, entrants=tuple(match.entrants), absent=absent)
            report_result(life.season, life.organiser, asked, str(life.rng.random()))
        else:
            try:
                online.pair_round(life.season, life.organiser)
            except REFUSALS:
                life.do_close()
    pytest.fail("The season does not end.")


DEEDS = [name.removeprefix("do_") for name in vars(Life) if name.startswith("do_")]
# Most weight goes to the deeds that move a season on, and to those that are seldom possible.
BY_WEIGHT = {
    40: "pair_again choose_upgrade",
    10: "report pair reopen agree_to_reverse keep_result void publish discard_draft reseat",
    5: "report_night correct confirm dispute uphold set_aside ask_to_reverse answer end_edits",
    3: "draft report_freely challenge enter play_online take_back adjust_level stake",
    0.4: "close withdraw decline_place copy",
}
WEIGHTS = {deed: weight for weight, deeds in BY_WEIGHT.items() for deed in deeds.split()}


def attempt(life):
    """Try one deed that has something to act on. Give its name, and whether it was allowed."""
    while True:
        (deed,) = life.rng.choices(DEEDS, [WEIGHTS.get(deed, 1) for deed in DEEDS])
        life.corrected = False
        try:
            getattr(life, f"do_{deed}")()
        except NothingToActOn:
            continue
        except (*REFUSALS, PermissionDenied, Http404):
            return deed, False
        return deed, True


def live(make_user, organiser, seed, steps):
    kind, settings = SEASONS[seed % len(SEASONS)]
    members = [make_user(f"m{seed}-{n}") for n in range(4)]
    life, done = Life(organiser, members, kind, settings, Random(seed)), []
    life.state = load(life.season)
    for _ in range(steps):
        before = ending(life)
        deed, allowed = attempt(life)
        done += [deed] * allowed
        life.state = load(life.season)
        points = {row.entrant: row.points for row in standings_of(life.state)}
        assert points == plain_points(life), done
        if war := war_of(life.state):
            assert war.holders == plain_holders(life.state), done
        if before and not (allowed and life.corrected):
            assert ending(life) == before, done
        assert schedule.status_of(life.state) and all(duty.text for duty in duties(life.state))
    finish(life)
    assert all(line.text for line in ledger_lines(life.state))
    return set(done)


@pytest.mark.parametrize("seed", range(len(SEASONS)))
def test_a_season_stays_sound_whatever_is_done_to_it(make_user, bishop, seed):
    assert len(live(make_user, bishop, seed, 40)) > 4


@pytest.mark.slow
def test_longer_lives_until_every_deed_has_been_allowed(make_user, bishop):
    done = set()
    for seed in range(len(SEASONS), 60):
        done |= live(make_user, bishop, seed, 80)
        if seed >= 3 * len(SEASONS) and done == set(DEEDS):
            return
    pytest.fail(f"These were never allowed: {set(DEEDS) - done}.")
