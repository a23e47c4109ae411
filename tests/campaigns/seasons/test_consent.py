"""Nobody's result or rating is at the mercy of one other person."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.games.models import Game
from campaigns.seasons.models import Report, Round
from campaigns.seasons.tasks import confirm_overdue_reports, refresh_caches

REASON = {"reason": "We miscounted"}


def paired(league):
    league.match = f"matches/{league.pair()['matches'][0]['id']}/"
    return league


def begun(league):
    league.game = Game.objects.get(pk=league.post(league.match + "play/")["game"])
    league.table = f"/api/v1/games/{league.game.pk}/"
    return league


def page(client, user, path):
    client.force_login(user)
    return client.get(path).text


def duties(api, user):
    return [duty["kind"] for duty in api(user).get("/api/v1/duties/").json()["results"]]


@pytest.fixture
def trio(new_league, ripley, hicks, make_user):
    league = new_league(table_size=3, limit=0)
    league.vasquez = make_user("vasquez")
    league.ids = [league.join(user) for user in (ripley, hicks, league.vasquez)]
    return paired(league)


def test_the_winner_can_dispute_a_losers_report(trio, client, ripley, hicks):
    report = f"reports/{trio.post(trio.match + 'result/', by=hicks, winners=trio.ids[:1])['id']}/"
    assert "That is not what happened" in page(client, ripley, trio.page + report)
    trio.refusal(report + "dispute/", 403, by=hicks, **REASON)
    assert trio.post(report + "dispute/", by=ripley, **REASON)["status"] == "disputed"


def test_a_report_says_that_either_loser_is_enough(trio, client, ripley):
    report = f"reports/{trio.post(trio.match + 'result/', by=ripley, winners=trio.ids[:1])['id']}/"
    either = ("hicks or vasquez", "vasquez or hicks")
    for text in (
        page(client, ripley, trio.page + report),
        trio.refusal(report + "confirm/", 403, by=ripley),
    ):
        assert any(words in text for words in either)


@pytest.mark.parametrize("names_it", [True, False])
def test_an_overruled_report_gives_the_reason_and_the_result(trio, client, ripley, names_it):
    first = trio.post(trio.match + "result/", by=ripley, winners=trio.ids[:1])["id"]
    replaces = first if names_it else None
    right = trio.post(trio.match + "result/", winners=[], replaces=replaces, **REASON)["id"]

    ruling = trio.get(f"reports/{first}/")["ruling"]
    assert ruling == {"by": "bishop", "overruled": True, "instead": right, **REASON}
    shown = page(client, ripley, f"{trio.page}reports/{first}/")
    assert all(part in shown for part in ("Overruled by bishop", "We miscounted", f"/{right}/"))


@pytest.mark.parametrize("how", ["no winner", "a winner", "the page", "a withdrawal"])
def test_a_forfeit_in_an_online_game_of_three_lets_the_others_play_on(
    trio, api, client, bishop, hicks, how
):
    first, _, third = begun(trio).ids
    for _ in "12":
        if how == "the page":
            client.force_login(bishop)
            client.post(f"{trio.page}{trio.match}report/?forfeit", {"absent": third})
        elif how == "a withdrawal":
            trio.post(f"entrants/{third}/withdraw/")
        else:
            winners = [first] if how == "a winner" else []
            reply = trio.post(trio.match + "result/", winners=winners, absent=[third])
            assert reply == {"game": trio.game.pk, "conceded": [third]}
    assert Game.objects.get().is_active
    assert sum("forfeited" in line["text"] for line in trio.get("ledger/")["results"]) == 1

    api(hicks).post(trio.table + "concede/")
    assert trio.points()[first] == 3


def test_only_a_referee_forfeits_another_players_seat(trio, ripley):
    forfeit = {"by": ripley, "winners": [], "absent": begun(trio).ids[2:]}
    trio.refusal(trio.match + "result/", 403, **forfeit)
    trio.post("organisers/", username="ripley")
    trio.refusal(trio.match + "result/", 403, **forfeit)
    Round.objects.update(deadline=timezone.now() - timedelta(days=1))
    trio.post(trio.match + "result/", **forfeit)


def test_a_void_game_stays_open_to_its_season(
    new_league, highcard, api, bishop, ripley, hicks, make_user
):
    league = new_league(system="highcard")
    league.join(ripley), league.join(hicks)
    begun(paired(league))
    assert api(bishop).post(league.table + "void/", REASON).status_code == 200
    assert [api(user).get(league.table).status_code for user in (bishop, make_user("burke"))] == [
        200,
        404,
    ]


@pytest.fixture
def lost(new_league, hicks):
    """The organiser has lost to Hicks."""
    league = new_league()
    league.own, league.hicks = league.post("entrants/", player="bishop")["id"], league.join(hicks)
    league.loss = league.post(paired(league).match + "result/", by=hicks, winners=[league.hicks])
    league.report = f"reports/{league.loss['id']}/"
    league.post(league.report + "confirm/")
    return league


def test_taking_back_ones_own_loss_needs_the_opponent(lost, api, client, hicks):
    assert "needs hicks, or another" in lost.refusal(lost.report + "reverse/", 403, **REASON)
    lost.refusal(lost.report + "reverse/", 403, by=hicks, **REASON)
    lost.post(lost.report + "ask/", **REASON)
    assert duties(api, hicks) == ["agree"]
    assert "Agree to take it back" in page(client, hicks, lost.page + lost.report)

    lost.send("delete", lost.report + "ask/", by=hicks)
    assert (duties(api, hicks), lost.points()[lost.hicks]) == ([], 3)

    lost.post(lost.report + "ask/", **REASON)
    assert lost.post(lost.report + "reverse/", by=hicks, **REASON)["status"] == "reversed"
    assert "agree" not in duties(api, hicks)


def test_another_organiser_can_take_it_back(lost, ripley):
    lost.post("organisers/", username="ripley")
    assert lost.post(lost.report + "reverse/", by=ripley, **REASON)["status"] == "reversed"


@pytest.mark.parametrize("trick", ["own forfeit", "withdraw the winner", "uphold it"])
def test_a_correction_is_no_way_round_the_opponent(lost, hicks, trick):
    body = {"winners": [], "absent": [lost.own] if trick == "own forfeit" else []}
    if trick == "withdraw the winner":
        lost.post(f"entrants/{lost.hicks}/withdraw/")
    correction = lost.post(lost.match + "result/", replaces=lost.loss["id"], **body, **REASON)
    if trick == "uphold it":
        lost.post(f"reports/{correction['id']}/dispute/", by=hicks, **REASON)
        lost.refusal(f"reports/{correction['id']}/settle/", 403, uphold=True, **REASON)
    assert (correction["confirmers"], lost.get(lost.report)["status"]) == (
        [lost.hicks],
        "confirmed",
    )


@pytest.fixture
def named(new_league, highcard, api, ripley, hicks):
    """Hicks was entered by name, and is paired with Ripley, who joined by herself."""
    league = new_league(system="highcard")
    league.ripley, league.hicks = (
        league.join(ripley),
        league.post("entrants/", player="hicks")["id"],
    )
    league.place = f"entrants/{league.hicks}/"

    def rated():
        ladder = api(ripley).get("/api/v1/ratings/highcard/").json()["results"]
        refresh_caches()
        return {rung["player"] for rung in ladder}

    league.rated = rated
    return paired(league)


def test_nothing_moves_the_rating_of_a_member_entered_by_name_until_they_accept(named, api, hicks):
    named.post(named.match + "result/", winners=[named.ripley])
    assert (named.points()[named.ripley], named.rated()) == (3, set())
    assert "accept" in duties(api, hicks)
    named.refusal(named.place + "accept/", 403)

    assert all(named.post(named.place + "accept/", by=hicks)["accepted"] for _ in "12")
    assert (named.rated(), duties(api, hicks)) == ({"ripley", "hicks"}, [])
    named.refusal(named.place + "decline/", by=hicks)


def test_declining_withdraws_and_being_brought_back_asks_again(named, api, hicks):
    for _ in "12":
        place = named.post(named.place + "decline/", by=hicks)
    assert (place["withdrawn"], place["accepted"], duties(api, hicks)) == (True, False, [])
    named.post(named.place + "reinstate/")
    assert duties(api, hicks) == ["accept"]


@pytest.mark.parametrize(
    ("act", "accepts"),
    [
        ("report", True),
        ("confirm", True),
        ("begin", True),
        ("move", True),
        ("stay silent", False),
        ("dispute", False),
        ("be seated", False),
    ],
)
def test_taking_part_counts_as_accepting(named, api, ripley, hicks, act, accepts):
    if act == "begin":
        named.post(named.match + "play/", by=hicks)
    elif act in ("move", "be seated"):
        api(hicks if act == "move" else ripley).post(begun(named).table + "concede/")
    else:
        by = hicks if act == "report" else ripley
        report = f"reports/{named.post(named.match + 'result/', by=by, winners=[])['id']}/"
        if act in ("confirm", "dispute"):
            named.post(f"{report}{act}/", by=hicks, **(REASON if act == "dispute" else {}))
        Report.objects.update(due_at=timezone.now())
        confirm_overdue_reports()
    assert named.get(named.place)["accepted"] == accepts
    assert ("hicks" in named.rated()) == (accepts and act != "begin")


def test_the_sites_owner_takes_any_season_out_of_the_ratings_and_puts_it_back(
    named, api, owner, hicks
):
    named.post(named.place + "accept/", by=hicks)
    named.post(named.match + "result/", winners=[named.ripley])
    assert [each["id"] for each in api(owner).get("/api/v1/leagues/").json()["results"]] == [
        named.id
    ]
    for rated in True, False, True:
        assert named.post("rated/", by=owner, rated=rated)["rated"] == rated
        assert bool(named.rated()) == rated


@pytest.mark.parametrize("kept", [False, True])
def test_removing_an_organiser_replaces_the_links_that_they_saw(new_league, api, ripley, kept):
    league = new_league()
    token = league.post("entrants/", name="Newt")["guest_token"]
    league.post("organisers/", username="ripley")
    league.send("delete", "organisers/ripley/" + "?keep_links=true" * kept)

    assert (api().get(f"/api/v1/guests/{token}/").status_code == 200) == kept
    assert (league.get()["invitation"] == league.invitation) == kept


def test_a_dead_link_says_why(new_league, api, client, ripley):
    league = new_league()
    token = league.post("entrants/", name="Newt")["guest_token"]
    api(ripley).post(f"/api/v1/guests/{token}/claim/")
    league.post("invitation/")
    assert "If you claimed it" in client.get(f"/guest/{token}/").text
    assert "has been replaced" in client.get(f"/join/{league.invitation}/").text


@pytest.mark.parametrize(("form", "kept"), [({}, False), ({"keep_links": "on"}, True)])
def test_the_page_replaces_the_links_unless_told_to_keep_them(
    new_league, client, bishop, ripley, form, kept
):
    league = new_league()
    league.post("organisers/", username="ripley")
    assert 'name="keep_links"' in page(client, bishop, league.page + "settings/")
    client.post(league.page + "organisers/remove/", {"username": "ripley", **form})
    assert (league.get()["invitation"] == league.invitation) == kept
