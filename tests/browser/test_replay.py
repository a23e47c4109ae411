import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import STILL, shows, start_game
from tests.fixtures.browser import loading
from tests.fixtures.server import wait_for


@pytest.fixture(scope="module")
def host(server):
    return server.add_user()


@pytest.fixture(scope="module")
def game(host):
    route = f"games/{start_game(host, 'tactical', 'tactical', cards=True, turn_limit=2)['id']}/"
    wait_for(lambda: host.api(route)["status"] == "finished")
    turns = [m["seq"] for m in host.api(route + "timeline/")["marks"] if m["kind"] == "turn"]
    return host.api(route) | {"turns": turns}


def figures_at(host, game, seq):
    view = host.api(f"games/{game['id']}/?at={seq}&seat=all")["view"]
    return sorted(figure["id"] for figure in view["figures"])


def tokens_on(page):
    return sorted(page.locator("[data-token]").evaluate_all("all => all.map(t => t.dataset.token)"))


def test_a_replay_seeks_steps_plays_and_links_to_a_moment(
    host, game, new_page, check_accessibility
):
    page = new_page(host)
    page.goto(game["url"])
    page.get_by_role("link", name="Watch the replay").click()
    shows(page, 1)
    assert tokens_on(page) == figures_at(host, game, 1)

    page.get_by_label("Moment", exact=True).fill(str(game["seq"]))
    shows(page, game["seq"])
    assert tokens_on(page) == figures_at(host, game, game["seq"])

    page.get_by_label("To the start").click()
    shows(page, 1)
    page.get_by_label("Step by").select_option("turn")
    page.get_by_label("Step forward").click()
    shows(page, game["turns"][0])
    assert tokens_on(page) == figures_at(host, game, game["turns"][0])
    expect(page.locator(".hand-card[data-faction=aliens]").first).to_be_visible()
    page.get_by_label("Seen by").select_option("marines")
    expect(page.locator(".hand-card[data-faction=aliens]")).to_have_count(0)
    expect(page.locator("#proof")).to_contain_text("The hash chain and the dice check out")
    expect(page.get_by_role("img", name=re.compile("^Models"))).to_be_visible()
    expect(page.get_by_role("rowheader", name="Luck")).to_be_visible()
    check_accessibility(page)

    link = page.get_by_label("Link to this moment")
    expect(link).to_have_value(re.compile("seat=marines"))
    phone = new_page(host, width=390, **STILL)
    phone.goto(link.input_value())
    shows(phone, game["turns"][0])
    expect(phone.get_by_label("Seen by")).to_have_value("marines")
    expect(phone.locator("#proof .notice")).to_be_visible()
    check_accessibility(phone)

    page.get_by_label("Step by").select_option("action")
    page.get_by_label("Moment", exact=True).fill(str(game["seq"] - 5))
    shows(page, game["seq"] - 5)
    page.get_by_label("Speed").select_option("8")
    page.get_by_role("button", name="Play", exact=True).click()
    shows(page, game["seq"])


def test_a_finished_game_is_played_on_from_a_moment(host, game, new_page):
    moment = game["turns"][0]
    page = new_page(host, **STILL)
    page.goto(f"{game['url']}replay/?at={moment}")
    shows(page, moment)
    page.get_by_role("button", name="Play on from here").click()
    for side in ("Marines", "Aliens"):
        page.get_by_role("dialog").get_by_label(side).select_option("me")
    with loading(page):
        page.get_by_role("button", name="Start the new game").click()
    page.get_by_role("button", name="I play the").click()

    expect(page.get_by_role("heading", level=1)).to_contain_text(f"from entry {moment}")
    expect(page.locator("#asked")).to_contain_text("your move")
    assert tokens_on(page) == figures_at(host, game, moment)
    fork = host.api(re.search(r"games/\d+/", page.url)[0])
    assert (fork["forked_from"], fork["rated"]) == (game["id"], False)
    assert fork["commitment"] != game["commitment"]


def test_an_exported_game_opens_as_someone_elses_replay(server, host, game, new_page):
    page = new_page(host, **STILL)
    page.goto(f"{game['url']}replay/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()

    other = new_page(server.add_user(), **STILL)
    other.goto("/games/import/")
    other.get_by_label("Game file").set_input_files(download.value.path())
    other.get_by_role("main").get_by_role("button").last.click()

    expect(other.locator("#moment")).to_have_text(f"Entry 1 of {game['seq']}")
    expect(other.locator("#proof")).to_contain_text("check out:")


def test_a_replay_follows_next_when_the_server_ends_a_page_early(host, game, new_page):
    page = new_page(host, **STILL)
    page.route(
        re.compile("/log/"),
        lambda route: route.continue_(url=re.sub(r"limit=\d{2,}", "limit=9", route.request.url)),
    )

    page.goto(f"{game['url']}replay/")
    shows(page, 1)

    assert game["seq"] > 18
    expect(page.get_by_label("Moment", exact=True)).to_have_attribute("max", str(game["seq"]))
