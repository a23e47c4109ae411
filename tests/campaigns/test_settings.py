"""How the environment becomes settings, and what they assume of libraries and platforms."""

import runpy
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from campaigns.service import settings as service_settings
from campaigns.service.invocation import typed_command


def settings_with(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(service_settings.__file__)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("THESEUS_TIME_ZONE", "Warsaw"),
        ("THESEUS_LOG_LEVEL", "loud"),
        ("THESEUS_URL", "http://[club"),
        ("THESEUS_URL", "https://club.example/theseus"),
        ("THESEUS_WEBHOOK_HOSTS", "chat.example:443,https://other.example"),
        ("EMAIL_URL", "mail.club.example"),
        ("EMAIL_URL", "smtp://mail.club.example:port"),
        ("DATABASE_URL", "postgres://ripley:pass/word@localhost/theseus"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:pass/word@localhost/0"),
        ("REDIS_URL", "redis://localhost/theseus"),
        ("REDIS_URL", "rediss://localhost?ssl_cert_reqs=maybe"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must"):
        settings_with(monkeypatch, **{"THESEUS_URL": "https://club.example", name: value})


def test_every_process_opens_the_same_sqlite_file_wherever_it_runs(monkeypatch):
    found = settings_with(monkeypatch, DATABASE_URL="sqlite:///club.sqlite3")

    assert found["DATABASES"]["default"]["NAME"] == found["DATA_DIR"] / "club.sqlite3"


def test_a_value_that_starts_with_a_dollar_is_taken_as_it_is(monkeypatch):
    found = settings_with(monkeypatch, THESEUS_SECRET_KEY="$HOME", THESEUS_MAIL_FROM="$a@club.test")

    assert (found["SECRET_KEY"], found["DEFAULT_FROM_EMAIL"]) == ("$HOME", "$a@club.test")


def test_an_empty_variable_is_the_same_as_none(monkeypatch):
    found = settings_with(monkeypatch, THESEUS_MAIL_FROM="", THESEUS_DEBUG="", REDIS_URL="")

    assert (found["DEFAULT_FROM_EMAIL"], found["DEBUG"]) == ("theseus@127.0.0.1", False)


def test_host_names_may_have_spaces_between_them(monkeypatch):
    found = settings_with(monkeypatch, THESEUS_ALLOWED_HOSTS="one.test, two.test")

    assert found["ALLOWED_HOSTS"][-2:] == ["one.test", "two.test"]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="it is about SQLite")
def test_sqlite_flushes_each_commit_through_the_drives_cache(db):
    with connection.cursor() as cursor:
        found = [cursor.execute(f"PRAGMA {p}").fetchone() for p in ("synchronous", "fullfsync")]

    assert found == [(2,), (1,)]


@pytest.mark.parametrize(
    ("started_as", "on_the_path", "command"),
    [
        (".venv/bin/theseus", True, "theseus"),
        (".venv/bin/theseus", False, ".venv/bin/theseus"),
        ("my club/theseus", False, "'my club/theseus'"),
        ("manage.py", True, "python manage.py"),
        ("manage.py", False, ".venv/bin/python manage.py"),
        ("campaigns/service/__main__.py", True, "python -m campaigns.service"),
    ],
)
def test_the_command_is_named_as_it_can_be_typed(
    monkeypatch, tmp_path, started_as, on_the_path, command
):
    programs = tmp_path / ".venv" / "bin"
    programs.mkdir(parents=True)
    for name in ("theseus", "python"):
        (programs / name).touch(mode=0o700)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(programs if on_the_path else tmp_path))
    monkeypatch.setattr(sys, "executable", str(programs / "python"))
    monkeypatch.setattr(sys, "argv", [str(tmp_path / started_as)])

    assert typed_command() == command
