"""Games with real dice, played from a phone beside the board."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, advance, offers, shows
from tests.fixtures.server import wait_for

PATIENT = ("deploy-the-rest", "decline", "pass")


@pytest.fixture
def expected_console_errors():
    return ["ERR_CONNECTION", "ERR_INCOMPLETE", "ERR_EMPTY_RESPONSE"]


class Phone:
    """Dice, orders and corrections go through the page. Routine choices go through the API."""

    def __init__(self, player, page, game):
        self.player, self.page, self.route = player, page, f"games/{game['id']}/"

    def game(self):
        """The game once it waits for the player, and the page shows that."""
        game = wait_for(lambda: "marines" in (g := self.player.api(self.route))["waiting_on"] and g)
        shows(self.page, game["seq"])
        return game

    def press(self, key):
        with self.page.expect_response(lambda reply: reply.request.method == "POST") as sent:
            expect(self.page.locator("#real[aria-disabled]")).to_have_count(0)
            key.click()
        assert sent.value.ok

    def type(self, face):
        self.press(self.page.locator(f"[data-face='{face}']"))

    def act(self, game, *kinds):
        actions = [offer["action"] for offer in game["actions"]]
        chosen = next((a for kind in kinds for a in actions if a["type"] == kind), actions[0])
        self.player.api(f"{self.route}actions/", {"seq": game["seq"], "action": chosen})

    def play(self, until, *kinds):
        while not until(game := self.game()):
            if order := game["order"]:
                expect(self.page.locator("#prompt")).to_have_text(order["text"])
                self.press(self.page.locator(".rest" if order["left"] else "#done"))
            elif game["roll"]:
                self.type(1 if "wave" in game["roll"]["label"] else 12)
            else:
                self.act(game, *kinds, *PATIENT)
        return game


def may(kind):
    return lambda game: (
        not game["order"] and any(offer["action"]["type"] == kind for offer in game["actions"])
    )


def test_a_round_of_the_last_stand_with_typed_dice_survives_a_restart_in_a_burst(
    own_server, new_page, check_accessibility
):
    player = own_server.start().add_user()
    seats = [{"seat": "marines", "player": player.name}]
    options = {"cards": False, "prompts": "routine", "stand_map": "mission-1"}
    body = {"system": "hunt", "scenario": "last-stand", "seats": seats, "options": options}
    begun = player.api("games/", body | {"dice": "table"})
    page = new_page(player, width=390, height=844, **STILL)
    page.goto(begun["url"])
    phone, prompt = Phone(player, page, begun), page.locator("#prompt")
    expect(page.locator(".table-bar")).to_contain_text("Typed dice")

    # The player rolls the hive's wave, and is told where its tokens go, one at a time.
    phone.play(lambda game: game["roll"] and not game["order"])
    expect(prompt).to_contain_text("The wave that comes through the breach")
    expect(page.locator("#asked")).to_contain_text("Roll one D20")
    expect(page.locator("[data-face='20']")).to_be_in_viewport(ratio=1)
    check_accessibility(page)
    phone.type(9)
    first = phone.play(lambda game: game["order"] and game["order"]["left"])["order"]["text"]
    expect(prompt).to_have_text(first)
    assert first.startswith("Put Alien Ping! #")
    phone.press(page.locator("#done"))
    second = phone.game()["order"]["text"]
    assert second != first
    page.reload()
    expect(prompt).to_have_text(second)

    # On the real table, an Alien stands in front of the Marines.
    game = phone.play(may("activate"))
    figures = game["view"]["figures"]
    marine = next(f for f in figures if f["kit"].endswith("colonial-marine"))
    moved = {"seq": game["seq"], "kind": "move", "target": marine["id"], "to": "G3"}
    player.api(f"{phone.route}corrections/", moved)
    phone.game()
    alien = next(f for f in figures if f["seat"] == "aliens")
    page.get_by_role("button", name="Correct the board").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("What").select_option("move")
    dialog.get_by_label("Which").select_option(alien["id"])
    dialog.get_by_label("Where to").select_option("G4")
    phone.press(dialog.get_by_role("button", name="Make the correction"))
    expect(page.locator(".log .correction").nth(1)).to_contain_text("is placed in G4")

    # The server dies between two dice of one attack.
    def in_a_burst(game):
        return game["roll"] and not game["order"] and "Dice to follow" in game["roll"]["label"]

    activate = {"type": "activate", "figure": marine["id"]}
    player.api(f"{phone.route}actions/", {"seq": phone.game()["seq"], "action": activate})
    phone.act(phone.play(may("rapid-fire")), "rapid-fire")
    phone.play(in_a_burst)
    phone.type(19)
    before = phone.play(lambda game: game["roll"])
    assert "hit on" in before["roll"]["label"]
    own_server.kill()
    expect(page.locator("#trouble")).to_be_visible()
    own_server.start("--port", str(urlsplit(own_server.url).port))
    expect(page.locator("#trouble")).to_be_hidden()
    page.reload()
    assert phone.game()["roll"] == before["roll"]
    expect(prompt).to_contain_text(before["roll"]["label"])
    expect(page.locator("#log")).to_contain_text(f"{player.name} typed 19.")
    phone.press(page.get_by_role("button", name="Roll for me"))
    expect(page.locator("#log")).to_contain_text("Theseus rolled.")

    phone.play(lambda game: game["view"]["turn"] == 2 and not game["order"])
    player.api(f"{phone.route}concede/", {})
    assert player.api(f"{phone.route}proof/")["sound"]


def test_two_phones_type_a_handful_of_dice_and_contest_a_correction(
    server, new_page, expected_console_errors
):
    expected_console_errors.append("status of 400")
    players = {"humans": server.add_user(), "xenomorphs": server.add_user()}
    seats = [{"seat": seat, "player": player.name} for seat, player in players.items()]
    body = {"system": "skirmish", "scenario": "last-survivors", "seats": seats, "dice": "table"}
    game = players["humans"].api("games/", body)
    route = f"games/{game['id']}/"
    position = advance(game, players, offers("humans", "activate"))
    human, xeno = (new_page(each, width=390, height=700, **STILL) for each in players.values())
    for page in (human, xeno):
        page.goto(game["url"])
        shows(page, position["seq"])

    characters = position["view"]["characters"]
    under = players["xenomorphs"].api(route)["view"]["under"]
    drone = next(
        id for id, kit in under.items() if position["view"]["kits"][kit]["name"] == "Drone"
    )
    ping = next(each for each in characters if each["id"] == drone)
    crowded = next(each["zone"] for each in characters if each["seat"] == "humans")
    xeno.get_by_role("button", name="Correct the board").click()
    dialog = xeno.get_by_role("dialog")
    dialog.get_by_label("What").select_option("move")
    dialog.get_by_label("Which").select_option(ping["id"])
    dialog.get_by_label("Where to").select_option(ping["zone"])
    dialog.get_by_role("button", name="Make the correction").click()
    expect(dialog.get_by_role("alert")).to_have_text("It is there already.")
    expect(dialog.get_by_label("Which")).to_have_value(ping["id"])
    dialog.get_by_label("Where to").select_option(crowded)
    dialog.get_by_role("button", name="Make the correction").click()
    expect(human.locator("#real .notice")).to_contain_text("correct the board")
    human.get_by_role("button", name="Contest").click()
    expect(xeno.locator(".log .correction.undone")).to_be_attached()

    moved = {"seq": position["seq"] + 2, "kind": "move", "target": ping["id"], "to": crowded}
    players["xenomorphs"].api(f"{route}corrections/", moved)
    position = advance(game, players, lambda game: game["roll"], prefer=["activate", "finish"])
    count = position["roll"]["count"]
    shows(human, position["seq"])
    expect(human.locator("#asked")).to_contain_text(f"Roll {count} D6")
    for face in ("6", "2"):
        human.locator(f"[data-face='{face}']").click()
    human.get_by_role("button", name="Rub out the last face").click()
    human.reload()
    expect(human.locator("#faces")).to_have_value("6")
    human.locator("#faces").fill("7" * count)
    human.get_by_role("button", name="Enter").click()
    expect(human.locator("#trouble")).to_contain_text("A D6 has no face 7")
    expect(human.locator("#faces")).to_have_value("7" * count)
    human.locator("#faces").fill("6" * count)
    expect(human.locator("#real[aria-disabled]")).to_have_count(0)
    human.get_by_role("button", name="Enter").click()
    expect(xeno.locator("#log")).to_contain_text(f"{players['humans'].name} typed 6, 6")
