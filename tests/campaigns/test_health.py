"""What the site says when its database fails. tests/services/test_faults.py makes it fail."""

from contextlib import contextmanager

import pytest
from django.db import OperationalError, connection
from django.test import Client

from tests.fixtures.server import wait_for


@contextmanager
def failing(*verbs):
    def refuse(execute, sql, *arguments):
        if sql.startswith(verbs):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(refuse):
        yield


def test_healthz_needs_no_account(client, db):
    assert client.get("/healthz").json() == {
        "status": "ok",
        "database": "ok",
        "broker": "ok",
        "overdue_bot_turns": 0,
    }


def test_healthz_notices_a_database_that_reads_but_cannot_write(client, db):
    with failing("INSERT", "UPDATE"):
        wait_for(lambda: client.get("/healthz").status_code == 503)
        shown = client.get("/healthz").json()

    assert shown == {"status": "down", "database": "unwritable", "broker": "ok"}
    assert client.get("/healthz").json()["status"] == "ok"


@pytest.mark.parametrize("path", ["/", "/games/", "/accounts/login/"])
def test_with_no_database_a_page_is_a_plain_503(ripley, path):
    client = Client(raise_request_exception=False)
    client.force_login(ripley)

    with failing(""):
        reply = client.get(path)

    assert reply.status_code == 503
    assert "The site is unavailable" in reply.text
