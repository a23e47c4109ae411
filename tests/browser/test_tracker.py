"""Games on a real table, marked on phones."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from engine.tracking.marks import MOST_SPAWNED
from engine.tracking.tally import tally
from tests.engine.tracking.sheets import SHEET, games
from tests.fixtures.browser import loading, swapped

PHONE = {"width": 390, "height": 844, "has_touch": True}
# Loopback counts as secure, so this takes away what a club's plain HTTP lacks.
PLAIN_HTTP = """
Object.defineProperty(window, "isSecureContext", { value: false });
delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.wakeLock;
delete Crypto.prototype.randomUUID;
delete window.caches;
"""
MARINES = [
    {"unit": "marine-captain", "name": "Apone", "options": {"knife": 1, "pulse-rifle": 1}},
    {"unit": "colonial-marines-squad", "name": "Alpha"},
]
HIVE = [{"unit": "predalien"}, {"unit": "infant-warrior", "count": 12}]


@pytest.fixture
def expected_console_errors():
    return ["net::ERR_"]


def tap(page, name, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.tap()


def go(page, name, role="button"):
    """Tap what leads to another page, and wait for that page."""
    with loading(page):
        page.get_by_role(role, name=name).first.tap()


def kill(page, side, model, killer):
    """Three taps: the side, the model and its killer."""
    page.get_by_role("group", name="Which side").get_by_role("button", name=side).tap()
    tap(page, f"{model},")
    page.get_by_role("group", name="Killed by").get_by_role("button", name=killer).tap()


def sheet_text(page):
    return page.locator("#turn").text_content() + page.locator("#sides").text_content()


def test_two_phones_track_a_game_through_lost_signal_and_a_restart(
    own_server, new_page, check_accessibility
):
    server = own_server.start()
    ripley = server.add_user("ripley")
    made = ripley.api("campaigns/", {"name": "Winter", "system": "hunt", "limit": 250})
    campaign = f"campaigns/{made['id']}/"
    forces = []
    for name, units, guest in ("Bravo", MARINES, {}), ("Brood", HIVE, {"guest": "Newt"}):
        roster = ripley.api("rosters/", {"system": "hunt", "name": name, "units": units})["id"]
        forces.append(ripley.api(f"{campaign}forces/", {"roster": roster, "name": name, **guest}))

    member, guest = new_page(ripley, **PHONE), new_page(server=server, **PHONE)
    guest.add_init_script(PLAIN_HTTP)
    member.goto(f"/{campaign}")
    go(member, "Play at the table")
    guest.goto(f"/guest/{forces[1]['guest_token']}/")
    go(guest, "Play at the table")
    expect(guest).to_have_url(member.url)
    kill(member, "Brood", "Infant Warrior 1", "Alpha")
    expect(guest.locator(".model.dead")).to_have_count(1)

    # Both mark the second death, and each marks things that the other cannot see.
    guest.context.set_offline(True)
    for number in 2, 3, 4:
        kill(guest, "Brood", f"Infant Warrior {number}", "Alpha")
    tap(guest, "Add a spawned model")
    tap(guest, "Facehugger", exact=True)
    kill(guest, "Brood", "Facehugger 1", "Alpha")
    tap(guest, "Predalien,")
    check_accessibility(guest)
    tap(guest, "2", exact=True)
    expect(guest.locator("#signal")).to_have_text("Offline · 6 marks to send")
    kill(member, "Brood", "Infant Warrior 2", "Alpha")
    tap(member, "Next turn")
    kill(member, "Bravo", "Apone", "Brood")
    kill(member, "Brood", "Infant Warrior 12", "Apone")
    tap(member, "Undo", exact=True)
    expect(member.locator("#signal")).to_have_text("Saved")
    expect(member.locator("body[data-reloads-offline]")).to_be_visible()

    server.kill()
    for number in 5, 6, 7:
        kill(member, "Brood", f"Infant Warrior {number}", "Alpha")
    member.reload()
    expect(member.locator("#signal")).to_have_text("Offline · 3 marks to send")
    server.start("--port", server.url.rpartition(":")[2])
    guest.context.set_offline(False)
    for phone in member, guest:
        expect(phone.locator(".model.dead")).to_have_count(9)
        expect(phone.locator("#signal")).to_have_text("Saved")
        expect(phone.get_by_role("heading", name="Turn 2")).to_be_visible()
    assert sheet_text(member) == sheet_text(guest)
    expect(member.locator("[aria-label='Predalien, Wounds 2 of 4']")).to_have_count(1)
    check_accessibility(member)

    go(member, "Finish", "link")
    member.get_by_label("Bravo").check()
    swapped(member)
    expect(member.locator("#preview")).to_contain_text("Alpha")
    go(member, "Send the report")
    expect(member.get_by_role("link", name="Replay the game")).to_be_visible()

    # §9.12: eight small Aliens and 2 for surviving are the ten frags of a level.
    units = ripley.api(f"{campaign}forces/{forces[0]['id']}/")["units"]
    assert {unit["name"]: unit["level"] for unit in units} == {"Apone": 1, "Alpha": 2}
    assert len(ripley.api(f"{campaign}reports/")["results"][0]["casualties"]) == 9
    go(guest, "Result and replay", "link")
    expect(guest.locator("#story [data-mark=kill]")).to_have_count(9)
    expect(guest.get_by_role("img", name="Frags.")).to_have_accessible_name(
        "Frags. Start Marines 0, Aliens 0. Turn 1 Marines 5, Aliens 0. Turn 2 Marines 8, Aliens 1."
    )
    assert guest.get_by_role("img", name="Frags.").bounding_box()["height"] > 120
    tap(guest, "Turn 2", exact=True)
    expect(guest.locator("#stage .fallen")).to_have_count(5)
    check_accessibility(guest)


def test_a_game_with_no_season_is_shared_by_its_link(server, new_page, check_accessibility):
    host, friend = new_page(server.add_user(), has_touch=True), new_page(**PHONE)
    host.goto("/trackers/new/?system=skirmish")
    host.get_by_label("Scenario").select_option("gauntlet")
    check_accessibility(host)
    go(host, "Open the sheet")
    tap(host, "Share")
    friend.goto(host.get_by_role("textbox", name="This sheet's link").input_value())
    tap(host, "Close")

    tap(friend, "Okafor,")
    tap(friend, "One more: Stress")
    tap(friend, "Broken")
    expect(host.get_by_role("button", name="Okafor,")).to_contain_text("Broken · Stress 1")
    host.get_by_text("Every mark").tap()
    tap(host, "Undo: Okafor: 0 of 4 health left")
    expect(friend.get_by_role("button", name="Okafor, Stress 1, Health 4 of 4")).to_be_visible()
    tap(host, "Restore: Okafor")
    expect(friend.get_by_role("button", name="Okafor, Broken")).to_be_visible()

    # The page offers no impossible mark, so this one is made behind its back.
    friend.evaluate("""async () => {
        const { mark } = await import("/static/trackers/marking.js");
        mark({ type: "count", counter: "humans/objective-1", value: 9 });
    }""")
    expect(friend.get_by_role("alert")).to_contain_text("goes up to 3, not 9")
    # After a restore from a backup, a phone has heard a mark that the server lacks.
    expect(friend.locator("#signal")).to_have_text("Saved")
    friend.evaluate("""() => {
        const name = Object.keys(localStorage).find((each) => each.endsWith(" heard"));
        const lost = { key: "lost", mark: { type: "turn", turn: 4, step: 0 }, clock: 1 };
        localStorage[name] = JSON.stringify([...JSON.parse(localStorage[name]), lost]);
    }""")
    friend.reload()
    expect(host.get_by_role("heading", name="Round 4")).to_be_visible()
    for _ in range(3):
        tap(friend, "One more: Carry key cards")
    go(friend, "Finish", "link")
    expect(friend.get_by_label("Won by completing the objective")).to_be_checked()
    go(friend, "Finish the game")
    expect(friend.get_by_text("won by objective.")).to_be_visible()


def test_a_phone_folds_marks_as_the_server_does(page):
    page.goto("/accounts/login/")
    cases = []

    @settings(max_examples=200, deadline=None, database=None)
    @given(games, st.booleans())
    def collect(marks, any_death_scores):
        cases.append((msgspec.structs.replace(SHEET, any_death_scores=any_death_scores), marks))

    collect()
    folded = page.evaluate(
        """async ([text, most]) => {
            const { layOut } = await import("/static/trackers/layout.js");
            const { tally } = await import("/static/trackers/tally.js");
            const fold = ([sheet, marks]) => tally(layOut(sheet), marks.reverse(), most);
            return JSON.stringify(JSON.parse(text).map(fold));
        }""",
        [msgspec.json.encode(cases).decode(), MOST_SPAWNED],
    )
    expected = msgspec.json.encode([tally(*case) for case in cases])
    assert msgspec.json.decode(folded) == msgspec.json.decode(expected)
