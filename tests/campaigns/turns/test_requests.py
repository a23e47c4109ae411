"""Rates and turns, as a page and a program meet them."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from asgiref.sync import async_to_sync
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse
from django.test import Client
from drf_spectacular.generators import SchemaGenerator
from rest_framework.exceptions import ParseError
from rest_framework.throttling import SimpleRateThrottle

from campaigns.base.api.formats import JSONParser
from campaigns.base.api.schema import KeptSchema
from campaigns.base.turns import spooling
from campaigns.base.turns.costs import COSTLY, ORDINARY
from campaigns.rosters import costs, operations
from campaigns.rosters.files import writing
from campaigns.rosters.files.writing import Kind
from tests.campaigns.rosters.samples import PATROL


@pytest.fixture
def patrol(ripley, monkeypatch):
    """A shared roster, whose PDF takes no time to make."""
    monkeypatch.setitem(writing.KINDS, "pdf", Kind("application/pdf", lambda *asked: b"%PDF"))
    saved = operations.create_roster(ripley, PATROL, 250)
    operations.share_roster(saved)
    return saved


def test_the_api_and_the_pages_share_a_rate_which_lasts_a_minute(
    api, client, ripley, patrol, spend, monkeypatch
):
    client.force_login(ripley)
    route = f"/rosters/{patrol.pk}/export/pdf/"
    spend(ripley, costs.PRINTS, 59)
    assert client.get(route).status_code == 200

    page, reply = client.get(route), api(ripley).get(f"/api/v1{route}")

    assert (page.status_code, reply.status_code) == (429, 429)
    assert "That is over 60 PDF files a minute" in reply.json()["detail"]
    assert "That is over 60 PDF files a minute" in page.text
    assert "<h1>Please wait</h1>" in page.text
    assert 0 < int(page["Retry-After"]) <= 60
    assert client.get(f"/rosters/{patrol.pk}/export/csv/").status_code == 200

    later = time.time() + int(reply["Retry-After"])
    monkeypatch.setattr(SimpleRateThrottle, "timer", lambda self: later)
    assert client.get(route).status_code == 200


def test_visitors_count_by_address_and_members_at_that_address_do_not(client, hicks, patrol):
    route = f"{patrol.share_path}export/pdf/"

    assert [client.get(route).status_code for _ in range(61)][-2:] == [200, 429]

    assert client.get(route, REMOTE_ADDR="127.0.0.2").status_code == 200
    client.force_login(hicks)
    assert client.get(route).status_code == 200


def test_counting_asks_nothing_of_the_database(ripley, spend, django_assert_num_queries):
    with django_assert_num_queries(0):
        spend(ripley, costs.PRINTS, 3)


def test_a_member_runs_two_requests_at_once_and_holds_up_no_one_else(
    api, client, ripley, hicks, occupy
):
    client.force_login(ripley)
    occupy(ORDINARY, ripley)
    assert [client.get("/rosters/").status_code for _ in range(2)] == [200, 200]

    occupy(ORDINARY, ripley)

    assert client.get("/rosters/").status_code == 429
    assert api(ripley).get("/api/v1/me/").status_code == 429
    assert api(hicks).get("/api/v1/me/").status_code == 200
    assert client.get("/healthz").status_code == 200


def test_a_browsers_body_is_not_parsed_until_its_turn(ripley, occupy, monkeypatch):
    browser = Client(enforce_csrf_checks=True, headers={"X-CSRFToken": "x" * 32})
    browser.force_login(ripley)
    browser.cookies["csrftoken"] = "x" * 32
    monkeypatch.setattr(JSONParser, "parse", lambda *given: pytest.fail("it was parsed"))
    occupy(ORDINARY, ripley)
    occupy(ORDINARY, ripley)

    reply = browser.post("/api/v1/tokens/", {"name": "mine"}, "application/json")

    assert (reply.status_code, reply["Retry-After"]) == (429, "5")
    assert "busy" in reply.json()["detail"]


def test_costly_work_waits_for_a_place_while_other_requests_go_on(api, ripley, patrol, occupy):
    route = f"/api/v1/rosters/{patrol.pk}/"
    occupy(COSTLY, "burke")
    assert api(ripley).get(f"{route}export/pdf/").status_code == 200

    occupy(COSTLY, "ash")

    assert api(ripley).get(f"{route}export/pdf/")["Retry-After"] == "5"
    assert api(ripley).get(route).status_code == 200


def test_a_fault_gives_the_place_back(ripley, patrol, occupy, monkeypatch):
    monkeypatch.setitem(writing.KINDS, "pdf", Kind("application/pdf", lambda *asked: 1 / 0))
    client = Client(raise_request_exception=False)

    replies = [client.get(f"{patrol.share_path}export/pdf/") for _ in range(3)]

    assert [reply.status_code for reply in replies] == [500] * 3


def test_the_builder_shows_a_refused_fill_in_its_own_page(client, ripley, patrol, spend):
    client.force_login(ripley)
    spend(ripley, costs.FILLS, 120)

    page = client.post(patrol.get_absolute_url(), {"do": "fill"})

    assert (page.status_code, "Retry-After" in page) == (429, True)
    assert "120 fills of a roster a minute" in page.context["error"]
    assert client.post(patrol.get_absolute_url(), {"do": "archive"}).status_code == 302


def test_a_large_reply_leaves_memory_and_arrives_the_same():
    request = ASGIRequest({"path": "/", "method": "GET"}, BytesIO())
    content = bytes(range(250)) * 16_001
    large = HttpResponse(content, "application/json", headers={"Content-Disposition": "attachment"})
    large.set_cookie("kept", "yes")
    small = HttpResponse(content[:4_000_000])

    streamed = spooling.spooled(request, large)

    async def read():
        return [chunk async for chunk in streamed]

    assert b"".join(async_to_sync(read)()) == content
    assert dict(streamed.headers) == {**large.headers, "Content-Length": "4000250"}
    assert (streamed.cookies["kept"].value, large.content) == ("yes", b"")
    assert spooling.spooled(request, small) is small


def test_the_schema_is_worked_out_once_however_many_ask_at_once(client, monkeypatch):
    made = []

    def slowly(generator, request, public):
        made.append(public)
        time.sleep(0.05)
        return {"openapi": "3.0.3"}

    monkeypatch.setattr(SchemaGenerator, "get_schema", slowly)
    monkeypatch.setattr(KeptSchema, "_kept", {})

    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda _: Client().get("/api/v1/schema/"), range(4)))

    assert [reply.json() for reply in replies] == [{"openapi": "3.0.3"}] * 4
    assert made == [True]


def test_a_body_of_too_many_values_is_refused_before_any_is_checked(api, ripley):
    def post(seats):
        return api(ripley).post("/api/v1/games/", {"options": {"a": [0] * seats}}).json()

    assert "system" in post(9_998)
    assert post(9_999) == {"detail": "The body holds more than 10,000 values."}


def test_too_many_objects_are_never_built_but_brackets_in_text_are_fine(monkeypatch):
    text = '"\\' + "{}" * 30_000
    assert JSONParser().parse(BytesIO(json.dumps([text]).encode())) == [text]

    monkeypatch.delattr("msgspec.json.decode")
    with pytest.raises(ParseError, match="more than 10,000 values"):
        JSONParser().parse(BytesIO(json.dumps([text, [{}] * 30_000]).encode()))
