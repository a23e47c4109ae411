"""Lists as people type them. The totals are worked out from the rulebooks' prices."""

import re

import pytest

from campaigns.base.errors import Refused
from campaigns.rosters.files import text_file
from campaigns.rosters.files.drafts import LEAVE_OUT, Pick
from campaigns.rosters.files.lookup import Lookup
from campaigns.rosters.files.reading import preview_roster, read_roster, resolve
from campaigns.rosters.systems import rules_of
from tests.engine.hunt.forces.lists import force

HIVE = "9x Infant Warrior\n5x Stalker\n3x Facehugger\n2x Alien Warrior"
BATTLESCRIBE = """+++ Patrol [243pts] +++

++ Force (AvP - Marines) [243pts] ++

+ HQ [55pts] +

Marine Captain [55pts]: Pulse Rifle [5pts], Serrated Combat Knife [2pts]
. Categories: HQ

+ Troops +

Colonial Marines Squad [170pts]
. Selections: Extra Marine, Sergeant

+ Support +

Sentry Gun Squad [18pts]
. Extra Sentry Gun [9pts]

++ Total: [243pts] ++

Created with BattleScribe"""
HUNT = {
    "headings": ("HQ\nPredalien\n\nTroops\n" + HIVE.replace("\n2x", "\n\nSupport\n2x"), 250),
    "a heading that is also a column": (f"Predalien\nUnits\n{HIVE}", 250),
    "points after a dash": (
        "Predalien - 70pts\n9x Infant Warrior - 90pts\n5x Stalker - 30pts\n"
        "3x Facehugger - 12pts\n2x Alien Warrior - 48pts",
        250,
    ),
    "indented options": (
        "Marine Captain\n  - Serrated Combat Knife\n  - Pulse Rifle\nColonial Marines Squad\n"
        "  - Extra Marine\n  - Sergeant\nSentry Gun Squad\n  - Extra Sentry Gun",
        243,
    ),
    "with and": (
        "Captain with Serrated Knife and Pulse Rifle\nMarine Squad w/ Sergeant & Extra Marine\n"
        "Sentry Guns with Extra Sentry Gun",
        243,
    ),
    "numbered": (
        "1. Predalien\n2. Infant Warrior x9\n3. Stalker x5\n4. Facehugger x3\n5. Alien Warrior x2",
        250,
    ),
    "bold": (
        "**Hive 250**\n- **Predalien**\n- " + HIVE.replace("\n", "\n- ") + "\n**Total: 250 pts**",
        250,
    ),
    "a squad on the first line": (
        "Colonial Marines Squad + Sergeant + 2 extra marines\nDutch\nCommando Squad",
        428,
    ),
    "an option on the first line": ("Warrior Elder + smart disc\nHunter", 78 + 61),
    "points on the first line": ("Queen - 97pts\n5 Stalkers", 97 + 30),
    "a slot on the first line": ("HQ: Predalien\n9x Infant Warrior\n5x Stalker", 190),
    "BattleScribe": (BATTLESCRIBE, 243),
    "one line": ("Army: Predalien, nine infants, 5 stalkers & 3 huggers + Warrior x2", 250),
    "chat": ("[26/12, 09:30] Bob: Predalien\n> 🥚 Infants: 9\n[09:31] Bob: Crusher 88", 248),
    "a count from the points": ("Queen\nStalkers - 30pts", 97 + 30),
    "a title that the total settles": ("Predator Hunters\nWarrior Elder, disc\nTotal: 78", 78),
    "a unit that the total settles": ("Predator Hunters\nWarrior Elder, disc\nTotal: 139", 139),
    "a title with a unit in it": ("Queen of Pain\nQueen\nTotal: 97", 97),
    "a faction above its squad": ("Marines\nDutch\nMarine Squad", 71 + 113),
    "an empty slot": ("HQ: Queen\nSupport: none", 97),
    "a unit after Force": ("Force: Predalien\n9 infants\n2 warriors", 70 + 90 + 48),
    "two units after Force": ("Force: Queen and Crusher\n5 Stalkers", 97 + 88 + 30),
    "a short name after Army": ("Army: Elder, disc\nHunter", 78 + 61),
    "a name after Force": ("Force: Night Shift\nQueen", 97),
    "dashes with no space": ("Next week\n-Queen\n-5 stalkers", 97 + 30),
    "a question in a name": ('Ready?\nQueen "Who?"', 97),
    "subtotals": ("Queen\n97 pts\n5 Stalkers\n30 pts", 127),
}
OTHERS = [
    ("cardgame", "// My squad\n\n// 1 Character\n1 Cpl Hicks\n\n// 3 Events\n3 Good Shot", 4),
    ("cardgame", "Characters (2)\nCorporal Hicks\nHudson\nEvents (3)\n3 2 by 2 Formation", 5),
    ("cardgame", "2x Marines, We Are Leaving\nDodge x2, Dodge and Roll x1\n5 cards", 5),
    ("skirmish", "Crew (30 pts)\nVasquez - Marine + Pulse Rifle, 2 grenades (12)\n2 Truckers", 18),
    ("skirmish", "Xenomorphs\n2 Drones\n- Facehugger x2", 30),
]


