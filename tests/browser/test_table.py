import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, advance, choose, offers, point_at_tile, shows, start_game


@pytest.fixture
def players(server):
    return {"marines": server.add_user(), "aliens": server.add_user()}


def test_two_people_play_by_pointing_react_and_undo(players, new_page, check_accessibility):
    game = start_game(players["marines"], *players.values())
    position = advance(game, players, offers("marines", "activate"))
    marines, aliens = new_page(players["marines"], **STILL), new_page(players["aliens"], width=390)
    for page in (marines, aliens):
        page.goto(game["url"])
        shows(page, position["seq"])
    expect(aliens.locator("#prompt")).to_contain_text(f"Waiting for {players['marines'].name}")

    marines.locator(".token.ready").first.click()
    expect(marines.locator(".stat-card")).to_contain_text("Combat Knife")
    marines.locator(".popover").get_by_role("button", name="Activate").click()
    expect(marines.locator("#prompt")).to_contain_text("has 2 action points")
    expect(marines.locator(".offer.blocked").first).to_contain_text(".")

    # What rolled nothing and revealed nothing is taken back without asking.
    marines.get_by_role("button", name="Undo", exact=True).click()
    expect(marines.locator("#prompt")).to_have_text("Choose a model to activate.")

    marines.get_by_role("button", name="Activate Colonial Marine").first.click()
    expect(marines.locator(".reach.go").first).to_be_visible()
    point_at_tile(marines, "B1")
    check_accessibility(marines)
    marines.locator(".popover").get_by_role("button", name="Tactical Move to B1").click()
    expect(aliens.locator("#log")).to_contain_text("moves to B1")
    expect(aliens.locator("#stage [data-faction=marines] .token-badge")).to_have_text("S")
    position = advance(game, players, offers("aliens", "move"))
    shows(aliens, position["seq"])
    check_accessibility(aliens)
    choose(aliens, "move")
    expect(marines.locator("#prompt")).to_contain_text("Do you react?")
    marines.locator(".token.target").first.click()
    shot = marines.locator(".popover [data-action=shoot]").first
    expect(shot).to_contain_text(re.compile(r"\d+%.*hit on \d+ or less.*RS \d+.*Saved on"))
    shot.click()
    expect(aliens.locator("#log")).to_contain_text(re.compile(r"needs \d+.* to hit .*: rolled \d+"))

    # One that rolled dice needs the opponent's consent.
    marines.get_by_role("button", name="Ask to undo").click()
    expect(aliens.locator("#undo a")).to_have_attribute("href", re.compile(r"replay/\?at=\d+"))
    aliens.get_by_role("button", name="Allow").click()
    expect(marines.locator("#log .undone", has_text="attacks")).to_be_visible()
    expect(marines.locator("#prompt")).to_contain_text("Do you react?")

    # Enter, pressed twice, says it once.
    marines.locator("#tab-chat").click()
    marines.get_by_label("Your message").fill("Good game")
    marines.locator("#chat-form").evaluate("form => [1, 2].forEach(() => form.requestSubmit())")
    expect(marines.get_by_label("Your message")).to_have_value("")
    chat = players["marines"].api(f"games/{game['id']}/chat/")["results"]
    assert [line["text"] for line in chat if not line["notice"]] == ["Good game"]


def test_a_page_catches_up_after_a_lost_connection_and_replays_what_was_missed(
    players, new_page, expected_console_errors
):
    expected_console_errors.append("ERR_FAILED")
    game = start_game(players["marines"], *players.values())
    advance(game, players, offers("marines", "pass"))
    position = advance(game, players, offers("aliens", "move"))
    page = new_page(players["marines"])
    page.route("**/changes/*", lambda route: route.abort())
    page.goto(game["url"])
    shows(page, position["seq"])
    expect(page.get_by_role("alert")).to_contain_text("The connection is lost")

    position = advance(game, players, offers("marines", "activate"), prefer=["move"])
    page.unroute("**/changes/*")
    shows(page, position["seq"])
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("#log .fresh", has_text="moves to").first).to_be_visible()

    page.get_by_role("button", name="Since your last turn").click()
    expect(page.locator("#caption")).to_contain_text("moves to")
    expect(page.locator("#prompt")).to_have_text("Choose a model to activate.")


