"""Every route against every role, and what each of them may see."""

import pytest

from campaigns.games.api.urls import urlpatterns
from campaigns.games.models import Game
from campaigns.games.operations import new_games

STREAMS = ["stream/", "changes/"]
READS = [
    "",
    "standing-orders/",
    "log/",
    "timeline/",
    "chat/",
    "pulse/",
    "proof/",
    "export/",
    "review/",
    *STREAMS,
]
WRITES = {
    "actions/": {"seq": 0, "action": {}},
    "rolls/": {"seq": 0, "faces": [1]},
    "corrections/": {"seq": 0, "kind": "move", "target": "1"},
    "contest/": {"seq": 0, "entry": 1},
    "orders/done/": {"entry": 1, "number": 0},
    "bot-dice/": {"bot_dice": "table"},
    "standing-orders/": {"kind": "usual"},
    "standing-orders/rehearsal/": {},
    "standing-orders/queue/": {"seq": 0, "actions": [{}]},
    "standing-orders/cancel/": {},
    "concede/": {},
    "hint/": {},
    "undo/": {"seq": 0},
    "undo/answer/": {"agree": True},
    "seats/north/": {"bot": "random"},
    "chat/": {"text": "hello"},
    "void/": {"reason": "none"},
    "void/agree/": {"reason": "none"},
    "fork/": {"at": 1},
    "review/": {},
    "accept/": {},
    "decline/": {},
    "withdraw/": {},
    "listing/": {"listed": False},
    "rematch/": {},
    "hide/": {"hidden": True},
}
ALLOWED = {
    "opponent": set(WRITES) - {"seats/north/", "void/", "void/agree/", "withdraw/", "listing/"},
    "organiser": {"seats/north/", "chat/", "void/", "void/agree/", "fork/", "review/"},
    "spectator": {"fork/", "review/"},
    "anonymous": set(),
}


@pytest.fixture
def people(hicks, owner, burke):
    return {"opponent": hicks, "organiser": owner, "spectator": burke, "anonymous": None}


def test_the_tables_name_every_route():
    prefix = "games/<int:id>/"
    routes = [str(url.pattern).replace("<slug:seat>", "north") for url in urlpatterns]

    assert {r.removeprefix(prefix) for r in routes if r.startswith(prefix)} == {*READS, *WRITES}


def test_a_private_game_does_not_exist_for_strangers(table, burke):
    assert {table.get(user, r).status_code for r in READS for user in (burke, None)} == {404}
    assert {table.post(burke, route, body).status_code for route, body in WRITES.items()} == {404}


@pytest.mark.parametrize("role", ALLOWED)
def test_each_role_makes_only_its_own_writes(deal, ripley, hicks, people, role):
    statuses = {
        route: deal(ripley, hicks, public=True).post(people[role], route, body).status_code
        for route, body in WRITES.items()
    }

    assert {route for route, status in statuses.items() if status != 403} == ALLOWED[role]


def test_players_open_a_game_to_spectators_and_close_it_again(api, table, hicks, burke):
    def share(user, public):
        return api(user).patch(f"/api/v1/games/{table.id}/", {"public": public}).status_code

    assert (share(hicks, True), table.get(None).status_code) == (200, 200)
    assert share(burke, False) == 403
    assert (share(hicks, False), table.get(None).status_code) == (200, 404)


def test_two_games_that_differ_only_in_secrets_look_the_same(
    deal, ripley, hicks, people, monkeypatch
):
    """The two secrets used here deal south the same hand, and north different ones."""

    def all_that_shows(secret):
        monkeypatch.setattr(new_games.secrets, "token_hex", lambda size: f"{secret:064x}")
        table = deal(ripley, hicks, cards=2, public=True)
        hand = table.see(ripley)["view"]["hands"]["north"]
        table.play(ripley)
        table.post(ripley, "undo/", {"seq": 2})
        table.post(hicks, "undo/answer/", {"agree": True})
        table.play(ripley)
        queries = [{}, {"at": 1}, {"at": 3}, {"views": True}, {"seat": "north"}, {"seat": "all"}]
        replies = [
            table.get(user, route, **query).json()
            for user in people.values()
            for route in set(READS) - {*STREAMS, "chat/"}
            for query in queries
        ]
        assert table.game.secret not in str(replies)
        for reply in replies:
            for name in ("id", "url", "commitment"):
                reply.pop(name, None)
        return set(hand), replies

    (one_hand, one), (other_hand, other) = map(all_that_shows, (12, 19))

    assert one_hand.isdisjoint(other_hand)
    assert one == other


def test_every_view_opens_once_the_game_is_over(table, ripley, hicks):
    north = table.see(ripley)["view"]["hands"]["north"]
    assert table.get(hicks, seat="north").status_code == 403
    table.post(hicks, "concede/")

    assert table.see(hicks, seat="north", at=1)["view"]["hands"] == {"north": north}
    assert set(table.see(hicks, seat="all")["view"]["hands"]) == {"north", "south"}
    assert table.see(hicks, seat="spectator")["view"]["hands"] == {}
    assert table.get(hicks, seat="east").status_code == 400
    assert table.get(hicks, "proof/").json()["secret"] == Game.objects.get().secret
