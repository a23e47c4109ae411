"""The review on the replay."""

import re

from playwright.sync_api import expect

from tests.browser.table import SHOOTING_GALLERY, STILL, advance, offers, shows, start_game
from tests.fixtures.browser import loading
from tests.fixtures.server import wait_for

WON_FROM_THE_START = SHOOTING_GALLERY.replace('pod.", tiles = ["H1"]', 'pod.", tiles = ["A1"]')
STARTER_MARINES = 5


def test_a_player_who_threw_a_win_away_is_shown_it_and_tries_again(
    server, new_page, check_accessibility
):
    """The Marines stand on their objective for the game's one turn, and all of them pass."""
    host = server.add_user()
    game = start_game(host, host, host, mission=WON_FROM_THE_START, turn_limit=1)
    route = f"games/{game['id']}/"
    players = {"marines": host, "aliens": host}
    for _ in range(STARTER_MARINES):
        position = advance(game, players, offers("marines", "interact"))
        idle = next(o["action"] for o in position["actions"] if o["action"]["type"] == "pass")
        host.api(f"{route}actions/", {"seq": position["seq"], "action": idle})
    host.api(f"{route}concede/", {"seat": "marines"})
    page = new_page(host, **STILL)
    page.goto(game["url"])

    with loading(page):
        page.get_by_role("button", name="Review this game").press("Enter")
    wait_for(lambda: host.api(f"{route}review/")["status"] == "done", "the review", patience=120)

    worst = next(m for m in host.api(f"{route}review/")["moments"] if m["seat"] == "marines")
    assert worst["better"]["type"] == "interact"
    expect(page.get_by_role("img", name=re.compile("^Chance to win"))).to_be_visible()
    card = page.locator(".finding").first
    expect(card).to_contain_text(worst["better_label"])
    card.get_by_role("button", name="Show on the board").press("Enter")
    shows(page, worst["seq"] - 1)
    expect(page.locator(".sketch [data-sketch]")).to_have_count(2)
    expect(page.locator("#eyes")).to_have_value("marines")
    check_accessibility(page)
    page.get_by_label("To the start").click()
    expect(page.locator(".sketch")).to_have_count(0)

    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.locator("#table")).to_have_attribute("data-pane", "question")
    page.get_by_role("tab", name="Review").click()
    check_accessibility(page)
    card.get_by_role("button", name="Try it again").click()
    with loading(page):
        page.get_by_role("button", name="Start the new game").press("Enter")
    expect(page.locator("#controls [data-action=interact]").first).to_be_attached()


def test_skirmish_sketches_a_move_once_the_progress_bar_is_full(server, new_page):
    """The review's replies are scripted here, so that the page is sure to see it running."""
    host = server.add_user()
    seats = [{"seat": seat, "player": host.name} for seat in ("humans", "xenomorphs")]
    game = host.api("games/", {"system": "skirmish", "scenario": "dog-catchers", "seats": seats})
    route = f"games/{game['id']}/"
    position = advance(
        game, {"humans": host, "xenomorphs": host}, offers("humans", "move"), ["activate"]
    )
    played, better = (
        next(o["action"] for o in position["actions"] if o["action"]["type"] == kind)
        for kind in ("finish", "move")
    )
    host.api(f"{route}actions/", {"seq": position["seq"], "action": played})
    host.api(f"{route}concede/", {"seat": "humans"})
    moment = {"seq": position["seq"] + 1, "seat": "humans", "played": played, "better": better}
    moment |= {
        "played_label": "<b>Wait</b>",
        "better_label": "Go",
        "why": "",
        "cost": 0.12,
        "margin": 0.03,
    }
    reply = {"status": "running", "progress": 0.4, "chances": [], "turning_points": []}
    page = new_page(host, width=390, **STILL)
    page.route(
        "**/review/*",
        lambda asked: (
            asked.fulfill(json=reply) if "/api/" in asked.request.url else asked.fallback()
        ),
    )
    page.goto(f"{game['url']}replay/")

    page.locator("#extras").get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    reply |= {"status": "done", "moments": [moment]}
    page.get_by_role("button", name="Show on the board").click()

    expect(page.locator(".finding")).to_contain_text("Cost 12 points ± 3")
    expect(page.locator(".finding")).to_contain_text("<b>Wait</b>")
    expect(page.locator(".sketch [data-sketch=played] circle")).to_be_visible()
    expect(page.locator(".sketch [data-sketch=better] .sketch-head")).to_be_visible()
