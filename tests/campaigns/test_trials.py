from random import Random

import pytest
from msgspec import structs

from campaigns.rosters.operations import create_roster, start_from_starter
from campaigns.trials import operations, tasks
from campaigns.trials.figures import Rate
from campaigns.trials.models import Trial
from campaigns.trials.plan import Plan
from engine.core.roster import Roster
from engine.systems import SYSTEMS


def roster_for(user, faction, limit=300):
    filled = SYSTEMS["hunt"].forces.fill(Roster("hunt", name=faction), faction, limit, Random(1))
    return create_roster(user, filled, limit)


@pytest.fixture
def start(api, ripley):
    squad = roster_for(ripley, "marines")

    def post(user=ripley, **changes):
        body = {"roster": squad.pk, "scenarios": ["mission-1"], "factions": ["aliens"]}
        return api(user).post("/api/v1/trials/", body | {"games_each": 2} | changes)

    return post


@pytest.fixture
def scripted(monkeypatch):
    """The list beats Aliens and loses to the rest, a game to a slice, with no game played."""

    def play(plan, system, number):
        return "W" if plan.request(system, number).seats[1].seat == "aliens" else "L"

    monkeypatch.setattr(Plan, "play", play)
    monkeypatch.setattr(operations, "SECONDS_BEFORE_YIELDING", -1)


def test_bots_really_play_a_list_against_its_own_faction(start, run_tasks, ripley):
    with run_tasks():
        start(factions=[], rivals=[roster_for(ripley, "marines").pk], games_each=1)

    trial = Trial.objects.get()
    assert (trial.played, trial.running, trial.fault) == (1, False, "")
    assert trial.plan.play(SYSTEMS["hunt"], 0) == trial.results


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS.keys())
def test_the_untouched_form_tests_a_starter_of_every_game(client, ripley, system):
    saved = start_from_starter(ripley, system.id, system.starters[0].id)
    client.force_login(ripley)
    page = f"/rosters/{saved.pk}/test/"
    form = client.get(page).context["form"]

    reply = client.post(page, {field.name: field.value() for field in form})

    assert reply.status_code == 302, reply.context["form"].errors


def test_results_are_counted_by_opponent_and_matchup(
    start, api, client, ripley, run_tasks, scripted
):
    with run_tasks():
        id = start(scenarios=["mission-1", "mission-2"], factions=["aliens", "predators"]).json()[
            "id"
        ]

    figures = api(ripley).get(f"/api/v1/trials/{id}/").json()["figures"]

    assert (figures["overall"]["wins"], figures["overall"]["rate"]) == (4, 0.5)
    assert [(r["opponent"], r["wins"]) for r in figures["by_opponent"]] == [
        ("Aliens", 4),
        ("Predators", 0),
    ]
    assert [r["losses"] for r in figures["by_matchup"]] == [0, 2, 0, 2]
    client.force_login(ripley)
    assert "All 8 games are played" in client.get(f"/rosters/trials/{id}/").text


