"""A season's work stays outside the write lock, within its limits, and apart from other seasons."""

import pytest
from django.db import connection

from campaigns.base.errors import TooBusy
from campaigns.games.models import Game
from campaigns.seasons import state as loading
from campaigns.seasons import tasks
from campaigns.seasons.models import Match
from campaigns.seasons.operations import entrants, ledger, online, rounds
from campaigns.seasons.operations.caches import refresh_summaries
from campaigns.seasons.queries import forces
from campaigns.seasons.roles import Actor
from tests.campaigns.seasons.club import HIVE, MARINES


def spy(monkeypatch, module, name):
    """A list that gains the depth of transactions at each call of `module.name`."""
    depths, real = [], getattr(module, name)

    def watched(*args, **kwargs):
        depths.append(len(connection.atomic_blocks))
        return real(*args, **kwargs)

    monkeypatch.setattr(module, name, watched)
    return depths


def with_bots(league, count):
    for n in range(count):
        league.post("entrants/", name=f"Bot {n}", bot="random")
    return league


@pytest.mark.parametrize(
    ("module", "name"), [(entrants, "draw_up"), (rounds, "next_tables"), (forces, "_forces_at")]
)
def test_slow_work_is_done_before_the_lock_is_taken(campaign, monkeypatch, module, name):
    outside, depths = len(connection.atomic_blocks), spy(monkeypatch, module, name)
    for n in range(4):
        campaign.post("forces/", guest=f"Guest {n}", faction="marines")
    campaign.play_round()
    assert set(depths) == {outside}


@pytest.mark.parametrize("overtaken", [1, ledger.TRIES_OUTSIDE_THE_LOCK])
def test_a_writer_that_is_overtaken_plans_again(new_league, overtaken):
    league, seen = new_league(), []

    def plan(state):
        seen.append(len(state.entrants))
        if len(seen) <= overtaken:
            league.post("entrants/", name=f"Late {len(seen)}")
        return len(state.entrants)

    with ledger.planned(league.season, plan) as (state, count):
        assert count == len(state.entrants) == overtaken


def test_a_large_season_is_never_loaded_under_the_lock(new_league, monkeypatch):
    league = new_league()
    monkeypatch.setattr(ledger, "MOST_CHARACTERS_UNDER_THE_LOCK", 1)

    def overtaken(state):
        league.post("entrants/", name=f"Late {len(state.entrants)}")

    with pytest.raises(TooBusy, match="league is busy"), ledger.planned(league.season, overtaken):
        pass


def test_a_page_folds_the_forces_once(campaign, client, bishop, monkeypatch):
    ids = [campaign.add(rows, guest=str(len(rows))) for rows in (MARINES, HIVE)]
    campaign.report(1, ids, ids[:1])
    client.force_login(bishop)
    for page in "", f"forces/{ids[0]}/":
        folds = spy(monkeypatch, forces, "_forces_at")
        assert client.get(campaign.page + page).status_code == 200
        assert len(folds) == 1


def test_every_match_of_a_large_round_of_bots_begins_in_the_background(new_league, monkeypatch):
    monkeypatch.setattr(online, "BEGUN_AT_ONCE", 2)
    monkeypatch.setattr(online, "MOST_GAMES_WAITING_ON_BOTS", 3)
    monkeypatch.setattr("campaigns.games.queries.opponents.MOST_GAMES_WAITING_ON_BOTS", 3)
    league = with_bots(new_league(), 10)

    assert sum(match["game"] is not None for match in league.pair()["matches"]) == 2

    folds = spy(monkeypatch, forces, "_forces_at")
    tasks.sweep_matches()
    tasks.begin_matches(league.id)
    assert len(folds) == 1
    assert Game.objects.filter(created_by=league.organiser).count() == 5
    assert all(match["game"] for match in league.get("rounds/1/")["matches"])


def test_a_second_round_of_bots_waits_for_the_organisers_allowance(new_league, monkeypatch):
    monkeypatch.setattr(online, "MOST_GAMES_WAITING_ON_BOTS", 1)
    first, second = (with_bots(new_league(), 2) for _ in range(2))
    game = first.pair()["matches"][0]["game"]

    assert second.pair()["matches"][0]["game"] is None

    Game.objects.filter(pk=game).update(bot_due_at=None)
    tasks.sweep_matches()
    assert second.get("rounds/1/")["matches"][0]["game"]


def test_a_waiting_match_that_was_decided_meanwhile_is_not_begun(new_league, monkeypatch):
    monkeypatch.setattr(online, "BEGUN_AT_ONCE", 0)
    league = with_bots(new_league(), 2)
    (match,) = league.pair()["matches"]
    real = online.load

    def overtaken(season):
        state = real(season)
        monkeypatch.setattr(online, "load", real)
        league.post(f"entrants/{match['entrants'][0]}/withdraw/")
        return state

    monkeypatch.setattr(online, "load", overtaken)
    tasks.sweep_matches()
    tasks.sweep_matches()

    assert not Game.objects.exists()
    assert not Match.objects.filter(begin_for__isnull=False).exists()


@pytest.mark.parametrize(("limit", "most"), [("MOST_ENTRIES", 3), ("MOST_CHARACTERS", 1)])
def test_a_full_ledger_takes_no_more_but_its_season_can_end(new_league, monkeypatch, limit, most):
    league = new_league(3)
    monkeypatch.setattr(ledger, limit, most)

    assert "ledger is full" in league.refusal("entrants/", name="Late")
    assert "ledger is full" in league.refusal("rounds/", publish=True)

    assert len(league.get("entrants/")["results"]) == 3
    assert league.get("rounds/")["results"] == []
    assert league.post("close/")["over"]


def test_duties_skip_an_ended_season_until_it_changes(new_league, api, bishop, monkeypatch):
    league, loaded, real = new_league(2, round_count=1), [], loading.load_all
    league.play_round()
    refresh_summaries()
    monkeypatch.setattr(loading, "load_all", lambda s: loaded.extend(s) or real(s))

    assert api(bishop).get("/api/v1/duties/").json()["results"] == []
    assert loaded == []

    league.post("reopen/")
    league.send("patch", "", round_count=2)
    assert [duty["kind"] for duty in api(bishop).get("/api/v1/duties/").json()["results"]] == [
        "pair"
    ]


def test_a_list_loads_large_seasons_a_few_at_a_time(new_league, monkeypatch):
    seasons = [new_league(1).season for _ in range(3)]
    refresh_summaries()
    monkeypatch.setattr(loading, "BATCH_SIZE", seasons[0].summary.size * 2 + 50)
    batches = spy(monkeypatch, loading, "load_all")

    assert [state.season for state in loading.load_each(seasons)] == seasons
    assert len(batches) == 2


def test_a_long_list_of_rounds_comes_in_pages(new_league, client, bishop, monkeypatch):
    monkeypatch.setattr("frontend.seasons.rounds.ENTRANTS_A_PAGE", 2)
    league = new_league(2)
    league.play_round()
    rounds.draft_round(league.season, Actor(bishop))
    client.force_login(bishop)
    pages = [client.get(f"{league.page}rounds/?page={n}").content.decode() for n in (1, 2)]
    assert [('aria-label="Round 1"' in p, 'aria-label="Round 2"' in p) for p in pages] == [
        (False, True),
        (True, False),
    ]
