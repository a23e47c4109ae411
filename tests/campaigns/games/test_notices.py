"""Notices and Theseus's own reasons for a void are stored as codes, and worded when read."""

from campaigns.games import notices, signals
from campaigns.games.models import Game, Message
from campaigns.games.notices import notice
from campaigns.games.operations.log import post_notice
from campaigns.games.operations.seats import hand_to_bot
from campaigns.games.operations.voids import void_game


def chat(table, user):
    return [line["text"] for line in table.get(user, "chat/").json()["results"]]


def test_every_notice_reads_as_a_sentence_and_none_is_stored_as_one(api, deal, ripley, hicks):
    table = deal(ripley, None)
    token = table.game.seats.get(name="south").invitation
    api(hicks).post("/api/v1/games/join/", {"token": token})
    for public in True, False:
        api(ripley).patch(f"/api/v1/games/{table.id}/", {"public": public})
    table.play(ripley, hicks)
    for user, agree in (ripley, False), (hicks, False), (hicks, True):
        table.post(ripley, "undo/", {"seq": 3})
        table.post(user, "undo/answer/", {"agree": agree})
    table.post(hicks, "seats/south/", {"bot": "random"})
    table.post(hicks, "seats/south/", {"bot": None})
    hand_to_bot(table.game, "south", "random", None)
    table.post(ripley, "void/", {"reason": "Wrong {0} map"})

    asked = "ripley asks for an undo."
    assert chat(table, ripley) == [
        "hicks took the seat south.",
        "ripley made the game public.",
        "ripley made the game private.",
        *(asked, "ripley withdrew the undo."),
        *(asked, "hicks refused the undo."),
        *(asked, "hicks agreed to the undo."),
        "The random bot now plays south, at the word of hicks.",
        "hicks plays south again.",
        "The random bot now plays south.",
        "ripley voided the game: Wrong {0} map",
    ]
    assert set(Message.objects.values_list("text", flat=True)) == {""}
    assert Game.objects.values_list("void_reason", flat=True).get() == "Wrong {0} map"


def test_new_wording_reaches_a_stored_void_but_not_plain_text(table, ripley, heard, monkeypatch):
    voided = heard(signals.game_voided)
    post_notice(table.game, None, "It had no end, as an older release put it.")
    void_game(table.game, None, notice("too-many-entries", 50_000))
    assert voided[0]["reason"] == table.game.void_reason == "It had no end in 50,000 entries."
    api_fields = table.get(ripley, "chat/").json()["results"][1].keys()
    assert list(api_fields) == ["id", "author", "notice", "code", "text", "seq", "created_at"]

    table.game.save()
    monkeypatch.setitem(notices.PHRASES.wording, "too-many-entries", "It ran past {0} moves.")

    assert table.see(ripley)["reason"] == "It ran past 50000 moves."
    assert chat(table, ripley) == [
        "It had no end, as an older release put it.",
        "Theseus voided the game: It ran past 50000 moves.",
    ]
    assert Game.objects.values_list("void_reason", flat=True).get() == ""
