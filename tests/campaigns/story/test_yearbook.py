from io import BytesIO

import pytest
from pypdf import PdfReader

from campaigns.story.costs import YEARBOOKS
from campaigns.story.yearbook import material
from tests.campaigns.story.pictures import picture

ROUTE = "export/yearbook/pdf/"
MARKUP = '#panic("x") $a$ @b'


def read(reply):
    assert reply["Content-Type"] == "application/pdf", reply.content
    book = PdfReader(BytesIO(reply.content))
    return book, " ".join(" ".join(page.extract_text() for page in book.pages).split())


@pytest.mark.usefixtures("undeveloped")
def test_the_book_holds_the_whole_season_and_takes_every_name_as_data(club, bishop, monkeypatch):
    assert club.send("patch", "", name=MARKUP).status_code == 200
    club.send("patch", "story/", introduction="Dark.\n\n1. *One*\n> `Two`\n\n---\n# ~~Three~~\n-")
    club.send("put", "briefings/2/", text="Unpublished")
    club.send("patch", f"forces/{club.ids[0]}/story/", history="Raised on a moon.")
    club.post(club.battle + "write-ups/", text=f"Knife work. {MARKUP}")
    club.post("awards/", entrant=club.ids[1], title="Painted", citation="It glistened.")
    club.send_photo(bishop, route="banner/")
    for width, caption in (64, "The airlock"), (65, "One too many"):
        club.send_photo(bishop, picture((width, 48)), caption=caption)
    club.post("close/")
    monkeypatch.setattr(material, "MOST_PHOTOS", 2)
    book, text = read(club.send("get", ROUTE, headers={"Accept": "application/pdf"}))
    assert book.metadata.title == MARKUP
    parts = [each.title for each in book.outline if not isinstance(each, list)]
    assert parts == ["Final standings", "The chronicle", "The forces", "The awards"]
    for words in "Bravo beat Brood", "Knife work. #panic(", "Raised on a moon.", "It glistened.":
        assert words in text
    assert sum(len(page.images) for page in book.pages) == 2
    assert "The airlock" in text
    assert "longer than one book" in text
    assert "One too many" not in text
    assert "Unpublished" not in text


def test_a_league_with_nothing_in_it_still_has_a_book(new_league, client, bishop, spend):
    league = new_league()
    client.force_login(bishop)
    book, text = read(client.get(f"{league.page}{ROUTE}?paper=letter"))
    assert "Winter" in text
    assert book.pages[0].mediabox.width == 8.5 * 72
    assert league.send("get", ROUTE, paper="a0").status_code == 400
    spend(bishop, YEARBOOKS, 18)
    assert league.send("get", ROUTE).status_code == 429
