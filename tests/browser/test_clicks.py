"""What a turn costs in clicks. `THESEUS_CLICK_SEEDS=10` counts ten games, and `-s` prints them."""

import os

import pytest

from tests.browser.seeded import planned_game
from tests.browser.table import STILL, shows

SEEDS = range(int(os.environ.get("THESEUS_CLICK_SEEDS", "1")))
COUNT = "window.clicks = 0; addEventListener('click', () => clicks++, {capture: true})"
FIND = """label => [...document.querySelectorAll("#controls [data-action]")].findIndex(
  (each) => (each.ariaLabel ?? each.firstChild.lastChild.textContent) === label)"""


def answer(page, label):
    """Leave it to the countdown if that would give it, or else unfold and press its button."""
    if page.locator("#usual strong").all_inner_texts() == [label]:
        page.clock.fast_forward(8000)
        page.clock.fast_forward(500)
        return
    place = page.evaluate(FIND, label)
    assert place >= 0, label
    button = page.locator("#controls [data-action]").nth(place)
    if not button.is_visible():
        button.locator("xpath=ancestor::details/summary").click()
    button.click()


@pytest.mark.parametrize("seed", SEEDS)
def test_four_turns_of_mission_1_as_marines_take_under_75_clicks(server, new_page, seed):
    marines, others = server.add_user(), server.add_user()
    game, plan = planned_game(marines, others, seed, turns=4)
    page = new_page(marines, **STILL)
    page.clock.install()
    page.add_init_script(f"{COUNT}; localStorage.setItem('usual-wait:{marines.name}', 8000)")
    page.goto(marines.api(f"games/{game}/")["url"])

    questions = 0
    for step in plan:
        move = step["move"]
        if move["seat"] == "marines":
            shows(page, move["seq"])
            answer(page, step["label"].removeprefix("Objective: "))
            shows(page, move["seq"] + 1)
            questions += 1
        else:
            others.api(f"games/{game}/actions/", move)

    clicks = page.evaluate("clicks")
    print(f"Seed {seed}: {clicks} clicks for {questions} questions")
    assert marines.api(f"games/{game}/")["view"]["turn"] == 5
    assert clicks < 75
