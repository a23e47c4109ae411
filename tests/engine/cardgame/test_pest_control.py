import pytest

from engine.cardgame.base import Done
from engine.cardgame.events.game import Rolled
from engine.cardgame.instinct.moving import move_groups
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.search import FindChip
from engine.cardgame.rules.station import RestorePower, StartCountdown
from engine.cardgame.rules.stats import bonus
from engine.cardgame.rules.teamwork import Formation
from engine.cardgame.state import Attack
from tests.engine.cardgame.scene import Scene


@pytest.fixture
def scene():
    scene = Scene("pest-control", "marines", "marines-2")
    scene.ship, scene.lock, scene.ops = scene.line(
        "marines", "conestoga-class", "airlock", "operations"
    )
    scene.state.piles["survivors"] = ["child"] * 8
    return scene


@pytest.mark.parametrize(
    ("card", "roll", "survivors"),
    [
        ("tavern", 1, 1),
        ("tavern", 2, 0),
        ("hived-hall", 1, 0),
        ("elevator", 1, 0),
        ("docking-bay", 4, 4),
    ],
)
def test_survivors_turn_up_with_new_locations(scene, card, roll, survivors):
    scene.dice(roll)
    assert scene.cards_at(scene.line("marines", card)) == ["child"] * survivors


def test_no_die_is_rolled_once_the_survivors_are_all_found(scene):
    scene.state.piles["survivors"] = []
    scene.line("marines", "tavern")
    assert not scene.events(Rolled)


def test_aliens_hunt_survivors_and_the_dead_go_back_into_the_deck(scene):
    scene.dice(1)
    tavern = scene.line("marines", "tavern")
    (child,) = scene.state.at(tavern)
    alien = scene.put("aliens", "alien-warrior", scene.ship)
    move_groups(scene.table)
    assert alien.place == tavern
    kill(scene.table, child)
    assert len(scene.state.piles["survivors"]) == 8


def test_the_only_way_out_is_the_conestoga(scene):
    scene.state.piles["survivors"] = []
    scene.put("marines", "cpl-hicks", scene.line("marines", "docking-bay"))
    aboard = scene.put("marines", "pvt-hudson", scene.ship)
    scene.hold("marines", "emergency-escape-vessel")
    assert scene.offers("marines", "evacuate") == [Evacuate((aboard.id,))]
    assert not [use for use in scene.offers("marines", "move", Use) if not use.source]


def test_an_event_helps_a_teammate_at_its_owners_cost(scene):
    scene.put("marines", "ripley", scene.ship)
    mate = scene.put("marines-2", "dallas", scene.ship, rotated=True)
    scene.hold("marines", "somebody-wake-up-hicks")
    for side in scene.state.sides.values():
        side.pool = 1
    scene.start("move", "marines")
    scene.do(Use("somebody-wake-up-hicks", figure=mate.id))
    assert not mate.rotated
    assert [scene.state.sides[seat].pool for seat in scene.state.players()] == [0, 1]


def test_teammates_fall_in_with_a_formation_that_outlasts_its_owner_breaking_it(scene):
    squad = [scene.put(seat, "marine-private", scene.ship) for seat in scene.state.players()]
    scene.hold("marines", "tight-formation")
    scene.start("move", "marines")
    scene.do(Use("tight-formation"))
    (formation,) = scene.state.boosts
    scene.until("move", "marines-2")
    scene.do(Formation(formation, joins=True))
    scene.until("move", "marines")
    scene.do(Formation(formation, joins=False))
    assert [bonus(scene.state, m, "defence", Attack("", m.id, "close")) for m in squad] == [0, 1]


def test_power_lays_out_every_module_and_opens_the_chip_and_the_countdown_next_turn(scene):
    first, second = (scene.put("marines", card, scene.ops) for card in ("ripley", "dallas"))
    decks = {"marines:module": ["armory", "tavern"], "central:module": ["hived-hall"]}
    scene.state.piles.update(decks)
    scene.start("search", "marines")
    assert not scene.offers("marines", "search", FindChip | StartCountdown)
    scene.do(RestorePower(first.id))
    assert scene.string("marines")[3:] + scene.string("central") == [
        "armory",
        "tavern",
        "hived-hall",
    ]
    assert len(scene.state.fresh) == 1
    assert not scene.offers("marines", "search", FindChip | StartCountdown)
    scene.until("move", "marines")
    assert StartCountdown(second.id) in scene.question.options


def test_the_countdown_sends_the_queen_after_the_largest_group(scene):
    tavern, lair, armory = scene.line("central", "tavern", "hived-hall", "armory")
    queen = scene.put("aliens", "alien-queen", lair)
    for place in (tavern, armory, armory):
        scene.put("marines-2", "marine-private", place)
    ripley = scene.put("marines", "ripley", scene.ops)
    scene.state.facts = ("power",)
    scene.start("move", "marines")
    scene.do(StartCountdown(ripley.id))
    scene.until("close")
    assert (queen.card, queen.place) == ("warrior-queen", armory)


