from playwright.sync_api import expect


def test_a_table_game_is_reported_by_thumb_promoted_and_corrected(
    server, new_page, check_accessibility
):
    page = new_page(server.add_user(), width=390)
    page.goto("/")
    page.get_by_role("link", name="Start a solo campaign").click()
    page.get_by_label("Marines: Colonial Marines").check()
    page.get_by_label("Against").select_option("Aliens only")
    page.get_by_role("button", name="Start the campaign").click()

    page.get_by_role("link", name="Report a table game").click()
    page.get_by_role("group", name="Who won?").get_by_label("Colonial Marines").check()
    kills = page.locator(".tally").first
    kills.locator("summary").first.click()
    for _ in range(8):
        kills.locator(".stepper", has_text="Infant Warrior").first.get_by_label("One more").click()
    expect(page.get_by_label("Preview")).to_contain_text("Level 2 10 frags")
    check_accessibility(page)
    page.get_by_role("button", name="Send the report").click()

    page.get_by_label("+1 Close Combat").check()
    page.get_by_role("button", name="Take the upgrade").click()
    expect(page.get_by_text("Mission 2 of 10")).to_be_visible()
    page.get_by_role("link", name="Colonial Marines", exact=True).click()
    expect(page.locator(".track")).to_contain_text("+1 CC")
    check_accessibility(page)

    page.locator(".track").get_by_role("link", name="Mission 1").click()
    page.get_by_role("link", name="Correct this result").click()
    expect(kills).to_contain_text("8 killed")
    kills.locator("summary").first.click()
    kills.get_by_label("Infant Warrior", exact=True).fill("7")
    expect(page.get_by_label("Preview")).to_contain_text("level 2 → 1")
    page.get_by_label("Why it is corrected").fill("One got away")
    page.get_by_role("button", name="Record the correction").click()
    page.get_by_role("link", name="Ledger").click()
    expect(page.locator(".ledger li").first).to_contain_text("One got away")
