"""The card game's decks, through the shared files."""

import pytest

from campaigns.rosters.files import text_file
from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.files.reading import read_roster
from campaigns.rosters.force_list import ForceList
from engine.cardgame.system import CARDGAME
from engine.core.roster import Roster, RosterUnit


def read(text):
    return read_roster(text.encode(), "cardgame").force


def written(roster):
    return text_file.write(ForceList(CARDGAME.forces, roster, 0)).decode()


def test_a_deck_is_written_a_count_and_a_name_to_a_line():
    lines = written(CARDGAME.starters[0].roster).splitlines()
    assert {"1 Deck for Prey", "3 Shotgun", "1 Barracks: Starts in play"} <= set(lines)


@pytest.mark.parametrize("starter", CARDGAME.starters, ids=lambda starter: starter.id)
def test_a_default_deck_comes_back_as_it_went(starter):
    force = read(written(starter.roster))
    assert (force.roster, force.problems) == (starter.roster, [])


def test_every_cards_name_is_read_back_as_that_card():
    entries = list(CARDGAME.forces.catalogue.entries)
    for part in (entries[:190], entries[190:]):
        roster = Roster("cardgame", tuple(RosterUnit(id, count=3) for id in part))
        assert read(written(roster)).roster.units == roster.units


def test_a_plain_list_may_use_the_names_of_the_house_rules():
    units = read("2 Chestburster\n1 Egg-Sac Detachment\n3 2 by 2 Formation\n").roster.units
    rows = [("chest-burster", 2), ("egg-sack-detachment", 1), ("2-by-2-formation", 3)]
    assert [(row.unit, row.count) for row in units] == rows


def test_an_unknown_card_names_the_line_and_the_nearest_match():
    with pytest.raises(Unreadable, match=r"Line 2: There is no card .Shotgnu.*nearest is .Shotgun"):
        read("3 Dodge\n2 Shotgnu\n")


def test_an_illegal_deck_names_the_rule():
    texts = [problem.text for problem in read("4 Dodge\n1 Alien Warrior\n").problems]
    assert "Copies: A deck may hold 3 Dodge, and this holds 4. Remove 1." in texts


def test_a_deck_over_its_limit_is_told_so_in_cards():
    text = read("Limit: 2\n3 Dodge\n").problems[0].text
    assert text == "Most cards: The deck has 3 cards, over the limit of 2. Remove 1 card."
