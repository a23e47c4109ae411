from collections import Counter
from random import Random

import msgspec
import pytest

from engine.core.errors import BadSetup
from engine.core.logbook import Logbook
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import SPECTATOR, Concede, Viewer
from engine.core.showing import show_entries
from engine.skirmish.rules.damage import Blow, Hurt
from engine.skirmish.rules.victory import CallTime
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import (
    Scene,
    chestburster,
    commando,
    drone,
    facehugger,
    false_ping,
    marine,
    pool,
    trucker,
)

CARDS = {"goal": "key-cards", "cards_needed": 3, "exit": "h1", "respawn": "yard"}
SPECIMEN = {"goal": "specimen", "exit": "h1", "respawn": "yard"}


def request(scenario, *rows, seats=("humans", "xenomorphs"), **options):
    team = Roster("skirmish", rows) if rows else None
    return GameRequest(scenario, (SeatRequest(seats[0], team), SeatRequest(seats[1])), options)


def winners(scene):
    return scene.state.ending and scene.state.ending.winners


def named(state, zones):
    return sorted(state.board.zones[zone].name for zone in zones)


def items(state):
    return {state.board.zones[i.zone].name: i.gear[0] for i in state.items.values()}


def test_last_survivors_as_printed():
    state = SKIRMISH.setup(request("last-survivors"))
    assert items(state) == {
        "Locker room": "incinerator",
        "Bunks & Showers": "incinerator",
        "Communications": "shotgun",
        "Antechamber": "work-loader",
    }
    assert named(state, {c.zone for c in state.characters.values()}) == ["Bridge", "Buggy Bay"]
    assert (state.settings.points, state.settings.exit, state.settings.respawn) == (15, "", "")
    assert len(state.of("xenomorphs")) == 3


def test_the_gauntlet_as_printed():
    state = SKIRMISH.setup(request("gauntlet"))
    rooms = ("Weyland-Yutani Office", "Operations", "Surgery Room", "Morgue Office")
    assert items(state) == dict.fromkeys(rooms, "key-card") | {"Storage": "shotgun"}
    settings = state.settings
    assert named(state, (settings.exit, settings.respawn)) == ["South Lock", "Stairway 1"]
    assert (settings.points, settings.cards_needed) == (30, 3)
    assert list(state.board.ways["elevator"]) == ["east-1"]


def test_the_dog_catchers_as_printed():
    state = SKIRMISH.setup(request("dog-catchers"))
    assert Counter(name[0] for name in named(state, state.colonists)) == Counter("ABBBCCDE")
    assert named(state, (state.settings.exit, state.settings.respawn)) == ["A: Lobby", "E: Reactor"]
    assert (state.settings.points, state.items) == (50, {})


def test_the_xenomorph_player_deploys_each_token_in_the_south_wing():
    book = Logbook(SKIRMISH)
    book.begin(request("gauntlet"), b"dice")
    for _ in range(5):
        options = book.question().options
        assert all("South Wing" in option.label(book.state) for option in options)
        book.act("xenomorphs", options[-1], b"dice")
    assert {each.zone for each in book.state.of("xenomorphs")} == {"school"}
    assert book.question().seat == "humans"


def test_tokens_are_shuffled_and_only_their_owner_sees_under_them():
    false_pings = set()
    for secret in range(12):
        book = Logbook(SKIRMISH)
        text = book.begin(request("last-survivors"), bytes([secret])).text()
        false_pings |= {id for id, kit in book.state.under.items() if kit == "false-ping"}
    assert false_pings == {"5", "6", "7"}
    assert SKIRMISH.view(book.state, Viewer("xenomorphs")).under == book.state.under
    for viewer in (Viewer("humans"), SPECTATOR):
        assert SKIRMISH.view(book.state, viewer).under == {}
        entries = list(show_entries(Logbook(SKIRMISH), [text], viewer))
        assert b"false-ping" not in msgspec.json.encode(entries)


@pytest.mark.parametrize(
    ("scenario", "row", "cause"),
    [
        (
            "last-survivors",
            RosterUnit("space-trucker", options={"bolt-gun": 1}),
            "No ranged weapon",
        ),
        ("last-survivors", RosterUnit("space-trucker", count=6), "over the limit of 15"),
        ("gauntlet", RosterUnit("colonial-marine"), "Every human here is a Space Trucker"),
        ("dog-catchers", RosterUnit("space-trucker"), "is a Weyland-Yutani Commando"),
        ("gauntlet", RosterUnit("drone"), "is not of Humans"),
        ("gauntlet", RosterUnit("queen"), "not in the catalogue"),
    ],
)
def test_a_team_that_may_not_play_is_refused(scenario, row, cause):
    with pytest.raises(BadSetup, match=cause):
        SKIRMISH.setup(request(scenario, row))


def test_any_team_may_play_by_agreement_and_is_lent_a_pole():
    state = SKIRMISH.setup(request("dog-catchers", RosterUnit("colonial-marine"), any_team=True))
    assert items(state) == {"A: Lobby": "catch-pole"}


def test_a_limit_too_low_for_any_team_is_refused():
    with pytest.raises(BadSetup, match="fits in 8 points"):
        SKIRMISH.setup(request("dog-catchers", points=8))


