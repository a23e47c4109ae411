"""Answers: one for each click, the usual ones by themselves, two at once, and taking them back."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import SHOOTING_GALLERY, STILL, advance, choose, offers, shows, start_game
from tests.fixtures.server import wait_for

# The Aliens stand round a corner, which one step clears. The Marines start on their objective.
CORNER = (
    SHOOTING_GALLERY.replace("'B-o-o-o-E-x-x-P'", "'''\nB-o\n  |\n  o\n  |\n  o\n  |\n  E-x-x-P'''")
    .replace('["E1", "F1"]', '["B3", "B4"]')
    .replace('pod.", tiles = ["H1"]', 'pod.", tiles = ["A1"]')
    .replace("H1", "E4")
)

# Whether the attack follows: as planned, or with the mover hurt, stopped short, or its target gone.
FOLLOWS = """async ({ view, actions }) => {
  const { module } = JSON.parse(document.getElementById("setup").textContent);
  const { advances } = await import(new URL("advances.js", new URL(module, location)));
  const [{ action: { figure }, sequel: { target, pick } }] = advances(view, actions);
  const cases = [[{}, {}], [{ lost: 1 }, {}], [{ tile: "A1" }, {}], [{}, { tile: "B2" }]];
  return cases.map(([mover, foe]) => {
    const changes = { [figure]: { tile: "B1", ...mover }, [target]: foe };
    const figures = view.figures.map((each) => ({ ...each, ...changes[each.id] }));
    const shot = { action: { type: "shoot", figure, target } };
    return pick({ view: { ...view, figures }, actions: [shot] }) === shot;
  });
}"""


@pytest.fixture
def players(server):
    return {"marines": server.add_user(), "aliens": server.add_user()}


def open_at(new_page, players, until, seat="marines", screen=None, **options):
    game = start_game(players["marines"], *players.values(), **options)
    position = advance(game, players, until)
    page = new_page(players[seat], **STILL, **(screen or {}))
    page.clock.install()
    page.add_init_script(f"localStorage.setItem('usual-wait:{players[seat].name}', 8000)")
    page.goto(game["url"])
    shows(page, position["seq"])
    return page, game, position["seq"]


def seq_of(game, players):
    return players["marines"].api(f"games/{game['id']}/")["seq"]


def test_the_second_click_of_a_double_click_answers_nothing(players, new_page):
    page, game, seq = open_at(new_page, players, offers("marines", "activate"))
    page.locator("#controls [data-action]").first.click()
    shows(page, seq + 1)

    page.locator("#controls [data-action=pass]").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    shows(page, seq + 1)
    assert seq_of(game, players) == seq + 1

    page.mouse.down()
    page.mouse.up()
    shows(page, seq + 2)


def test_a_usual_answer_is_given_once_learnt_and_can_be_stopped(players, new_page):
    acting, unseen = offers("marines", "pass"), CORNER.replace('"B3", "B4"', '"C4", "D4"')
    page, game, _ = open_at(new_page, players, acting, mission=unseen)
    usual = page.locator("#usual")

    def tactical_move():
        shows(page, seq := advance(game, players, acting)["seq"])
        choose(page, "tactical-move")
        expect(page.locator("#prompt")).to_contain_text("Does it hold")
        return seq + 1

    seq = tactical_move()
    expect(usual).to_be_empty()
    choose(page, "decline")
    shows(page, seq + 1)

    seq = tactical_move()
    expect(usual).to_contain_text("In a moment: Hold")
    page.clock.fast_forward(8000)
    shows(page, seq + 1)

    # What is taken back is not answered again.
    page.get_by_role("button", name="Ask to undo").click()
    expect(page.locator("#undo")).to_contain_text("Waiting for the Aliens")
    players["aliens"].api(f"games/{game['id']}/undo/answer/", {"agree": True})
    shows(page, seq + 2)
    expect(page.locator("#undo")).to_contain_text("agreed to the undo")
    expect(usual).to_be_empty()

    page.clock.fast_forward(500)
    seq = tactical_move()
    page.get_by_role("button", name="Let me choose").click()
    page.clock.fast_forward(9000)
    shows(page, seq)
    assert seq_of(game, players) == seq


def test_an_objective_comes_first_and_a_move_brings_its_attack(players, new_page):
    screen = {"width": 390, "height": 664}
    acting = offers("marines", "pass")

    def has_a_gun(now):
        """The tokens are shuffled, and the one with the flamer makes no plain attack."""
        view = now["view"]
        (kit,) = (each["kit"] for each in view["figures"] if each["id"] == view["active"]["figure"])
        return "burning-inferno" not in str(view["kits"][kit]["weapons"])

    page, game, seq = open_at(
        new_page, players, lambda now: acting(now) and has_a_gun(now), screen=screen, mission=CORNER
    )
    first = page.locator("#controls [data-action]").first
    expect(first).to_have_attribute("data-action", "interact")
    expect(first).to_contain_text("Objective")
    expect(first).to_be_in_viewport(ratio=1)

    position = players["marines"].api(f"games/{game['id']}/")
    assert page.evaluate(FOLLOWS, position) == [True, False, False, False]

    page.get_by_role("group", name="Move, then attack").get_by_role("button").first.click()
    expect(page.locator("#log")).to_contain_text("moves to B1")
    # Either side may first be asked which models have been seen.
    route = f"games/{game['id']}/"

    def attacks():
        for player in players.values():
            now = player.api(route)
            if now["actions"] and not acting(now):
                player.open(
                    f"{route}actions/", {"seq": now["seq"], "action": now["actions"][0]["action"]}
                ).close()
        log = players["marines"].api(f"{route}log/?after={seq}")["results"]
        return [e["action"] for e in log if e["action"] and "weapon" in e["action"]]

    assert [each["type"] for each in wait_for(attacks, "the attack", 30)] == ["shoot"]


def test_an_undo_says_what_it_takes_back_and_how_it_was_answered(players, new_page):
    game = start_game(players["marines"], *players.values())
    position = advance(game, players, offers("marines", "run"))
    run = next(each for each in position["actions"] if each["action"]["type"] == "run")
    route = f"games/{game['id']}/"
    players["marines"].api(f"{route}actions/", {"seq": position["seq"], "action": run["action"]})
    advance(game, players, offers("aliens", "pass"))
    marines, aliens = (new_page(player, **STILL) for player in players.values())
    for page in (marines, aliens):
        page.goto(game["url"])

    marines.get_by_role("button", name="Ask to undo").click()
    expect(aliens.locator("#undo")).to_contain_text("The Marines ask to take this back")
    expect(aliens.locator("#undo li").first).not_to_contain_text("entry")
    expect(aliens.locator("#log")).to_contain_text(aliens.locator("#undo li").first.inner_text())
    aliens.get_by_role("button", name="Refuse").click()
    refusal = f"{players['aliens'].name} refused the undo."
    expect(marines.locator("#undo")).to_have_text(refusal)

    # What has been read stays read, and one's own lines are never news.
    expect(marines.locator("#unread")).to_have_text("1")
    marines.get_by_role("tab", name="Chat").click()
    marines.reload()
    expect(marines.locator("#undo")).to_have_text(refusal)
    expect(marines.locator("#unread")).to_be_hidden()
    players["aliens"].api(f"{route}chat/", {"text": "Sorry"})
    expect(marines.locator("#unread")).to_have_text("1")

    marines.get_by_role("button", name="Ask to undo").click()
    expect(aliens.get_by_role("button", name="Allow")).to_be_visible()
    choose(aliens, "pass")
    expect(marines.locator("#undo")).to_contain_text("your request to undo has lapsed")
