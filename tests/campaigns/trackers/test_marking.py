import pytest
from django.db import DatabaseError, transaction

from campaigns.trackers.models import Mark
from campaigns.trackers.operations import marking, opening
from campaigns.trackers.queries import drafts
from tests.campaigns.seasons.club import MARINES, Club


def sync(client, table, after="", **marks):
    sent = [{"key": key, "mark": mark, "clock": 5} for key, mark in marks.items()]
    body = {"after": after, "marks": sent}
    return client.post(f"{table.page}sync/", body, content_type="application/json")


def test_a_repeated_key_adds_nothing_and_an_undo_takes_a_kill_back(table, hicks):
    kill = table.a_kill("Squad", "Infants")
    for key in "a", "a", "b", "c":
        table.mark(kill, key=key)
    table.mark({"type": "undo", "key": "b"}, by=hicks)

    assert table.get()["casualties"] == [{"by": kill["by"], "of": kill["of"], "count": 2}]
    assert [m["author"] for m in table.get("marks/")["results"]] == ["ripley"] * 3 + ["hicks"]
    with pytest.raises(DatabaseError), transaction.atomic():
        Mark.objects.all().delete()


def test_a_unit_cannot_lose_more_models_than_it_has(table):
    table.kill("Squad", "Huggers", 3)
    assert "dead already" in table.mark(table.a_kill("Squad", "Huggers"), 400)["detail"]
    table.mark(table.a_kill("Squad", "Huggers"), key="k2")
    assert table.get()["casualties"][0]["count"] == 3


def test_a_phone_hears_only_what_is_new_and_one_refusal_holds_up_no_other_mark(
    table, client, hicks
):
    client.force_login(hicks)
    table.mark({"type": "turn", "turn": 2}, key="first")
    bad, good = table.a_kill("Squad", "Huggers", model=4), table.a_kill("Squad", "Huggers", model=3)
    reply = sync(client, table, "first", bad=bad, good=good, **{"nul\0": good}).json()

    assert [each["key"] for each in reply["news"]["marks"]] == ["good"]
    assert [each["key"] for each in reply["refused"]] == ["bad", "nul\0"]
    assert "no model 4" in reply["refused"][0]["reason"]
    for lost in "a mark that a restored backup lacks", "nul\0":
        news = sync(client, table, lost).json()["news"]
        assert (news["whole"], len(news["marks"])) == (True, 2)
    assert client.post(f"{table.page}sync/", "{", content_type="text/plain").status_code == 400


def test_all_who_ask_for_one_game_get_one_tracker_and_a_new_key_gets_another(table, hicks, client):
    club, headers = table.club, {"Idempotency-Key": "second"}
    assert club.post("trackers/", by=hicks, **table.game)["id"] == table.id
    client.force_login(hicks)
    assert client.post(f"{club.page}trackers/new/", {"mission": ""})["Location"] == table.page
    others = {club.post("trackers/", headers=headers, **table.game)["id"] for _ in range(2)}
    assert len(others - {table.id}) == 1


def test_two_first_presses_at_one_moment_get_one_tracker(table, hicks, monkeypatch):
    monkeypatch.setattr(opening, "_earlier", lambda fresh: None)
    assert table.club.post("trackers/", by=hicks, **table.game)["id"] == table.id


def test_an_unmarked_sheet_is_drawn_up_again_after_a_level_changes(table):
    squad = table.units["Squad"]
    table.club.post(f"forces/{table.marines}/adjust/", track=squad, level=2, frags=0, reason="x")
    again = table.club.post("trackers/", **table.game)

    assert again["sheet"]["sides"][0]["units"][1]["level"] == 2
    assert table.get()["status"] == "discarded"


def test_each_limit_is_named_when_it_is_reached(table, client, ripley, monkeypatch):
    client.force_login(ripley)
    turn = {"type": "turn", "turn": 2}
    crowd = {f"m{number}": turn for number in range(101)}
    assert "at most 100 marks" in sync(client, table, **crowd).json()["detail"]
    monkeypatch.setattr(marking, "MOST_MARKS", 2)
    assert [r["key"] for r in sync(client, table, a=turn, b=turn, c=turn).json()["refused"]] == [
        "c"
    ]
    assert "full, at 2 marks" in table.mark(turn, 400)["detail"]
    table.mark(turn, key="a")

    other = table.game | {"scenario": "mission-2"}
    monkeypatch.setattr(opening, "MOST_IN_PLAY", 1)
    assert "Finish or discard" in table.club.refusal("trackers/", **other)
    monkeypatch.setattr(drafts, "MOST_MODELS", 20)
    assert "at most 20 models" in table.club.refusal("trackers/", **other)
    table.finish()


def test_a_tracker_needs_forces_that_can_play_the_scenario(table, api, bishop):
    stranger = Club(api, bishop, "campaigns", name="Other", limit=250).add(MARINES)
    refusal = table.club.refusal
    assert "not in this campaign" in refusal("trackers/", forces=[table.marines, stranger])
    assert "at least 2" in refusal("trackers/", forces=[table.marines])
    assert "no scenario" in refusal("trackers/", **table.game | {"scenario": "picnic"})
    assert "hive runs itself" in refusal("trackers/", **table.game | {"scenario": "last-stand"})
