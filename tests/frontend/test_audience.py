"""The TV's slides and the previews of links."""

import re
from io import BytesIO

import pytest
from lxml import html
from PIL import Image

from campaigns.games.models import Game
from frontend.audience import previews
from tests.campaigns.seasons.club import HIVE, MARINES, Club
from tests.campaigns.seasons.test_war import Ship

HOSTILE = '#panic("x") <b>"&' + "W" * 80


@pytest.fixture
def league(api, owner):
    league = Club(api, owner, "leagues", public=True)
    league.ids = [league.post("entrants/", name=name)["id"] for name in ("Ash", "Kane")]
    return league


def slides(reply, kind):
    return html.fromstring(reply.text).xpath(f"//section[contains(@class, '{kind}')]")


def tags(reply):
    found = html.fromstring(reply.text).xpath("//meta[starts-with(@property, 'og:')]")
    return {tag.get("property")[3:]: tag.get("content") for tag in found}


def test_the_tv_shows_every_entrant_and_every_table_however_many(league, client):
    names = ["Ash", "Kane", *(f"Player {n:02}" for n in range(29))]
    league.post("guests/", names=names[2:])
    league.pair()
    reply = client.get(league.page + "tv/")
    for kind, row, lengths in (
        ("standings", "tbody/tr", [8, 8, 8, 7]),
        ("pairings", "li", [6, 5, 5]),
    ):
        found = slides(reply, kind)
        assert [len(slide.xpath(f".//{row}")) for slide in found] == lengths
        shown = [name.text for slide in found for name in slide.find_class("faction")]
        assert sorted(shown) == names


def test_the_tv_shows_an_organiser_no_draft_and_no_invitation(league, client, owner):
    league.post("rounds/")
    client.force_login(owner)
    reply = client.get(league.page + "tv/")
    assert (slides(reply, "pairings"), league.invitation in reply.text) == ([], False)


def test_a_current_screen_is_answered_without_loading_the_season(
    league, client, django_assert_max_num_queries, monkeypatch
):
    monkeypatch.setattr("frontend.audience.tv.FRESH_SECONDS", 10**12)
    path = league.page + "tv/slides/"
    known = {"If-None-Match": client.get(path)["ETag"]}
    with django_assert_max_num_queries(2):
        assert client.get(path, headers=known).status_code == 304
    league.play_round()
    reply = client.get(path, headers=known)
    assert "Ash beat Kane." in reply.text
    league.send("patch", "", public=False)
    assert client.get(path, headers={"If-None-Match": reply["ETag"]}).status_code == 404


def test_public_pages_have_tags_and_the_pictures_address_follows_the_season(league, client):
    before = tags(client.get(league.page))
    league.play_round()
    report = league.get("reports/")["results"][0]["id"]
    season, result, player = (
        tags(client.get(league.page + path))
        for path in ("standings/", f"reports/{report}/", f"entrants/{league.ids[1]}/")
    )
    assert season["description"] == "Round 1 · 2 players · 1 game played"
    assert re.fullmatch(rf"http://testserver{league.page}preview.png\?v=\w+", season["image"])
    assert season["image"] != before["image"]
    assert result["title"] == "Ash beat Kane."
    assert (player["title"], player["description"]) == ("Kane", "2nd of 2 · 0 won, 0 drawn, 1 lost")
    league.post(f"reports/{report}/reverse/", reason="Wrong")
    assert tags(client.get(f"{league.page}reports/{report}/"))["title"] == "Winter"


def test_the_picture_takes_names_as_data_and_is_drawn_once(league, client, monkeypatch):
    league.send("patch", "", name=HOSTILE)
    found = tags(client.get(league.page))
    picture = client.get(found["image"]).content
    assert (found["title"], Image.open(BytesIO(picture)).size) == (HOSTILE, (1200, 630))
    monkeypatch.delattr(previews, "typeset")
    assert client.get(found["image"]).content == picture


def test_what_is_private_has_no_tags_and_no_picture_even_for_its_players(api, ripley, client):
    campaign = Club(api, ripley, "campaigns", limit=250)
    campaign.add(HIVE), campaign.add(MARINES, bot="random")
    replay = f"/games/{campaign.post('play/')['game']}/replay/"
    assert "Winter" not in client.get(campaign.page, follow=True).text
    client.force_login(ripley)
    assert tags(client.get(campaign.page)) == tags(client.get(replay)) == {}
    assert client.get(replay.replace("replay/", "preview.png")).status_code == 404
    Game.objects.update(public=True)
    assert "random bot" in tags(client.get(replay))["description"]


def test_a_war_leads_the_tv_and_its_picture_follows_the_map(api, owner, client):
    ship = Ship(api, owner, table_size=2, public=True)
    for faction in ("marines", "aliens") * 2:
        ship.guest(faction)
    match = ship.pair()["matches"][0]
    sector = next(s["name"] for s in ship.get("map/")["sectors"] if s["id"] == match["sector"])
    before = tags(client.get(ship.page))["image"]
    report = ship.post(f"matches/{match['id']}/result/", winners=match["entrants"][:1])["id"]
    shown = slides(client.get(ship.page + "tv/"), "slide")
    sections = ["Map", "Teams", "Pairings", "Standings", "Results"]
    assert [slide.get("data-section") for slide in shown] == sections
    assert sector in shown[2].text_content()
    assert [cell.text for cell in shown[1].xpath(".//td[@class='points']")] == ["2", "1"]
    assert tags(client.get(ship.page))["image"] != before
    assert tags(client.get(f"{ship.page}reports/{report}/"))["description"].startswith(sector)
