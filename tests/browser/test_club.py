"""A club of fourteen runs a campaign of ten weeks, from its own two sheets to next season.

With THESEUS_PICTURES=docs/images, this also takes the pictures of docs/first-season.md.
"""

import os
import re
from datetime import date, timedelta

from playwright.sync_api import expect

# The earlier name beats the later.
PLAYERS = "Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Max Nell".split()  # noqa: SIM905
LATE = "Otto"
ARMIES = "Marines", "Xenos", "predators"


def sheet(name, rows):
    return {"name": name, "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}


def picture(page, name):
    if folder := os.environ.get("THESEUS_PICTURES"):
        page.screenshot(path=f"{folder}/season-{name}.png")


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=isinstance(name, str)).first.click()


def import_sheet(page, file, adds):
    follow(page, "Forces")
    follow(page, "Import a sheet")
    page.get_by_label("A CSV or XLSX file").set_input_files(file)
    press(page, "Preview")
    expect(page.get_by_role("heading", name=f"This adds {adds}")).to_be_visible()
    if file["name"] == "players.csv":
        picture(page, "players")
    press(page, f"Import {adds}")


def publish(page, number):
    press(page, f"Pair round {number}")
    press(page, "Publish")
    expect(page.get_by_role("status")).to_contain_text("published")


def enter_results(page, leave_out=None):
    follow(page, "Enter a night's results")
    expect(page.locator(".night-match").first).to_be_visible()
    for table in page.locator(".night-match").all():
        text = table.inner_text()
        if not (leave_out and leave_out in text.lower()):
            winner = next(name for name in PLAYERS if re.search(rf"\b{name}\b", text))
            table.get_by_role("radio", name=re.compile(rf"^{winner}\b.* won")).check()
    if leave_out == "round 2 ":
        picture(page, "night")
    press(page, "Record the results")
    expect(page.get_by_role("status")).to_be_visible()
    follow(page, "Overview")


def test_a_club_runs_its_campaign_from_its_sheets_to_next_season(
    server, new_page, check_accessibility
):
    page = new_page(server.add_user(), width=1200, height=760)
    page.on("dialog", lambda question: question.accept())
    page.goto("/campaigns/new/")
    page.get_by_label("Name", exact=True).fill("Winter aboard")
    page.get_by_label("Rising limits").fill("200, 200, 250, 250, 300")
    page.get_by_label("Name", exact=True).evaluate(
        "field => field.closest('.card').scrollIntoView()"
    )
    picture(page, "new")
    page.get_by_text("Pairing or open play").click()
    page.get_by_label("Players at a table").select_option("Two")
    press(page, "Create the campaign")

    rows = [f"{name},{ARMIES[n % 3]}," for n, name in enumerate(PLAYERS)]
    import_sheet(page, sheet("players.csv", ["Winter,,", "Player,Army,Notes", *rows]), "14 players")
    day = f"{date.today() - timedelta(days=14):%d %B %Y}"
    past = ["Date;Player 1;Player 2;Winner", f"{day};ada;Nell;Ada", f"{day};Ben;Max;Draw"]
    import_sheet(page, sheet("results.csv", past), "2 results")

    # Cleo opens her link on her phone, and says that she misses week 2.
    follow(page, "Forces")
    follow(page, re.compile("^Cleo"))
    phone = new_page(width=390)
    phone.goto(page.get_by_label("Guest's link").input_value())
    follow(phone, "Open the campaign")
    follow(phone, "Mark the rounds that you are away")
    phone.get_by_label("Round 2", exact=True).check()
    check_accessibility(phone)
    press(phone, "Save the absences")
    expect(phone.get_by_text("Away for round 2.")).to_be_visible()

    follow(page, "Overview")
    publish(page, 1)
    enter_results(page)
    publish(page, 2)
    expect(page.get_by_text(re.compile("Away: Cleo"))).to_be_visible()
    page.locator(".match").filter(has_not_text="Ada").get_by_role(
        "button", name="Postpone"
    ).first.click()
    postponed = page.locator(".match", has_text="Postponed")
    expect(postponed).to_have_count(1)
    picture(page, "round")
    check_accessibility(page)
    enter_results(page, leave_out=postponed.locator(".eyebrow").inner_text().lower() + " ")

    # Round 3 goes out too early: a newcomer is at the door.
    publish(page, 3)
    page.get_by_label("Round 3", exact=True).get_by_role("heading").get_by_role("link").click()
    picture(page, "take-back")
    press(page, "Take the round back")
    follow(page, "Forces")
    page.get_by_label("One player a line").fill(f"{LATE}, Marines")
    press(page, "Add them all")
    follow(page, "Overview")
    publish(page, 3)
    third = page.get_by_label("Round 3", exact=True)
    expect(third).to_contain_text(LATE)
    expect(third).to_contain_text("250 points")
    enter_results(page, leave_out="round 2 ")
    expect(postponed).to_have_count(1)

    for number in range(4, 11):
        publish(page, number)
        expect(page.locator(".page-head")).to_contain_text(f"{min(number * 50 + 50, 300)} points")
        enter_results(page)
    expect(page.locator(".champion")).to_contain_text("Ada")
    picture(page, "champion")
    phone.reload()
    expect(phone.locator(".champion")).to_contain_text("Ada")
    follow(page, "Standings")
    # Ada has her imported win and ten more.
    expect(page.locator("tbody td strong").first).to_have_text("33")

    follow(page, "Overview")
    follow(page, "Start the next season")
    page.get_by_label("Name of the next season").fill("Spring aboard")
    press(page, "Create the next season")
    expect(page.get_by_role("heading", name="Spring aboard")).to_be_visible()
    follow(page, "Forces")
    expect(page.get_by_role("heading", name="15 forces")).to_be_visible()


def test_two_players_agree_a_game_in_open_play(server, new_page, check_accessibility):
    organiser, ada, ben = (server.add_user() for _ in range(3))
    settings = {"name": "Open nights", "system": "hunt", "format": "open", "games_a_phase": 3}
    league = organiser.api("leagues/", settings)
    phones = []
    for player, name in (ada, "Ada"), (ben, "Ben"):
        player.api(f"invitations/{league['invitation']}/", {"name": name})
        phones.append(new_page(player, width=390, height=844))
    asker, asked = phones

    asker.goto(f"/leagues/{league['id']}/")
    expect(asker.get_by_text("You have not met Ben")).to_be_visible()
    follow(asker, "Challenge someone")
    asker.get_by_label("Date and time").fill(f"{date.today() + timedelta(days=2)}T19:30")
    check_accessibility(asker)
    press(asker, "Send the challenge")
    expect(asker.get_by_role("status")).to_contain_text("sent")
    asked.goto("/")
    follow(asked, re.compile("Answer the challenge of Ada"))
    press(asked, "Accept")
    expect(asked.get_by_text(re.compile("Agreed for .* 19:30"))).to_be_visible()
    picture(asked, "open-play")
    check_accessibility(asked)
    follow(asked, "Report the result")
    asked.get_by_role("group", name="Who won?").get_by_label("Ben").check()
    press(asked, "Send the report")
    expect(asked.get_by_text("Awaiting confirmation")).to_be_visible()
    asker.goto("/")
    follow(asker, re.compile("Confirm the result"))
    press(asker, "Confirm the result")
    expect(asker.locator(".scores li").first).to_have_text(re.compile(r"Ben.*3", re.DOTALL))
