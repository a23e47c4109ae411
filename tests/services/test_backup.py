import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.fixtures.server import Server, run_theseus, wait_for
from tests.services.games import RANDOM, bot_campaign, deal, first_move

pytestmark = pytest.mark.slow


def tables_in(path):
    with zipfile.ZipFile(path) as archive:
        return {
            name: archive.read(name) for name in archive.namelist() if name.startswith("tables")
        }


def table_names(path):
    with closing(sqlite3.connect(path)) as database:
        return {name for (name,) in database.execute("SELECT tbl_name FROM sqlite_master")}


def test_a_site_in_play_goes_from_sqlite_to_postgresql_and_back(own_server, postgres, tmp_path):
    first = own_server.start()
    ripley = first.add_user("Żaneta")
    campaign = bot_campaign(ripley, 4, options={"turn_limit": 2})
    ripley.api(campaign + "rounds/", {"publish": True})
    wait_for(lambda: len(ripley.api(campaign + "reports/")["results"]) == 2, "the missions")
    waiting = deal(ripley, {"player": ripley.name}, RANDOM)
    busy = [deal(ripley, RANDOM, RANDOM, cards=300) for _ in range(4)]
    before = [
        ripley.api(route) for route in (waiting, campaign + "standings/", campaign + "ledger/")
    ]
    archives = [tmp_path / f"{number}.zip" for number in range(3)]
    assert first.run("backup", archives[0]).returncode == 0
    first.kill()

    second = Server(tmp_path / "second", DATABASE_URL=postgres.new_database())
    for site, source, copy in (
        (second, *archives[:2]),
        (Server(tmp_path / "third"), *archives[1:]),
    ):
        for command in (["restore", source], ["verify"], ["backup", copy]):
            done = site.run(*command)
            assert done.returncode == 0, done.stderr
    assert tables_in(archives[0]) == tables_in(archives[1]) == tables_in(archives[2])

    again = second.run("restore", archives[0])
    assert (again.returncode, "already holds data" in again.stderr) == (2, True)
    try:
        ripley.server = second.start()
        assert before == [
            ripley.api(r) for r in (waiting, campaign + "standings/", campaign + "ledger/")
        ]
        ripley.api(waiting + "actions/", first_move(before[0]))
        wait_for(lambda: ripley.api(waiting)["seq"] == 3, "the bot")
        assert deal(ripley, RANDOM, RANDOM) not in busy
    finally:
        second.kill()


def test_an_sqlite_database_is_copied_before_it_is_migrated(tmp_path):
    run_theseus(tmp_path, "adduser", "ripley").check_returncode()
    assert not list(tmp_path.glob("before-migration-*"))
    run_theseus(tmp_path, "migrate", "trials", "zero").check_returncode()

    upgraded = run_theseus(tmp_path, "verify")

    (copy,) = tmp_path.glob("before-migration-*.sqlite3")
    assert str(copy) in upgraded.stderr
    assert b"ripley" in copy.read_bytes()
    assert table_names(tmp_path / "theseus.sqlite3") - table_names(copy) == {"trials_trial"}
