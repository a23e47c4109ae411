"""Initial Setup and Starting Hands, and the draft."""

import pytest

from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.opening import Give, ShareGear
from engine.cardgame.rules.turn import Turn
from engine.cardgame.system import CARDGAME
from engine.core.errors import BadSetup
from tests.engine.cardgame.lists import default, edited, starter
from tests.engine.cardgame.scene import Play, dealt, request


def set_up(scenario, *seats, **options):
    """The table just before the first turn."""
    game = Play(CARDGAME.setup(request(scenario, *seats, **options)))
    game.table.then(*(step for step in CARDGAME.opening(game.state) if step != Turn()))
    game.table.settle()
    while game.question:
        game.carry_on()
    return game


@pytest.mark.parametrize(
    ("scenario", "pools", "hands", "tokens", "items"),
    [
        ("prey", [2, 2, 3], [4, 5, 3], 1, 0),
        ("war", [2, 2, 3], [4, 5, 3], 2, 3),
        ("total-war", [4, 4, 6], [5, 6, 4], 4, 9),
    ],
)
def test_pools_hands_tokens_and_items(scenario, pools, hands, tokens, items):
    game = set_up(scenario, "marines", "predators", "aliens")
    state = game.state
    assert [side.pool for side in state.sides.values()] == pools
    assert [side.hand_size for side in state.sides.values()] == hands
    assert len(state.piles["marines:hand"]) == hands[0]
    assert game.string("aliens") == ["breeding-chamber", "hived-corridor"]
    brood = [(figure.card, figure.role) for figure in state.at(state.strings["aliens"][0])]
    warriors = [("alien-warrior", "")] * 3 + [("alien-warrior", "token")] * tokens
    assert brood == [("alien-queen", ""), *warriors]
    assert game.string("marines") == ["barracks", "weapons-locker"]
    assert sum(len(marine.items) for marine in state.of("marines")) == items


def test_a_pack_has_the_larger_hand():
    game = set_up("hard-meat", "predators", decks={"predators": starter("hard-meat", "blooded")})
    assert len(game.state.piles["predators:hand"]) == 7


def test_the_marines_player_shares_out_the_items():
    game = dealt("war", "marines", "aliens")
    last = game.state.of("marines")[-1]
    while isinstance(game.question.choice, ShareGear):
        game.do(Give(game.question.choice.cards[0], last.id))
    assert len(last.items) == 3


def test_the_young_queen_option():
    game = set_up("prey", "marines", "aliens", young_queen=True)
    brood = game.state.of("aliens")
    assert game.string("aliens") == ["hived-hall", "hived-corridor"]
    assert [(f.card, f.tokens) for f in brood[:2]] == [("young-queen", 0), ("alien-warrior", 1)]
    unseen = game.state.piles["aliens:deck"] + game.state.piles["aliens:hand"]
    assert {"alien-queen", "breeding-chamber"} <= set(unseen)


@pytest.mark.parametrize(("ship", "penalty"), [("Shuttle", 0), ("Ship", 5), ("Mothership", 7)])
def test_a_larger_ship_adds_to_the_honour_needed(ship, penalty):
    deck = edited(default("prey", "predators"), "-Predator Shuttle", f"+Predator {ship}:start")
    game = set_up("prey", "predators", "aliens", decks={"predators": deck})
    assert game.state.sides["predators"].goal == 5 + 2 + penalty
    if penalty:
        with pytest.raises(BadSetup, match="start in a Shuttle"):
            set_up("prey", "predators", "aliens", decks={"predators": deck}, big_ships=False)


def test_the_draft_snakes_from_the_highest_roll_and_a_name_is_taken_once():
    game = dealt("prey", "marines", "marines-2", "marines-3", faces=(2, 6, 4))
    order = []
    for _ in range(12):
        order.append(game.question.seat)
        game.carry_on()
    snake = ["marines-2", "marines-3", "marines"]
    assert order == (snake + snake[::-1]) * 2
    named = [f.card for f in game.state.figures.values() if f.card != "marine-private"]
    assert len(named) == len(set(named))


def test_the_draft_keeps_a_squad_to_one_leader():
    game = dealt("prey", "marines", "marines-2", faces=(1, 6))
    game.do(Pick("sgt-bass"))
    game.carry_on()
    game.carry_on()
    cards = {pick.card for pick in game.question.options}
    assert "marine-private" in cards
    assert not cards & {"sgt-bass", "dallas", "lt-campbell"}


def test_the_draft_keeps_a_pack_within_its_honour():
    game = dealt("queenhunt", "predators", "predators-2")
    cards = {pick.card for pick in game.question.options}
    assert "sharp-eye" in cards
    assert "huntmaster" not in cards


def test_by_replacement_every_shared_character_becomes_a_private():
    other = edited(default("prey", "marines"), "-Cpl Hicks", "+Ash")
    game = set_up(
        "prey", "marines", "marines-2", decks={"marines-2": other}, selection="replacement"
    )
    casts = [sorted(side.cast) for side in game.state.sides.values()]
    assert casts == [[named, *["marine-private"] * 3] for named in ("cpl-hicks", "ash")]


def test_the_central_module_and_the_module_decks():
    game = set_up("war", "marines", "aliens", random_centre=False)
    piles = game.state.piles
    assert game.string("central") == ["stairwell", "elevator"]
    rest = ["cargo-bay", "corridor", "docking-bay", "meeting-hall", "operations", "power-plant"]
    assert piles["central:module"] == rest
    assert len(piles["aliens:module"]) == 6
    assert "elevator" not in piles["aliens:deck"]
    drawn = set_up("war", "marines", "aliens").state.piles["central:module"]
    assert len(set(drawn) - {"operations", "docking-bay"}) == 4


def test_the_automatic_aliens_wait_outside_the_station():
    game = set_up("hard-meat", "predators")
    state = game.state
    (chamber,) = (place for place in state.places.values() if not place.module)
    assert game.cards_at(chamber.id) == ["alien-queen", *["alien-warrior"] * 5]
    centre = [state.cards[id] for id in state.piles["central:module"]]
    assert sum("Hive" in card.resources for card in centre) == 3 + 1
    assert "ambush-point" in state.piles["central:module"]
    hard_meat = state.piles["hard-meat"]
    assert [hard_meat.count(id) for id in ("alien-warrior", "royal-guard", "pet-hybrid")] == [
        12,
        3,
        3,
    ]
    combat = state.piles["combat"]
    assert 30 <= len(combat) <= 60
    assert max(map(combat.count, combat)) == 3


def test_in_queenhunt_one_has_the_ship_and_all_have_ropes():
    game = set_up("queenhunt", "predators", "predators-2")
    assert [game.string(seat)[0] for seat in game.state.players()] == [
        "predator-ship",
        "predator-shuttle",
    ]
    assert [item.card for item in game.state.items.values()].count("dlex-rope") == 6


def test_in_pest_control_all_start_aboard_and_the_modules_are_redealt():
    game = set_up("pest-control", "marines", "marines-2", "marines-3")
    state = game.state
    assert game.string("marines") == ["conestoga-class", "airlock"]
    assert len(state.at(state.strings["marines"][0])) == 12
    assert [game.string(each) for each in ("marines-2", "central")] == [["elevator"], ["stairwell"]]
    assert {"elevator", "stairwell"} <= set(state.piles["marines:module"])
    decks = [state.piles[f"{each}:module"] for each in ("marines-2", "marines-3", "central")]
    assert [len(deck) for deck in decks] == [5, 5, 7]
    assert "operations" in decks[0]
    assert len(state.piles["survivors"]) == 20
