"""Every route of a tracker, as every kind of visitor."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import resolve

from campaigns.seasons.models import Entrant
from campaigns.trackers.api import urls as api_urls
from campaigns.trackers.models import Tracker
from frontend.trackers import urls as page_urls
from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS, Club

HOSTS = {"player", "guest", "organiser"}
TABLE = HOSTS | {"link"}
MEMBERS = HOSTS | {"neighbour"}
READERS = TABLE | MEMBERS
MARK = {"key": "a", "mark": {"type": "turn", "turn": 2}}
ROUTES = [
    ("get", "/api/v1{S}trackers/", MEMBERS, None),
    ("post", "/api/v1{S}trackers/", HOSTS, "game"),
    ("get", "/api/v1{T}", READERS, None),
    ("delete", "/api/v1{T}", HOSTS, {}),
    ("get", "/api/v1{T}marks/", READERS, None),
    ("post", "/api/v1{T}marks/", TABLE, MARK),
    ("post", "/api/v1{T}finish/", HOSTS, {"winners": []}),
    ("post", "/api/v1{T}reopen/", HOSTS, {}),
    ("post", "/api/v1{T}link/", HOSTS, {}),
    ("get", "/api/v1{T}timeline/", READERS, None),
    ("get", "{S}trackers/new/", MEMBERS, None),
    ("get", "{T}", READERS, None),
    ("post", "{T}sync/", READERS, {"after": "", "marks": []}),
    ("post", "{T}sync/", TABLE, {"after": "", "marks": [MARK]}),
    ("post", "{T}link/", HOSTS, {}),
    ("get", "{T}finish/", HOSTS, None),
    ("post", "{T}reopen/", HOSTS, {}),
    ("post", "{T}discard/", HOSTS, {}),
    ("get", "{T}replay/", READERS, None),
]
ELSEWHERE = ["/api/v1/trackers/", "/trackers/", "/trackers/new/", "/trackers/worker.js"]


@pytest.fixture
def scene(api, bishop, ripley, hicks, make_user):
    club = Club(api, bishop, "campaigns", limit=250)
    forces = [club.join(ripley, MARINES), club.add(HIVE, guest="Newt")]
    club.join(hicks, PREDATORS)
    club.game = {"scenario": "mission-1", "forces": forces}
    club.tracker = Tracker.objects.get(pk=club.post("trackers/", **club.game)["id"])
    token = Entrant.objects.get(pk=forces[1]).guest_token
    users = {"player": ripley, "organiser": bishop, "neighbour": hicks}
    users["outsider"] = make_user("burke")
    club.clients = {role: Client() for role in (*users, "anonymous")}
    for role, user in users.items():
        club.clients[role].force_login(user)
    club.clients["guest"] = Client(headers={"Guest-Token": token})
    club.clients["guest"].get(f"/guest/{token}/")
    club.clients["link"] = Client(headers={"Tracker-Token": club.tracker.token})
    club.clients["link"].get(club.tracker.link_path)
    return club


def admitted(scene, method, route, body):
    """The roles that get through. Each finds the tracker as it was."""
    path = route.format(S=scene.page, T=scene.tracker.get_absolute_url())
    sent = {"data": scene.game if body == "game" else body, "content_type": "application/json"}
    for role, client in scene.clients.items():
        with transaction.atomic():
            reply = getattr(client, method)(path, **({} if body is None else sent))
            transaction.set_rollback(True)
        if reply.status_code not in (403, 404) and "/login/" not in reply.get("Location", ""):
            assert reply.status_code < 400, (route, role, reply.content)
            yield role


def test_each_route_admits_only_its_roles(scene):
    found = [(m, route, set(admitted(scene, m, route, body)), body) for m, route, _, body in ROUTES]
    assert found == ROUTES


def test_the_table_leaves_out_no_route():
    paths = [route.format(S="/campaigns/1/", T="/trackers/1/") for _, route, *_ in ROUTES]
    listed = {resolve(path).route for path in (*paths, *ELSEWHERE, "/trackers/join/x/")}
    routes = {f"api/v1/{each.pattern}" for each in api_urls.urlpatterns}
    routes |= {str(each.pattern) for each in page_urls.urlpatterns}
    assert listed == {route.replace("leagues/", "campaigns/") for route in routes}


def test_a_spectator_never_gets_the_link_and_a_replaced_link_opens_nothing(scene):
    page, token, clients = scene.tracker.get_absolute_url(), scene.tracker.token, scene.clients
    scene.send("patch", "", public=True)
    for path in page, f"/api/v1{page}", f"/api/v1{scene.page}trackers/", "/trackers/":
        for role in "neighbour", "anonymous":
            reply = clients[role].get(path)
            assert (reply.status_code, token in reply.content.decode()) == (200, False)
    assert token in clients["guest"].get(page).content.decode()

    clients["player"].post(f"{page}link/")
    assert set(admitted(scene, "post", "/api/v1{T}marks/", MARK)) == HOSTS
    assert clients["link"].get(scene.tracker.link_path).status_code == 404
    scene.send("delete", "")
    assert set(admitted(scene, "get", "{T}", None)) == set()


def test_someone_who_is_removed_from_the_season_leaves_its_table(scene):
    assert scene.send("delete", f"forces/{scene.game['forces'][0]}/").status_code == 204
    assert set(admitted(scene, "get", "{T}", None)) == READERS - {"player"}


def test_a_game_with_no_season_is_private_to_its_table(scene):
    form = {
        "key": "x",
        "scenario": "prey",
        "force_0": "faction:marines",
        "force_1": "faction:aliens",
    }
    new, player = "/trackers/new/?system=cardgame", scene.clients["player"]
    assert "/login/" in scene.clients["guest"].post(new, form)["Location"]
    assert player.post(new, form)["Location"] == player.post(new, form)["Location"]
    scene.tracker = Tracker.objects.get(season=None)
    scene.clients["link"].get(scene.tracker.link_path)

    assert set(admitted(scene, "get", "{T}finish/", None)) == {"player", "link"}
    assert set(admitted(scene, "post", "{T}link/", {})) == {"player"}
    assert scene.clients["outsider"].get("/api/v1/trackers/").json()["results"] == []
