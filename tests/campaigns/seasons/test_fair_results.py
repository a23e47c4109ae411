"""Knockouts, byes, tie-breaks, sides and ratings come out as players would call fair."""

from collections import Counter

import pytest

from campaigns.games.models import Game
from campaigns.seasons.models import Season


def play(league, *tables):
    """Publish a round of these tables, at each of which the first wins."""
    league.post("rounds/")
    league.send("put", "draft/", tables=[list(table) for table in tables])
    for match in league.post("draft/publish/")["matches"]:
        if len(match["entrants"]) > 1:
            league.post(f"matches/{match['id']}/result/", winners=match["entrants"][:1])


def result(league, match, **body):
    return league.post(f"matches/{match['id']}/result/", **{"winners": [], **body})


def call_off(league, match):
    result(league, match, absent=match["entrants"])


def ranks(league):
    return {row["entrant"]: row["rank"] for row in league.get("standings/")["results"]}


@pytest.fixture
def cup(new_league):
    """A league of four whose semi-finals have been paired."""
    league = new_league(4, round_count=1, knockout=4)
    league.play_round()
    league.semis = league.pair()["matches"]
    return league


def test_nobody_advances_from_a_semi_final_to_which_nobody_came(cup):
    empty, other = cup.semis
    call_off(cup, empty)
    result(cup, other, winners=other["entrants"][1:])
    assert cup.get()["champions"] == other["entrants"][1:]


@pytest.mark.parametrize(("edition", "champions"), [(1, 1), (2, 0)])
def test_a_final_to_which_nobody_came_crowns_nobody_in_a_new_season(cup, edition, champions):
    Season.objects.update(edition=edition)
    for semi in cup.semis:
        result(cup, semi, winners=semi["entrants"][:1])
    call_off(cup, *cup.pair()["matches"])
    assert (cup.get()["over"], len(cup.get()["champions"])) == (True, champions)


@pytest.fixture
def final(cup):
    """The final is paired, and `correction` gives the first semi-final to its loser."""
    reports = [result(cup, semi, winners=semi["entrants"][:1]) for semi in cup.semis]
    (cup.final,) = cup.pair()["matches"]
    cup.out, cup.through = cup.semis[0]["entrants"]
    cup.report = f"reports/{reports[0]['id']}/"
    cup.correction = {"winners": [cup.through], "replaces": reports[0]["id"], "reason": "Swapped"}
    return cup


def finalists(league):
    return league.get("rounds/3/")["matches"][0]["entrants"]


def test_correcting_a_semi_final_warns_of_the_final_which_can_be_paired_again(final):
    stale = final.post("reports/preview/", forces=[], **final.correction)["knockout"]
    assert (stale["round"], stale["seated"], stale["missing"]) == (3, [final.out], [final.through])
    assert stale["may_pair_again"]
    assert final.get(final.report + "reverse/")["knockout"]["seated"] == [final.out]

    result(final, final.semis[0], **final.correction)
    assert [final.send("post", "rounds/3/again/").status_code for _ in "12"] == [204, 204]
    assert set(finalists(final)) == {final.through, final.semis[1]["entrants"][0]}


def test_a_final_that_was_played_stands_and_the_preview_says_so(final):
    result(final, final.final, winners=[final.out])
    stale = final.post("reports/preview/", forces=[], **final.correction)["knockout"]
    assert (stale["may_pair_again"], stale["seated"]) == (False, [final.out])
    result(final, final.semis[0], **final.correction)
    assert "cannot be paired again" in final.refusal("rounds/3/again/")


def test_a_correction_that_changes_who_made_the_cut_warns_too(new_league):
    league = new_league(4, round_count=1, knockout=2)
    a, b, c, d = league.ids
    play(league, (a, b), (c, d))
    league.pair()
    first = league.get("reports/")["results"][0]["id"]
    stale = league.post("reports/preview/", forces=[], winners=[b], replaces=first)["knockout"]
    assert (stale["seated"], stale["missing"]) == ([a], [b])


@pytest.mark.parametrize("ticked", [True, False])
def test_the_correction_page_offers_to_pair_the_final_again(final, client, bishop, ticked):
    client.force_login(bishop)
    page = f"{final.page}{final.report}correct/"
    form = {"winners": final.through, "reason": "Swapped", "nonce": "n"}
    assert 'name="pair_again"' in client.post(page, form, headers={"HX-Request": "true"}).text

    shown = client.post(page, form | ({"pair_again": "on"} if ticked else {}), follow=True).text
    assert ("Pair it again" in shown, final.through in finalists(final)) == (not ticked, ticked)
    client.post(f"{final.page}rounds/3/again/")
    assert final.through in finalists(final)


def test_the_bye_goes_to_the_lowest_whatever_the_factions(new_league):
    league = new_league()
    factions = ("predators", "aliens", "aliens", "predators", "aliens")
    a, b, c, d, e = (
        league.post("entrants/", name=name, faction=faction)["id"]
        for name, faction in zip("ABCDE", factions, strict=True)
    )
    play(league, (b, d), (a, c), (e,))
    play(league, (b, a), (e, d), (c,))
    games = [match["entrants"] for match in league.pair()["matches"] if len(match["entrants"]) > 1]
    assert {id for game in games for id in game} == {a, b, c, e}


@pytest.mark.parametrize(("edition", "bye_costs_a_place"), [(1, True), (2, False)])
def test_a_bye_does_not_hurt_a_tie_break_in_a_new_season(new_league, edition, bye_costs_a_place):
    league = new_league(5)
    Season.objects.update(edition=edition)
    a, b, c, d, e = league.ids
    play(league, (e, d), (a, c), (b,))
    play(league, (a, e), (b, c), (d,))
    play(league, (d, a), (e, b), (c,))
    assert (ranks(league)[a] < ranks(league)[d]) == bye_costs_a_place


@pytest.mark.parametrize(("settings", "mixed"), [({}, True), ({"mixed_tables": False}, False)])
def test_the_organiser_says_whether_mixed_tables_come_first(new_league, settings, mixed):
    league = new_league(table_size=3, **settings)
    for number, faction in enumerate(("marines", "aliens", "predators") * 3):
        league.post("entrants/", name=f"Guest {number}", faction=faction)
    warnings = [warning for _ in range(4) for warning in league.play_round()["warnings"]]
    assert any("Same faction" in warning for warning in warnings) != mixed


def test_sides_are_shared_out_among_those_who_name_no_faction(new_league, make_user, api):
    league, sides = new_league(format="round-robin", limit=0), Counter()
    for name in "abcd":
        league.join(make_user(name))
    for _ in range(3):
        for match in league.pair()["matches"]:
            game = Game.objects.get(pk=league.post(f"matches/{match['id']}/play/")["game"])
            sides.update((seat.player_id, seat.name) for seat in game.seats.all())
            api(game.seats.first().player).post(f"/api/v1/games/{game.pk}/concede/")
    assert sorted(sides.values()) == [1] * 4 + [2] * 4


def test_losing_to_a_bot_does_not_raise_the_weaker_losers_rating(new_league, api, ripley, hicks):
    league = new_league(format="open", table_size=3)
    people = [league.join(ripley), league.join(hicks)]
    bot = league.post("entrants/", bot="random")["id"]

    def rating():
        return api(hicks).get("/api/v1/ratings/hunt/").json()["results"][-1]["rating"]

    league.post("reports/", entrants=people, winners=people[:1])
    before = rating()
    league.post("reports/", entrants=[*people, bot], winners=[bot])
    assert rating() == before