def test_two_teams_of_one_kind_fight_to_the_last_and_roll_for_who_goes_first():
    orders = set()
    for secret in range(8):
        book = Logbook(SKIRMISH)
        book.begin(request("dog-catchers", seats=("humans", "humans-2")), bytes([secret]))
        orders.add(book.question().seat)
    assert orders == {"humans", "humans-2"}
    assert (book.state.settings.goal, book.state.colonists) == ("eliminate", ())


def test_elimination_does_not_wait_for_the_false_ping():
    scene = Scene(trucker("h1", "magnum"), facehugger("h2"), false_ping("attic"))
    assert winners(scene.turn(1).do("attack", pool(2, 1))) == ("humans",)


def test_a_broken_human_is_not_eliminated_and_a_lone_broken_synthetic_is():
    assert not winners(Scene(trucker("h1", broken=True)).turn(1, "3"))
    assert winners(Scene(trucker("h1", broken=True)).turn(1, "1")) == ("xenomorphs",)
    assert winners(Scene(trucker("h1", "synthetic", broken=True)).turn(1)) == ("xenomorphs",)


def test_three_key_cards_out_win_the_gauntlet():
    bearers = trucker("h1", gear=("key-card",) * 2), trucker("h2", gear=("key-card",))
    scene = Scene(*bearers, **CARDS).turn(1).do("leave")
    assert not winners(scene)
    assert "leave" not in scene.turn(2).kinds
    assert winners(scene.do("move", zone="h1").do("leave")) == ("humans",)


def test_truckers_who_all_leave_without_the_cards_lose():
    assert winners(Scene(trucker("h1"), **CARDS).turn(1).do("leave")) == ("xenomorphs",)


def test_one_who_would_leave_with_nothing_is_told_so():
    def label(*gear):
        scene = Scene(trucker("h1", gear=gear), **CARDS).turn(1)
        return scene.offer("leave").label(scene.state)

    assert "empty-handed" in label()
    assert "empty-handed" not in label("key-card")


def test_xenomorphs_do_not_leave():
    assert "leave" not in Scene(drone("h1"), **CARDS).turn(1).kinds


def test_a_killed_xenomorph_may_return_at_the_next_round():
    scene = Scene(trucker("lab"), facehugger("lab"), **CARDS).run(Hurt("2", Blow(9, "1"))).round()
    assert (winners(scene), scene.kinds) == (None, {"respawn", "decline"})
    scene.do("respawn", "1")
    assert (scene[3].kit, scene[3].zone, scene[3].ping) == ("facehugger", "yard", True)
    assert SKIRMISH.view(scene.state, SPECTATOR).bag["xenomorphs"] == 1


@pytest.mark.parametrize(
    ("beast", "won"), [(drone, True), (facehugger, True), (chestburster, False)]
)
def test_a_drone_or_facehugger_brought_out_wins(beast, won):
    others = commando("h6"), drone("attic")
    scene = Scene(commando("h1"), beast("h1", touching=[1]), *others, **SPECIMEN)
    scene.turn(1).do("catch", pool(7, 1)).do("leave")
    assert (winners(scene) == ("humans",)) == won


def test_a_hive_cannot_deny_the_catch_by_dying_out():
    def after_declining(*others):
        scene = Scene(commando("lab"), facehugger("lab"), *others, **SPECIMEN, mode="stealth")
        assert not winners(scene.run(Hurt("2", Blow(9, "1"))).round())
        return winners(scene.do("decline"))

    assert after_declining() == ("humans",)
    assert not after_declining(false_ping("attic"))


@pytest.mark.parametrize("mode", ["stealth", "combat"])
def test_capturing_the_last_colonist_wins(mode):
    scene = Scene(drone("h3", hidden=True), false_ping("h4"), mode=mode, colonists=2, **SPECIMEN)
    scene.state.colonists = ("h3", "h4")
    assert not winners(scene.turn(1).do("capture"))
    assert winners(scene.turn(2).do("capture")) == ("xenomorphs",)


def test_at_the_round_limit_specialties_count_and_gear_does_not():
    fallen = trucker("h1", "synthetic", "work-loader", "shotgun")
    scene = Scene(fallen, facehugger("h1"), marine("h6"), drone("attic"), round_limit=3)
    scene.run(Hurt("1", Blow(9, "2")), "1").run(Hurt("2", Blow(9, "3")))
    scene.state.round = 3
    assert winners(scene.round()) == ("xenomorphs",)
    assert "6 points eliminated against 5" in scene.state.ending.reason


def test_time_is_called_by_both_and_level_points_draw():
    book = Logbook(SKIRMISH)
    book.begin(request("last-survivors"), b"dice")
    book.interject("xenomorphs", CallTime(), b"dice")
    assert book.question().seat == "humans"
    book.interject("humans", CallTime(), b"dice")
    assert SKIRMISH.outcome(book.state).winners == ()


def test_conceding():
    book = Logbook(SKIRMISH)
    book.begin(request("last-survivors"), b"dice")
    book.interject("xenomorphs", Concede(), b"dice")
    assert (SKIRMISH.outcome(book.state).winners, book.question()) == (("humans",), None)


def test_sampling_deals_the_tokens_anew_and_keeps_the_view():
    state = SKIRMISH.setup(request("dog-catchers"))
    seen = SKIRMISH.view(state, Viewer("humans"))
    twin = SKIRMISH.sample(seen, Random(1))
    assert twin.under != state.under
    assert SKIRMISH.view(twin, Viewer("humans")) == seen
