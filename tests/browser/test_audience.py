import pytest
from playwright.sync_api import expect

from tests.fixtures.chat import SECRET, ChatServer
from tests.fixtures.server import Server


@pytest.fixture
def expected_console_errors():
    return ["ERR_CONNECTION_REFUSED", "status of 404"]


@pytest.fixture
def chat():
    with ChatServer().running() as stand_in:
        yield stand_in


@pytest.fixture
def site(tmp_path, chat):
    site = Server(tmp_path, THESEUS_WEBHOOK_HOSTS=chat.host)
    yield site
    site.kill()


def test_the_tv_turns_by_itself_and_by_key_and_every_row_fits(server, new_page):
    organiser = server.add_user()
    made = organiser.api("leagues/", {"name": "W" * 100, "system": "hunt", "public": True})
    league = f"leagues/{made['id']}/"
    organiser.api(league + "guests/", {"names": [f"{n} {'W ' * 45}" for n in range(10, 30)]})
    tv = new_page(width=3840, height=2160)
    tv.clock.install()
    tv.goto(f"/{league}tv/")
    tv.keyboard.press("ArrowRight")
    expect(tv.get_by_text("2 of 2")).to_be_visible()
    expect(tv.get_by_role("row").nth(10)).to_be_in_viewport(ratio=1)

    organiser.api(league + "rounds/", {"publish": True})
    tv.keyboard.press("Space")
    tv.clock.run_for(13_000)
    expect(tv.locator("aside")).to_contain_text("Pairings")
    expect(tv.get_by_role("heading", level=2)).to_have_text("Standings")
    tv.keyboard.press("Space")
    tv.clock.run_for(12_000)
    expect(tv.get_by_role("heading", level=2)).to_contain_text("Round 1")


@pytest.mark.slow
def test_a_private_league_is_followed_in_a_channel_and_on_a_tv_through_a_restart(
    site, chat, new_page, check_accessibility
):
    site.start()
    organiser = site.add_user()
    league = f"leagues/{organiser.api('leagues/', {'name': 'Winter', 'system': 'hunt'})['id']}/"
    organiser.api(league + "guests/", {"names": [f"Player {n}" for n in range(12)]})
    page = new_page(organiser, width=390)
    page.goto(f"/{league}follow/")
    page.get_by_role("link", name="Post this league to a channel").click()
    page.get_by_label("The webhook's address").fill(chat.url)
    page.get_by_role("button", name="Add the webhook").click()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_text("Working", exact=True)).to_be_visible()
    assert (chat.texts[0][:8], SECRET in page.content()) == ("**A test", False)
    check_accessibility(page)
    page.goto(f"/{league}follow/")
    page.get_by_role("button", name="Make a link for the TV").click()
    check_accessibility(page)

    tv = new_page(server=site, width=1920, height=1080)
    tv.clock.install()
    tv.goto(page.get_by_label("The TV page's link").input_value())
    expect(tv.get_by_text("1 of 2")).to_be_visible()
    check_accessibility(tv)
    site.kill()
    tv.clock.run_for(12_000)
    expect(tv.get_by_text("2 of 2")).to_be_visible()
    expect(tv.get_by_role("status")).to_contain_text("Reconnecting")

    site.start("--port", site.url.rpartition(":")[2])
    organiser.api(league + "rounds/", {"publish": True})
    tv.clock.run_for(10_000)
    expect(tv.locator("aside")).to_contain_text("Pairings")
    expect(tv.get_by_role("status", include_hidden=True)).to_be_empty()

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Revoke the link").click()
    expect(page.get_by_text("The link no longer works.")).to_be_visible()
    tv.clock.run_for(10_000)
    expect(tv.locator("#screen")).to_have_text("This page is no longer available")
