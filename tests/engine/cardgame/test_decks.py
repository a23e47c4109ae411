"""Play Deck Construction and the starting hands."""

from random import Random

import pytest

from engine.cardgame.cards.loading import card_id, library
from engine.cardgame.forces.casts import cast_faults, rescues_needed
from engine.cardgame.forces.outfits import allot
from engine.cardgame.scenarios import TERMS
from engine.cardgame.system import CARDGAME
from engine.core.errors import BadSetup
from engine.core.problems import AddUnit
from engine.core.roster import Roster
from tests.engine.cardgame.lists import default, edited, starter
from tests.engine.cardgame.scene import request

RULES = CARDGAME.forces
POSITIONS = [(id, faction) for id, terms in TERMS.items() for faction in terms.factions]

SECONDARY = ["-Elevator", "-Hived Plant", "-Hived Passage", "-Infirmary", "-Mess Hall"]
"""This cuts the Entry Module down to one lift and five other locations."""


def broken(roster):
    return [problem.rule for problem in RULES.problems(roster, 0)]


def ids(names):
    return [card_id(name) for name in names.split(", ") if name]


@pytest.mark.parametrize("deck", CARDGAME.starters, ids=lambda deck: deck.id)
def test_every_default_deck_is_legal(deck):
    assert RULES.problems(deck.roster, 0) == []


@pytest.mark.parametrize(("scenario", "faction"), POSITIONS)
def test_filling_completes_a_list_for_each_position_and_scenario(scenario, faction):
    begun = edited(Roster("cardgame"), f"+for {scenario}", "+3 Dodge")
    filled = RULES.fill(begun, faction, 0, Random(1))
    assert (filled.units[:2], broken(filled)) == (begun.units, [])


@pytest.mark.parametrize(
    ("scenario", "faction", "changes", "rules"),
    [
        ("prey", "marines", ["-Shotgun"], ["Deck size"]),
        ("total-war", "predators", ["-Overkill"], ["Deck size"]),
        ("prey", "marines", ["+50 Shotgun"], []),
        ("prey", "marines", ["+2 Dodge"], ["Copies"]),
        ("prey", "marines", ["+Armory"], ["Unique cards"]),
        ("prey", "marines", ["+3 Barracks"], []),
        ("prey", "marines", ["+2 Hand Welder", "+2 Hull Breach"], ["Unique cards"] * 2),
        ("war", "marines", ["+2 Emergency Escape Vessel"], ["Unique cards"]),
        ("prey", "marines", ["+2 UA 571C Sentry Gun"], ["Unique cards"]),
        ("war", "marines", ["+3 UA 571C Sentry Gun"], []),
        ("war", "marines", ["+4 UA 571C Sentry Gun"], ["Copies"]),
        ("prey", "aliens", ["-Operations", "+Tavern"], ["Required cards"]),
        ("prey", "marines", ["-Docking Bay", "+2 Tavern"], ["Required cards"]),
        ("prey", "aliens", ["-Pet", "+2 Flanking"], ["Supporting Characters"]),
        ("prey", "aliens", ["-Mess Hall", "+Flanking"], ["Locations"]),
        ("war", "aliens", ["+Operations"], ["Barred locations"]),
        ("war", "aliens", ["+Docking Bay"], ["Barred locations"]),
        ("war", "aliens", ["+Predator Ship"], ["Barred locations"]),
        ("war", "aliens", ["+Ambush Point"], []),
        ("hard-meat", "predators", ["+Ambush Point"], ["Barred locations"]),
        ("war", "aliens", ["+Stairwell"], ["Lift"]),
        ("war", "aliens", ["-Elevator", "+Tavern:module"], ["Lift"]),
        ("war", "aliens", ["-Elevator", "+Elevator", "+Tavern:module"], ["Module deck"]),
        ("war", "aliens", ["-Mess Hall", "+Hived Hall:module"], ["Module deck"]),
        ("hard-meat", "predators", ["-Hived Hall", "+Tavern:module"], ["Module deck"]),
        ("pest-control", "marines", SECONDARY, []),
        ("pest-control", "marines", [*SECONDARY, "+Tavern:module"], ["Module deck"]),
        ("prey", "marines", ["-Pvt Hudson"], ["Marine squad"]),
        ("prey", "marines", ["-Pvt Hudson", "-Cpl Hicks", "+Dallas", "+Sgt Bass"], ["One Leader"]),
        ("prey", "marines", ["-Pvt Hudson", "+Cpl Hicks"], ["Named characters"]),
        ("prey", "marines", ["-Pvt Hudson", "-Cpl Hicks", "+2 Marine Private"], []),
        ("prey", "marines", ["+Shotgun:start"], ["Starting items"]),
        ("war", "marines", ["+Shotgun:start"], ["Starting items"]),
        ("total-war", "marines", ["+Shotgun:start"], ["Starting items"]),
        ("prey", "marines", ["+Airlock:start"], ["Starting locations"]),
        ("prey", "marines", ["-Barracks", "-Weapons Locker", "+Conestoga Class:start"], []),
        ("queenhunt", "predators", ["+Plasma Caster"], ["Hunting pack"]),
        ("queenhunt", "predators", ["+Scattergun"], []),
        ("prey", "marines", ["+for war"], ["Scenario"]),
        ("prey", "aliens", ["-for prey", "+for queenhunt"], ["Position"]),
    ],
)
def test_each_construction_rule(scenario, faction, changes, rules):
    assert broken(edited(default(scenario, faction), *changes)) == rules


