"""What a game may cost: the size of its log and pages, its proof, and its time under the lock."""

from importlib import import_module

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.urls import reverse

from campaigns.base.errors import TooBusy
from campaigns.base.turns.costs import Cost
from campaigns.games import gamefile, proof
from campaigns.games.models import MOST_ENTRIES, MOST_LOG_BYTES, Entry, Game
from campaigns.games.operations import batches, imports, moves
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.caches import rebuild_caches
from campaigns.games.operations.chat import say
from campaigns.games.queries import stream
from campaigns.service import body_limit
from engine.core.logbook import Logbook
from tests.campaigns.games.conftest import Table
from tests.campaigns.games.test_log import tamper


@pytest.fixture
def long_game(deal):
    """Bots have played it to its end, at entry 119."""
    table = deal("random", "random", cards=60, public=True)
    play_out(table.game)
    return table


@pytest.fixture
def audits(monkeypatch):
    """A list that grows by one whenever a log is run through the rules again."""
    made, audit = [], proof.audit
    monkeypatch.setattr(proof, "audit", lambda *given: made.append(audit(*given)))
    return made


@pytest.fixture
def depths(db, monkeypatch):
    """For each call of the rules from now on, how many transactions were open around it."""
    outside, found = len(connection.atomic_blocks), []

    def watch(method):
        def watched(*args, **kwargs):
            found.append(len(connection.atomic_blocks) - outside)
            return method(*args, **kwargs)

        return watched

    for name in ("act", "advance", "interject", "question", "restore", "snapshot"):
        monkeypatch.setattr(Logbook, name, watch(getattr(Logbook, name)))
    return found


def upload(api, user, content):
    file = SimpleUploadedFile("game.json", content)
    return api(user).post("/api/v1/games/import/", {"file": file}, format="multipart")


def pages_of(api, table, **query):
    page = table.get(None, "log/", **query).json()
    yield page["results"]
    while page["next"]:
        page = api().get(page["next"]).json()
        yield page["results"]


def test_a_page_of_the_log_ends_at_its_size_and_next_gives_the_rest(api, long_game, monkeypatch):
    (whole,) = pages_of(api, long_game, views=True, limit=1000)
    monkeypatch.setattr("campaigns.base.api.paging.PAGE_BYTES", 5_000)

    pages = list(pages_of(api, long_game, views=True, limit=1000))

    assert len(pages) > 5
    assert [entry for page in pages for entry in page] == whole

    tamper(long_game, 40, text="{}")
    assert [e["seq"] for page in pages_of(api, long_game, views=True) for e in page][-1] == 39


def test_a_proof_is_worked_out_once_for_each_version_of_the_rules(
    long_game, audits, highcard, monkeypatch
):
    first, second = (long_game.get(None, "proof/").json() for _ in range(2))
    assert (first, first["sound"], len(audits)) == (second, True, 1)

    monkeypatch.setattr(highcard, "rules_version", 2)

    assert long_game.get(None, "proof/").json()["unaudited"] == first["entries"]


def test_verify_drops_the_proof_of_a_damaged_game_and_a_failed_proof_is_not_kept(long_game):
    text = long_game.game.entries.get(seq=7).text
    assert long_game.get(None, "proof/").json()["sound"] is True
    tamper(long_game, 7, text="{}")
    with pytest.raises(CommandError):
        call_command("verify")
    assert long_game.get(None, "proof/").json()["sound"] is False

    tamper(long_game, 7, text=text)

    assert long_game.get(None, "proof/").json()["sound"] is True


@pytest.mark.parametrize(
    ("route", "cost", "most"),
    [
        ("timeline/", "timelines", 120),
        ("export/", "exports of a game", 60),
        ("log/", "long pages of a log", 600),
    ],
)
def test_a_costly_read_has_its_stated_rate(long_game, ripley, spend, route, cost, most):
    spend(ripley, Cost(cost, most), most - 1)

    replies = [long_game.get(ripley, route) for _ in range(2)]

    assert [reply.status_code for reply in replies] == [200, 429]
    assert f"over {most} {cost} a minute" in replies[1].json()["detail"]
    assert long_game.get(ripley, "log/", after=50).status_code == 200


