"""Every route of campaigns and leagues, against every role."""

import re
from itertools import product

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, resolve

from campaigns.seasons.api import urls as season_api
from frontend.seasons import urls as season_pages
from tests.campaigns.seasons.club import HIVE, MARINES, Club, saved

ROLES = ("stranger", "outsider", "bystander", "winner", "loser", "guest", "organiser")
ORGANISER = {"organiser"}
MEMBERS = {"bystander", "winner", "loser", "guest", "organiser"}
NOBODY = set()
READERS = "readers"
OWNER = {"winner", "organiser"}
CONFIRMER = {"loser", "organiser"}
AT_THE_OPEN_TABLE = {"bystander", "guest", "organiser"}
REASON = {"reason": "Because"}

# Method, route within a season, who may, and a body. {E} is the winner's entry, {R} their open
# report against the loser, {D} a result that stands, and {M} the bystander's match with the guest.
# {C} is the winner's challenge to the loser.
API = [
    *(("get", route, READERS) for route in (
        "", "{entrants}/", "{E}", "{E}export/txt/", "rounds/", "rounds/1/", "reports/", "{R}",
        "standings/", "ledger/", "duties/", "win-rates/", "export/standings/csv/",
    )),
    ("patch", "", ORGANISER, {"name": "Spring"}),
    *(("post", route, ORGANISER) for route in (
        "invitation/", "close/", "reopen/", "rounds/", "draft/publish/", "{E}reinstate/",
        "{E}guest-link/", "{E}approve/",
    )),
    ("get", "guests/", ORGANISER),
    ("post", "guests/", ORGANISER, {"names": ["Late"]}),
    ("post", "copy/", ORGANISER, {"name": "Spring"}),
    *(("post", route, ORGANISER) for route in (
        "import/", "import/preview/", "import/reverse/", "night/",
    )),
    ("post", "organisers/", ORGANISER, {"username": "winner"}),
    ("delete", "organisers/winner/", ORGANISER),
    ("post", "{entrants}/", ORGANISER, {"guest": "Late", "faction": "aliens"}),
    ("post", "{E}points/", ORGANISER, {"points": 1, **REASON}),
    ("post", "{E}adjust/", ORGANISER, {"track": "small", "level": 2, **REASON}),
    ("patch", "{E}", OWNER, {"name": "Renamed"}),
    ("post", "{E}withdraw/", OWNER),
    ("post", "{E}roster/", OWNER),
    *((method, "{E}refit/", OWNER) for method in ("get", "put", "delete")),
    *(("post", route, OWNER) for route in ("{E}refit/save/", "{E}keep/")),
    ("get", "{M}briefing/", READERS),
    ("get", "briefing/", NOBODY),
    ("post", "{E}upgrade/", OWNER, {"track": "small", "bonus": "CC"}),
    ("patch", "rounds/1/", ORGANISER, {"deadline": None}),
    ("put", "draft/", ORGANISER, {"tables": []}),
    ("delete", "draft/", ORGANISER),
    ("post", "play/", MEMBERS),
    ("post", "{M}play/", AT_THE_OPEN_TABLE),
    ("post", "{M}result/", AT_THE_OPEN_TABLE, {"winners": []}),
    ("post", "reports/", AT_THE_OPEN_TABLE, "the open table"),
    ("post", "reports/preview/", AT_THE_OPEN_TABLE, "the open table"),
    ("post", "{R}confirm/", CONFIRMER),
    ("post", "{R}dispute/", {"loser"}, REASON),
    ("post", "{R}settle/", ORGANISER, {"uphold": True, **REASON}),
    ("post", "{R}reverse/", OWNER, REASON),
    ("get", "{D}reverse/", ORGANISER),
    ("post", "{D}ask/", ORGANISER, REASON),
    ("delete", "{D}ask/", OWNER | CONFIRMER),
    ("post", "rounds/2/again/", ORGANISER),
    *(("post", route, {"winner"}) for route in ("{E}accept/", "{E}decline/")),
    ("post", "rated/", NOBODY, {"rated": False}),
    *(("delete", route, ORGANISER) for route in ("", "{E}", "rounds/2/")),
    ("post", "restore/", ORGANISER),
    ("post", "{E}away/", OWNER, {"rounds": [3]}),
    ("post", "{M}postpone/", AT_THE_OPEN_TABLE),
    ("delete", "{M}postpone/", AT_THE_OPEN_TABLE),
    ("put", "{M}time/", AT_THE_OPEN_TABLE, {"when": None}),
    ("get", "{E}opponents/", READERS),
    ("get", "challenges/", READERS),
    *(("get", route, READERS) for route in ("counters/", "map/", "map/stakes/")),
    ("post", "counters/", ORGANISER, {"name": "Ammo"}),
    ("delete", "counters/", ORGANISER),
    ("post", "{E}counters/", ORGANISER, {"name": "Scrap", "value": 2}),
    ("post", "titles/", ORGANISER, {"title": "Warden", "entrant": None}),
    ("put", "map/sectors/bridge/boon/", ORGANISER, {"points": 2}),
    ("put", "sector/", MEMBERS, {"sector": "bridge"}),
    ("put", "{M}sector/", ORGANISER, {"sector": "bridge"}),
    ("post", "challenges/", MEMBERS, {"entrants": []}),
    ("post", "{C}accept/", CONFIRMER),
    ("post", "{C}decline/", OWNER | CONFIRMER),
    ("post", "{D}reverse/", ORGANISER, REASON),
]  # fmt: skip
PAGES = [
    *(("get", route, READERS) for route in (
        "", "standings/", "statistics/", "ledger/", "export/pairings/csv/", "people/", "{E}",
        "{E}export/txt/", "rounds/", "rounds/1/", "{R}", "{D}",
    )),
    *(("get", route, ORGANISER) for route in ("settings/", "{D}correct/")),
    *(("post", route, ORGANISER) for route in (
        "settings/", "organisers/add/", "organisers/remove/", "close/", "reopen/", "people/",
        "invitation/", "{E}approve/", "{E}reinstate/", "{E}guest-link/", "rounds/1/deadline/",
        "draft/", "draft/publish/", "draft/discard/", "{D}correct/",
    )),
    *(("get", route, ORGANISER) for route in ("guests/", "import/", "night/", "next/")),
    *(("post", route, ORGANISER) for route in ("import/", "import/reverse/", "night/")),
    ("post", "people/", ORGANISER, {"names": "Late"}),
    ("post", "next/", ORGANISER, {"name": "Spring"}),
    ("post", "{E}", ORGANISER, {"form": "points", "points": 1, **REASON}),
    ("post", "{E}", OWNER, {"form": "amend", "name": "Renamed"}),
    ("get", "rounds/3/report/", NOBODY),
    ("post", "{E}withdraw/", OWNER),
    ("post", "{E}upgrade/", OWNER),
    ("post", "{E}copy/", OWNER),
    ("get", "{E}refit/", ORGANISER),
    ("post", "{E}refit/", ORGANISER, {"do": "add stalker"}),
    *(("post", route, OWNER) for route in ("{E}refit/save/", "{E}refit/discard/", "{E}keep/")),
    ("get", "{M}briefing/", READERS),
    ("get", "briefing/", NOBODY),
    *(("post", route, ORGANISER) for route in (
        "delete/", "restore/", "{E}remove/", "rounds/2/take-back/",
    )),
    ("post", "{E}away/", OWNER, {"rounds": [3]}),
    ("post", "{E}challenge/", OWNER),
    ("post", "{C}accept/", CONFIRMER),
    ("post", "{C}decline/", OWNER | CONFIRMER),
    ("post", "{M}postpone/", AT_THE_OPEN_TABLE),
    ("post", "{M}resume/", AT_THE_OPEN_TABLE),
    ("post", "{M}time/", AT_THE_OPEN_TABLE),
    ("post", "play/", MEMBERS),
    ("get", "reports/new/", MEMBERS),
    ("get", "map/", READERS),
    ("post", "map/", ORGANISER, {"sector": "bridge", "points": 2}),
    ("post", "map/team/", MEMBERS),
    ("post", "sector/", MEMBERS, {"sector": "bridge"}),
    ("post", "{M}sector/", ORGANISER, {"sector": "bridge"}),
    ("post", "counters/", ORGANISER, {"form": "new", "name": "Ammo"}),
    ("post", "{M}play/", AT_THE_OPEN_TABLE),
    ("post", "{M}report/", AT_THE_OPEN_TABLE, {"winners": "nobody"}),
    ("post", "{R}confirm/", CONFIRMER),
    ("post", "{R}dispute/", {"loser"}, REASON),
    ("post", "{R}uphold/", ORGANISER, REASON),
    ("post", "{R}reject/", ORGANISER, REASON),
    ("post", "{D}ask/", ORGANISER, REASON),
    ("post", "{D}keep/", OWNER | CONFIRMER),
    ("post", "rounds/2/again/", ORGANISER),
    *(("post", route, {"winner"}) for route in ("{E}accept/", "{E}decline/")),
    ("post", "rated/", NOBODY),
    ("post", "{D}reverse/", ORGANISER, REASON),
]  # fmt: skip
NOT_IN_LEAGUES = {
    *(("post", f"{{E}}{name}/") for name in ("approve", "adjust", "upgrade")),
    ("post", "play/"),
    *(("get", route) for route in ("map/", "map/stakes/")),
    *(("put", route) for route in ("map/sectors/bridge/boon/", "sector/", "{M}sector/")),
    ("get", "reports/new/"),
    *(("post", route) for route in ("map/", "sector/", "{M}sector/")),
}


