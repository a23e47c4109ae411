"""A game at a real table, through the API: typed dice, orders, corrections and their records."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.games.operations.bot_turns import play_out
from campaigns.games.queries.verification import faults_of
from tests.browser.table import SHOOTING_GALLERY
from tests.campaigns.games.conftest import Table, seat

EAGER = ("shoot", "activate", "deploy-the-rest", "decline", "pass")


class RealTable(Table):
    def send(self, user, route, status=201, **body):
        reply = self.post(user, route, {"seq": self.game.seq, **body})
        assert reply.status_code == status, reply.json()
        return reply.json()

    def until(self, wanted, face=10):
        """Play on until the seat that is asked sees a position that `wanted` accepts."""
        for _ in range(200):
            play_out(self.game)
            game = self.game
            user = game.seats.get(name=game.waiting_on).player
            if wanted(shown := self.see(user)):
                return shown
            if roll := shown["roll"]:
                # A tie for the initiative would be rolled for ever.
                low = "initiative" in roll["label"] and roll["whose"] == "aliens"
                self.send(user, "rolls/", faces=[1 if low else face] * roll["count"])
            else:
                offered = [offer["action"] for offer in shown["actions"]]
                liked = (a for kind in EAGER for a in offered if a["type"] == kind)
                self.send(user, "actions/", action=next(liked, offered[0]))
        raise AssertionError("The position never came.")

    def figure(self, user, side):
        return next(f for f in self.see(user)["view"]["figures"] if f["seat"] == side)


@pytest.fixture
def sit(api, ripley):
    def begin(aliens, status=201, **fields):
        body = {
            "system": "hunt",
            "scenario": "custom",
            "files": {"mission": SHOOTING_GALLERY},
            "options": {"cards": False},
            "seats": [seat("marines", ripley), seat("aliens", aliens)],
            "dice": "table",
        }
        reply = api(ripley).post("/api/v1/games/", body | fields)
        assert reply.status_code == status, reply.json()
        return RealTable(api, reply.json()["id"]) if status == 201 else reply.json()

    return begin


def rolling(shown):
    return shown["roll"]


def shooting(shown):
    return shown["roll"] and "hit on" in shown["roll"]["label"]


def marines_choose(shown):
    return shown["seat"] == "marines" and shown["prompt"] == "Choose a model to activate."


def test_the_game_says_what_to_roll_and_refuses_what_no_die_shows(sit, ripley, hicks, burke):
    table = sit(hicks, public=True)
    shown = table.until(rolling)
    assert shown["roll"] == {
        "sides": 20,
        "count": 1,
        "label": "Marines roll for initiative: the highest goes first",
        "whose": "marines",
    }
    assert (shown["actions"], shown["asides"]) == ([], [])
    assert table.see(burke)["roll"] == shown["roll"]

    assert "A D20 has no face 21" in table.send(ripley, "rolls/", 400, faces=[21])["detail"]
    assert "takes 1 face" in table.send(ripley, "rolls/", 400, faces=[1, 2])["detail"]
    for body in ({"faces": ["six"]}, {"faces": [1.5]}, {}, {"faces": [1], "for_me": True}):
        assert "faces" in table.send(ripley, "rolls/", 400, **body)
    table.send(burke, "rolls/", 403, faces=[3])
    assert "waits for dice" in table.post(ripley, "hint/", {}).json()["detail"]
    assert table.game.seq == shown["seq"]

    body = {"seq": shown["seq"], "faces": [7]}
    first, again = (table.post(hicks, "rolls/", body, **{"Idempotency-Key": "k"}) for _ in "12")
    assert first.json()["seq"] == again.json()["seq"] == table.game.seq
    assert table.post(ripley, "rolls/", body).status_code == 409
    assert [table.log(burke)[-1][name] for name in ("actor", "faces")] == ["hicks", [7]]


def test_a_game_with_keyed_dice_takes_no_faces_and_no_corrections(sit, ripley, hicks):
    table = sit(hicks, dice="theseus")

    assert table.see(ripley)["roll"] is None
    assert "Theseus rolls" in table.send(ripley, "rolls/", 400, faces=[3])["detail"]
    refusal = table.send(ripley, "corrections/", 400, kind="wound", target="1")
    assert "real table" in refusal["detail"]


def test_typed_dice_are_not_rated_where_nobody_confirms_the_result(sit, hicks):
    assert "only in a league" in sit(hicks, status=400, rated=True)["detail"]


def test_a_declared_attack_and_a_typed_die_need_consent_to_undo(sit, ripley, hicks):
    table = sit(hicks)
    before = table.until(shooting)
    assert before["undo"]["needs_consent"]

    table.send(ripley, "rolls/", faces=[19])
    table.send(ripley, "undo/", 202)
    table.send(hicks, "undo/answer/", 200, agree=True)

    after = table.see(ripley)
    assert (after["roll"], after["view"]) == (before["roll"], before["view"])
    table.send(ripley, "rolls/", for_me=True)
    assert faults_of(table.game) == []


def test_a_game_conceded_in_a_burst_exports_imports_verifies_and_forks(api, sit, ripley, hicks):
    table = sit(hicks)
    table.until(marines_choose)
    alien = table.figure(ripley, "aliens")["id"]
    table.send(ripley, "corrections/", kind="move", target=alien, to="C1")
    burst = table.until(shooting)
    table.send(hicks, "concede/")
    assert faults_of(table.game) == []
    typed = sum(len(entry["faces"]) for entry in table.log(ripley))
    proof = table.get(ripley, "proof/").json()
    assert proof["sound"]
    assert proof["typed"] == typed >= 2

    file = SimpleUploadedFile("game.json", table.get(ripley, "export/").content)
    imported = api(hicks).post("/api/v1/games/import/", {"file": file}, format="multipart").json()
    assert imported["dice"] == "table"
    assert faults_of(RealTable(api, imported["id"]).game) == []

    fork = RealTable(api, table.send(ripley, "fork/", at=burst["seq"])["id"])
    assert fork.see(ripley)["roll"] == burst["roll"]
    fork.send(ripley, "rolls/", faces=[19])
    assert faults_of(fork.game) == []


def test_a_bot_that_takes_over_in_a_roll_has_theseus_make_it(sit, ripley, hicks):
    table = sit(hicks)
    table.until(rolling)
    table.send(ripley, "seats/marines/", 200, bot="tactical")
    play_out(table.game)

    assert table.see(hicks)["roll"]["whose"] == "aliens"
    assert faults_of(table.game) == []


def test_people_roll_for_the_bots_until_they_say_otherwise(sit, ripley):
    table = sit("tactical")
    table.until(rolling)
    table.send(ripley, "rolls/", faces=[9])
    assert table.see(ripley)["roll"]["whose"] == "aliens"

    table = sit("tactical")
    table.send(ripley, "bot-dice/", 200, bot_dice="theseus")
    table.until(rolling)
    shown = table.send(ripley, "rolls/", faces=[9])
    assert not shown["roll"] or shown["roll"]["whose"] == "marines"


def test_orders_come_one_at_a_time_and_name_no_hidden_model(sit, ripley):
    table = sit("tactical")
    first = table.until(lambda shown: shown["order"] and "Ping!" in shown["order"]["text"])["order"]
    given = []
    while order := table.see(ripley)["order"]:
        given.append(order["text"])
        done = {"entry": order["entry"], "number": order["number"]}
        for _ in range(2):
            table.send(ripley, "orders/done/", 200, **done)

    assert len(given) == first["left"] + 1
    tokens = [f for f in table.see(ripley)["view"]["figures"] if f["seat"] == "aliens"]
    placed = [text for text in given if text.startswith("Put Alien Ping! #")]
    assert len(placed) == len(tokens) > 1
    assert not any(model in " ".join(placed) for model in ("Stalker", "Warrior"))


def test_an_impossible_correction_is_refused_with_its_reason(sit, ripley, hicks):
    table = sit(hicks)
    table.until(rolling)
    assert "waits for dice" in table.get(ripley, "corrections/").json()["obstacle"]
    seq = table.until(marines_choose)["seq"]
    marine = table.figure(ripley, "marines")

    for body, reason in [
        ({"kind": "teleport", "target": "1"}, "There is no correction 'teleport'"),
        ({"kind": "wound", "target": "99"}, "no such model"),
        ({"kind": "heal", "target": marine["id"]}, "has lost a wound"),
        ({"kind": "move", "target": marine["id"]}, "Say where"),
        ({"kind": "move", "target": marine["id"], "to": "Z9"}, "no place 'Z9'"),
        ({"kind": "move", "target": marine["id"], "to": marine["tile"]}, "there already"),
    ]:
        assert reason in table.send(ripley, "corrections/", 400, **body)["detail"]
    assert table.game.seq == seq


def test_a_removed_model_is_a_casualty_until_it_is_brought_back(sit, ripley, hicks):
    table = sit(hicks)
    table.until(marines_choose)
    count = len(table.see(ripley)["view"]["figures"])

    table.send(hicks, "corrections/", kind="remove", target=table.figure(ripley, "marines")["id"])
    view = table.see(ripley)["view"]
    assert (len(view["figures"]), len(view["casualties"])) == (count - 1, 1)

    view = table.send(ripley, "corrections/", kind="return", target="0", to="A1")["view"]
    assert (len(view["figures"]), len(view["casualties"])) == (count, 0)


def test_an_opponent_contests_a_correction_and_it_is_taken_back(sit, ripley, hicks):
    table = sit(hicks)
    before = table.until(marines_choose)
    target = table.figure(ripley, "marines")["id"]
    entry = table.send(ripley, "corrections/", kind="move", target=target, to="C1")["seq"]
    assert table.log(hicks)[-1]["events"][0]["text"] == "Marines correct the board:"
    assert table.see(hicks)["contestable"] == [{"seq": entry, "needs_consent": False}]
    table.send(ripley, "contest/", 400, entry=entry)

    table.send(hicks, "contest/", entry=entry)

    assert table.see(ripley)["view"] == before["view"]
    assert "hicks contests the correction" in str(table.get(ripley, "chat/").json())
    table.send(hicks, "contest/", 400, entry=entry)


def test_a_contest_that_would_take_back_a_move_needs_consent(sit, ripley, hicks):
    table = sit(hicks)
    table.until(marines_choose)
    entry = table.send(ripley, "corrections/", kind="infest", target="C1")["seq"]
    table.play(ripley)

    waiting = table.send(hicks, "contest/", 202, entry=entry)["undo"]["request"]

    assert waiting == {"seat": "aliens", "to": entry - 1, "waiting_on": ["marines"]}
