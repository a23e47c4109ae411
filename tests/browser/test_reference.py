"""Looking things up beside the board, with no account."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from engine.systems import SYSTEMS
from tests.fixtures.browser import swapped


def test_a_player_finds_a_rule_works_out_odds_and_prints_sheets(page, check_accessibility):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.get_by_label("Search the rules").fill("overwatch")
    expect(page.locator("#best dt")).to_have_text("Sentry §4.2")
    page.get_by_label("Search the rules").fill("seal doors")
    expect(page.get_by_text("Three a game")).to_be_visible()
    page.get_by_label("Faction").select_option("Aliens")
    expect(page.get_by_text("Three a game")).to_be_hidden()
    check_accessibility(page)
    page.context.set_offline(False)

    page.get_by_role("link", name="Cards and odds").click()
    page.get_by_label("Against").select_option("Infant Warrior")
    swapped(page)
    rifle = page.get_by_role("table", name="and Colonial Marine").get_by_role("row").first
    # 14 or less hits. A 1 wounds outright, and the rest wound 9 times in 20.
    expect(rifle).to_contain_text("34.3%")
    page.get_by_label("The shooter has aimed").check()
    expect(rifle).to_contain_text("43.3%")
    check_accessibility(page)

    for system in (each for each in SYSTEMS.values() if each.reference):
        page.goto(f"/rules/{system.id}/sheets/")
        for paper in ("A4", "Letter"):
            printed = PdfReader(BytesIO(page.pdf(format=paper)))
            assert len(printed.pages) == len(system.factions), (system.id, paper)
