import json
import zipfile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.accounts.models import User
from campaigns.accounts.signup import first_owner_invitation
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.new_games import create_quick_game
from campaigns.service.archive.reading import restore
from campaigns.trials.models import Trial
from tests.campaigns.test_parsers import mutate


@pytest.fixture
def backup(transactional_db, highcard, tmp_path):
    """The archive of a small site, whose database is then emptied."""
    create_quick_game(highcard, User.objects.create_user("ripley"), "north")
    path = tmp_path / "club.zip"
    call_command("backup", path)
    call_command("flush", interactive=False)
    return path


def altered(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    copy = path.with_name("altered.zip")
    with zipfile.ZipFile(copy, "w") as archive:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)
    return copy


def refusal(*command):
    with pytest.raises(CommandError) as failure:
        call_command(*command)
    assert failure.value.returncode == 2
    return str(failure.value)


def test_a_bad_archive_is_refused_whole_and_a_good_one_loads_once(backup, tmp_path):
    cut = tmp_path / "cut.zip"
    cut.write_bytes(backup.read_bytes()[:-200])
    changes = {
        "has format 2": lambda manifest, _: manifest.update(format=2),
        "newer Theseus": lambda manifest, _: manifest["migrations"].append(["games", "9999_next"]),
        "should have 1 rows": lambda _, files: files.update({"tables/games_entry.jsonl": b""}),
        "damaged": lambda _, files: files.update({"tables/games_seat.jsonl": b"[1]\n"}),
    }
    assert "cut short" in refusal("restore", cut)
    assert "No such file" in refusal("restore", tmp_path / "missing.zip")
    for cause, change in changes.items():
        assert cause in refusal("restore", altered(backup, change))
    assert not User.objects.exists()
    first_owner_invitation()

    call_command("restore", backup)

    call_command("verify")
    assert Game.objects.get().seats.first().player.username == "ripley"
    assert "already holds data" in refusal("restore", backup)
    assert backup.stat().st_mode & 0o077 == 0
    assert "not a backup" in refusal("backup", cut)
    assert "Cannot write" in refusal("backup", tmp_path / "no" / "folder.zip")


def test_any_change_to_an_archive_is_loaded_or_refused_and_never_crashes(backup):
    @settings(max_examples=20, deadline=None, derandomize=True)
    @given(st.data())
    def check(data):
        def change(manifest, members):
            if data.draw(st.booleans()):
                key = data.draw(st.sampled_from(["migrations", "tables"]))
                manifest[key] = mutate(data.draw, manifest[key])
                return
            name = data.draw(
                st.sampled_from(["tables/games_game.jsonl", "tables/accounts_user.jsonl"])
            )
            members[name] = json.dumps(mutate(data.draw, json.loads(members[name])))

        try:
            restore(altered(backup, change))
        except Refused:
            assert not User.objects.exists()
        else:
            call_command("flush", interactive=False)

    check()


def test_a_backup_from_an_older_schema_is_loaded_and_then_migrated(backup):
    def make_older(manifest, members):
        manifest["migrations"] = [last for last in manifest["migrations"] if last[0] != "trials"]
        del manifest["tables"]["trials_trial"]

    call_command("restore", altered(backup, make_older))

    assert (Game.objects.count(), Trial.objects.count()) == (1, 0)


def test_a_database_from_a_newer_theseus_is_left_alone(db):
    MigrationRecorder(connection).record_applied("games", "9999_next")

    assert "newer Theseus" in refusal("verify")


def test_a_backup_replaces_an_earlier_one_but_no_other_zip_file(backup, tmp_path):
    sheet = tmp_path / "roster.xlsx"
    with zipfile.ZipFile(sheet, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    before = sheet.read_bytes(), backup.read_bytes()

    assert "not a backup" in refusal("backup", sheet)
    call_command("backup", backup)

    assert sheet.read_bytes() == before[0]
    assert backup.read_bytes() != before[1]
