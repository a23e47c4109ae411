import re

from playwright.sync_api import expect

from engine.war.maps import Boon, built_in_file, read_map
from tests.fixtures.browser import loading


def sector(page, name):
    return page.get_by_role("group", name="The map").get_by_role("button", name=name, exact=True)


def saved_map(page, account):
    expect(page.locator("#saved")).not_to_have_text("Saved")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#saved")).to_have_text("Saved")
    return read_map("map", account.api("library/")["results"][0]["text"])


def test_a_map_is_drawn_from_nothing(server, new_page, check_accessibility):
    account = server.add_user()
    page = new_page(account)
    verdict = page.locator("#verdict")
    page.goto("/workshop/")
    page.get_by_role("link", name="New map").click()
    expect(verdict).to_contain_text("at least 6 sectors, and it has 0")
    page.get_by_label("The map's name").fill('The "Narrow" Way')
    for _ in range(6):
        page.get_by_role("button", name="Add a sector").click()
    page.get_by_label("The sector's name").fill("Vault")
    page.get_by_label("A team may make its home here").check()
    page.get_by_label("Campaign points").fill("2")
    page.get_by_text("Missions", exact=True).click()
    page.get_by_label("A mission to add").select_option("mission-3")
    page.get_by_role("button", name="Add the mission").click()
    expect(verdict).to_have_text("Ready to play: 6 sectors, 1 home.")
    expect(page.locator(".sheet text", has_text="VAULT")).to_be_visible()

    page.get_by_role("button", name="Join with doors").click()
    sector(page, "Sector 5").click()
    expect(verdict).to_contain_text("no doors lead from Sector 1 to Vault")
    expect(page.locator(".faulty")).to_have_attribute("aria-label", "Vault")
    page.get_by_role("button", name="Undo").click()
    sector(page, "Sector 1").press("ArrowDown")
    page.keyboard.press("Shift+ArrowDown")
    check_accessibility(page)

    made = saved_map(page, account)
    vault = made.sectors[5]
    assert (made.name, made.sectors[0].box) == ('The "Narrow" Way', (60, 70, 160, 120))
    assert (vault.home, vault.boon, vault.missions) == (True, Boon(points=2), ("mission-3",))
    assert vault.neighbours == ("sector-5",)

    with loading(page):
        page.get_by_role("button", name="Save and use").click()
    page.get_by_label("Name", exact=True).fill("Narrow")
    page.locator("main .button.primary").click()
    page.wait_for_url(re.compile(r"/campaigns/\d+/"))
    campaign = account.api("campaigns/")["results"][0]["id"]
    assert account.api(f"campaigns/{campaign}/map/")["sectors"][5]["name"] == "Vault"


def test_a_copy_of_the_ship_loses_nothing_and_a_sector_can_be_dragged(server, new_page):
    account = server.add_user()
    page = new_page(account)
    page.goto("/workshop/built-in/war/theseus/")
    ship = read_map("ship", built_in_file("theseus"))
    assert saved_map(page, account) == ship

    sector(page, "Reactor").drag_to(sector(page, "Reactor"), target_position={"x": 20, "y": 60})
    moved, before = saved_map(page, account).by_id["reactor"], ship.by_id["reactor"]
    assert moved.bounds[0] < before.bounds[0]
    assert (moved.bounds[2:], len(moved.outline)) == (before.bounds[2:], len(before.outline))
