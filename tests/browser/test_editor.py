import msgspec
from playwright.sync_api import expect

from engine.hunt.missions.loading import MISSION_IDS, built_in_mission, read_mission
from tests.browser.table import STILL, point_at_tile


def use(page, tool, *places):
    page.get_by_role("radio", name=tool, exact=True).check()
    for place in places:
        page.get_by_label("Use the tool at").fill(place)
        page.keyboard.press("Enter")


def test_a_map_is_drawn_checked_kept_and_played(server, new_page, check_accessibility):
    page = new_page(server.add_user(), **STILL)
    verdict = page.locator("#verdict")
    page.goto("/workshop/")
    check_accessibility(page)
    page.get_by_role("link", name="New mission").click()
    page.get_by_label("Name", exact=True).fill('The "Long" Walk')
    use(page, "Corridor", "C2", "D2", "D3")
    use(page, "Infested", "E2")
    use(page, "Bridge", "B2")
    use(page, "Engine Room", "F2")
    use(page, "Predator Pod", "D4")
    use(page, "Air vent", "E3")
    use(page, "Door", "B2 C2")
    expect(verdict).to_contain_text("the Marines have no deployment tile")
    expect(page.get_by_role("button", name="Save and play")).to_be_disabled()

    for side, tiles in (("Marines", ["B2"]), ("Aliens", ["E2", "F2"]), ("Predators", ["D4"])):
        use(page, side)
        for tile in tiles:
            point_at_tile(page, tile)
    for tile in ("F2", "B2", "C2"):
        page.get_by_role("button", name="Add an objective").click()
        point_at_tile(page, tile)
    expect(verdict).to_have_text("Ready to play: 8 tiles, 3 objectives.")
    use(page, "Wall", "D3 D4")
    expect(verdict).to_contain_text("D4 is cut off")
    page.get_by_role("button", name="Undo").click()
    check_accessibility(page)

    page.reload()
    page.get_by_role("button", name="Save and play").click()
    page.get_by_role("button", name="Begin the game").click()
    expect(page.locator("[data-tile]")).to_have_count(8)
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text('The "Long" Walk')
    page.keyboard.press("Escape")
    expect(page.locator(".objectives li")).to_have_count(3)
    expect(page.locator("#asked")).to_contain_text("your move")
    seq = page.locator("#table").get_attribute("data-seq")
    page.locator("#controls > button").last.click()
    expect(page.locator("#table")).not_to_have_attribute("data-seq", seq)


def test_every_built_in_mission_passes_through_the_editor_unchanged(server, new_page):
    page = new_page(server.add_user(), width=390)
    page.goto("/workshop/built-in/hunt/mission-1/")
    expect(page.locator("#verdict")).to_contain_text("Ready to play")
    missions = [built_in_mission(id) for id in MISSION_IDS]

    texts = page.evaluate(
        """async (missions) => {
            const { draftOf } = await import("/static/workshop/hunt/draft.js");
            const { missionFile } = await import("/static/workshop/hunt/writing.js");
            return JSON.parse(missions).map((mission) => missionFile(draftOf(mission)));
        }""",
        msgspec.json.encode(missions).decode(),
    )

    assert [read_mission("the copy", text) for text in texts] == missions


def test_a_house_deck_is_changed_as_text(server, new_page, check_accessibility):
    account = server.add_user()
    page = new_page(account, width=390)
    page.goto("/workshop/built-in/hunt/marines-deck/")
    box = page.get_by_label("The file, as TOML")
    deck = box.input_value()

    box.fill(deck.replace('effect = "hit"', 'effect = "nuke"', 1))
    expect(page.locator("#verdict")).to_contain_text("unknown value 'nuke'")
    box.fill(deck.replace("Grenade!", "Fire in the Hole"))
    expect(page.get_by_label("Preview")).to_contain_text("Fire in the Hole")
    check_accessibility(page)
    page.get_by_role("button", name="Save", exact=True).click()

    expect(page.locator("#saved")).to_have_text("Saved")
    (stored,) = account.api("library/")["results"]
    assert "Fire in the Hole" in stored["text"]
