"""A broken map, mission or deck is refused with the file, the entry and the fault."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import BadData
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.cards.loading import read_deck, read_mission_deck
from engine.hunt.missions.loading import read_mission
from engine.hunt.profiles import data_text
from engine.hunt.system import HUNT

MISSION = """
name = "Cellar"
map = '''
B-o-x-P
  | |
  v-o
'''
[deployment]
marines = ["bridge"]
aliens = ["C1"]
predators = ["predator-pod"]
""" + "".join(
    f'[[objective]]\nfaction = "{faction}"\nkind = "interact"\ntext = "Go."\ntiles = ["C2"]\n'
    for faction in HUNT.factions
)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("x-P", "x-P-", "map: an open edge between D1 and E1"),
        ("x-P", "?-P", "map: line 1, column 5: '\\?' cannot stand there"),
        ("v-o", "v#o", "map: the door between B2 and C2 is on an air vent"),
        ("v-o", "v o", "map: the air vent at B2 does not join two tiles"),
        ("v-o", "v-B", "map: C2 is a second Bridge"),
        ("| |", "|", r"objective 1 \(marines, interact\): C2 is unreachable"),
        ('["C2"]', '["armoury"]', "objective 1 .*: the map has no Armoury"),
        ('["C2"]', '["C2"]\nneed = 2', "objective 1 .*: it needs 2, and only 1"),
        ('["C2"]', '["C2"]\noptional = true', "objectives: the Marines have none to win by"),
        ('"interact"', '"dance"', "objective 1, kind: unknown value 'dance'. It may be: .*weld"),
        (
            '"aliens"',
            '"Aliens"',
            "objective 2, .*It may be: aliens, marines, predators \\(line 18 ",
        ),
        ('"interact"', '"weld"', "objective 1 .*: C2 is not an air vent"),
        ('aliens = ["C1"]', "", "deployment: the Aliens have no deployment tile"),
        ('["C1"]', '["A1"]', "deployment: two factions deploy on A1"),
        ('"Cellar"', "Cellar", "it is not valid TOML"),
    ],
)
def test_a_broken_mission(old, new, message):
    with pytest.raises(BadData, match=f"^cellar.toml: {message}"):
        read_mission("cellar.toml", MISSION.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"hit"', '"explode"', r"card 1 \(Grenade!\), effects 1, effect: unknown value 'explode'"),
        ('"hit"', '"infest"', r"card 1 \(Grenade!\): the effect infest does not work on tile"),
        ('stat = "rs", ', "", r"card 2 \(Short Bursts\): the effect modify needs a stat"),
        ('when = "shooting"\n', "", "card 2 .*: the target this-model needs a trigger"),
        ('"short-bursts"', '"grenade"', "card 2 .*: the id 'grenade' is used twice"),
        ("copies = 3", "copise = 3", "card 1 .*unknown field `copise`"),
    ],
)
def test_a_broken_deck(old, new, message):
    with pytest.raises(BadData, match=f"^mine.toml: {message}"):
        read_deck("mine.toml", data_text("decks/marines.toml").replace(old, new, 1), "marines")


def test_a_broken_mission_deck():
    text = data_text("decks/mission.toml").replace(
        '"carry-back", target = "tile"', '"remove", target = "tile"', 1
    )
    with pytest.raises(BadData, match=r"card 1 \(Salvage\): aliens: remove is for Marines only"):
        read_mission_deck("mine.toml", text)


def test_a_game_copies_in_the_files_that_it_is_given():
    deck = data_text("decks/marines.toml").replace("Marine house deck", "The printed deck")
    seats = tuple(map(SeatRequest, ("marines", "predators")))
    state = HUNT.setup(
        GameRequest("custom", seats, files={"mission": MISSION, "deck:marines": deck})
    )
    assert (state.settings.name, state.piles["marines"].name) == ("Cellar", "The printed deck")


READERS = [
    (data_text("missions/mission-4.toml"), read_mission),
    (data_text("decks/aliens.toml"), lambda name, text: read_deck(name, text, "aliens")),
    (data_text("decks/mission.toml"), read_mission_deck),
]


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(READERS),
    st.floats(0, 1),
    st.integers(0, 12),
    st.text('ovxP-|# \n"[]=09', max_size=4),
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(reader, where, cut, patch):
    text, read = reader
    start = int(where**2 * len(text))
    with contextlib.suppress(BadData):
        read("file.toml", text[:start] + patch + text[start + cut :])
