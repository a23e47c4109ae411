"""Several seats on one device: only a button that names a seat shows its secrets."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, advance, offers, start_game

SECRETS = ".hand-card[data-faction={0}], #stage .token.hollow[data-faction={0}] .initials"


def secrets_of(page, seat):
    return page.locator(SECRETS.format(seat))


@pytest.fixture
def seated(server, new_page):
    """The Marines hold the device, and have only to end their activation."""
    host = server.add_user()
    game = start_game(host, host, host, cards=True)
    players = {"marines": host, "aliens": host}
    advance(game, players, offers("marines", "pass"))
    page = new_page(host, **STILL)
    page.goto(game["url"])
    page.get_by_role("button", name="I play the Marines").click()
    expect(secrets_of(page, "marines").first).to_be_visible()
    return page, game, players


def test_closing_the_hand_over_shows_no_seat(seated):
    page, game, players = seated
    advance(game, players, offers("aliens", "activate"))
    page.get_by_role("button", name="Back to the Marines").click()
    expect(secrets_of(page, "marines").first).to_be_visible()

    page.get_by_role("button", name="Hand over").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#table")).to_have_attribute("aria-busy", "false")
    for seat in players:
        expect(secrets_of(page, seat)).to_have_count(0)

    page.get_by_role("button", name="Hand over").click()
    page.get_by_role("button", name="I play the Aliens").click()
    expect(secrets_of(page, "aliens").first).to_be_visible()


def test_a_seat_that_goes_to_a_bot_is_still_handed_over_even_after_a_reload(seated):
    page, _, _ = seated
    page.get_by_role("tab", name="Game").click()
    page.locator("#seating li", has_text="Marines").get_by_role("button").click()
    page.get_by_role("dialog").get_by_label("Bot").select_option("random")
    page.get_by_role("button", name="Hand over").click()

    for _ in range(2):
        expect(page.get_by_role("dialog")).to_contain_text("Pass the device to the Aliens")
        expect(secrets_of(page, "aliens")).to_have_count(0)
        page.reload()