def test_one_device_hides_each_hand_until_it_is_handed_over(server, new_page, check_accessibility):
    host = server.add_user()
    game = start_game(host, host, host, cards=True)
    position = advance(game, {"marines": host, "aliens": host}, lambda p: bool(p["view"]["turn"]))
    first = position["seat"]
    page = new_page(host, **STILL)
    page.goto(game["url"])
    own_cards = page.locator(".hand-card:not([data-faction=''])")

    expect(page.get_by_role("dialog")).to_contain_text(f"Pass the device to the {first.title()}")
    expect(own_cards).to_have_count(0)
    check_accessibility(page)
    page.get_by_role("button", name=f"I play the {first.title()}").click()
    expect(own_cards.first).to_have_attribute("data-faction", first)

    other = advance(game, {"marines": host, "aliens": host}, lambda p: p["seat"] != first)["seat"]
    expect(page.get_by_role("dialog")).to_contain_text(f"Pass the device to the {other.title()}")
    expect(own_cards).to_have_count(0)
    page.get_by_role("button", name=f"I play the {other.title()}").click()
    expect(own_cards.first).to_have_attribute("data-faction", other)


def test_a_spectator_follows_the_chat_a_takeover_and_a_void(players, new_page):
    game = start_game(players["marines"], *players.values())
    advance(game, players, offers("marines", "activate"))
    host, spectator = new_page(players["marines"], **STILL), new_page(**STILL)
    host.goto(game["url"])
    host.get_by_role("tab", name="Game").click()
    host.get_by_label("Anyone may watch").check()
    expect(host.get_by_label("Link for spectators")).to_be_visible()
    spectator.goto(host.get_by_label("Link for spectators").input_value())
    spectator.get_by_role("tab", name="Chat").click()

    host.get_by_role("tab", name="Chat").click()
    host.get_by_label("Your message").fill("<b>Game over, man</b>")
    host.keyboard.press("Enter")
    expect(spectator.get_by_role("log")).to_contain_text("<b>Game over, man</b>")
    expect(spectator.get_by_label("Your message")).to_be_hidden()
    expect(spectator.locator("button.offer")).to_have_count(0)

    host.get_by_role("tab", name="Game").click()
    host.get_by_role("button", name="Hand to a bot").last.click()
    host.get_by_role("dialog").get_by_label("Bot").select_option("random")
    host.get_by_role("button", name="Hand over").click()
    expect(spectator.get_by_label("Players")).to_contain_text("random bot")

    host.get_by_role("button", name="Void the game").click()
    host.get_by_label("Reason").fill("The hall is closing")
    host.keyboard.press("Enter")
    expect(spectator.locator("#question")).to_contain_text("The game was voided")
    expect(spectator.locator("#question")).to_contain_text("The hall is closing")


def test_the_map_pans_and_zooms_and_a_seat_takes_advice_and_concedes(server, new_page):
    host = server.add_user()
    game = start_game(host, host, "random")
    position = advance(game, {"marines": host}, offers("marines", "activate"))
    page = new_page(host, **STILL)
    page.goto(game["url"])
    shows(page, position["seq"])
    tile = page.locator("[data-tile=D1]")
    fitted = tile.bounding_box()

    page.get_by_role("img", name="The map").press("+")
    assert tile.bounding_box()["width"] > 1.2 * fitted["width"]
    page.keyboard.press("0")
    page.mouse.move(fitted["x"] + 20, fitted["y"] + 20)
    page.mouse.down()
    page.mouse.move(fitted["x"] + 120, fitted["y"] + 20, steps=2)
    page.mouse.up()
    assert tile.bounding_box()["x"] == pytest.approx(fitted["x"] + 100, abs=1)
    expect(page.locator(".popover")).to_be_hidden()

    page.get_by_role("button", name="Suggest").click()
    expect(page.locator("#hint button")).to_be_focused()
    expect(page.locator("#hint-reason")).to_contain_text("This model")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("has 2 action points")

    page.get_by_role("tab", name="Game").click()
    page.get_by_role("button", name="Concede").click()
    page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(page.locator("#prompt")).to_have_text("The Aliens win.")


def test_a_game_with_no_board_of_its_own_is_played_from_a_list(server, new_page):
    host = server.add_user()
    (system,) = [each for each in host.api("systems/")["results"] if each["id"] == "highcard"]
    scenario = system["scenarios"][0]
    own, other = scenario["default_seats"][:2]
    seats = [{"seat": own, "player": host.name}, {"seat": other, "bot": "random"}]
    game = host.api("games/", {"system": "highcard", "scenario": scenario["id"], "seats": seats})
    page = new_page(host, **STILL)
    page.goto(game["url"])

    for cards_left in (3, 2):
        expect(page.get_by_role("button", name="Lay the")).to_have_count(cards_left)
        page.get_by_role("button", name="Lay the").first.click()

    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()
    expect(page.get_by_label("The position")).to_contain_text("Tricks")
