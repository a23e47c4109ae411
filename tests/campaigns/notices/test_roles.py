"""Every route of webhooks, calendars, passes, the TV and previews, against every role."""

import re

import pytest
from django.test import Client
from django.urls import resolve

from campaigns.notices.api import urls as api_urls
from campaigns.notices.models import Webhook
from frontend.audience import previews
from frontend.audience import urls as page_urls
from tests.campaigns.seasons.test_roles import (
    MEMBERS,
    ORGANISER,
    READERS,
    ROLES,
    faults,
    routes_of,
    scene,  # noqa: F401
)

# It is only ever stored: no worker runs in these tests.
ADDRESS = "https://chat.invalid:443/hook"
API = [
    ("get", "calendar/", READERS),
    ("get", "webhooks/", ORGANISER),
    ("post", "webhooks/", ORGANISER, {"url": ADDRESS}),
    *((method, "{W}", ORGANISER) for method in ("get", "delete")),
    ("patch", "{W}", ORGANISER, {"subjects": ["news"]}),
    ("post", "{W}test/", ORGANISER),
    ("post", "passes/tv/", ORGANISER),
    *((method, "passes/calendar/", MEMBERS) for method in ("post", "delete")),
]
PAGES = [
    *(("get", route, READERS) for route in ("follow/", "season.ics", "tv/", "tv/slides/")),
    *((method, "webhooks/", ORGANISER) for method in ("get", "post")),
    ("post", "{W}", ORGANISER, {"remove": ""}),
    ("post", "passes/tv/", ORGANISER),
    ("post", "passes/calendar/", MEMBERS),
]
PICTURES = ["preview.png", "{D}preview.png", "{E}preview.png"]


@pytest.mark.parametrize("scene", [("campaigns", False), ("leagues", True)], indirect=True)
def test_every_route_within_a_season(scene, api, settings, monkeypatch):  # noqa: F811
    monkeypatch.setattr(previews, "typeset", lambda *arguments: b"")
    settings.WEBHOOK_HOSTS = {"chat.invalid:443"}
    scene.names["W"] = f"webhooks/{scene.post('webhooks/', url=ADDRESS)['id']}/"
    clients = {role: api(scene.users.get(role)) for role in ROLES}
    clients["guest"].credentials(HTTP_GUEST_TOKEN=scene.token)
    assert list(faults(scene, API, "/api/v1", clients)) == []

    clients = {role: Client() for role in ROLES}
    for role, user in scene.users.items():
        clients[role].force_login(user)
    clients["guest"].get(f"/guest/{scene.token}/")
    pictures = [("get", route, ROLES if scene.public else ()) for route in PICTURES]
    assert list(faults(scene, PAGES + pictures, "", clients)) == []
    previews.DRAWN.clear()


def test_a_members_webhook_is_theirs_alone(api, client, ripley, owner, settings):
    settings.WEBHOOK_HOSTS = {"chat.invalid:443"}
    id = api(ripley).post("/api/v1/me/webhooks/", {"url": ADDRESS}).json()["id"]
    for method, route in ("get", ""), ("delete", ""), ("post", "test/"):
        for caller, status in (None, 403), (owner, 404):
            reply = getattr(api(caller), method)(f"/api/v1/me/webhooks/{id}/{route}")
            assert reply.status_code == status
    assert api(owner).get("/api/v1/me/webhooks/").json()["results"] == []
    assert "/login/" in client.get("/accounts/webhooks/")["Location"]
    client.force_login(owner)
    assert client.post(f"/accounts/webhooks/{id}/", {"test": ""}).status_code == 404
    client.post(f"/accounts/webhooks/{id}/", {"remove": ""})
    assert Webhook.objects.count() == 1


def test_the_tables_leave_out_no_route():
    names = {"W": "webhooks/1/", "D": "reports/1/", "E": "forces/1/"}
    tables = (
        ("api/v1/", api_urls, [r[1] for r in API]),
        ("", page_urls, [r[1] for r in PAGES] + PICTURES),
    )
    for prefix, urls, routes in tables:
        listed = {resolve(f"/{prefix}campaigns/1/{r.format(**names)}").route for r in routes}
        real = (route for route, _ in routes_of(urls.urlpatterns, prefix))
        assert listed == {route for route in real if re.match("(api/v1/)?campaigns/", route)}
