import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction

from campaigns.base.triggers import triggers_lifted
from campaigns.games.models import Entry, Game
from campaigns.games.operations.bot_turns import play_out


@pytest.fixture
def long_game(deal):
    """Bots have played it to entry 60, past two snapshots."""
    table = deal("random", "random", cards=40)
    play_out(table.game, most_entries=59)
    return table


def tamper(table, seq, /, **fields):
    with triggers_lifted():
        entry = Entry.objects.filter(game=table.id, seq=seq)
        return entry.update(**fields) if fields else entry.delete()


def test_the_database_refuses_to_change_or_delete_an_entry(table):
    entries = table.game.entries.all()
    for change in (lambda: entries.update(text="{}"), entries.delete):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            change()


def test_the_database_refuses_two_entries_at_one_seq(table):
    with pytest.raises(IntegrityError):
        Entry.objects.create(game=table.game, seq=1, text="{}", link="")


def test_every_position_is_the_same_with_snapshots_damaged_or_gone(long_game, ripley):
    def positions():
        return [long_game.see(ripley, at=at) for at in (1, 24, 25, 26, 50, 60)]

    snapshots = long_game.game.snapshots
    assert sorted(snapshots.values_list("seq", flat=True)) == [25, 50]
    expected = positions()
    assert [shown["seq"] for shown in expected] == [1, 24, 25, 26, 50, 60]

    snapshots.update(text="{")
    assert positions() == expected
    snapshots.all().delete()
    assert positions() == expected


def test_an_earlier_position_offers_no_actions(table, ripley, hicks):
    start = table.see(ripley)
    table.play(ripley, hicks)

    earlier = table.see(ripley, at=1)

    assert (earlier["view"], earlier["actions"], earlier["last_seq"]) == (start["view"], [], 3)
    assert [table.get(ripley, at=at).status_code for at in (0, 4, "x", 10**30)] == [400] * 4


def test_the_log_comes_in_pages_with_views_on_request(long_game, api, ripley):
    page = long_game.get(ripley, "log/", after=20, limit=30, views=True).json()
    rest = api(ripley).get(page["next"]).json()

    assert [entry["seq"] for entry in page["results"] + rest["results"]] == list(range(21, 61))
    assert rest["next"] is None
    assert page["results"][9]["view"] == long_game.see(ripley, at=30)["view"]
    assert long_game.log(ripley, after=60) == long_game.log(ripley, after=999) == []


def test_verify_passes_a_sound_game(long_game, capsys):
    call_command("verify")

    assert capsys.readouterr().out == "Checked 1 game: all sound.\n"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda t: tamper(t, 7, text=t.game.entries.get(seq=8).text), "entry 7: its link"),
        (lambda t: tamper(t, 7), "entry 7: its link"),
        (lambda t: tamper(t, 60), "entry 60: it is missing"),
        (lambda t: tamper(t, 7, seq=0), "entry 1: its link"),
    ],
)
def test_verify_finds_a_changed_missing_or_moved_entry(long_game, capsys, damage, cause):
    damage(long_game)

    for arguments in ([], ["--rebuild"]):
        with pytest.raises(CommandError, match=str(long_game.id)) as failure:
            call_command("verify", *arguments)
        assert failure.value.returncode == 1
        assert f"game {long_game.id}: {cause}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            lambda g: g.snapshots.filter(seq=50).update(text=g.snapshots.get(seq=25).text),
            "snapshot",
        ),
        (lambda g: Game.objects.update(winners=["north"]), "winners"),
        (lambda g: Game.objects.update(bot_due_at=None), "none is recorded as due"),
        (lambda g: Game.objects.update(seq=58), "goes on past"),
    ],
)
def test_verify_finds_a_wrong_cache_and_can_rebuild_it(long_game, capsys, damage, cause):
    damage(long_game.game)

    with pytest.raises(CommandError):
        call_command("verify")
    assert cause in capsys.readouterr().out
    call_command("verify", "--rebuild")


def test_a_damaged_game_shows_its_last_good_state_and_can_be_voided(table, ripley, hicks):
    good = table.play(ripley)["view"]
    table.play(hicks)
    move = table.move(ripley)
    tamper(table, 3, text="{")

    shown = table.see(ripley)

    assert (shown["seq"], shown["view"], shown["actions"]) == (2, good, [])
    assert "damaged at entry 3" in shown["fault"]
    assert len(table.log(ripley)) == 2
    assert table.post(ripley, "actions/", move).json()["detail"] == shown["fault"]
    tamper(table, 1)
    assert table.post(ripley, "void/", {"reason": "broken"}).json()["status"] == "void"
    assert table.get(ripley, "proof/").json()["sound"] is False
