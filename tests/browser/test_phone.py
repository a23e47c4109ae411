"""The table on a small phone, in each game."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, advance, offers, shows

PHONE = {"width": 390, "height": 664, "has_touch": True, **STILL}
COVERING = """() => {
  const stage = document.getElementById("stage"), box = stage.getBoundingClientRect();
  const found = new Set();
  for (let x = box.left + 2; x < box.right; x += 12)
    for (let y = box.top + 2; y < box.bottom; y += 12) {
      const top = document.elementFromPoint(x, y);
      if (!stage.contains(top) || top.closest(".zoom-buttons, .popover")) found.add(top.outerHTML);
    }
  return [...found];
}"""


def first_scenario(server, system, own):
    """Another account holds the other seats, so that nothing moves unless the test moves it."""
    host, other = server.add_user(), server.add_user()
    (found,) = [each for each in host.api("systems/")["results"] if each["id"] == system]
    scenario = found["scenarios"][0]
    players = {seat: host if seat == own else other for seat in scenario["default_seats"]}
    seats = [{"seat": seat, "player": who.name} for seat, who in players.items()]
    return host.api(
        "games/", {"system": system, "scenario": scenario["id"], "seats": seats}
    ), players


@pytest.mark.parametrize(
    ("system", "seat", "action"),
    [
        ("hunt", "marines", "move"),
        ("skirmish", "humans", "activate"),
        ("cardgame", "marines", "move"),
    ],
)
def test_the_board_and_the_question_share_the_screen_and_the_rest_is_a_tap_away(
    server, new_page, check_accessibility, system, seat, action
):
    game, players = first_scenario(server, system, seat)
    position = advance(game, players, offers(seat, action))
    page = new_page(players[seat], **PHONE)
    page.goto(game["url"])
    shows(page, position["seq"])

    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
    assert page.locator("#stage").bounding_box()["height"] > 250
    assert page.evaluate(COVERING) == []
    expect(page.locator("#controls [data-action]").first).to_be_in_viewport(ratio=1)
    check_accessibility(page)
    panes = {"Objectives": "#panel", "Log": "#log"} | (
        {} if system == "skirmish" else {"Hand": "#tray"}
    )
    for tab, pane in panes.items():
        page.get_by_role("tab", name=tab).tap()
        for part in (pane, "#stage", "#prompt"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_tokens_can_be_touched_and_the_view_goes_to_the_enemy_who_acts(server, new_page):
    game, players = first_scenario(server, "hunt", "marines")
    position = advance(game, players, offers("marines", "move"))
    page = new_page(players["marines"], **PHONE)
    page.goto(game["url"])
    shows(page, position["seq"])
    for token in page.locator("#stage [data-faction=marines] .body").all():
        assert token.bounding_box()["height"] >= 24

    active = page.locator("#stage .token.active")
    active.tap()
    expect(page.locator(".popover")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(COVERING) == []

    shows(page, advance(game, players, offers("aliens", "move"))["seq"])
    expect(active).to_have_attribute("data-faction", "aliens")
    expect(active).to_be_in_viewport(ratio=1)
