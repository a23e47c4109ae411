"""Bulk work leaves SQLite's write lock to a person who is waiting for it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from django.core.files import locks
from django.db.utils import ConnectionHandler

from campaigns.base import write_lock
from campaigns.base.jobs import BACKGROUND, CHORES, FOREGROUND
from campaigns.base.write_lock import BULK, PERSON, PERSONS_BOT, writing_as
from campaigns.service.pool import PoolForEachQueue

PATIENCE = 30


@pytest.fixture
def write(tmp_path, settings, django_db_blocker):
    """`write(name, writer)` adds a row to a database file, and gives the names that it holds."""
    settings.DATA_DIR = tmp_path
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "site.sqlite3"}

    def add(name, writer=PERSON, on_trying=lambda sql: None):
        options = {"OPTIONS": {"timeout": PATIENCE}}
        connection = ConnectionHandler({"default": database | options})["default"]
        with writing_as(writer), closing(connection), connection.cursor() as cursor:
            connection.connection.set_trace_callback(on_trying)
            cursor.execute("BEGIN IMMEDIATE")
            cursor.execute("CREATE TABLE IF NOT EXISTS writers (name)")
            cursor.execute("INSERT INTO writers VALUES (%s)", [name])
            names = [row[0] for row in cursor.execute("SELECT name FROM writers").fetchall()]
            cursor.execute("COMMIT")
        return names

    with django_db_blocker.unblock():
        yield add


@pytest.mark.parametrize(
    ("waiting", "later"), [(PERSON, BULK), (PERSON, PERSONS_BOT), (PERSONS_BOT, BULK)]
)
def test_a_writer_who_waits_goes_before_a_lesser_one(write, monkeypatch, waiting, later):
    asleep, wake, lock = threading.Event(), threading.Event(), locks.lock

    def sleep_as_sqlite_does(sql):
        asleep.set()
        wake.wait(PATIENCE)

    def wake_if_refused(file, mode):
        return lock(file, mode) or wake.set()

    monkeypatch.setattr(locks, "lock", wake_if_refused)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(write, "waiting", waiting, on_trying=sleep_as_sqlite_does)
        assert asleep.wait(PATIENCE)
        names = write("later", replace(later, patience=PATIENCE))
        wake.set()

    assert names == ["waiting", "later"]


def test_bulk_work_goes_on_if_people_never_stop_waiting(write, tmp_path):
    with (tmp_path / "writers.lock").open("w") as waiting:
        locks.lock(waiting, locks.LOCK_SH)
        assert write("bulk", replace(BULK, patience=0.01)) == ["bulk"]


def test_a_write_does_not_depend_on_the_file(write, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "gone"
    write("person")
    assert write("bulk", BULK) == ["person", "bulk"]


@pytest.mark.parametrize(
    ("queue", "writer"), [(FOREGROUND, PERSONS_BOT), (BACKGROUND, BULK), (CHORES, BULK)]
)
def test_a_task_writes_as_its_queue_does(queue, writer):
    pool, seen = PoolForEachQueue(1), []
    pool.start()
    request = {"delivery_info": {"routing_key": queue}}

    pool.apply_async(
        lambda *args: write_lock._writer.get(), ("task", "id", request), callback=seen.append
    )
    pool.stop()

    assert seen == [writer]
