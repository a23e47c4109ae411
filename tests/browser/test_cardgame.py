import re

from playwright.sync_api import expect

from tests.browser.table import STILL, advance, choose, shows
from tests.fixtures.server import wait_for


def asked(page, player, game):
    """Wait for the worker to play the Aliens, and for the page to catch up."""
    position = wait_for(
        lambda: (now := player.api(f"games/{game['id']}/"))["waiting_on"] != ["aliens"] and now
    )
    shows(page, position["seq"])
    return position


def press(page, button, seq):
    button.click()
    expect(page.locator("#table")).not_to_have_attribute("data-seq", str(seq))


def test_turns_of_pest_control_against_the_automatic_aliens(server, new_page, check_accessibility):
    player = server.add_user()
    seats = [{"seat": "marines", "player": player.name}]
    wanted = {"system": "cardgame", "scenario": "pest-control", "seats": seats}
    game = player.api("games/", wanted | {"options": {"turn_limit": 2}})
    page = new_page(player, **STILL)
    page.goto(game["url"])
    expect(page.locator(".cg-panel")).to_contain_text("base rules are reconstructed")
    expect(page.locator(".cg-objectives li")).to_have_count(5)
    choose(page, "done")

    expect(page.locator("#prompt")).to_have_text("Does anyone evacuate?")
    expect(page.locator(".cg-hand .cg-card")).to_have_count(5)
    choose(page, "done")

    expect(page.locator("#prompt")).to_have_text("Move your characters.")
    page.locator(".cg-piece", has_text="Cpl Hicks").click()
    expect(page.locator(".cg-sheet")).to_contain_text("M41A Pulse Rifle")
    check_accessibility(page)
    airlock = page.locator(".cg-place", has=page.get_by_role("button", name="Airlock", exact=True))
    airlock.get_by_role("button", name="Move all 4 here").click()
    expect(airlock.locator(".cg-piece", has_text=re.compile("Cpl|Pvt"))).to_have_count(4)

    # Whatever the dice bring, passing or the first answer ends the two turns.
    while (position := asked(page, player, game))["status"] == "active":
        press(page, page.locator("#controls [data-action]").first, position["seq"])
    expect(page.locator("#log")).to_contain_text(position["reason"])
    turns = position["view"]["table"]["turn"]
    assert turns == 2 or position["winners"] == ["aliens"]
    entries = player.api(f"games/{game['id']}/log/")["results"]
    assert sum(entry["actor"] == "bot:instinct" for entry in entries) >= 2 * turns


def test_a_deck_is_built_by_searching_and_filling(server, new_page, check_accessibility):
    page = new_page(server.add_user(), width=390)
    page.goto("/rosters/new/?system=cardgame")
    page.get_by_role("button", name="Start building").click()
    search = page.get_by_label("Search the cards")
    for words, name in (("deck for total", "Deck for Total War"), ("heroic", "Heroic Stand")):
        search.fill(words)
        expect(page.locator("#catalogue .offer:visible")).to_have_count(1)
        page.get_by_role("button", name=f"Add {name}").click()
        expect(page.locator(".unit", has_text=name)).to_be_visible()
    expect(page.locator("#problems")).to_contain_text("Total War needs 30 cards")
    page.get_by_role("button", name="Complete it").click()
    expect(page.locator("#tally")).to_contain_text("Legal")
    expect(page.locator("#catalogue .offer:visible")).to_have_count(1)
    check_accessibility(page)


EVENTS = "Booby Trap;Dire Straits;Got It;Hidden;Hidey Hole;Retreat;Juggernaut;Take Aim;Berserk"
DECK = [
    *("1 Cpl Hicks", "3 Marine Private", "1 Operations", "3 Docking Bay", "2 Kitchen", "2 Tavern"),
    *("3 Staff Worker", "1 Child", "1 Dockworker"),
    *(f"3 {name}" for name in EVENTS.split(";")),
]


def test_a_card_of_an_imported_deck_is_played_and_shown_in_force(
    server, new_page, check_accessibility
):
    player, opponent = server.add_user(), server.add_user()
    page = new_page(player, **STILL)
    page.goto("/rosters/import/")
    page.get_by_label("Game").select_option("cardgame")
    page.get_by_label("Or paste it").fill("\n".join(DECK))
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Save roster").click()
    expect(page.locator("#tally")).to_contain_text("Legal")
    (roster,) = player.api("rosters/")["results"]
    seats = [
        {"seat": "marines", "player": player.name, "roster": roster["id"]},
        {"seat": "aliens", "player": opponent.name},
    ]
    game = player.api("games/", {"system": "cardgame", "scenario": "prey", "seats": seats})

    def can_hide_people(position):
        uses = (o["action"] for o in position["actions"] if o["action"]["type"] == "use")
        return position["seat"] == "marines" and any(use["card"] == "hidey-hole" for use in uses)

    advance(game, {"marines": player, "aliens": opponent}, can_hide_people, prefer=["discard"])

    page.goto(game["url"])
    page.locator(".cg-card.able", has_text="Hidey Hole").first.click()
    page.locator(".cg-place").get_by_role("button", name="Play Hidey Hole (Barracks)").click()

    theirs = new_page(opponent, width=390, **STILL)
    theirs.goto(game["url"])
    barracks = theirs.locator(".cg-place", has_text="In force: Hidey Hole")
    barracks.get_by_role("button", name="Barracks", exact=True).click()
    expect(theirs.locator(".cg-sheet")).to_contain_text("takes two searches")
    check_accessibility(theirs)
