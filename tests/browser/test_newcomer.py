"""From an empty server to the second mission of a campaign, through the pages alone."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.table import STILL, shows
from tests.fixtures.server import wait_for

SHEET = b"""name,unit,count,options
,Marine Captain,1,Knife + Pulse Rifle
First Section,Colonial Marines Squad,1,
"""
HOLD_THE_LINE = ["interact", "shoot", "fight", "sentry", "deploy-the-rest", "decline", "pass"]
MOST_CHOICES = 1500
PRESS_WHEN_ASKED = """([answered, wishes]) => {
    const table = document.querySelector("#table[aria-busy=false]");
    const state = table?.querySelector("#question").dataset.state;
    if (state === "over") return state;
    if (state !== "asked" || table.dataset.seq === answered) return false;
    const buttons = wishes.map((kind) => table.querySelector(`#controls [data-action=${kind}]`));
    const seq = table.dataset.seq;
    (buttons.find(Boolean) ?? table.querySelector("#controls [data-action]")).click();
    return seq;
}"""


def play_to_the_end(page):
    """Marines who shoot what they see, and otherwise stand guard. The bots come to them.

    A script presses the buttons, which is quicker than a pointer's many trips.
    """
    answered = ""
    expect(page.locator("#asked")).to_contain_text("your move")
    page.get_by_role("tab", name="Game").click()
    with page.expect_response("**/actions/"):
        page.get_by_label("Main choices only").click()
    for _ in range(MOST_CHOICES):
        answered = wait_for(partial(page.evaluate, PRESS_WHEN_ASKED, [answered, HOLD_THE_LINE]))
        if answered == "over":
            return
    raise AssertionError("The game did not end.")


def levels_on_the_force(page):
    levels = page.locator(".track strong")
    expect(levels).to_have_count(2)
    return sorted(int(text[-1]) for text in levels.all_inner_texts())


def test_a_newcomer_imports_a_roster_plays_a_mission_and_carries_the_force_on(
    own_server, new_page, check_accessibility
):
    page = new_page(server=own_server.start(), width=800, height=600, **STILL)
    page.goto(own_server.first_account_link)
    page.get_by_label("Username").fill("ripley")
    page.get_by_label("Password").fill("nuke it from orbit")
    page.get_by_role("button", name="Create the account").click()

    page.get_by_role("link", name="Start a solo campaign").click()
    page.get_by_role("link", name="import a roster").click()
    sheet = {"name": "marines-patrol.csv", "mimeType": "text/csv", "buffer": SHEET}
    page.locator("input[type=file]").set_input_files(sheet)
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Name", exact=True).fill("Patrol")
    page.get_by_role("button", name="Save roster").click()
    page.get_by_role("link", name="Theseus", exact=True).click()
    page.get_by_role("link", name="Start a solo campaign").click()
    page.get_by_label("Patrol").check()
    page.get_by_role("button", name="Start the campaign").click()
    page.get_by_role("button", name="Play online").click()

    expect(page.get_by_role("heading", level=1)).to_contain_text("Mission 1")
    game = re.search(r"/games/\d+/", page.url)[0]
    page.get_by_role("button", name="How to play").click()
    check_accessibility(page)
    page.get_by_role("button", name="Got it").click()
    play_to_the_end(page)
    check_accessibility(page)
    outcome = page.request.get(f"/api/v1{game}timeline/").json()["outcome"]
    kills = [dead for dead in outcome["casualties"] if dead["by_seat"] == "marines" != dead["seat"]]

    back = page.get_by_role("link", name="Back to")
    campaign = back.get_attribute("href")
    back.click()
    page.get_by_role("link", name="Patrol", exact=True).first.click()
    awards = page.locator(".track .award", has_text="Mission 1").locator(".earned")
    expect(awards).to_have_count(2)
    earned = [int(re.search(r"(\d+) frag", text)[1]) for text in awards.all_inner_texts()]
    assert sum(earned) >= len(kills)
    assert levels_on_the_force(page) == sorted(1 + (frags >= 10) for frags in earned)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "First Section" in download.value.path().read_text(encoding="utf-8-sig")

    # The dice may have promoted no one, so the organiser does, to see a level reach the next game.
    page.get_by_text("Adjust the level").first.click()
    adjustment = page.locator("details", has_text="Adjust the level").first
    adjustment.get_by_label("Level").fill("2")
    adjustment.get_by_label("Reason").fill("For valour")
    adjustment.get_by_role("button", name="Adjust").click()
    page.get_by_role("button", name="Take the upgrade").wait_for()
    for choice in page.get_by_role("radio", name="+1 Close Combat").all():
        choice.check()
    page.get_by_role("button", name="Take the upgrade").click()
    expect(page.get_by_role("button", name="Take the upgrade")).to_have_count(0)
    page.goto(campaign)
    page.get_by_role("link", name="Patrol", exact=True).first.click()
    levels = levels_on_the_force(page)
    page.goto(campaign)
    page.get_by_role("button", name="Play online").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Mission 2")
    second = re.search(r"/games/\d+/", page.url)[0]
    kits = page.request.get(f"/api/v1{second}").json()["view"]["kits"]
    squads = {kit["ref"]: kit.get("level", 1) for kit in kits.values() if kit["seat"] == "marines"}
    assert 2 in levels
    assert sorted(squads.values()) == levels

    page.goto(game)
    page.get_by_role("link", name="Watch the replay").click()
    shows(page, 1)
    lines = page.locator("#log li:visible")
    for _ in range(3):
        before = lines.count()
        page.get_by_label("Step forward").click()
        expect(lines).to_have_count(before + 1)
    expect(page.locator("[data-token]").first).to_be_visible()
