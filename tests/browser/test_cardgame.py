import re

from playwright.sync_api import expect

from tests.browser.table import STILL, advance, answers_by_hand, choose, offers, shows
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
    answers_by_hand(page, player)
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


PHONE = {"width": 390, "height": 664, "has_touch": True, **STILL}


def prey(server, *seats):
    """One account holds the first seat, and another the rest, so that only the test moves."""
    host, other = server.add_user(), server.add_user()
    players = dict.fromkeys(seats, other) | {seats[0]: host}
    wanted = [{"seat": seat, "player": who.name} for seat, who in players.items()]
    return host.api("games/", {"system": "cardgame", "scenario": "prey", "seats": wanted}), players


def opened(new_page, player, game, position, **options):
    page = new_page(player, **options)
    page.goto(game["url"])
    shows(page, position["seq"])
    return page


def test_a_newcomer_is_told_the_goal_and_the_terms_and_is_kept_from_losing(
    server, new_page, check_accessibility
):
    game, players = prey(server, "predators", "marines")
    position = advance(game, players, offers("predators", "evacuate"))
    page = opened(new_page, players["predators"], game, position, **PHONE)

    expect(page.locator("#controls .cg-advice")).to_contain_text("Gain honour by killing: 0 of 7")
    page.locator("#controls .cg-advice").get_by_role("button", name="honour").tap()
    expect(page.get_by_role("dialog")).to_contain_text("each new item raises his target")
    check_accessibility(page)
    page.get_by_role("button", name="Got it").tap()

    page.locator("#controls [data-action=evacuate]").tap()
    expect(page.get_by_role("dialog")).to_contain_text("You would lose, with 0 of 7 honour.")
    page.get_by_role("button", name="Go back").tap()
    page.get_by_role("tab", name="Hand").tap()
    expect(page.locator(".cg-card .cg-why")).to_have_count(5)
    assert players["predators"].api(f"games/{game['id']}/")["seq"] == position["seq"]


def test_a_card_of_the_draft_is_read_before_it_is_picked(server, new_page, check_accessibility):
    game, players = prey(server, "marines", "marines-2")
    position = advance(game, players, offers("marines", "pick"))
    page = opened(new_page, players["marines"], game, position, **PHONE)

    card = page.locator(".cg-draft li", has_text="Sgt Bass")
    expect(card).to_contain_text("adds 1 to the rescues")
    card.get_by_text("Sgt Bass").tap()
    check_accessibility(page)
    assert players["marines"].api(f"games/{game['id']}/")["seq"] == position["seq"]
    card.get_by_role("button", name="Draft Sgt Bass").tap()
    expect(page.locator("#log")).to_contain_text("Sgt Bass")


def test_a_sheet_opens_in_view_and_nothing_covers_or_crowds_the_table(server, new_page):
    game, players = prey(server, "marines", "aliens")
    moving = offers("marines", "move")
    position = advance(game, players, lambda now: moving(now) and now["view"]["table"]["turn"] > 1)
    page = opened(new_page, players["marines"], game, position, **PHONE)

    recap = page.get_by_role("button", name="Since your last turn").bounding_box()
    assert recap["y"] + recap["height"] <= page.locator(".cg-station").bounding_box()["y"]
    queen = page.locator(".cg-piece", has_text="Alien Queen")
    queen.tap()
    expect(page.locator(".cg-sheet h2")).to_contain_text("Alien Queen")
    for part in (page.locator(".cg-sheet"), queen, page.locator("#prompt")):
        expect(part).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 1440, "height": 900})
    page.locator(".cg-text").first.evaluate("text => text.append('A very long card. '.repeat(60))")
    assert page.locator("#tray").bounding_box()["height"] < 900 / 4


def test_a_replay_of_everything_shows_every_hand_and_follows_the_action(server, new_page):
    game, players = prey(server, "marines", "predators", "aliens")
    route = f"games/{game['id']}/"
    before = advance(game, players, offers("aliens", "move"))
    move = next(
        offer["action"]
        for offer in before["actions"]
        if len(offer["action"].get("figures", ())) == 1
    )
    players["aliens"].api(
        f"{route}actions/", {"seq": before["seq"], "seat": "aliens", "action": move}
    )
    for seat in ("predators", "aliens"):
        players[seat].api(f"{route}concede/", {"seat": seat})

    page = new_page(players["marines"], **PHONE)
    page.goto(f"{game['url']}replay/?at={before['seq']}&seat=all")
    shows(page, before["seq"])
    for seat in players:
        held = before["view"]["sizes"][f"{seat}:hand"]
        hand = page.locator(f".cg-hand[aria-label='The hand of the {seat.title()}'] .cg-card")
        expect(hand).to_have_count(held)
    mover = page.locator(f".cg-piece[data-pick={move['figures'][0]}]").first
    expect(mover).not_to_be_in_viewport()
    page.get_by_role("button", name="Step forward").tap()
    expect(mover).to_be_in_viewport(ratio=0.99)