def read(text, system="hunt"):
    return read_roster(text.encode(), system)


@pytest.mark.parametrize(
    ("system", "text", "points"),
    [*(pytest.param("hunt", *case, id=name) for name, case in HUNT.items()), *OTHERS],
)
def test_an_everyday_list_is_read_whole(system, text, points):
    reading = read(text, system)

    assert reading.force.points == points
    assert not [note for note in reading.notes if "total of" in note or "says" in note]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("5 Colonial Marines", ["colonial-marines-squad"]),
        ("7 marines + Sgt", ["colonial-marines-squad: sergeant, 2 extra-marine"]),
        ("6x Marines - Sergeant", ["colonial-marines-squad: sergeant, extra-marine"]),
        ("6 marines with sergeant (151 pts)", ["colonial-marines-squad: sergeant"]),
        ("Marine Squad (7 models): Sergeant", ["colonial-marines-squad: sergeant, extra-marine"]),
        ("6 marines incl. Sergeant", ["colonial-marines-squad: sergeant"]),
        ("2 squads of 6 marines", ["2 colonial-marines-squad: extra-marine"]),
        ("4 Hellhounds", ["hellhound-pack: 3 extra-hellhound"]),
        ("Hellhound Pack (4)", ["hellhound-pack: 3 extra-hellhound"]),
        ("Hellhound Pack + 3 hounds", ["hellhound-pack: 3 extra-hellhound"]),
        ("3 Sentry Guns", ["sentry-gun-squad: 2 extra-sentry-gun"]),
        ("3 Sentry Gun Squads", ["3 sentry-gun-squad"]),
        ("2 Youngbloods (73 pts)", ["youngblood-pack: extra-stick-youngblood"]),
        ("Queen\n3 Warriors", ["queen", "3 alien-warrior"]),
        ("Hunter\n3 Warriors", ["predator-hunter", "3 predator-warrior"]),
        ("Warrior Elder: Combi-Stick + Wrist Dart", ["warrior-elder: combi-stick, wrist-dart"]),
        ("Predator Warrior: Combi-Stick & Wrist Dart", ["predator-warrior: combi-stick"]),
        ("Force: Dutch and Lynn", ["dutch", "lynn"]),
        ("3 Marine Squads, 1 Sergeant each", ["3 colonial-marines-squad: sergeant"]),
        ("3 Marine Squads, each with 1 Sergeant", ["3 colonial-marines-squad: sergeant"]),
        ("2 Predator Warriors\n  2x Smart-Disc", ["2 predator-warrior: smart-disc"]),
        (
            "2 Warriors (1 disc, 1 stick)",
            ["predator-warrior: smart-disc", "predator-warrior: combi-stick"],
        ),
    ],
)
def test_counts_and_short_names_mean_what_a_player_means(text, rows):
    assert read(text).force.roster.units == force(*rows).units


