from playwright.sync_api import expect

from tests.fixtures.browser import swapped

PASTED = """Predator Hunters
Elders
- Warrior Elder + smart disc
Hunt Packs
- 2 Warriors with discs
- 4 Helhounds
what do you think?
Points: 300"""


def test_a_pasted_list_is_settled_in_the_preview_saved_and_deleted(
    server, new_page, check_accessibility
):
    page = new_page(server.add_user(), width=390)
    page.goto("/rosters/import/")
    page.get_by_label("Or paste it").fill(PASTED)
    page.get_by_role("button", name="Preview").click()
    check_accessibility(page)

    page.get_by_label("What line 1 means").select_option("The name of the list")
    swapped(page)
    expect(page.get_by_text("2 lines to settle")).to_be_visible()
    page.get_by_label("What line 6 means").select_option(index=1)
    swapped(page)
    expect(page.get_by_text("1 line to settle")).to_be_visible()
    page.get_by_label("What line 7 means").select_option("leave out")
    swapped(page)
    page.get_by_role("button", name="Save roster").click()

    expect(page.get_by_label("Roster name")).to_have_value("Predator Hunters")
    expect(page.get_by_text(f"{78 + 2 * 63 + 4 * 9} / 300", exact=True)).to_be_visible()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete the roster").click()
    expect(page.get_by_text("No rosters yet")).to_be_visible()
