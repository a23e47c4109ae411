"""Every route of a story, against every role."""

import pytest
from django.db import transaction
from django.http import HttpResponse
from django.test import Client
from django.urls import resolve

from campaigns.story.api import chronicle
from campaigns.story.api import urls as story_api
from frontend.story import reading
from frontend.story import urls as story_pages
from tests.campaigns.seasons.test_roles import routes_of
from tests.campaigns.story.pictures import upload

ORGANISER = {"organiser"}
AUTHOR = {"author", "organiser"}
PLAYERS = {"author", "opponent", "organiser"}
MEMBERS = {"author", "opponent", "guest", "organiser"}
READERS = "readers"
TEXT = {"text": "Words", "title": "Title", "history": "Words", "caption": "Words"}

# {E} is the author's force and {U} one of its units. {R} is its battle with the opponent, on which
# it has the write-up {W} and the photo {P}. {N} is an item of news. The guest did not play.
API = [
    *(("get", route, READERS) for route in (
        "story/", "briefings/", "news/", "{N}", "{R}write-ups/", "{R}photos/", "photos/",
        "{E}story/", "{U}", "chronicle/", "awards/", "export/yearbook/pdf/",
    )),
    *(("patch", route, ORGANISER) for route in ("story/", "{N}")),
    *(("post", route, ORGANISER) for route in ("banner/", "news/", "awards/")),
    *(("delete", route, ORGANISER) for route in ("{N}", "awards/1/")),
    ("put", "briefings/1/", ORGANISER),
    *(("post", route, PLAYERS) for route in ("{R}write-ups/", "{R}photos/")),
    *((method, route, AUTHOR) for method in ("patch", "delete") for route in ("{W}", "{P}")),
    ("patch", "{E}story/", AUTHOR),
    ("post", "{E}portrait/", AUTHOR),
]  # fmt: skip
PAGES = [
    *(("get", route, READERS) for route in (
        "chronicle/", "awards/", "export/yearbook/pdf/", "{U}", "news/", "{N}", "photos/", "{P}",
    )),
    *((method, route, ORGANISER) for method in ("get", "post") for route in (
        "story/", "briefings/1/", "news/new/", "{N}edit/",
    )),
    *(("post", route, ORGANISER) for route in (
        "awards/", "awards/1/remove/", "{N}pin/", "{N}unpin/", "{N}remove/", "banner/",
    )),
    *(("post", route, PLAYERS) for route in ("{R}write-ups/", "{R}photos/")),
    *((method, route, AUTHOR) for method in ("get", "post") for route in ("{E}story/", "{W}edit/")),
    *(("post", route, AUTHOR) for route in ("{W}remove/", "{P}", "{P}remove/", "{E}portrait/")),
]  # fmt: skip


@pytest.fixture
def scene(club, undeveloped, monkeypatch, make_user, bishop, ripley, hicks):
    for module in chronicle, reading:
        monkeypatch.setattr(module, "download_yearbook", lambda *asked: HttpResponse())
    force = f"forces/{club.ids[0]}/"
    club.token = club.post("forces/", guest="Newt", faction="predators")["guest_token"]
    club.users = {"outsider": make_user("burke"), "author": ripley, "opponent": hicks}
    club.users["organiser"] = bishop
    club.names = {
        "E": force,
        "U": f"{force}units/{club.unit(club.ids[0], 'Squad')['id']}/",
        "R": club.battle,
        "W": f"write-ups/{club.post(club.battle + 'write-ups/', by=ripley, text='A')['id']}/",
        "P": f"photos/{club.send_photo(ripley).json()['id']}/",
        "N": f"news/{club.post('news/', title='A')['id']}/",
    }
    return club


def faults(scene, table, clients, send):
    """Members are tried while the season is private, and the others both then and after."""
    for public in False, True:
        scene.send("patch", "", public=public)
        for method, route, allowed in table:
            if allowed == READERS:
                allowed = clients if public else MEMBERS
            for role in clients.keys() - (MEMBERS if public else set()):
                with transaction.atomic():
                    reply = send(clients[role], method, scene.page + route.format(**scene.names))
                    transaction.set_rollback(True)
                refused = reply.status_code in (403, 404) or "/login/" in reply.get("Location", "")
                betrayed = role == "outsider" and not public and reply.status_code != 404
                if refused == (role in allowed) or betrayed or reply.status_code > 404:
                    yield method, route, role, reply.status_code


def test_the_api(scene, api):
    clients = {role: api(scene.users.get(role)) for role in (*scene.users, "guest", "stranger")}
    clients["guest"].credentials(HTTP_GUEST_TOKEN=scene.token)

    def send(client, method, path):
        if method == "post" and path.endswith(("photos/", "banner/", "portrait/")):
            return upload(client, f"/api/v1{path}")
        body = TEXT | {"entrant": scene.ids[0]} if "awards" in path else TEXT
        return getattr(client, method)(f"/api/v1{path}", None if method == "get" else body)

    assert list(faults(scene, API, clients, send)) == []


def test_the_pages(scene):
    clients = {role: Client() for role in (*scene.users, "guest", "stranger")}
    for role, user in scene.users.items():
        clients[role].force_login(user)
    clients["guest"].get(f"/guest/{scene.token}/")

    def send(client, method, path):
        return getattr(client, method)(path, TEXT)

    assert list(faults(scene, PAGES, clients, send)) == []


def test_the_tables_leave_out_no_route_and_no_method():
    names = {"E": "forces/1/", "U": "forces/1/units/a/", "R": "reports/1/"}
    names |= {"W": "write-ups/1/", "P": "photos/1/", "N": "news/1/"}

    def listed(table, prefix):
        return {(m, resolve(f"{prefix}campaigns/1/{r}".format(**names)).route) for m, r, _ in table}

    assert listed(API, "/api/v1/") == {
        (method, route)
        for route, view in routes_of(story_api.urlpatterns, "api/v1/")
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(view.view_class, method) and "campaigns/" in route
    }
    pages = {route for route, _ in routes_of(story_pages.urlpatterns) if "campaigns/" in route}
    assert pages == {route for _, route in listed(PAGES, "/")}