@pytest.mark.parametrize(
    ("system", "text", "shape"),
    [
        ("hunt", "3 Marine Squads, 1 Sergeant", [(1, 1), (2, 0)]),
        ("skirmish", "3 marines with pulse rifles, 1 medic", [(1, 2), (2, 1)]),
        ("skirmish", "3 marines (1 sniper, 1 medic)", [(1, 1), (1, 1), (1, 0)]),
    ],
)
def test_too_few_options_for_the_copies_are_asked_about_and_can_be_shared(system, text, shape):
    (line,) = preview_roster(text.encode(), system).unread
    picks = {1: Pick(choice=next(iter(line.choices)))}

    rows = preview_roster(text.encode(), system, picks=picks).force.roster.units

    assert [(row.count, len(row.options)) for row in rows] == shape


def test_an_export_gives_a_counted_option_to_every_copy():
    export = "Force: Dutch\nGame: The Hunt Begins\nPoints: 0\n3 x Marine Squad: 2 Extra Marine"

    assert (
        read(export).force.roster.units == force("3 colonial-marines-squad: 2 extra-marine").units
    )


def test_an_option_that_heads_cards_is_for_those_cards_only():
    deck = read("1 Armory\nStarts in play:\n1 Barracks\n\n1 Airlock", "cardgame").force.roster

    assert [row.options for row in deck.units] == [{}, {"start": 1}, {}]


@pytest.mark.parametrize(
    ("system", "text", "line"),
    [
        ("hunt", "Predator Hunters\nWarrior Elder + smart disc", 1),
        ("hunt", "Queen of Pain\n5 Stalkers", 1),
        ("hunt", "Warior Elder + smart disc\nHunter", 1),
        ("hunt", "Marines with flamers\nDutch", 1),
        ("hunt", "Big Momma - 97pts\n5 Stalkers", 1),
        ("hunt", "3 Warriors", 1),
        ("hunt", "Hellhound Pack + 3", 1),
        ("hunt", "Dutch\n10 Marines", 2),
        ("hunt", "Dutch\nMarine Squad, 7 Marines", 2),
        ("hunt", "Queen\nStalker (6)", 2),
        ("hunt", "Queen\n~~Crusher~~", 2),
        ("hunt", "Queen\n9. Infant Warrior", 2),
        ("hunt", "Queen\nCrusher or Royal Guard", 2),
        ("hunt", "Queen\n0 Stalkers", 2),
        ("hunt", "Marine Squad\nBlorp Squad:\n- Sergeant", 3),
        ("hunt", "Force: Predator Hunters\nWarrior Elder + smart disc", 1),
        ("hunt", "Marine Squad x2 (1 Sgt)", 1),
        ("hunt", "2 Marine Squads\n  Sergeant x1", 1),
        ("hunt", "3 warriors (1 disc)", 1),
        ("hunt", "10 Infants\n-2 infants", 2),
        ("hunt", "- 10 Infants\n-2 infants", 2),
        ("hunt", "10 Infants\n- 2 infants", 2),
        ("hunt", "10 Infants\n\N{MINUS SIGN}2 infants", 2),
        ("hunt", "Queen\n10 Infants, -2 infants", 2),
        ("hunt", "Marine Squad\n-1 marine", 2),
        ("hunt", "Queen\nDropped: Crusher", 2),
        ("hunt", "Queen\nDropped from the old one:\nCrusher", 3),
        ("hunt", "Queen\nCrusher?", 2),
        ("hunt", "Queen\nTotal: 197 + Crusher", 2),
        ("hunt", "Queen\n197 + Crusher", 2),
        ("skirmish", "3 marines, 1 medic, all with pulse rifles", 1),
        ("skirmish", "2 marines with 2 shotguns", 1),
        ("cardgame", "Bug Hunt\n3 Dodge\n2 Trip", 1),
        ("cardgame", "3 Dodge\n// 2 Ambush", 2),
        ("cardgame", "3 Dodge\nSideboard\n2 Trip", 3),
    ],
)
def test_a_line_in_doubt_is_asked_about(system, text, line):
    assert [each.number for each in preview_roster(text.encode(), system).unread] == [line]


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("Points: 400", 400),
        ("Limit 1,000 pts", 1000),
        ("400 points", 400),
        ("Night Shift - 400pts", 400),
        ("Night Shift (127/300)", 300),
        ("Total: 127 of 300", 300),
        ("Points: 127", 250),
    ],
)
def test_a_stated_limit_is_read(line, limit):
    assert read(f"{line}\nQueen\n5 Stalkers").force.limit == limit


