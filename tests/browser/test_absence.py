"""Clocks and standing orders, as a player meets them."""

import re

from playwright.sync_api import expect

from tests.browser.table import STILL, advance, offers, shows, start_game


def test_a_clock_is_set_in_the_form_and_counts_down_at_the_table(server, new_page):
    ripley = server.add_user()
    page = new_page(ripley, **STILL)
    page.goto("/games/new/")
    expect(page.get_by_label("When time runs out")).to_be_hidden()
    page.get_by_label("Time for a move").select_option(label="5 minutes")
    page.get_by_label("Bank").select_option(label="30 minutes")
    page.get_by_label("When time runs out").select_option(label="The seat forfeits")
    page.clock.install()
    page.get_by_role("button", name="Begin the game").click()

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"(30:00|29:\d\d) left"))
    page.get_by_role("tab", name="Game").click()
    expect(page.locator("#clock-terms")).to_contain_text(
        "A bank of 30 minutes, refilled by 5 minutes a move; then the seat forfeits."
    )
    page.clock.fast_forward("25:00")
    expect(page.locator("#clock-warning")).to_contain_text("Move soon, or you forfeit.")


def test_a_player_queues_activations_on_a_phone(server, new_page, check_accessibility):
    players = {"marines": server.add_user(), "aliens": server.add_user()}
    game = start_game(players["marines"], *players.values())
    position = advance(game, players, offers("marines", "activate"))
    page = new_page(players["aliens"], width=390, **STILL)
    page.goto(game["url"])
    shows(page, position["seq"])
    orders = page.locator("#standing")

    def queue(kind):
        orders.get_by_role("button", name="Queue an activation").click()
        orders.locator("[data-step=activate]").first.click()
        expect(orders).to_contain_text("What does it do next?")
        orders.locator(f"[data-step={kind}]").first.click()
        orders.get_by_role("button", name="Queue it").click()

    orders.get_by_text("Standing orders").click()
    orders.get_by_label("Hold my sentries unless an enemy is in sight").check()
    for given in 1, 2:
        expect(orders.locator("summary")).to_have_text(f"Standing orders {given}")
        queue("pass")
    expect(orders.locator("summary")).to_have_text("Standing orders 3")
    check_accessibility(page)

    def marines(*kinds):
        route = f"games/{game['id']}/"
        for kind in kinds:
            shown = players["marines"].api(route)
            action = next(o["action"] for o in shown["actions"] if o["action"]["type"] == kind)
            players["marines"].api(route + "actions/", {"seq": shown["seq"], "action": action})

    marines("activate", "pass")
    shows(page, position["seq"] + 4)
    expect(orders.locator("summary")).to_have_text("Standing orders 2")

    marines("activate", "move")
    advance(game, players, offers("aliens", "activate"))
    expect(page.get_by_text(re.compile("queue lapsed at .* enemies around it"))).to_be_visible()
    expect(page.locator("#prompt")).to_have_text("Choose a model to activate.")