def test_imports_and_new_games_have_rates_on_pages_and_in_the_api(api, client, ripley, spend):
    client.force_login(ripley)
    spend(ripley, Cost("imports of a game", 20), 20)
    spend(ripley, Cost("new games", 300), 300)
    new = {"system": "hunt", "scenario": "mission-1", "seats": []}

    replies = [
        upload(api, ripley, b"{}"),
        client.post("/games/import/", {"file": SimpleUploadedFile("game.json", b"{}")}),
        api(ripley).post("/api/v1/games/", new),
        client.post("/games/quick/", {"seat": "marines"}),
    ]

    assert [reply.status_code for reply in replies] == [429] * 4


def test_one_caller_has_only_so_many_streams(monkeypatch):
    monkeypatch.setattr(stream, "MOST_STREAMS", 1)
    monkeypatch.setattr(stream, "game_with_seats", lambda id: None)
    watcher = stream.Watcher()

    async def listen():
        events = watcher.stream(1, "burke")
        await anext(events)
        watcher.check_room_for("ripley")
        with pytest.raises(TooBusy, match="live games open"):
            watcher.check_room_for("burke")
        await events.aclose()
        watcher.check_room_for("burke")

    async_to_sync(listen)()


def test_the_rules_never_run_inside_a_transaction(api, deal, ripley, hicks, depths):
    table = deal(ripley, hicks, cards=30)
    table.play(ripley, hicks)
    table.post(ripley, "undo/", {"seq": 3})
    table.post(hicks, "undo/answer/", {"agree": True})
    table.post(hicks, "concede/")
    fork = Table(api, table.post(ripley, "fork/", {"at": 4}).json()["id"])
    fork.post(ripley, "seats/north/", {"bot": "random"})
    play_out(fork.game)

    assert upload(api, ripley, fork.get(ripley, "export/").content).status_code == 201
    assert set(depths) == {0}


def test_a_rebuild_reads_the_log_before_it_takes_the_lock(long_game, depths):
    rebuild_caches(long_game.game)

    assert depths.count(0) > 119
    assert depths.count(1) <= 1


@pytest.mark.parametrize("interruptions", [1, 9])
def test_a_move_lands_once_however_often_the_game_changes_while_it_is_judged(
    table, ripley, hicks, monkeypatch, interruptions
):
    load, lines = moves.load, ["Hurry up"] * interruptions

    def interrupted(game):
        if lines:
            say(table.game, hicks, lines.pop())
        return load(game)

    monkeypatch.setattr(moves, "load", interrupted)

    assert table.play(ripley)["seq"] == table.game.entries.count() == 2


def test_a_move_is_refused_if_its_seat_went_to_a_bot_while_it_was_judged(
    table, ripley, monkeypatch
):
    load, move = moves.load, table.move(ripley)

    def interrupted(game):
        table.post(ripley, "seats/north/", {"bot": "random"})
        return load(game)

    monkeypatch.setattr(moves, "load", interrupted)

    assert table.post(ripley, "actions/", move).status_code == 403
    assert table.game.seq == 1


def test_a_game_knows_the_size_of_its_export_and_so_does_one_from_before(long_game, ripley):
    size, content = long_game.game.log_bytes, long_game.get(ripley, "export/").content
    assert size == content.rindex(b"]") - content.index(b'"entries":[') - len('"entries":')

    Game.objects.update(log_bytes=0, status="active")
    migration = import_module("campaigns.games.migrations.0002_log_bytes_and_proof")
    migration.measure_games_in_play(apps, None)

    assert long_game.game.log_bytes == size


def test_the_fullest_log_fits_in_a_file_and_that_file_in_a_request():
    assert MOST_LOG_BYTES + gamefile.LONGEST_ENTRY <= gamefile.MOST_BYTES
    assert gamefile.MOST_BYTES + 100_000 < body_limit.MOST_BYTES_OF_A_GAME
    assert MOST_ENTRIES + 12 <= gamefile.MOST_FILE_ENTRIES


