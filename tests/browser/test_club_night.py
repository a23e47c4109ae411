"""How many clicks an organiser's commonest chores take."""

import segno
from playwright.sync_api import expect

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"]
COUNT_CLICKS = """
addEventListener("click", (e) => e.isTrusted && sessionStorage.clicks++, true);
window.print = () => (document.title = "Printed");
"""


def new_league(page, format):
    page.add_init_script(COUNT_CLICKS)
    page.goto("/leagues/new/")
    page.get_by_label("Name", exact=True).fill("Winter league")
    page.get_by_label("Format").select_option(format)
    page.get_by_role("button", name="Create the league").click()
    expect(page.get_by_label("One player a line")).to_be_visible()
    clicks_since(page)


def clicks_since(page):
    return page.evaluate(
        "() => { const n = +sessionStorage.clicks; sessionStorage.clicks = 0; return n }"
    )


def paste(page, names):
    page.get_by_label("One player a line").click()
    page.keyboard.insert_text("\n".join(names))
    page.get_by_role("button", name="Add them all").click()
    expect(page.get_by_role("status")).to_contain_text(f"Added {len(names)} guests")


def test_twelve_guests_and_seven_results_take_few_clicks(server, new_page, check_accessibility):
    page = new_page(server.add_user())
    new_league(page, "Swiss")
    paste(page, NAMES[:12])
    page.get_by_role("link", name="Print the guests' links").click()
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printed")
    assert 0 < clicks_since(page) <= 6
    expect(page.locator(".slip h3")).to_have_text(NAMES[:12])
    link = page.locator(".slip a").last.inner_text()
    code = segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)
    expect(page.get_by_alt_text(NAMES[11])).to_have_attribute("src", code)
    check_accessibility(page)
    guest = new_page(width=390)
    guest.goto(link)
    expect(guest.get_by_role("heading", level=1)).to_contain_text(NAMES[11])

    page.get_by_role("link", name="Entrants", exact=True).click()
    paste(page, NAMES[12:])
    page.get_by_role("link", name="Overview", exact=True).click()
    page.get_by_role("button", name="Pair round 1").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("status")).to_contain_text("published")
    clicks_since(page)
    page.get_by_role("link", name="Enter a night's results").click()
    expect(page.get_by_role("group")).to_have_count(7)
    for table in range(7):
        page.get_by_role("group").nth(table).get_by_role("radio").first.click()
    page.reload()
    expect(page.get_by_role("radio", name=" won", checked=True)).to_have_count(7)
    page.set_viewport_size({"width": 390, "height": 800})
    check_accessibility(page)
    page.get_by_role("button", name="Record the results").click()
    expect(page.get_by_role("status")).to_contain_text("Recorded 7 results")
    assert 7 < clicks_since(page) <= 10


def test_seven_games_of_open_play_and_a_sheet(server, new_page, check_accessibility):
    page = new_page(server.add_user(), width=390)
    new_league(page, "Open play")
    page.get_by_role("link", name="Import a sheet").click()
    sheet = "\n".join(["Winter", "Player;Army", *(f"{name};Xenos" for name in NAMES)]).encode()
    file = {"name": "players.csv", "mimeType": "text/csv", "buffer": sheet}
    page.get_by_label("A CSV or XLSX file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("row")).to_have_count(15)
    check_accessibility(page)
    page.get_by_role("button", name="Import 14 players").click()
    page.get_by_role("link", name="Overview", exact=True).click()
    clicks_since(page)
    page.get_by_role("link", name="Enter a night's results").click()
    page.get_by_label("Game 1: Winner").click()
    for winner, loser in zip(NAMES[::2], NAMES[1::2], strict=True):
        for typed in winner, loser, "", "":
            page.keyboard.insert_text(typed)
            page.keyboard.press("Tab")
    check_accessibility(page)
    page.get_by_role("button", name="Record the results").click()
    expect(page.get_by_role("status")).to_contain_text("Recorded 7 results")
    assert 0 < clicks_since(page) <= 10