def test_a_stated_total_that_differs_is_pointed_out():
    assert read("Queen\nTotal: 90").notes == [
        "Line 2 gives a total of 90, but the list comes to 97."
    ]


def test_every_unread_line_is_named_at_once_with_a_hint_only_if_it_is_near():
    with pytest.raises(Refused) as refusal:
        read("Queen\n" + "2 Stalkrs\nBring dice\n" * 10)

    faults = str(refusal.value).splitlines()
    assert [re.search(r"\d+", fault)[0] for fault in faults] == [str(n) for n in range(2, 22)]
    assert faults[:2] == [
        "Line 2: There is no unit “Stalkrs”. The nearest is “Stalker”.",
        "Line 3: There is no unit “Bring dice”.",
    ]


def test_each_line_has_a_role():
    text = "Patrol\nHQ\nCaptain\n - Knife\nTotal: 48"

    assert [line.role for line in read(text).lines] == [
        "title",
        "heading",
        "unit",
        "option",
        "total",
    ]


def test_the_player_s_picks_settle_the_lines():
    text = b"Predator Hunters\nBlorp\n  - Smart Disc\nBring dice\n8 Hellhounds"
    picks = {
        1: Pick(choice="The name of the list"),
        2: Pick(text="Warrior Elder"),
        4: Pick(choice=LEAVE_OUT),
        5: Pick(choice=next(iter(preview_roster(text, "hunt").lines[4].choices))),
    }

    reading = preview_roster(text, "hunt", picks=picks)

    meant = force("warrior-elder: smart-disc", "2 hellhound-pack: 3 extra-hellhound")
    assert (reading.unread, reading.force.roster.units) == ([], meant.units)
    assert reading.force.roster.name == "Predator Hunters"


def test_a_sheet_s_bad_row_is_mended_by_a_pick_too():
    sheet = b"name,unit,number\nPack,Stalkr,5\n,Queen,1"
    (choice,) = preview_roster(sheet, "hunt").unread[0].choices

    reading = preview_roster(sheet, "hunt", picks={1: Pick(text=choice.removeprefix("retype:"))})

    rows = [(row.unit, row.count, row.name) for row in reading.force.roster.units]
    assert rows == [("stalker", 5, "Pack"), ("queen", 1, "")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Stalker\n" * 201, "200 at most"),
        ("Queen\n" + "no such thing\n" * 101, "More than 100 of its lines"),
        ("Queen\n" + "Deck: no such thing\n" * 101, "More than 100 of its lines"),
        ("Elder + plasma + plasma + plasma\n" * 200, "Too much of it is in doubt"),
        ("Captain\n" + ("knife, " * 200 + "\n") * 100, "30,000 words"),
    ],
)
def test_a_text_past_the_bounds_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)


def test_the_first_release_s_way_to_read_text_still_works():
    rules = rules_of("skirmish")

    draft = text_file.read("2 x Drone", Lookup(rules.catalogue.entries.values()))

    assert resolve(draft, rules).force.points == 20
