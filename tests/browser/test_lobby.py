import re

from playwright.sync_api import expect

from tests.fixtures.browser import swapped


def test_a_game_is_set_up_on_a_phone_and_a_newcomer_joins_by_its_link(
    server, new_page, check_accessibility
):
    host = server.add_user()
    page = new_page(host, width=390)
    page.goto("/games/new/")
    page.get_by_label("Play with cards").uncheck()
    page.get_by_label("Scenario").select_option("custom")
    swapped(page)
    expect(page.get_by_label("Map seed")).to_have_value("0")
    expect(page.get_by_label("Play with cards")).not_to_be_checked()
    page.get_by_label("Played by").nth(1).select_option("link")
    check_accessibility(page)
    page.get_by_role("button", name="Begin the game").click()
    page.wait_for_url(re.compile(r"/games/\d+/"))
    (game,) = host.api("games/")["results"]

    guest = new_page(width=390)
    guest.goto(host.api(f"games/{game['id']}/")["invitations"]["aliens"])
    guest.get_by_role("link", name="Create an account").click()
    check_accessibility(guest)
    guest.get_by_label("Username").fill("newt")
    guest.get_by_label("Password").fill("they mostly come at night")
    guest.get_by_role("button", name="Create the account").click()
    guest.get_by_role("button", name="Take the seat").click()
    guest.wait_for_url(re.compile(r"/games/\d+/"))
    guest.goto("/games/")

    expect(guest.get_by_role("link", name="Custom game")).to_contain_text("Aliens newt")
    check_accessibility(guest)


def test_the_chosen_difficulty_is_described_under_its_list(server, new_page):
    page = new_page(server.add_user(), width=390)
    page.goto("/games/")
    difficulty = page.locator("#difficulty-hunt")
    expect(difficulty).to_have_accessible_description(
        "The trained bot has learnt from playing itself."
    )

    difficulty.select_option(label="Rookie")

    expect(difficulty).to_have_accessible_description("The random bot moves at random.")
