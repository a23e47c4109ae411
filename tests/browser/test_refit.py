from playwright.sync_api import expect


def test_a_guest_enters_a_list_on_a_phone_and_reads_it_in_the_briefing(
    server, new_page, check_accessibility
):
    organiser = server.add_user()
    made = organiser.api("campaigns/", {"name": "Winter", "system": "hunt", "limit": 250})
    forces = f"campaigns/{made['id']}/forces/"
    newt = organiser.api(forces, {"guest": "Newt", "faction": "marines", "list_to_follow": True})
    organiser.api(forces, {"bot": "random", "faction": "aliens"})
    page = new_page(width=390, height=844)
    page.goto(f"/guest/{newt['guest_token']}/")
    page.get_by_role("link", name="Enter the list").click()
    for button in "Add Marine Captain", "+ Knife", "+ Shotgun", "Add Colonial Marines Squad":
        page.get_by_role("button", name=button).first.click()
    expect(page.get_by_role("region", name="Points and slots")).to_contain_text("175 / 250")
    check_accessibility(page)

    # A name that is typed just before Save is pressed is saved with the rest.
    page.get_by_label("Name of this Colonial Marines Squad").fill("Second Squad")
    page.get_by_role("button", name="Save the list").click()
    expect(page.get_by_text("The force is saved.")).to_be_visible()
    expect(page.get_by_role("heading", name="Second Squad").first).to_be_visible()

    page.get_by_role("link", name="Overview").click()
    page.get_by_role("link", name="Briefing").click()
    expect(page.get_by_role("img", name="The map")).to_be_visible()
    expect(page.get_by_role("cell", name="Second Squad")).to_be_visible()
    check_accessibility(page)