@pytest.fixture(params=product(["campaigns", "leagues"], [False, True]), ids=str)
def scene(request, api, make_user):
    kind, public = request.param
    users = {role: make_user(role) for role in ROLES if role not in ("stranger", "guest")}
    war_map = "theseus" if kind == "campaigns" else None
    club = Club(api, users["organiser"], kind, public=public, table_size=2, map=war_map)
    club.post("counters/", name="Scrap")
    word = "forces" if kind == "campaigns" else "entrants"
    ids = [club.join(users[role], HIVE) for role in ("winner", "loser", "bystander")]
    guest = club.post(f"{word}/", guest="Newt", roster=saved(users["organiser"], MARINES))
    tables = [ids[:2], [ids[2], guest["id"]]]
    for number in 1, 2:
        club.post("rounds/")
        club.send("put", "draft/", tables=tables)
        theirs, other = (m["id"] for m in club.post("draft/publish/")["matches"])
        if number == 1:
            done = club.post(f"matches/{theirs}/result/", winners=ids[:1])
            club.post(f"matches/{other}/result/", winners=[])
    claim = club.post(f"matches/{theirs}/result/", by=users["winner"], winners=ids[:1])
    offer = club.season.challenges.create(entrants=ids[:2], waiting_on=ids[1:2])
    club.public, club.is_league, club.open_table = public, kind == "leagues", tables[1]
    club.names = {
        "entrants": word,
        "E": f"{word}/{ids[0]}/",
        "R": f"reports/{claim['id']}/",
        "D": f"reports/{done['id']}/",
        "M": f"matches/{other}/",
        "C": f"challenges/{offer.pk}/",
    }
    club.users, club.token = users, guest["guest_token"]
    return club


