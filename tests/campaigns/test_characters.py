"""No part of a request carries a NUL to the database, which on PostgreSQL would be a 500."""

import re
from urllib.parse import urljoin

import pytest
from django.db import connection, transaction
from lxml import html

from campaigns.accounts.signup import invite
from tests.campaigns.seasons.club import HIVE, MARINES, Club, saved

BAD = "a\0b"
NOT_A_PAGE = re.compile(r"^/api/|export|download|[?#]")


@pytest.fixture(autouse=True)
def as_strict_as_postgresql(db):
    def check(execute, sql, params, many, context):
        for value in params or ():
            if isinstance(value, str):
                assert b"\0" not in value.encode(), sql
        return execute(sql, params, many, context)

    with connection.execute_wrapper(check):
        yield


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/api/v1/leagues/{id}/", {"Guest-Token": BAD}),
        ("/api/v1/leagues/{id}/", {"Idempotency-Key": BAD}),
        ("/api/v1/guests/a%00b/", {}),
        ("/api/v1/games/?system=a%00b&system=hunt", {}),
        ("/api/v1/games/?a%00b=1", {}),
        ("/join/a%00b/", {}),
        ("/accounts/password/reset/key/1-a%00b/", {}),
    ],
)
def test_a_nul_in_a_header_a_path_or_a_query_is_named(api, owner, path, headers):
    league = Club(api, owner, "leagues")
    reply = api().get(path.format(id=league.id), headers=headers)
    assert (reply.status_code, "NUL character" in reply.text) == (400, True)


def test_a_nul_spelt_out_in_a_cookie_is_named(client):
    reply = client.get("/", headers={"Cookie": r'sessionid="abcdefgh\000"'})
    assert (reply.status_code, "NUL character" in reply.text) == (400, True)


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "hex"])
def test_a_charset_that_can_spell_half_a_character_is_refused(client, charset):
    kind = f"multipart/form-data; charset={charset}"
    reply = client.generic("POST", "/accounts/login/", CONTENT_TYPE=kind)
    assert (reply.status_code, "Use UTF-8" in reply.text) == (400, True)


def forms_on(client, start):
    """Every kind of form on the pages that links lead to, with its values and its field names."""
    waiting, seen, found = list(start), set(start), {}
    while waiting:
        path = waiting.pop()
        reply = client.get(path)
        if reply.status_code != 200 or "text/html" not in reply["Content-Type"]:
            continue
        page = html.fromstring(reply.text)
        for link in page.xpath("//a/@href"):
            if link.startswith("/") and link not in seen and not NOT_A_PAGE.search(link):
                seen.add(link)
                waiting.append(link)
        for form in page.forms:
            names = frozenset(form.xpath(".//*/@name")) - {"csrfmiddlewaretoken"}
            if form.method == "POST":
                found[urljoin(path, form.action or ""), names] = dict(form.form_values())
    return found


@pytest.mark.slow
def test_no_field_of_any_form_carries_a_nul_to_the_database(api, client, owner, ripley, hicks):
    campaign, league = Club(api, owner, "campaigns", limit=250), Club(api, owner, "leagues")
    forces = [campaign.join(ripley, MARINES), campaign.add(HIVE, guest="Newt")]
    campaign.report(1, forces, forces[:1])
    league.join(ripley), league.join(hicks), league.pair()
    saved(owner, MARINES), invite("Hicks")
    client.force_login(owner)

    found = forms_on(client, ["/", "/site/", campaign.page, league.page])

    assert len(found) > 30
    for (path, names), values in found.items():
        for name in names:
            with transaction.atomic():
                filled = {key: value or "1" for key, value in values.items()}
                assert client.post(path, filled | {name: BAD}).status_code < 500, (path, name)
                transaction.set_rollback(True)


def spoilt(value):
    """Copies of a JSON value, each with a NUL in one of its strings or keys."""
    if isinstance(value, dict):
        yield value | {BAD: BAD}
        for key, inner in value.items():
            yield from (value | {key: each} for each in spoilt(inner))
    elif isinstance(value, list):
        yield from ([each, *value[1:]] for each in spoilt(value[0]))
    elif isinstance(value, str):
        yield value + "\0"


def test_no_string_of_a_json_body_carries_a_nul_to_the_database(api, owner, ripley, highcard):
    league = Club(api, owner, "leagues")
    winner, _ = league.join(ripley), league.post("entrants/", name="Newt")
    match = league.pair()["matches"][0]["id"]
    seats = [{"seat": "north", "player": "owner"}, {"seat": "south", "bot": "random"}]
    deal = {"system": "highcard", "scenario": "deal", "seats": seats, "options": {"hand_size": 3}}
    game = api(owner).post("/api/v1/games/", deal).json()["id"]
    season = {"name": "Spring", "system": "hunt", "options": {}}
    bodies = {
        "/tokens/": {"name": "script"},
        "/games/": deal,
        f"/games/{game}/chat/": {"text": "Hello"},
        f"/games/{game}/void/": {"reason": "A slip"},
        "/rosters/": {"name": "A", "system": "hunt", "units": [{"unit": "predalien", "name": "B"}]},
        "/leagues/": season,
        "/campaigns/": season,
        f"{league.page}entrants/": {"name": "Jones", "guest": "Jones", "faction": "marines"},
        f"{league.page}organisers/": {"username": "ripley"},
        f"{league.page}matches/{match}/result/": {"winners": [winner], "reason": "I saw it"},
    }

    def status(route, body):
        with transaction.atomic():
            reply = api(owner).post(f"/api/v1{route}", body)
            transaction.set_rollback(True)
        return reply.status_code

    for route, body in bodies.items():
        assert status(route, body) < 300, route
        for each in spoilt(body):
            assert status(route, each) < 500, (route, each)
