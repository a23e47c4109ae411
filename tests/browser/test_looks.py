"""A game that no shared file knows: the served settings give its North a look, and South none."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.table import STILL
from tests.fixtures.server import wait_for

MARK = """mark => {
    const { backgroundColor, maskImage } = getComputedStyle(mark, "::before");
    return [backgroundColor, maskImage];
}"""
OUTLINE = """async seat => {
    const { tokenIcon } = await import("/static/table/tokens.js");
    return tokenIcon({ seat, text: "A" }).querySelector(".body").getAttribute("d");
}"""


def test_a_new_games_factions_are_drawn_as_it_says(server, new_page):
    host = server.add_user()
    seats = [
        {"seat": "north", "player": host.name},
        {"seat": "south", "bot": "random"},
        {"seat": "north-2", "bot": "random"},
    ]
    game = host.api("games/", {"system": "highcard", "scenario": "deal", "seats": seats})
    page = new_page(host, color_scheme="dark", **STILL)
    page.goto(game["url"])
    expect(page.locator("#table[aria-busy=false]")).to_be_attached()

    def marks():
        return [mark.evaluate(MARK) for mark in page.locator("#players .faction").all()]

    north, south, second = marks()
    assert (north[0], second[0]) == ("rgb(220, 170, 255)", "rgb(120, 230, 240)")
    assert 'd="M2 2h20v20H2z"' in unquote(north[1])
    assert page.evaluate(OUTLINE, "north-2") == "M-16-16h32v32h-32z"

    assert south[0] == "rgb(149, 168, 182)"
    assert "marks/other.svg" in south[1]
    assert page.evaluate(OUTLINE, "south").startswith("M0-18a18 18")

    page.locator("[data-switch-theme]").click()
    light = ["rgb(90, 0, 140)", "rgb(0, 80, 90)"]
    wait_for(lambda: [colour for colour, _ in marks()[::2]] == light, "the light theme's colours")