def test_an_unblooded_pack_brings_no_ranged_weapon_but_darts():
    pack = starter("hard-meat", "unblooded")
    assert broken(edited(pack, "+Darts")) == []
    assert broken(edited(pack, "+Scattergun")) == ["Unblooded pack"]


@pytest.mark.parametrize(
    ("party", "cast", "legal"),
    [
        ("blooded", "Outcast, Honored Elder", True),
        ("blooded", "Outcast, Cunning Hunter", False),
        ("blooded", "Eager Youth, Eager Youth, Eager Youth, Young Tusk", False),
        ("unblooded", "Gray Stripe, Young Tusk, Eager Youth, Eager Youth, Eager Youth", True),
        ("unblooded", "Young Tusk, Eager Youth, Eager Youth", False),
        ("unblooded", "Huntmaster, Eager Youth", False),
        ("unblooded", "Huntmaster, Gray Stripe, Young Tusk, Eager Youth, Eager Youth", False),
        ("unblooded", "Huntmaster, Honored Elder, Eager Youth", False),
        ("unblooded", "Outcast, Gray Stripe, Young Tusk", True),
    ],
)
def test_the_make_up_of_a_pack(party, cast, legal):
    assert any(cast_faults(library(), party, ids(cast), ["predator-shuttle"])) != legal


def test_the_outcast_has_no_mothership():
    (fault,) = cast_faults(library(), "solo", ["outcast"], ["predator-mothership"])
    assert fault[0] == "Outcast"


@pytest.mark.parametrize(
    ("scenario", "party", "size", "allowed", "spare"),
    [
        ("prey", "solo", 1, "Acid Resistant Claws", "Mask"),
        ("war", "solo", 1, "Hunter's Mask, Plasma Caster, Camouflage Suit", "Darts"),
        (
            "total-war",
            "solo",
            1,
            "Plasma Caster, Camouflage Suit, Plasma Caster, Melee Claws",
            "Darts",
        ),
        ("total-war", "solo", 1, ", ".join(["Darts"] * 8), "Darts"),
        ("prey", "blooded", 2, "", "Mask"),
        ("war", "blooded", 2, "Mask, Melee Claws", "Mask"),
        (
            "total-war",
            "blooded",
            2,
            "Hunting Kit, Mask, Melee Claws, Naginata, Naginata, Scattergun",
            "Hunter's Mask",
        ),
        ("total-war", "blooded", 2, "", "Camouflage Suit"),
        ("prey", "unblooded", 3, "Scattergun", "Hunting Kit"),
        ("prey", "unblooded", 3, "Mask, Melee Claws, Ceremonial Armor", "Naginata"),
        ("war", "unblooded", 3, "Scattergun, Hunting Kit", "Darts"),
        ("war", "unblooded", 3, "", "Plasma Caster"),
        ("total-war", "unblooded", 3, "Scattergun, Hunting Kit, Hunting Kit, Darts", "Darts"),
    ],
)
def test_the_starting_items_of_predators(scenario, party, size, allowed, spare):
    assert allot(TERMS[scenario], library(), party, size, ids(allowed) + ids(spare)).spare == ids(
        spare
    )


@pytest.mark.parametrize(
    ("scenario", "squad", "rescues"),
    [
        ("prey", "Cpl Hicks, Marine Private, Marine Private, Pvt Hudson", 5),
        ("prey", "Sgt Hart, Cpl Ackels, Pvt Hudson, Marine Private", 6),
        ("prey", "Ripley, Cpl Ackels, Cpl Hicks, Pvt Rogers", 7),
        ("prey", "Ripley, Ash, Bishop, Sgt Hart", 9),
        ("war", "Ripley, Ash, Bishop, Sgt Hart", 10),
        ("total-war", "Ripley, Ash, Bishop, Sgt Hart", 12),
    ],
)
def test_a_better_squad_must_rescue_more(scenario, squad, rescues):
    assert rescues_needed(TERMS[scenario], library(), ids(squad)) == rescues


def test_rival_marines_need_an_official_and_an_office():
    decks = {"marines": edited(default("prey", "marines"), "-Corporate Office", "+Tavern")}
    assert CARDGAME.setup(request("prey", "marines", "aliens", decks=decks))
    with pytest.raises(BadSetup, match="several Marine players, each deck needs Corporate Office"):
        CARDGAME.setup(request("prey", "marines", "marines-2", decks=decks))


def test_a_deck_is_judged_by_the_scenario_that_is_played():
    with pytest.raises(BadSetup, match=r"not legal in War\. Barred locations"):
        CARDGAME.setup(
            request("war", "marines", "aliens", decks={"aliens": default("prey", "aliens")})
        )
    with pytest.raises(BadSetup, match="needs a deck of Aliens"):
        CARDGAME.setup(
            request("war", "marines", "aliens", decks={"aliens": default("war", "marines")})
        )
    with pytest.raises(BadSetup, match="played by Marines, so it has no seat aliens"):
        CARDGAME.setup(request("pest-control", "marines", "aliens"))


def test_choosing_a_scenario_in_the_builder_replaces_the_old_one():
    changed = RULES.add(default("war", "marines"), AddUnit("for-total-war"))
    assert (RULES.built_for(changed), broken(changed)) == ("total-war", [])
