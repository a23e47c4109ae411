"""What people write, and how it is shown."""

import pytest

from campaigns.story.colours import contrast, readable
from campaigns.story.markup import as_html, as_plain_text, checked_text, excerpt
from campaigns.story.models import News
from campaigns.story.operations import news
from campaigns.story.signals import news_published
from tests.campaigns.seasons.club import HIVE, MARINES

HOSTILE = "<script>alert(1)</script> **bold**"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b onclick=x>Hi</b>", "<p>&lt;b onclick=x&gt;Hi&lt;/b&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("[a](/b)", '<p><a href="/b" rel="nofollow ugc noreferrer">a</a></p>'),
        ("![a](/b.png)", '<p>!<a href="/b.png" rel="nofollow ugc noreferrer">a</a></p>'),
        ("# Title", "<h3>Title</h3>"),
        ("    Indented\nand broken", "<p>Indented<br />\nand broken</p>"),
    ],
)
def test_markdown_holds_no_raw_html_script_or_picture(text, html):
    assert as_html(text).strip() == html


def test_pasted_text_is_stored_as_typed_text_is():
    assert checked_text("\ufeff-\xa0One\r\n-\xa0Two\r\n", "text") == "- One\n- Two"


def test_plain_text_keeps_the_words_and_the_numbers_of_a_list():
    assert as_plain_text("# A *b*\n\n3. c\n4. d") == "A b\n3. c\n4. d"
    assert excerpt("**Dark** and getting darker", 9) == "Dark and…"


@pytest.mark.parametrize("colour", ["#000000", "#ffffff", "#ffff00", "#0000ff", "#808080"])
def test_any_colour_is_readable_in_both_themes(colour, client):
    shades = readable(colour)
    assert min(contrast(shades.light, "#ffffff"), contrast(shades.dark, "#121b24")) >= 4.5
    sheet = client.get(f"/colours/{colour[1:]}.css").text
    assert f"--accent: light-dark({shades.light}, {shades.dark})" in sheet


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


def test_every_text_reaches_its_pages_as_markdown_and_never_as_html(club, client, ripley):
    force = f"forces/{club.ids[0]}/"
    club.send("patch", "story/", introduction=HOSTILE, colour="F80")
    club.send("put", "briefings/1/", text=HOSTILE)
    item = club.post("news/", title="<script>", text=HOSTILE)["id"]
    club.post(club.battle + "write-ups/", by=ripley, text=HOSTILE)
    club.send("patch", force + "story/", by=ripley, history=HOSTILE)
    client.force_login(ripley)
    pages = {"": 3, "news/": 1, f"news/{item}/": 1, club.battle: 1, "chronicle/": 1, force: 1}
    for route, texts in pages.items():
        page = client.get(club.page + route).text
        assert (page.count("<strong>bold</strong>"), "<script>" in page) == (texts, False), route
        assert "/colours/ff8800.css" in page


def test_a_text_has_a_limit_and_the_form_keeps_what_was_typed(club, client, ripley):
    route = club.battle + "write-ups/"
    longest = "\r\n".join(["x" * 99] * 100) + "x"
    assert len(club.post(route, by=ripley, text=longest)["text"]) == 10_000
    assert "the most is 10,000" in club.refusal(route, by=ripley, text=longest + "x")
    assert "empty" in club.refusal(route, by=ripley, text=" \n")
    assert club.send("patch", "story/", colour="red; }").status_code == 400
    client.force_login(ripley)
    page = client.post(club.page + route, {"text": "y" * 10_001}).text
    assert "the most is 10,000" in page
    assert "y" * 10_001 in page


def test_each_side_has_one_write_up_which_stays_through_a_correction(club, ripley, hicks):
    route = club.battle + "write-ups/"
    for by, text in (ripley, "Draft"), (ripley, "Won"), (hicks, "Lost"), (None, "Seen"):
        club.post(route, by=by, text=text)
    club.refusal(route, 403, by=hicks, text="Forged", entrant=club.ids[0])
    fixed = club.report(1, club.ids, club.ids[1:], replaces=club.result, reason="Swapped")["id"]
    club.post(f"reports/{fixed}/write-ups/", by=hicks, text="Won after all")
    (tale,) = club.get("chronicle/")["results"]
    assert [(each["entrant"], each["text"]) for each in tale["write_ups"]] == [
        (club.ids[0], "Won"),
        (club.ids[1], "Won after all"),
        (None, "Seen"),
    ]


def test_a_briefing_is_secret_until_its_round(new_league, client, ripley):
    league = new_league(3)
    league.join(ripley)
    for number in 1, 2:
        league.send("put", f"briefings/{number}/", text=f"Secret {number}")
    client.force_login(ripley)
    assert league.get("briefings/", by=ripley)["results"] == []
    match = league.pair()["matches"][0]["id"]
    assert league.get("briefings/", by=ripley)["results"] == [{"text": "Secret 1", "number": 1}]
    for route in "", "rounds/1/", f"matches/{match}/briefing/":
        page = client.get(league.page + route).text
        assert ("Secret 1" in page, "Secret 2" in page) == (True, False)
    league.send("put", "briefings/1/", text="")
    assert [each["number"] for each in league.get("briefings/")["results"]] == [2]
    assert league.send("put", "briefings/61/", text="Far").status_code == 400


def test_at_one_table_the_next_missions_briefing_is_out(campaign, client, ripley):
    campaign.join(ripley, MARINES)
    campaign.add(HIVE, guest="Newt")
    for number in 1, 2:
        campaign.send("put", f"briefings/{number}/", text=f"Secret {number}")
    client.force_login(ripley)
    page = client.get(campaign.page + "briefing/").text
    assert ("Secret 1" in page, "Secret 2" in page) == (True, False)


def test_news_is_published_once_and_pinned_news_leads(campaign, monkeypatch):
    heard = []

    def hear(news, **signal):
        heard.append(news.title)

    news_published.connect(hear)
    ids = [campaign.post("news/", title=title, pinned=True)["id"] for title in "AABC"]
    assert "At most 3" in campaign.refusal("news/", title="D", pinned=True)
    campaign.post("news/", title="D")
    assert campaign.send("patch", f"news/{ids[3]}/", pinned=False).json()["edited_at"] is None
    assert campaign.send("patch", f"news/{ids[3]}/", text="More").json()["edited_at"]
    assert [each["title"] for each in campaign.get("news/")["results"]] == list("BADC")
    assert heard == list("ABCD")
    monkeypatch.setattr(news, "MOST_NEWS", 4)
    assert "keeps 4 items" in campaign.refusal("news/", title="E")
    campaign.send("delete", f"news/{ids[0]}/")
    assert News.objects.count() == 3
