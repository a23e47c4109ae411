import msgspec
from playwright.sync_api import expect

from engine.hunt.missions.loading import MISSION_IDS, built_in_mission, read_mission
from tests.browser.table import SHOOTING_GALLERY, STILL, point_at_tile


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


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_undo_takes_one_change_and_the_editor_follows_each(server, new_page):
    page = new_page(server.add_user(), width=390)
    page.goto("/workshop/new/hunt/mission/")
    name, text = page.get_by_label("Name", exact=True), page.get_by_label("What players read")
    for control in (page.get_by_role("radio", name="Predators"), page.locator("#undo")):
        expect(control).to_be_in_viewport()
    use(page, "Corridor", "A1", "B1", "C1")
    for side, tile in (("Marines", "A1"), ("Aliens", "B1"), ("Predators", "C1")):
        use(page, side, tile)
    expect(page.locator("#verdict")).to_contain_text("too small for the basic forces")

    name.press_sequentially(" two")
    typed = name.input_value()
    press(page, "Add an objective")
    text.fill("Get there.")
    press(page, "Undo")
    expect(text).to_have_value("Reach the flag, and interact there.")
    expect(name).to_have_value(typed)
    press(page, "Redo")
    expect(text).to_have_value("Get there.")

    page.locator("select[name=Kind]").select_option("damage")
    expect(text).to_have_value("Wreck the flagged tiles.")
    press(page, "Put back “Get there.”")
    expect(text).to_have_value("Get there.")


def test_two_devices_save_one_mission_and_both_versions_are_kept(
    server, new_page, expected_console_errors
):
    expected_console_errors.append("status of 409")
    account = server.add_user()
    file = account.api("library/", {"system": "hunt", "key": "mission", "text": SHOOTING_GALLERY})
    desk, phone, tablet = (new_page(account) for _ in range(3))
    for page, name in ((desk, "Desk"), (phone, "Phone"), (tablet, "Tablet")):
        page.goto(file["url"])
        page.get_by_label("Name", exact=True).fill(name)
    press(desk, "Save")
    expect(desk.locator("#saved")).to_have_text("Saved")

    tablet.reload()
    expect(tablet.locator("#note")).to_contain_text("saved somewhere else")
    for page in (phone, tablet):
        press(page, "Save")
        press(page, "Save mine as a new file")
        expect(page.locator("#saved")).to_have_text("Saved")

    names = {file["name"] for file in account.api("library/")["results"]}
    assert names == {"Desk", "Phone (my version)", "Tablet (my version)"}


def test_a_draft_is_its_accounts_own(server, new_page):
    first, second = new_page(server.add_user()), new_page(server.add_user())
    first.goto("/workshop/new/hunt/mission/")
    name = first.get_by_label("Name", exact=True)
    name.fill("Secret plans")
    own_session = first.context.cookies()

    for session, shown in ((second.context.cookies(), "My mission"), (own_session, "Secret plans")):
        first.context.add_cookies(session)
        first.reload()
        expect(name).to_have_value(shown)


def test_a_pair_gets_a_deployment_of_its_own_and_loses_it(server, new_page, check_accessibility):
    account = server.add_user()
    file = account.api("library/", {"system": "hunt", "key": "mission", "text": SHOOTING_GALLERY})
    page = new_page(account)
    verdict = page.locator("#verdict")
    page.goto(file["url"])

    page.get_by_label("Deployment for").select_option("aliens predators")
    use(page, "Predators", "H1")
    expect(verdict).to_contain_text("deployment for two 1: the Predators have no deployment tile")
    use(page, "Predators", "A1")
    use(page, "Marines", "B1")
    expect(page.locator(".canvas-hint")).to_contain_text("not in the pair")
    page.get_by_label("Shift the map down").click()
    expect(verdict).to_contain_text("1 deployment for two")
    check_accessibility(page)
    press(page, "Save")
    expect(page.locator("#saved")).to_have_text("Saved")

    saved = read_mission("it", account.api(f"library/{file['id']}/")["text"])
    assert saved.deployments_for_two == ({"aliens": ("E2", "F2"), "predators": ("A2",)},)
    assert saved.deployment["predators"] == ("H2",)
    press(page, "Use the usual deployment")
    expect(verdict).to_have_text("Ready to play: 8 tiles, 3 objectives.")