class Writes(list):
    def __call__(self, execute, sql, *more):
        if re.match(r"(INSERT|UPDATE|DELETE).{1,8}seasons_", sql):
            self.append(sql)
        return execute(sql, *more)


def faults(scene, table, prefix, clients):
    for method, route, allowed, *body in table:
        if scene.is_league and (method, route) in NOT_IN_LEAGUES:
            continue
        if allowed == READERS:
            allowed = ROLES if scene.public else MEMBERS
        if body == ["the open table"]:
            sides = dict.fromkeys(("forces", "entrants"), scene.open_table)
            body = [{"scenario": "mission-2", **sides, "winners": []}]
        path = prefix + scene.page + route.format(**scene.names)
        for role, client in clients.items():
            # Being public changes nothing for members, so they are tried once in each kind.
            if role in MEMBERS and scene.public != scene.is_league:
                continue
            writes = Writes()
            with transaction.atomic(), connection.execute_wrapper(writes):
                reply = getattr(client, method)(path, *body)
                transaction.set_rollback(True)
            refused = reply.status_code in (403, 404) or "/login/" in reply.get("Location", "")
            hidden = (
                role in MEMBERS or scene.public or reply.status_code != 403 or role == "stranger"
            )
            if refused == (role in allowed) or (refused and writes) or not hidden:
                yield method, route, role, reply.status_code


