"""The table when its tab is hidden, its network is down, or its player is signed out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, advance, offers, shows, start_game

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def players(server):
    return {"marines": server.add_user(), "aliens": server.add_user()}


@pytest.fixture
def seated(players, new_page):
    """The Marines' page, at their first activation."""
    game = start_game(players["marines"], *players.values())
    position = advance(game, players, offers("marines", "activate"))
    page = new_page(players["marines"], **STILL)
    with page.expect_response("**/changes/*"):
        page.goto(game["url"])
    shows(page, position["seq"])
    return page, game, position["seq"]


def activate(page):
    page.get_by_role("button", name="Activate Colonial Marine").first.click()


def test_a_move_takes_one_request_and_a_hidden_tab_gets_its_dot(seated, players):
    page, game, seq = seated
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.method))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    activate(page)
    shows(page, seq + 1)
    assert asked == ["POST"]
    page.clock.resume()

    shows(page, advance(game, players, offers("aliens", "activate"))["seq"])
    expect(page).not_to_have_title(re.compile("●"))
    page.evaluate(HIDE)
    advance(game, players, offers("marines", "activate"))
    expect(page).to_have_title(re.compile("●"))


def test_a_move_made_offline_is_sent_once_or_said_to_be_too_late(
    seated, players, expected_console_errors
):
    expected_console_errors.extend(["net::ERR", "409"])
    page, game, seq = seated

    # The server gets this move, and its reply is lost.
    page.route("**/actions/", lambda route: (route.fetch(), route.abort()))
    activate(page)
    expect(page.get_by_role("alert")).to_contain_text("Your move has not been sent yet")
    page.unroute("**/actions/")
    shows(page, seq + 1)
    expect(page.get_by_role("alert")).to_be_hidden()

    shows(page, seq := advance(game, players, offers("marines", "activate"))["seq"])
    page.context.set_offline(True)
    activate(page)
    expect(page.get_by_role("alert")).to_contain_text("Your move has not been sent yet")
    seq = advance(game, players, offers("aliens", "activate"))["seq"]
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("so it was not made")
    shows(page, seq)


def test_a_player_who_signed_out_elsewhere_signs_in_and_plays_on(
    seated, players, expected_console_errors
):
    expected_console_errors.append("40[34]")
    page, _, seq = seated
    other = page.context.new_page()
    other.goto("/accounts/logout/")
    other.locator("main").get_by_role("button", name=re.compile("sign out", re.IGNORECASE)).click()
    expect(other.locator("body[data-account='']")).to_be_attached()

    activate(page)
    with page.expect_popup() as popup:
        page.get_by_role("alert").get_by_role("link", name="Sign in").click()
    popup.value.locator("[name=login]").fill(players["marines"].name)
    popup.value.locator("[name=password]").fill(players["marines"].password)
    popup.value.keyboard.press("Enter")

    shows(page, seq + 1)
    expect(page.get_by_role("alert")).to_be_hidden()
