import re

from playwright.sync_api import expect

from tests.browser.table import STILL, advance, answers_by_hand, choose, offers, shows
from tests.fixtures.server import wait_for

ASKED_OR_OVER = "#table[aria-busy=false] #question:is([data-state=asked], [data-state=over])"
EAGER = ("push", "ambush", "attack", "activate", "finish", "decline")


def start(host, xenomorphs, **options):
    seats = [{"seat": "humans", "player": host.name}, {"seat": "xenomorphs", **xenomorphs}]
    game = {"system": "skirmish", "scenario": "last-survivors", "seats": seats, "options": options}
    return host.api("games/", game)


def tokens_on(page):
    return sorted(page.locator("[data-token]").evaluate_all("all => all.map(t => t.dataset.token)"))


def press(page, kinds):
    """Give the first of `kinds` that is on offer, or else the first answer, and wait for it."""
    seq = page.locator("#table").get_attribute("data-seq")
    buttons = page.locator("#controls [data-action]")
    offered = buttons.evaluate_all("all => all.map(button => button.dataset.action)")
    choose(page, next((kind for kind in kinds if kind in offered), offered[0]))
    expect(page.locator("#table")).not_to_have_attribute("data-seq", seq)


def test_a_scenario_is_played_to_its_end_and_replayed(server, new_page, check_accessibility):
    host = server.add_user()
    game = start(host, {"bot": "tactical"}, turn_limit=5)
    route = f"games/{game['id']}/"
    page = new_page(host, **STILL)
    answers_by_hand(page, host)
    page.goto(game["url"])
    shows(page, 1)
    expect(page.locator(".token .contact")).to_have_count(3 + 3)  # On the map and in the panel.

    page.locator("[data-token='1']").click()
    expect(page.locator(".character-card")).to_contain_text("Fire Axe")
    page.locator(".popover").get_by_role("button", name="Activate Okafor").click()
    shows(page, 2)
    page.locator(".zone[data-zone=a-fore]").click()
    check_accessibility(page)
    page.locator(".popover").get_by_role("button", name="Move to Fore corridor A").click()
    expect(page.locator("#log")).to_contain_text("Okafor #1 moves to Fore corridor A")

    while page.locator(ASKED_OR_OVER).get_attribute("data-state") == "asked":
        stealthy = page.locator("#prompt").inner_text().startswith("Stealth")
        press(page, ("decline",) if stealthy else EAGER)
    end = host.api(route)
    assert end["status"] == "finished"
    expect(page.locator("#log")).to_contain_text(end["reason"])

    page.get_by_role("link", name="Watch the replay").click()
    shows(page, 1)
    assert tokens_on(page) == list("1234567")
    expect(page.locator("[data-token] title", has_text="False ping")).to_have_count(1)
    page.get_by_label("Seen by").select_option("humans")
    expect(page.locator("[data-token] title", has_text="False ping")).to_have_count(0)
    page.get_by_label("Speed").select_option("8")
    page.get_by_label("Moment", exact=True).fill(str(end["seq"] - 3))
    shows(page, end["seq"] - 3)
    page.get_by_role("button", name="Play", exact=True).click()
    shows(page, end["seq"])
    assert tokens_on(page) == sorted(each["id"] for each in end["view"]["characters"])
    expect(page.locator("#proof")).to_contain_text("The hash chain and the dice check out")


def failed_roll(players):
    """A game in which a Trucker has just failed to seal a door. It takes 3.6 tries on average."""
    for _ in range(80):
        game = start(players["humans"], {"player": players["xenomorphs"].name})
        advance(game, players, offers("humans", "take-doorway"), ("activate",))
        advance(game, players, offers("humans", "activate"), ("take-doorway",))
        advance(game, players, lambda position: position["view"]["round"] == 2)
        position = advance(game, players, offers("humans", "seal"), ("activate",))
        (seal,) = (o["action"] for o in position["actions"] if o["action"]["type"] == "seal")
        move = {"seq": position["seq"], "action": seal}
        position = players["humans"].api(f"games/{game['id']}/actions/", move)
        if offers("humans", "push")(position):
            return position
    raise AssertionError("seven dice never failed")


def test_a_phone_shows_the_pool_the_odds_and_the_choice_to_push(
    server, new_page, check_accessibility
):
    players = {"humans": server.add_user(), "xenomorphs": server.add_user()}
    position = failed_roll(players)
    page = new_page(players["humans"], width=390)
    page.goto(position["url"])
    shows(page, position["seq"])

    faces = position["view"]["rolls"][-1]["base"]
    expect(page.locator("#controls .roll .d6")).to_have_text([str(face) for face in faces])
    # Seven base dice and one stress die: 76.7% for a six, less 2.0% for messing up.
    push = page.locator("[data-action=push]")
    expect(push).to_contain_text(re.compile("75%.*7 dice and 1 stress.*Heavy Machinery 7"))
    check_accessibility(page)
    push.click()
    expect(page.locator(".dice-tray .roll").first.locator(".d6.stress")).to_have_count(1)
    expect(page.locator("#log")).to_contain_text("is at stress 1 (pushing)")


def test_a_team_is_built_and_starts_a_campaign(server, new_page, check_accessibility):
    page = new_page(server.add_user(), width=390, **STILL)
    page.goto("/rosters/new/")
    page.get_by_role("link", name="ALIEN RPG Skirmish").click()
    page.get_by_role("button", name="Start building").click()
    page.get_by_role("button", name="Add Space Trucker").click()
    page.get_by_text("Ranged weapons").click()
    page.get_by_role("button", name="One more M4A3 Service Pistol").click()
    expect(page.get_by_role("region", name="Points and slots")).to_contain_text("4 / 30")
    expect(page.locator("#scenarios")).to_contain_text("Last Survivors: no The Gauntlet: yes")
    expect(page.get_by_role("link", name="Play a game")).to_have_attribute(
        "href", re.compile("scenario=gauntlet")
    )
    check_accessibility(page)

    # In a campaign the one team plays every scenario, whatever that would bar.
    page.get_by_role("link", name="Start a solo campaign").click()
    page.get_by_role("button", name="Start the campaign").click()
    campaign = page.url
    page.get_by_role("button", name="Play online").click()
    page.locator("[data-action=activate]").click()
    expect(page.locator(".character-card")).to_contain_text("M4A3 Service Pistol")
    page.goto(campaign)
    expect(page.get_by_text("Mission 1 of 3")).to_be_visible()


def test_a_league_match_of_two_hives_is_played_and_reports_itself(server, new_page):
    organiser = server.add_user()
    settings = {"name": "Hives", "system": "skirmish", "limit": 10, "options": {"turn_limit": 4}}
    league = f"leagues/{organiser.api('leagues/', settings | {'format': 'swiss'})['id']}/"
    for name in ("Upper", "Lower"):
        organiser.api(
            league + "entrants/", {"name": name, "bot": "random", "faction": "xenomorphs"}
        )
    page = new_page(organiser, **STILL)
    page.goto(f"/{league}")
    page.get_by_role("button", name="Pair round 1").click()
    page.get_by_role("button", name="Publish").click()

    wait_for(lambda: organiser.api(league + "reports/")["results"])
    page.get_by_role("link", name="Standings", exact=True).click()
    expect(page.locator("tbody td strong")).to_have_count(2)
    assert page.locator("tbody td strong").all_inner_texts() in (["3", "0"], ["1", "1"])
