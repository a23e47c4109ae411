"""The ledger stores codes and values, and its sentences are made when it is shown."""

from typing import get_args

from campaigns.seasons import facts
from campaigns.seasons.operations.ledger import record
from campaigns.seasons.queries import wording


def test_each_deed_is_stored_as_a_code_and_told_in_a_sentence(new_league, api, ripley, hicks):
    league = new_league(2)
    first, second = league.ids
    league.send("patch", f"entrants/{first}/", name="Newt {0}", faction="aliens")
    league.send("patch", "", win_points=4, missions=["mission-2"])
    league.post("organisers/", username="hicks")
    league.send("delete", "organisers/hicks/")
    token = league.get(f"entrants/{second}/")["guest_token"]
    api(ripley).post(f"/api/v1/guests/{token}/claim/")
    round = league.pair()
    mission, result = round["mission"]["name"], f"matches/{round['matches'][0]['id']}/result/"
    league.send("patch", "rounds/1/", deadline="2031-01-02T03:04:00Z")
    league.post(result, by=ripley, winners=[second])
    league.post(result, winners=[first])
    league.post(f"entrants/{first}/withdraw/")
    league.post(f"entrants/{first}/reinstate/")
    league.post("close/")
    league.post("reopen/")

    lines = league.get("ledger/")["results"][2:]
    names = " and ".join(
        "Newt {0}" if id == first else "Guest 1" for id in round["matches"][0]["entrants"]
    )
    assert [line["text"] for line in lines] == [
        "Newt {0} plays Aliens.",
        "Guest 0 is now called Newt {0}.",
        "Settings changed: win points, missions.",
        "hicks became an organiser.",
        "hicks is no longer an organiser.",
        "ripley claimed the place of Guest 1.",
        f"Round 1 paired: {mission}.",
        "The deadline of round 1 is now 02 Jan 2031, 03:04.",
        f"The report of {mission} between {names} was set aside.",
        f"{mission}. Newt {{0}} beat Guest 1.",
        "Newt {0} withdrew.",
        "Newt {0} came back.",
        "The league was ended.",
        "The league was reopened.",
    ]
    assert lines[8]["reason"] == "An organiser reported the game otherwise."
    stored = league.season.entries.all()
    assert not any(entry.reason or isinstance(entry.fact, facts.Noted) for entry in stored)


def test_how_a_result_was_confirmed_is_worded_when_it_is_shown(new_league, ripley, hicks):
    league = new_league()
    winner, _ = league.join(ripley), league.join(hicks)
    result = f"matches/{league.pair()['matches'][0]['id']}/result/"
    report = league.post(result, by=ripley, winners=[winner], reason="Close.")
    league.post(f"reports/{report['id']}/confirm/", by=hicks)

    assert league.get("ledger/")["results"][-1]["reason"] == "Close. Confirmed by hicks."
    assert league.season.entries.last().reason == "Close."


def test_a_sentence_that_the_first_release_stored_is_shown_as_it_is(new_league):
    league = new_league()
    record(league.season, facts.Noted("Ash {withdrew}."), "bishop", "Confirmed by Kane.")
    (line,) = league.get("ledger/")["results"]
    assert (line["text"], line["reason"]) == ("Ash {withdrew}.", "Confirmed by Kane.")


def test_every_fact_has_its_sentence():
    assert {*wording._SENTENCES, facts.Played, facts.Reversed} == set(get_args(facts.Fact))
