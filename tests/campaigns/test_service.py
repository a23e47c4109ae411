"""Rules that hold for the whole site, whichever package a table or a route belongs to."""

import logging
import secrets
import stat
from io import StringIO

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.conf import settings
from django.core.cache import cache
from django.core.handlers.asgi import ASGIHandler
from django.core.management import call_command
from django.db import connection
from django.test import Client
from drf_spectacular.generators import SchemaGenerator

from campaigns.base.api.schema import KeptSchema
from campaigns.base.database import prepare_database
from campaigns.base.models import AppendOnly
from campaigns.base.triggers import remove_triggers
from campaigns.service.body_limit import BodyLimit
from campaigns.service.secret_key import stored_secret_key
from tests.fixtures.server import run_theseus

TRIGGERS = {
    "sqlite": "SELECT tbl_name FROM sqlite_master WHERE type = 'trigger'",
    "postgresql": "SELECT tgrelid::regclass::text FROM pg_trigger WHERE NOT tgisinternal",
}


def test_the_schema_is_valid_and_complete():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_every_append_only_table_has_its_triggers(db):
    tables = [model._meta.db_table for model in apps.get_models() if issubclass(model, AppendOnly)]
    with connection.cursor() as cursor:
        cursor.execute(TRIGGERS[connection.vendor])
        guarded = [table for (table,) in cursor.fetchall()]

    assert "games_entry" in tables
    assert sorted(guarded) == sorted(tables * 2)


def test_each_site_makes_its_own_private_key_and_debug_is_off(tmp_path):
    key = stored_secret_key(tmp_path / "one")

    assert key == stored_secret_key(tmp_path / "one") != stored_secret_key(tmp_path / "other")
    assert stat.S_IMODE((tmp_path / "one" / "secret-key").stat().st_mode) == 0o600
    assert not settings.DEBUG


def test_with_a_public_address_the_deployment_checks_are_clean(tmp_path):
    site = {"THESEUS_URL": "https://club.example"}

    checked = run_theseus(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **site)

    assert checked.returncode == 0, checked.stderr


def test_the_log_names_a_failed_path_without_its_token():
    path = f"/games/join/{secrets.token_urlsafe(18)}/"
    record = logging.LogRecord("django.request", 40, "", 0, "Error: %s", (path,), None)

    (handler,) = (each for each in logging.getLogger().handlers if each.name == "stderr")
    handler.filter(record)

    assert record.getMessage() == "Error: /games/join/…/"


@pytest.mark.parametrize("headers", [[(b"content-length", b"32000001")], []])
def test_a_huge_request_is_refused_whether_or_not_it_states_its_size(headers):
    sent = []

    async def receive():
        return {"type": "http.request", "body": bytes(20_000_000), "more_body": True}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/", "headers": headers}
    async_to_sync(BodyLimit(ASGIHandler()))(scope, receive, send)

    assert sent[0]["status"] == 413
    assert b"larger than 32 MB" in sent[1]["body"]


def test_what_no_view_answers_is_json_under_the_api_and_a_page_elsewhere(db, monkeypatch):
    monkeypatch.setattr("campaigns.games.api.systems.Systems.get_queryset", lambda self: 1 / 0)
    monkeypatch.setattr("frontend.games.views._list", lambda *arguments: 1 / 0)
    client = Client(raise_request_exception=False)

    assert "no such route" in client.get("/api/v1/games/-1/").json()["detail"]
    assert "met a fault" in client.get("/api/v1/systems/").json()["detail"]
    assert "No signal" in client.get("/nowhere/").text
    assert "Something failed" in client.get("/games/public/").text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b'{"name": "\\ud800"}', "not valid JSON"),
        (b'{"name": "\xff"}', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b"[" * 40 + b"]" * 40, "nested more than 32"),
        (b" " * 2_500_001, "larger than"),
        (b"[]", "Expected a dictionary"),
    ],
    ids=range(7),
)
def test_a_bad_body_is_a_400(api, ripley, body, cause):
    reply = api(ripley).post("/api/v1/tokens/", body, content_type="application/json")

    assert reply.status_code == 400
    assert cause in reply.content.decode()


def test_what_django_refuses_before_any_view_names_its_cause(api, ripley):
    client = api(ripley)

    stranger = client.get("/games/", headers={"Host": "club.test"})
    crowded = client.get("/api/v1/games/?" + "a=1&" * 1001)

    assert (stranger.status_code, crowded.status_code) == (400, 400)
    assert "THESEUS_ALLOWED_HOSTS" in stranger.text
    assert "over 1,000 fields" in crowded.json()["detail"]


def test_a_write_without_its_last_slash_is_not_turned_into_a_read(api, ripley):
    reply = api(ripley).post("/api/v1/tokens", {"name": "mother"})

    assert (reply.status_code, reply["Location"]) == (308, "/api/v1/tokens/")


def test_the_schema_is_json_like_the_rest_of_the_api(client, monkeypatch):
    schema = {"openapi": "3.0.3"}
    monkeypatch.setattr(SchemaGenerator, "get_schema", lambda *args, **kwargs: schema)
    monkeypatch.setattr(KeptSchema, "_kept", {})

    assert client.get("/api/v1/schema/").json() == schema
    assert client.get("/api/v1/schema/?format=json").json() == schema
    assert client.get("/api/v1/schema/?format=yaml").text == "openapi: 3.0.3\n"


def test_a_busy_site_does_not_forget_its_rate_limits(db):
    for number in range(400):
        cache.set(f"attempts:{number:03}", 5)

    assert cache.get("attempts:000") == 5


def test_a_first_start_that_was_cut_off_after_its_last_migration_is_finished(transactional_db):
    remove_triggers()
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE cache")

    prepare_database()

    assert cache.get("anything") is None
    test_every_append_only_table_has_its_triggers(transactional_db)

    remove_triggers()
    prepare_database()
    test_every_append_only_table_has_its_triggers(transactional_db)
