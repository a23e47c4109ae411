"""The map on a campaign's page: its slider, its keys, and picking a sector on a phone."""

from playwright.sync_api import expect

from tests.fixtures.browser import swapped


def a_war(organiser, **settings):
    made = organiser.api(
        "campaigns/", {"name": "War", "system": "hunt", "map": "theseus", **settings}
    )
    path = f"campaigns/{made['id']}/"
    forces = (
        {"guest": name, "faction": faction, "list_to_follow": True}
        for name, faction in (("Ada", "marines"), ("Ben", "aliens"), ("Cy", "predators"))
    )
    return path, [organiser.api(path + "forces/", force)["id"] for force in forces]


def test_the_war_is_replayed_and_explored_by_keyboard(server, new_page, check_accessibility):
    organiser = server.add_user()
    path, (ada, ben, _) = a_war(organiser, format="open")
    for winner in ada, ben:
        game = {"forces": [ada, ben], "winners": [winner], "sector": "bridge"}
        organiser.api(path + "reports/", game if winner == ada else game | {"sector": "lifeboats"})
    page = new_page(organiser)
    page.goto("/" + path)
    war, bridge = page.locator(".war"), page.get_by_role("button", name="Bridge")
    expect(war.get_by_text("Lifeboats falls to Aliens.")).to_be_visible()
    check_accessibility(page)

    page.get_by_role("slider").press("Home")
    expect(war.locator("[data-team] strong")).to_have_text(["1", "1", "1"])
    expect(bridge.locator(".hatch")).to_have_attribute("fill", "none")
    page.keyboard.press("ArrowRight")
    expect(war.get_by_text("Bridge falls to Marines.")).to_be_visible()
    expect(war.locator("[data-team=marines] strong")).to_have_text("2")
    expect(bridge.locator(".hatch")).to_have_attribute("fill", "url(#map-hatch-0)")

    page.get_by_role("button", name="Cryo Vault").press("ArrowRight")
    expect(bridge).to_be_focused()
    expect(war.get_by_text("+1 campaign point.").locator("visible=true")).to_have_count(1)

    page.goto(f"/{path}forces/{ada}/challenge/")
    page.get_by_label("Opponent").select_option(str(ben))
    swapped(page)
    expect(page.get_by_label("Fight over")).to_contain_text("Port Drive")
    page.get_by_label("Fight over").select_option("port-drive")
    page.get_by_role("button", name="Send the challenge").click()
    expect(page.get_by_text("For Port Drive · Mission 9")).to_be_visible()


def test_a_sector_is_picked_and_won_on_a_phone(server, new_page, check_accessibility):
    organiser = server.add_user()
    path, _ = a_war(organiser)
    page = new_page(organiser, width=390)
    page.goto("/" + path)
    page.get_by_role("link", name="Choose the sector").click()
    page.locator(".upright [data-sector=armoury]").first.click()
    expect(page.get_by_role("radio", name="Armoury")).to_be_checked()
    check_accessibility(page)
    page.get_by_role("button", name="Stake this sector").click()
    page.get_by_role("link", name="Report the result").click()
    page.get_by_label("Cy's Predators").first.check()
    expect(page.get_by_text("Armoury goes to Predators.")).to_be_visible()
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_role("heading", name="The war favours Predators")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
