"""A ledger is never rewritten, so every later version must read these very bytes."""

from datetime import UTC, datetime
from typing import get_args

import pytest

from campaigns.seasons import facts
from engine.core.outcome import Casualty
from engine.core.roster import Rank, Roster, RosterUnit

HIVE = Roster("hunt", (RosterUnit("stalker", count=2, level=2, ref="a"),), "", {"small": Rank(2)})
HIVE_TEXT = (
    '{"system":"hunt","units":[{"unit":"stalker","count":2,"level":2,"ref":"a"}],'
    '"ranks":{"small":{"level":2}}}'
)
BATTLE = facts.Battle(
    "mission-1",
    "First",
    datetime(2030, 1, 2, tzinfo=UTC),
    entrants=(1, 2),
    winners=(2,),
    by_objective=True,
    casualties=(Casualty("1", "a", "stalker", 2, "2", "b"),),
    factions={1: "aliens"},
    fielded={1: HIVE},
)
BATTLE_TEXT = (
    '{"scenario":"mission-1","mission":"First","played_at":"2030-01-02T00:00:00Z",'
    '"entrants":[1,2],"winners":[2],"by_objective":true,"casualties":[{"seat":"1","ref":"a",'
    '"model":"stalker","level":2,"by_seat":"2","by_ref":"b"}],"factions":{"1":"aliens"},'
    f'"fielded":{{"1":{HIVE_TEXT}}}}}'
)
FORMAT_1 = {
    f'"Joined","entrant":1,"roster":{HIVE_TEXT}': facts.Joined(1, HIVE),
    '"LevelsApproved","entrant":1': facts.LevelsApproved(1),
    f'"Refitted","entrant":1,"roster":{HIVE_TEXT}': facts.Refitted(1, HIVE),
    '"UpgradeChosen","entrant":1,"key":"a","name":"A","bonus":"CC"': (
        facts.UpgradeChosen(1, "a", "A", "CC")
    ),
    '"Adjusted","entrant":1,"key":"a","name":"A","levels":1,"frags":-2': (
        facts.Adjusted(1, "a", "A", levels=1, frags=-2)
    ),
    '"PointsGiven","entrant":1,"points":3': facts.PointsGiven(1, 3),
    f'"Played","report":5,"battle":{BATTLE_TEXT},"match":3,"replaces":4': (
        facts.Played(5, BATTLE, match=3, replaces=4)
    ),
    '"Reversed","report":5': facts.Reversed(5),
    '"Noted","text":"Hello"': facts.Noted("Hello"),
}


def test_every_kind_of_entry_is_read_from_the_first_format():
    texts = (f'{{"format":1,"value":{{"fact":{fields}}}}}' for fields in FORMAT_1)
    assert [facts.unpack(text, facts.Fact) for text in texts] == list(FORMAT_1.values())
    assert set(map(type, FORMAT_1.values())) == set(get_args(facts.Fact))


def test_an_entry_of_a_newer_format_says_so_whatever_its_shape():
    with pytest.raises(ValueError, match="newer Theseus"):
        facts.unpack('{"format":2,"value":{"fact":"Traded"}}', facts.Fact)
