import hashlib
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaigns.games import gamefile, signals
from campaigns.games.models import Entry, Game
from engine.core.entries import link
from tests.campaigns.games.conftest import Table
from tests.engine.highcard import TrickTaken


@pytest.fixture
def finished(table, ripley, hicks):
    """Entries 2 and 3 are a trick that entry 4 takes back, and the game ends at entry 8."""
    table.play(ripley, hicks)
    table.post(ripley, "undo/", {"seq": 3})
    table.post(hicks, "undo/answer/", {"agree": True})
    table.play_to_the_end()
    return table


@pytest.fixture
def upload(api, burke):
    def send(content):
        file = SimpleUploadedFile("game.json", content)
        return api(burke).post("/api/v1/games/import/", {"file": file}, format="multipart")

    return send


def test_the_timeline_leaves_out_what_was_taken_back(finished, ripley, highcard, monkeypatch):
    monkeypatch.setattr(TrickTaken, "highlight", "turn")
    monkeypatch.setattr(
        highcard, "measures", lambda state: {s: {"cards": len(h)} for s, h in state.hands.items()}
    )

    timeline = finished.get(ripley, "timeline/").json()

    assert [mark["seq"] for mark in timeline["marks"]] == [6, 8, 8]
    assert timeline["undone"] == [[2, 3]]
    cards = [(point["seq"], point["measures"]["north"]["cards"]) for point in timeline["series"]]
    assert cards == [(1, 3), (6, 2), (8, 0)]
    assert timeline["outcome"]["reason"] == "most tricks"


def test_the_proof_reveals_the_secret_that_was_promised(table, ripley):
    promised = table.see(ripley)["commitment"]
    table.play_to_the_end()

    proof = table.get(ripley, "proof/").json()

    assert hashlib.sha256(bytes.fromhex(proof["secret"])).hexdigest() == promised
    assert (proof["sound"], proof["entries"], proof["rolls"], proof["unaudited"]) == (True, 5, 6, 0)


def test_a_fork_plays_on_from_any_moment_with_a_new_secret(api, finished, hicks, run_tasks):
    Game.objects.update(rated=True, public=True)
    with run_tasks():
        reply = finished.post(hicks, "fork/", {"at": 6})
    shown, fork = reply.json(), Table(api, reply.json()["id"])

    assert shown["view"] == finished.see(hicks, at=6)["view"]
    assert [(s["player"], s["bot"]) for s in shown["seats"]] == [(None, "random"), ("hicks", None)]
    assert (shown["rated"], shown["public"], shown["forked_from"]) == (False, False, finished.id)
    assert fork.game.secret != finished.game.secret
    assert fork.play(hicks)["status"] == "finished"
    Game.objects.update(rated=False)
    call_command("verify")


def test_a_fork_needs_a_moment_at_which_play_went_on(finished, deal, ripley):
    assert [finished.post(ripley, "fork/", {"at": at}).status_code for at in (0, 8, 9)] == [400] * 3
    assert deal(ripley, ripley).post(ripley, "fork/", {"at": 1}).status_code == 400


@pytest.mark.parametrize(
    "save_again",
    [
        lambda content: content,
        lambda content: json.dumps(json.loads(content), indent=2, sort_keys=True).encode(
            "utf-8-sig"
        ),
        lambda content: content.decode().encode("utf-16"),
    ],
)
def test_an_export_imports_as_the_same_replay(
    api, finished, ripley, burke, upload, heard, save_again
):
    content, ended = finished.get(ripley, "export/").content, heard(signals.game_finished)

    shown = upload(save_again(content)).json()

    copy = Table(api, shown["id"])
    assert copy.log(burke, seat="all", views=True) == finished.log(ripley, seat="all", views=True)
    assert (shown["origin"], shown["rated"], ended) == ("import", False, [])
    assert [seat["player"] for seat in shown["seats"]] == ["ripley", "hicks"]
    assert copy.get(ripley).status_code == 404
    assert copy.get(burke, "export/").content == content
    call_command("verify")


