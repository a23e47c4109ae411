"""Finding an opponent, playing again, and showing a friend."""

import re

from playwright.sync_api import expect

from tests.browser.table import shows, start_game

GAME = re.compile(r"/games/\d+/$")


def test_a_challenge_is_accepted_and_its_rematch_declined(server, new_page, check_accessibility):
    host, rival = server.add_user(), server.add_user()
    mine, theirs = new_page(host), new_page(rival, width=390)
    mine.goto(f"/members/{rival.name}/")
    mine.get_by_role("link", name="Challenge").click()
    mine.get_by_label("Rated").check()
    mine.get_by_role("button", name="Begin the game").dblclick()
    waiting = mine.get_by_text(f"Waiting for {rival.name} to accept.")
    expect(waiting).to_be_visible()

    theirs.goto("/")
    check_accessibility(theirs)
    theirs.get_by_role("button", name="Accept").click()
    expect(waiting).to_be_hidden()
    (game,) = host.api("games/")["results"]
    host.api(f"games/{game['id']}/concede/", {})
    mine.get_by_role("button", name="Swap sides").click()
    theirs.get_by_role("link", name="Go to the rematch").click()
    expect(theirs.get_by_text("You are asked to play the Marines in a rated game")).to_be_visible()
    theirs.get_by_role("button", name="Decline", exact=True).click()
    theirs.get_by_role("dialog").get_by_role("button", name="Decline").click()
    expect(mine.locator("#notices")).to_contain_text(f"declined by {rival.name}.")

    theirs.goto(f"/members/{host.name}/")
    expect(theirs.get_by_role("img", name="The rating after each game: 1395.")).to_be_visible()
    check_accessibility(theirs)


def test_a_double_click_makes_one_game_which_can_be_hidden(server, new_page):
    member = server.add_user()
    page = new_page(member)
    page.goto("/games/")
    page.get_by_role("button", name="Marines").first.dblclick(delay=30)
    expect(page).to_have_url(GAME)

    page.goto("/games/")
    page.get_by_role("button", name="Hide").click()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_a_private_moment_is_shared_in_one_step(server, new_page):
    host = server.add_user()
    game = start_game(host, host, host)
    host.api(f"games/{game['id']}/concede/", {"seat": "aliens"})
    page, friend = new_page(host, width=390), new_page()
    page.goto(f"/games/{game['id']}/replay/?at=2")
    shows(page, 2)

    page.get_by_role("button", name="Make public and copy").click()
    expect(page.get_by_role("button", name="Make private")).to_be_visible()

    friend.goto(page.get_by_label("Link to this moment").input_value())
    expect(friend.locator("#table[data-seq='2']")).to_be_attached()
