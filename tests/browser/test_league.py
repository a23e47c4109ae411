import re

from playwright.sync_api import expect

GUESTS = ("Apone", "Dietrich", "Frost", "Vasquez")
STRENGTH = ("Vasquez", "Kane", "Apone", "Dietrich", "Frost")


def report_open_matches(page):
    """The stronger at each table wins."""
    matches = page.locator(".match", has=page.get_by_role("link", name="Report the result"))
    while matches.count():
        winner = min(matches.first.locator(".entrant").all_inner_texts(), key=STRENGTH.index)
        matches.first.get_by_role("link", name="Report the result").click()
        page.get_by_role("group", name="Who won?").get_by_label(winner).check()
        page.get_by_role("button", name="Send the report").click()
        expect(page.get_by_role("status")).to_contain_text(f"{winner} beat")


def test_a_league_of_five_runs_to_its_champion(server, new_page, check_accessibility):
    page, phone = new_page(server.add_user()), new_page(server.add_user(), width=390)
    page.goto("/")
    page.get_by_role("link", name="New league").click()
    page.get_by_label("Name", exact=True).fill("Winter league")
    page.get_by_label("Format").select_option("Round robin")
    page.get_by_label("Knockout finish").fill("2")
    page.get_by_role("button", name="Create the league").click()
    for guest in GUESTS:
        page.get_by_label("Guest's name").fill(guest)
        page.get_by_role("button", name="Add", exact=True).click()
        expect(page.get_by_role("status")).to_contain_text(f"{guest} is in")

    phone.goto(page.get_by_label("Invitation link").input_value())
    phone.get_by_label("Name in the standings").fill("Kane")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("status")).to_contain_text("You are in")

    page.get_by_role("link", name="Overview", exact=True).click()
    for round in (*(f"round {number}" for number in range(1, 6)), "the knockout"):
        page.get_by_role("button", name=f"Pair {round}").click()
        page.get_by_role("button", name="Publish").click()
        expect(page.get_by_role("status")).to_contain_text("published")
        if round != "the knockout":
            report_open_matches(page)

    # Kane reports an upset in the final from the table, and Vasquez confirms by her link.
    phone.goto("/")
    phone.get_by_role("link", name=re.compile("Play Mission 6.*Vasquez")).click()
    phone.get_by_role("link", name="Report the result").click()
    phone.get_by_role("group", name="Who won?").get_by_label("Kane").check()
    expect(phone.get_by_label("Preview")).to_contain_text("Kane beat Vasquez")
    check_accessibility(phone)
    phone.get_by_role("button", name="Send the report").click()
    expect(phone.get_by_text("Awaiting confirmation")).to_be_visible()
    page.get_by_role("link", name="Vasquez").first.click()
    guest = new_page(width=390)
    guest.goto(page.get_by_label("Guest's link").input_value())
    guest.get_by_role("link", name="Confirm the result").click()
    guest.get_by_role("button", name="Confirm the result").click()
    expect(guest.locator(".champion")).to_contain_text("Kane")
    check_accessibility(guest)

    page.get_by_role("link", name="Standings", exact=True).click()
    expect(page.locator("tbody .entrant")).to_have_text(["Kane", "Vasquez", *STRENGTH[2:]])
    expect(page.locator("tbody td strong")).to_have_text(["12", "15", "9", "6", "3"])
    check_accessibility(page)