def forge(file, seq, change):
    """Change an entry and make the chain good again, as anyone who has the file can."""
    entry = json.loads(file["entries"][seq - 1]["text"])
    change(entry)
    file["entries"][seq - 1]["text"] = json.dumps(entry)
    previous = ""
    for row in file["entries"]:
        previous = row["link"] = link(bytes.fromhex(file["secret"]), previous, row["text"])


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda f: f["entries"].pop(), "cut short"),
        (lambda f: f["entries"].pop(2), "entry 3: its link"),
        (lambda f: f["entries"].clear(), "altered"),
        (lambda f: f["game"]["seats"][0].update(player="burke"), "seal"),
        (lambda f: f["game"].update(system="chess"), "no game 'chess'"),
        (lambda f: f.update(secret="0" * 64), "entry 1: its link"),
        (lambda f: f.update(format=2), "has format 2"),
        (lambda f: f.update(kind="roster"), "not a game"),
        (lambda f: f.clear(), "not a game"),
        (lambda f: forge(f, 1, lambda e: e["events"].reverse()), "entry 4: its undo"),
        (lambda f: forge(f, 1, lambda e: e["state"].update(hand_size=99)), "entry 4: its undo"),
        (
            lambda f: forge(f, 4, lambda e: e["state"]["tricks"].update(north=5)),
            "entry 4: its undo",
        ),
        (lambda f: forge(f, 8, lambda e: e["events"][-1].update(winners=[])), "another result"),
        (lambda f: forge(f, 8, lambda e: e.update(rules=2)), "newer rules"),
        (lambda f: forge(f, 5, lambda e: e.update(rules=0)), "never existed"),
        (lambda f: forge(f, 8, lambda e: e.update(format=9)), "has format 9"),
    ],
)
def test_an_altered_file_is_refused_with_the_cause(finished, ripley, upload, alter, cause):
    file = finished.get(ripley, "export/").json()
    alter(file)

    reply = upload(json.dumps(file).encode())

    assert reply.status_code == 400
    assert cause in reply.json()["detail"]
    assert (Game.objects.count(), Entry.objects.count()) == (1, 8)


def test_a_file_that_is_cut_binary_or_too_large_is_refused(finished, ripley, upload, monkeypatch):
    content = finished.get(ripley, "export/").content

    for broken in (content[:-40], b"\x89PNG\xff\x00", b'{"x":' + b"[" * 100_000):
        assert "cut short, or is not JSON" in upload(broken).json()["detail"]
    monkeypatch.setattr(gamefile, "MOST_BYTES", len(content) - 1)
    assert "larger than" in upload(content).json()["detail"]


def test_a_fork_keeps_the_bots_of_seats_left_out_if_this_site_has_them(
    deal, ripley, hicks, highcard, monkeypatch
):
    monkeypatch.setitem(highcard.bots, "hive", highcard.bots["random"])
    monkeypatch.setitem(highcard.bots, "tactical", highcard.bots["random"])
    table = deal(ripley, "hive", "random")
    table.post(ripley, "void/", {"reason": "wrong map"})
    table.game.seats.filter(name="north-2").update(bot="from-another-site")

    for body in ({}, {"seats": [{"seat": "north", "player": "ripley"}]}):
        seats = table.post(ripley, "fork/", {"at": 1, **body}).json()["seats"]

        assert [seat["bot"] for seat in seats] == [None, "hive", "tactical"]


def test_verify_names_a_game_that_crashes_its_check_and_goes_on(deal, ripley, hicks, capsys):
    first, second = deal(ripley, hicks), deal(ripley, hicks)
    Game.objects.filter(pk=first.id).update(secret="not hex")
    Game.objects.filter(pk=second.id).update(waiting_on="south")

    with pytest.raises(CommandError, match=f"check out: {first.id}, {second.id}"):
        call_command("verify")
    with pytest.raises(CommandError, match=rf"check out: {first.id}\."):
        call_command("verify", "--rebuild")

    assert f"game {first.id}: it cannot be checked" in capsys.readouterr().out


def test_a_chart_starts_at_round_one_if_that_begins_with_the_game(api, ripley):
    seats = [{"seat": seat, "player": "ripley"} for seat in ("humans", "xenomorphs")]
    body = {"system": "skirmish", "scenario": "last-survivors", "seats": seats}
    game = f"/api/v1/games/{api(ripley).post('/api/v1/games/', body).json()['id']}/"
    api(ripley).post(f"{game}concede/", {"seat": "humans"})

    series = api(ripley).get(f"{game}timeline/").json()["series"]

    assert [point["label"] for point in series] == ["Round 1 begins, in stealth.", "End"]