def test_the_api(scene, api):
    clients = {role: api(scene.users.get(role)) for role in ROLES}
    clients["guest"].credentials(HTTP_GUEST_TOKEN=scene.token)
    assert list(faults(scene, API, "/api/v1", clients)) == []


def test_the_pages(scene):
    clients = {role: Client() for role in ROLES}
    for role, user in scene.users.items():
        clients[role].force_login(user)
    clients["guest"].get(f"/guest/{scene.token}/")
    assert list(faults(scene, PAGES, "", clients)) == []
    for role, client in clients.items():
        routes = "", "people/", re.sub(r"\d+", str(scene.open_table[1]), scene.names["E"])
        html = "".join(client.get(scene.page + route).content.decode() for route in routes)
        assert (scene.token in html, scene.invitation in html) == (role == "organiser",) * 2


@pytest.mark.parametrize("scene", [("campaigns", False)], indirect=True)
def test_the_sites_owner_reads_any_season_and_changes_only_whether_it_is_rated(scene, api, owner):
    def for_the_owner(table):
        for method, route, allowed, *body in table:
            may = allowed == READERS or route == "rated/"
            yield method, route, {"outsider"} if may else NOBODY, *body

    client = Client()
    client.force_login(owner)
    scene.public = True
    assert list(faults(scene, for_the_owner(API), "/api/v1", {"outsider": api(owner)})) == []
    assert list(faults(scene, for_the_owner(PAGES), "", {"outsider": client})) == []


def test_only_those_in_a_campaign_at_one_table_report_its_mission(api, make_user):
    organiser, player, outsider = map(make_user, ("organiser", "player", "outsider"))
    campaign = Club(api, organiser, "campaigns", public=True)
    campaign.join(player, HIVE)
    campaign.add(MARINES, guest="Newt")
    for user, status in (None, 403), (outsider, 403), (player, 200), (organiser, 200):
        client = Client()
        if user:
            client.force_login(user)
        assert client.get(campaign.page + "rounds/1/report/").status_code == status


def routes_of(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes_of(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern), pattern.callback


def test_the_tables_leave_out_no_route_and_no_method():
    names = {"entrants": "forces", "E": "forces/1/", "M": "matches/1/", "C": "challenges/1/"}
    names |= dict.fromkeys("RD", "reports/1/")

    def listed(table, prefix):
        paths = ((method, f"{prefix}campaigns/1/{route}") for method, route, *_ in table)
        return {(method, resolve(path.format(**names)).route) for method, path in paths}

    api_routes = {
        (method, route)
        for route, view in routes_of(season_api.urlpatterns, "api/v1/")
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(view.view_class, method) and "campaigns/<int:id>" in route
    }
    assert api_routes == listed(API, "/api/v1/")
    every_page = [route for route, _ in routes_of(season_pages.urlpatterns)]
    pages = {route for route in every_page if route.startswith("campaigns/<int:id>")}
    assert pages == {route for _, route in listed(PAGES, "/")}
    assert len(pages) == sum(route.startswith("leagues/<int:id>") for route in every_page)


def test_routes_outside_a_season_need_an_account_or_a_token(api, client, campaign, ripley):
    for route in "campaigns/", "leagues/", "duties/", "ratings/hunt/":
        assert api().get(f"/api/v1/{route}").status_code == 403
    assert api(ripley).get("/api/v1/campaigns/").json()["results"] == []
    for route in "campaigns/", "campaigns/solo/", f"invitations/{campaign.invitation}/":
        for headers in {}, {"Guest-Token": "made-up"}:
            body = {"name": "W", "system": "hunt", "faction": "aliens"}
            assert api().post(f"/api/v1/{route}", body, headers=headers).status_code in (403, 404)
    for route in "/campaigns/new/", "/campaigns/solo/", "/leagues/new/", "/leagues/ratings/":
        assert "/login/" in client.get(route)["Location"]
    client.post(f"/join/{campaign.invitation}/", {"roster": "faction:aliens"})
    campaign.post("invitation/")
    assert api(ripley).post(f"/api/v1/invitations/{campaign.invitation}/").status_code == 404
    assert campaign.get("forces/")["results"] == []
