"""Ratings are read from a cache, and always equal a plain fold of the games that stand."""

from datetime import timedelta
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from campaigns.seasons.models import RatingChange, RatingStep, Report
from campaigns.seasons.operations import caches
from campaigns.seasons.operations.confirmations import reverse_result
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.people import claim_guest
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.queries import rated_games
from campaigns.seasons.queries.previews import preview_reversal
from campaigns.seasons.queries.ratings import entrants_ratings, ratings_in
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import load
from engine.league.ratings import START, ratings
from engine.league.results import Result


class Site:
    """Two campaigns that share three members, and each have a guest."""

    def __init__(self, make_user, organiser):
        self.actor, self.seasons = Actor(organiser), []
        members = [make_user(name).username for name in ("ash", "kane", "parker")]
        for _ in range(2):
            season = create_season("campaign", "hunt", organiser, {"name": "W", "limit": 0})
            for holder in *({"player": name} for name in members), {"guest": "Newt"}:
                enter(season, self.actor, Applicant(faction="marines", **holder))
            season.entrants.update(accepted=True)
            self.seasons.append(season)
        self.days = [timezone.now() - timedelta(days=ago) for ago in range(1, 5)]

    def play(self, rng, **more):
        season = rng.choice(self.seasons)
        sides = tuple(rng.sample(list(load(season).entrants), 2))
        asked = ReportRequest("mission-2", sides, sides[: rng.randrange(2)], **more)
        return report_result(season, self.actor, asked, key=str(rng.random()))

    def plain_fold(self):
        results = []
        for report in Report.objects.filter(status="confirmed").order_by("played_at", "id"):
            people = {e.pk: e.player_id or -e.pk for e in report.season.entrants.all()}
            sides = report.battle.entrants, report.battle.winners
            results.append(Result(*(tuple(people[id] for id in ids) for ids in sides)))
        return ratings(results)


@pytest.fixture
def site(make_user, bishop):
    return Site(make_user, bishop)


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_results_corrections_and_refreshes_gives_the_plain_fold(
    site, seed, make_user, monkeypatch
):
    monkeypatch.setattr(caches, "GAMES_A_PASS", 2)
    rng = Random(seed)
    for step in range(24):
        standing = list(Report.objects.filter(status="confirmed"))
        report = rng.choice(standing) if standing and rng.random() < 0.3 else None
        if step == 15:
            claim_guest(site.seasons[0].entrants.get(guest="Newt").guest_token, make_user("newt"))
        elif report is None:
            site.play(rng, played_at=rng.choice([None, *site.days]))
        elif rng.random() < 0.5:
            reverse_result(report.season, site.actor, report.pk, "No")
        else:
            turned = ReportRequest(winners=report.battle.entrants[1:], replaces=report.pk)
            report_result(report.season, site.actor, turned)
        assert ratings_in("hunt") == site.plain_fold()
        if rng.random() < 0.5:
            caches.refresh_ratings("hunt")
            assert not RatingChange.objects.exists()
            assert ratings_in("hunt") == site.plain_fold()


def test_a_reader_folds_only_the_games_since_the_cache_was_stored(site, monkeypatch):
    rng, folded = Random(0), []
    for _ in range(4):
        site.play(rng)
    caches.refresh_ratings("hunt")
    site.play(rng)
    real = rated_games._between_people
    monkeypatch.setattr(rated_games, "_between_people", lambda *a: folded.append(a) or real(*a))

    assert ratings_in("hunt") == site.plain_fold()
    assert len(folded) == 1


def test_the_preview_of_a_reversal_gives_the_ratings_that_follow_it(site):
    rng = Random(1)
    report = [site.play(rng) for _ in range(6)][2]
    caches.refresh_ratings("hunt")
    changes = preview_reversal(load(report.season), report).changes
    promised = {each.entrant: each.after for each in changes if each.what == "rating"}

    reverse_result(report.season, site.actor, report.pk, "No")

    now = entrants_ratings(load(report.season))
    assert promised
    assert promised == {id: now[id].value if id in now else START for id in promised}


def test_a_worker_that_was_overtaken_stores_nothing(site, monkeypatch):
    rng, real = Random(2), caches._steps
    site.play(rng)

    def overtaken(*arguments):
        steps = real(*arguments)
        monkeypatch.setattr(caches, "_steps", real)
        site.play(rng)
        caches.refresh_ratings("hunt")
        return steps

    monkeypatch.setattr(caches, "_steps", overtaken)
    caches.refresh_ratings("hunt")

    assert ratings_in("hunt") == site.plain_fold()


def test_verify_finds_a_wrong_cache_and_rebuilds_it(site):
    site.play(Random(0))
    caches.refresh_ratings("hunt")
    call_command("verify")
    RatingStep.objects.update(mu=40)

    with pytest.raises(CommandError, match="ratings"):
        call_command("verify")

    call_command("verify", "--rebuild")
    assert ratings_in("hunt") == site.plain_fold()