@pytest.mark.parametrize(
    ("route", "passes"), [("games:import", True), ("api:game-import", True), ("api:games", False)]
)
def test_only_a_game_import_may_be_larger_than_other_requests(route, passes):
    passed = []

    async def note(*given):
        passed.append(len(given) == 3)

    scope = {"path": reverse(route), "headers": [(b"content-length", b"64000500")]}
    async_to_sync(body_limit.BodyLimit(note))(scope, None, note)

    assert passed[0] is passes


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_LOG_BYTES"])
def test_a_full_log_takes_only_a_concession(api, table, ripley, hicks, monkeypatch, limit):
    table.play(ripley)
    monkeypatch.setattr(f"campaigns.games.queries.status.{limit}", 2)

    assert "log is full" in table.post(hicks, "actions/", table.move(hicks)).json()["detail"]
    assert "log is full" in table.post(ripley, "undo/", {"seq": 2}).json()["detail"]
    assert table.post(hicks, "concede/").json()["winners"] == ["north"]


def test_undos_stop_when_the_log_is_half_full_and_moves_go_on(table, ripley, hicks):
    table.play(ripley)
    Game.objects.update(log_bytes=30_000_000)

    assert "no more undos" in table.post(ripley, "undo/", {"seq": 2}).json()["detail"]
    assert table.play(hicks)["seq"] == 3


def test_bots_give_up_a_game_whose_log_is_full(deal, ripley):
    table = deal("random", "random")
    Game.objects.update(log_bytes=60_000_000)

    play_out(table.game)

    assert table.see(ripley)["reason"] == "It had no end in 60 MB of log."


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_FILE_ENTRIES", "LONGEST_ENTRY"])
def test_what_could_not_be_imported_is_not_exported(api, long_game, ripley, monkeypatch, limit):
    content = long_game.get(ripley, "export/").content
    monkeypatch.setattr(gamefile, limit, 100)

    refused = long_game.get(ripley, "export/")

    assert refused.status_code == 400
    assert upload(api, ripley, content).json()["detail"] == refused.json()["detail"]


def test_a_long_import_is_written_in_batches_and_comes_with_its_proof(
    api, long_game, ripley, hicks, monkeypatch, audits
):
    content = long_game.get(ripley, "export/").content
    monkeypatch.setattr(batches, "MOST_ROWS", 50)
    sizes, create = [], Entry.objects.bulk_create
    monkeypatch.setattr(Entry.objects, "bulk_create", lambda rows: sizes.append(len(create(rows))))

    copy = Table(api, upload(api, hicks, content).json()["id"])

    assert sizes == [50, 50, 19]
    assert copy.get(hicks, "export/").content == content
    assert (copy.get(hicks, "proof/").json()["sound"], len(audits)) == (True, 1)
    assert sorted(copy.game.snapshots.values_list("seq", flat=True)) == [25, 50, 75, 100]
    call_command("verify")


def test_an_import_that_is_cut_off_leaves_nothing_that_a_member_sees(
    api, client, long_game, ripley, hicks, monkeypatch
):
    def full_disk(*given):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(imports, "write_snapshots", full_disk)

    assert upload(api, hicks, long_game.get(ripley, "export/").content).status_code == 503

    client.force_login(hicks)
    assert list(client.get("/games/").context["page"]) == []
    assert Table(api, Game.objects.latest("pk").pk).get(hicks).status_code == 404
    call_command("verify")


def test_an_import_keeps_fewer_snapshots_of_positions_that_are_too_large(
    api, long_game, ripley, monkeypatch
):
    monkeypatch.setattr(imports, "MOST_SNAPSHOT_BYTES", 10)

    copy = Table(api, upload(api, ripley, long_game.get(ripley, "export/").content).json()["id"])

    assert copy.game.snapshots.count() == 1
    assert copy.see(ripley, at=110)["view"] == long_game.see(ripley, at=110)["view"]
