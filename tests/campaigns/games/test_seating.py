from campaigns.games import roles, signals
from campaigns.games.models import Game
from campaigns.games.operations import chat
from campaigns.games.roles import Role, grants


def chat_lines(table, user, **query):
    return [line["text"] for line in table.get(user, "chat/", **query).json()["results"]]


def token_for(table, user, seat):
    return table.see(user)["invitations"][seat].split("/")[-2]


def test_a_link_fills_an_open_seat_once(api, deal, ripley, hicks, burke):
    table = deal(ripley, None, public=True)
    body = {"token": token_for(table, ripley, "south")}
    assert table.see(burke)["invitations"] == {}

    assert api(hicks).post("/api/v1/games/join/", body).json()["seat"] == "south"
    assert api(burke).post("/api/v1/games/join/", body).status_code == 404
    assert chat_lines(table, ripley) == ["hicks took the seat south."]


def test_no_one_takes_two_seats_of_a_rated_game(api, deal, ripley):
    table = deal(ripley, None, rated=True)

    reply = api(ripley).post("/api/v1/games/join/", {"token": token_for(table, ripley, "south")})

    assert reply.status_code == 400


def test_a_bot_takes_over_a_seat_and_its_player_may_come_back(table, ripley, hicks, run_tasks):
    table.play(ripley)
    with run_tasks():
        assert table.post(ripley, "seats/south/", {"bot": "random"}).status_code == 200
    table.play(ripley)

    watching = table.see(hicks)
    assert (watching["seat"], watching["waiting_on"], watching["actions"]) == (
        "south",
        ["south"],
        [],
    )
    assert table.post(hicks, "concede/").json()["detail"] == "A bot plays your seat."
    assert table.post(ripley, "seats/south/", {"bot": None}).status_code == 403
    assert table.post(hicks, "seats/south/", {"bot": None}).json()["actions"]
    assert chat_lines(table, hicks) == [
        "The random bot now plays south, at the word of ripley.",
        "hicks plays south again.",
    ]


def test_an_unknown_seat_or_bot_is_refused(table, ripley):
    assert table.post(ripley, "seats/east/", {"bot": "random"}).status_code == 404
    assert table.post(ripley, "seats/north/", {"bot": "ash"}).status_code == 400


def test_a_void_closes_the_game_once_and_stops_its_bots(deal, ripley, owner, heard, run_tasks):
    voided = heard(signals.game_voided)
    with run_tasks():
        table = deal("random", ripley)
        shown = table.post(owner, "void/", {"reason": "wrong map"}).json()

    assert (shown["status"], shown["reason"], shown["waiting_on"]) == ("void", "wrong map", [])
    assert table.game.seq == 1
    assert table.post(ripley, "concede/").json()["detail"] == "The game is void."
    assert table.post(owner, "void/", {"reason": "again"}).status_code == 400
    assert [(sent["by"], sent["reason"]) for sent in voided] == [(owner, "wrong map")]


def test_whoever_set_up_a_game_that_counts_cannot_void_it(deal, ripley, hicks, burke, monkeypatch):
    rated, managed = deal(ripley, hicks, rated=True), deal(ripley, hicks)
    Game.objects.filter(pk=managed.id).update(managed=True)
    monkeypatch.setattr(roles, "_GRANTS", [])
    grants(lambda game, user: Role.ORGANISER if user == burke else Role.NONE)

    attempts = [(rated, ripley), (rated, burke), (managed, ripley), (managed, burke)]

    statuses = [table.post(user, "void/", {"reason": "x"}).status_code for table, user in attempts]
    assert statuses == [403, 404, 403, 200]


def test_chat_is_kept_as_written_and_limited(table, ripley, hicks, monkeypatch):
    monkeypatch.setattr(chat, "MOST_MESSAGES_A_MINUTE", 2)
    first = table.post(ripley, "chat/", {"text": "<b>gl</b> hf"}).json()
    statuses = [
        table.post(ripley, "chat/", {"text": text}).status_code
        for text in ("", "x" * 1001, "Żegnaj", "one too many")
    ]

    assert statuses == [400, 400, 201, 400]
    assert chat_lines(table, hicks) == ["<b>gl</b> hf", "Żegnaj"]
    assert chat_lines(table, hicks, after=first["id"]) == ["Żegnaj"]