@pytest.mark.parametrize(
    ("deeds", "winners", "reason"),
    [
        ({"chip", "bomb", "child"}, ("marines", "marines-2"), "A total victory: 5 of 5"),
        ({"chip", "bomb"}, ("marines", "marines-2"), "A marginal victory: 4 of 5"),
        ({"child"}, ("marines", "marines-2"), "A marginal victory: 3 of 5"),
        (set(), ("aliens",), "The mission has failed: 2 of 5"),
    ],
)
def test_the_objectives_decide_the_mission(scene, deeds, winners, reason):
    pair = [scene.put("marines", card, scene.ops) for card in ("ripley", "dallas")]
    scene.put("marines-2", "kane", scene.ship)
    if "child" in deeds:
        scene.put("marines", "child", scene.ops)
    scene.start("search", "marines")
    scene.do(RestorePower(pair[0].id))
    scene.finish_turn()
    scene.until("search", "marines")
    if "chip" in deeds:
        scene.do(FindChip(pair[0].id))
    if "bomb" in deeds:
        scene.do(StartCountdown(pair[1].id))
    scene.until("move", "marines")
    scene.do(Move(tuple(figure.id for figure in scene.state.of("marines")), scene.ship))
    for seat in ("marines", "marines-2"):
        scene.until("evacuate", seat)
        scene.do(Evacuate(tuple(figure.id for figure in scene.state.of(seat))))
    scene.finish_turn()
    assert scene.state.outcome.winners == winners
    assert scene.state.outcome.reason.startswith(reason)


@pytest.mark.parametrize(("answer", "rotated"), [("accept", True), ("refuse", False)])
def test_a_card_that_costs_a_teammates_character_something_needs_its_owners_leave(
    scene, answer, rotated
):
    scene.put("marines", "ripley", scene.ship)
    mate = scene.put("marines-2", "dallas", scene.ship)
    scene.hold("marines", "meditation")
    scene.start("move", "marines")
    scene.do(Use("meditation", figure=mate.id))
    assert (scene.question.seat, mate.rotated) == ("marines-2", False)
    scene.do(Done(answer))
    assert (mate.rotated, scene.state.sides["marines"].pool) == (rotated, int(rotated))
    assert Use("meditation", figure=mate.id) not in scene.question.options


def test_a_new_formation_takes_only_its_player_out_of_the_old_one(scene):
    for seat in scene.state.players():
        scene.put(seat, "marine-private", scene.ship)
    scene.hold("marines", "tight-formation", "loose-formation")
    scene.start("move", "marines")
    scene.do(Use("tight-formation"))
    scene.until("move", "marines-2")
    scene.do(Formation(*scene.state.boosts, joins=True))
    scene.until("move", "marines")
    scene.do(Use("loose-formation"))
    assert [(boost.card, boost.seats) for boost in scene.state.boosts.values()] == [
        ("tight-formation", ("marines-2",)),
        ("loose-formation", ("marines",)),
    ]


def test_a_teammate_shares_a_fortified_location(scene):
    ripley, mate = (
        scene.put("marines", "ripley", scene.lock),
        scene.put("marines-2", "kane", scene.lock),
    )
    scene.hold("marines", "fortify")
    scene.start("move", "marines")
    scene.do(Use("fortify", figure=ripley.id))
    assert bonus(scene.state, mate, "defence") == 1


@pytest.mark.parametrize(("rescued", "winners"), [(1, ("marines",)), (0, ("aliens",))])
def test_at_the_turn_limit_the_objectives_are_counted(rescued, winners):
    scene = Scene("pest-control", "marines", turn_limit=1)
    side = scene.state.sides["marines"]
    scene.state.facts, side.deeds, side.rescued = ("power",), ("evacuated",), rescued
    scene.start("search")
    scene.finish_turn()
    assert scene.state.outcome.winners == winners


def test_a_captured_survivor_is_carried_to_the_chamber_and_returns_to_the_deck_as_a_host(scene):
    scene.dice(1)
    tavern = scene.line("marines", "tavern")
    chamber = scene.line("central", "breeding-chamber")
    scene.state.places[chamber].hives = ("aliens",)
    scene.put("aliens", "alien-warrior", tavern)
    scene.start("close")
    scene.finish_turn()
    assert (scene.cards_at(chamber), len(scene.state.piles["survivors"])) == (["child"], 7)
    scene.finish_turn()
    assert (scene.cards_at(chamber), len(scene.state.piles["survivors"])) == (["chest-burster"], 8)


def test_an_evacuated_survivor_does_not_return_to_the_deck(scene):
    scene.put("marines", "ripley", scene.ship)
    child = scene.put("marines", "child", scene.ship, home="survivors")
    scene.start("evacuate", "marines")
    scene.do(Evacuate((child.id,)))
    assert (scene.state.sides["marines"].rescued, len(scene.state.piles["survivors"])) == (1, 8)
