from playwright.sync_api import expect


def test_a_list_is_tested_by_the_worker_while_the_page_shows_progress(
    server, new_page, check_accessibility
):
    player = server.add_user()
    roster = player.api("rosters/", {"system": "hunt", "faction": "predators", "limit": 300})
    player.api(f"rosters/{roster['id']}/fill/", {})
    page = new_page(player, width=390)
    page.goto(f"/rosters/{roster['id']}/")
    page.get_by_role("link", name="Test this list").click()
    page.get_by_label("Games against each").fill("300")
    page.get_by_role("button", name="Run the test").click()

    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    page.get_by_role("button", name="Stop").click()

    expect(page.get_by_text("Stopped after")).to_be_visible()
    expect(page.get_by_role("listitem").first).to_contain_text("%")
    check_accessibility(page)
