"""Six forces fight a war from its first pairing to its awards, through the pages alone."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_club import follow, press, publish

TEAMS = {"Ada": "marines", "Ben": "aliens", "Cleo": "predators"}
TEAMS |= {"Fay": "marines", "Dev": "aliens", "Eli": "predators"}


def play_round(page, number):
    """The Marines win, and the third table draws. It returns each Marine's sector and opponent."""
    publish(page, number)
    follow(page, "Enter a night's results")
    expect(page.locator(".night-match")).to_have_count(3)
    won = {}
    for table in page.locator(".night-match").all():
        seated = [name for name in TEAMS if re.search(rf"\b{name}\b", table.inner_text())]
        first, other = sorted(seated, key=lambda name: TEAMS[name] != "marines")
        assert TEAMS[first] != TEAMS[other]
        if TEAMS[first] == "marines":
            won[first] = table.locator("legend").inner_text().split(", for ")[1], other
            table.get_by_role("radio", name=re.compile(rf"^{first}\b.* won")).check()
        else:
            table.get_by_role("radio", name="draw").check()
    press(page, "Record the results")
    expect(page.get_by_role("status")).to_contain_text("Recorded 3 results")
    follow(page, "Overview")
    return won


def sectors_of(page, team):
    return page.locator(f".war [data-team={team}] strong")


def award(page, title):
    heading = page.get_by_role("heading", name=title, exact=True)
    return page.locator(".honour", has=heading).locator(".entrant")


def test_six_forces_fight_a_war_to_its_awards(server, new_page, check_accessibility):
    page = new_page(server.add_user())
    page.on("dialog", lambda question: question.accept())
    page.goto("/campaigns/new/")
    page.get_by_label("Name", exact=True).fill("The long fall")
    page.get_by_label("A war for a map").select_option("theseus")
    page.get_by_text("Pairing or open play").click()
    page.get_by_label("Players at a table").select_option("Two")
    press(page, "Create the campaign")
    page.get_by_label("One player a line").fill("\n".join(map(", ".join, TEAMS.items())))
    press(page, "Add them all")
    follow(page, "Overview")
    expect(page.get_by_role("heading", name="No ground has been taken yet")).to_be_visible()

    taken = set()
    for number in 1, 2, 3:
        won = play_round(page, number)
        taken |= {sector for sector, _ in won.values()}
        expect(sectors_of(page, "marines")).to_have_text(str(1 + len(taken)))

    # Fay's last win was written down the wrong way round.
    sector, victor = won["Fay"]
    follow(page, "Story")
    expect(page.locator(".tale .locator")).to_have_count(9)
    page.get_by_role("link", name=re.compile("^Fay.* beat ")).first.click()
    page.get_by_text("Tell the story of this battle").click()
    page.get_by_label("What happened?").fill("The lights failed first.")
    press(page, "Publish")
    follow(page, "Correct this result")
    winners = page.get_by_role("group", name="Who won?")
    winners.get_by_label(victor).check()
    page.get_by_label("Why it is corrected").fill("The sheet was upside down")
    press(page, "Record the correction")
    expect(sectors_of(page, "marines")).to_have_text(str(len(taken)))
    expect(sectors_of(page, TEAMS[victor])).to_have_text("2")
    expect(page.locator(".war-log")).to_contain_text(sector)

    press(page, "End the campaign")
    expect(page.get_by_role("heading", name="Victory for Marines")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 844})
    tops = page.locator(".tabs a").evaluate_all("tabs => tabs.map((tab) => tab.offsetTop)")
    assert len(set(tops)) == 2
    follow(page, "All the awards")
    page.get_by_label("Title").fill("Best painted")
    page.get_by_label("Goes to").select_option(label="Eli")
    press(page, "Give the award")
    expect(award(page, "Best painted")).to_contain_text(["Eli"])
    expect(award(page, "Champion")).to_have_text(["Ada"])
    expect(award(page, "Unstoppable")).to_have_text(["Ada"])
    expect(award(page, "Masters of the ship")).to_have_text(["Ada", "Fay"])
    check_accessibility(page)

    with page.expect_download() as download:
        follow(page, "Download the PDF")
    book = " ".join(leaf.extract_text() for leaf in PdfReader(download.value.path()).pages)
    assert "The lights failed first." in book
    assert "BESTPAINTED" in book.upper().replace(" ", "")
    follow(page, "Follow")
    page.goto(page.get_by_role("link", name="Open the TV page").get_attribute("href"))
    expect(page.locator(".champions")).to_contain_text("Ada")