def test_the_interval_is_wilsons():
    # With no wins in n games its top is z² / (n + z²), and 50 of 100 is the textbook 40 to 60%.
    assert Rate(0, 4, 6).interval == pytest.approx((0, 3.8416 / 13.8416))
    assert Rate(50, 0, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_repeated_message_adds_nothing_and_the_sweep_finds_a_lost_one(start, run_tasks, scripted):
    id = start(games_each=3).json()["id"]
    for _ in range(2):
        tasks.advance_trial(id, 0)
    assert Trial.objects.get().results == "W"

    with run_tasks():
        tasks.sweep_trials()

    assert Trial.objects.get().results == "WWW"


def test_only_its_owner_stops_a_test_which_frees_a_place(start, api, ripley, hicks, scripted):
    id = start().json()["id"]
    start()
    assert "2 tests running" in start().json()["detail"]

    assert api(hicks).post(f"/api/v1/trials/{id}/stop/").status_code == 404
    assert api(ripley).post(f"/api/v1/trials/{id}/stop/").json()["running"] is False
    tasks.advance_trial(id, 0)

    assert Trial.objects.get(pk=id).results == ""
    assert start().status_code == 201


def test_a_game_that_crashes_ends_the_test_and_says_so(start, run_tasks, monkeypatch):
    monkeypatch.setattr(Plan, "play", lambda *_: 1 / 0)

    with run_tasks():
        start()

    assert not Trial.objects.get().running
    assert "Game 1 met a fault" in Trial.objects.get().fault


def test_a_bad_request_names_its_cause(start, ripley, hicks):
    bad = {
        "at least one scenario": {"factions": []},
        "no faction 'synthetics'": {"factions": ["synthetics"]},
        "scenario 'last-stand'": {"scenarios": ["last-stand"]},
        "at most 2,000": {"factions": ["aliens", "marines"], "games_each": 1001},
        "cannot be fielded": {"rivals": [roster_for(ripley, "aliens", 500).pk]},
    }

    for cause, change in bad.items():
        assert cause in start(**change).json()["detail"]
    assert start(hicks).status_code == 404
    assert not Trial.objects.exists()


def test_a_game_that_drags_stops_its_test_and_frees_the_worker(start, run_tasks, monkeypatch):
    monkeypatch.setattr("campaigns.trials.plan.MOST_SECONDS_A_GAME", -1)
    with run_tasks():
        start()

    trial = Trial.objects.get()
    assert (trial.played, trial.running) == (0, False)
    assert "Game 1 took over 40 seconds" in trial.fault


@pytest.mark.parametrize("starter", ["queenhunt-blooded", "hard-meat-solo", "pest-control-marines"])
def test_a_deck_for_a_solo_scenario_is_tested_against_the_game(client, ripley, run_tasks, starter):
    deck = start_from_starter(ripley, "cardgame", starter)
    client.force_login(ripley)
    form = client.get(f"/rosters/{deck.pk}/test/").context["form"]

    with run_tasks():
        chosen = {"scenarios": form.fields["scenarios"].initial, "games_each": 1}
        client.post(f"/rosters/{deck.pk}/test/", chosen)

    trial = Trial.objects.get()
    assert (trial.played, trial.fault) == (1, "")
    assert "The game itself" in client.get(trial.get_absolute_url()).text


def test_only_legal_rivals_are_offered_each_with_its_faction_and_points(client, ripley, scripted):
    own, rival = roster_for(ripley, "marines"), roster_for(ripley, "aliens")
    roster_for(ripley, "predators", limit=600)
    create_roster(ripley, Roster("hunt"), 300)
    client.force_login(ripley)
    address = f"/rosters/{own.pk}/test/"

    offered = client.get(address).context["form"].fields["rivals"].choices
    client.post(address, {"scenarios": ["mission-1"], "rivals": [rival.pk], "games_each": 1})

    assert offered == [(str(rival.pk), f"aliens (Aliens, {rival.force.points} points)")]
    assert [each.roster for each in Trial.objects.get().plan.opponents] == [rival.roster]


@pytest.mark.parametrize("bound", ["MOST_RIVALS_OFFERED", "MOST_RIVAL_ROWS"])
def test_only_the_newest_rosters_are_checked_as_rivals(ripley, monkeypatch, bound):
    own, _, newest = (start_from_starter(ripley, "hunt", "aliens-stalkers") for _ in range(3))
    monkeypatch.setattr(operations, bound, 1)

    assert operations.legal_rivals(own) == [newest]


def test_a_trial_keeps_the_bot_that_it_began_with(start, monkeypatch):
    hunt = SYSTEMS["hunt"]
    monkeypatch.setattr(hunt, "usual_bot", "random")
    start()
    monkeypatch.setattr(hunt, "usual_bot", "search")
    plan = Trial.objects.get().plan

    assert plan.played_by(hunt) == "random"
    assert structs.replace(plan, bot="").played_by(hunt) == "tactical"
