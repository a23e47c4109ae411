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
    '"AwardGiven","entrant":1,"title":"A","citation":"B"': facts.AwardGiven(1, "A", "B"),
    '"AwardTakenBack","award":7,"entrant":1,"title":"A"': facts.AwardTakenBack(7, 1, "A"),
    '"Reversed","report":5': facts.Reversed(5),
    '"Noted","text":"Hello"': facts.Noted("Hello"),
    f'"Played","report":5,"battle":{BATTLE_TEXT},"confirmation":{{"how":"ruling","by":"a"}}': (
        facts.Played(5, BATTLE, confirmation=facts.Confirmation("ruling", "a"))
    ),
    '"Renamed","entrant":1,"before":"A","after":"B"': facts.Renamed(1, "A", "B"),
    '"GuestRenamed","entrant":1,"before":"A","after":"B"': facts.GuestRenamed(1, "A", "B"),
    '"FactionChosen","entrant":1,"faction":"aliens"': facts.FactionChosen(1, "aliens"),
    '"Withdrew","entrant":1': facts.Withdrew(1),
    '"Reinstated","entrant":1': facts.Reinstated(1),
    '"GuestClaimed","entrant":1,"guest":"A","username":"b"': facts.GuestClaimed(1, "A", "b"),
    '"OrganiserAdded","username":"a"': facts.OrganiserAdded("a"),
    '"OrganiserRemoved","username":"a"': facts.OrganiserRemoved("a"),
    '"SettingsChanged","settings":["limit"]': facts.SettingsChanged(("limit",)),
    '"Closed"': facts.Closed(),
    '"Joined","entrant":1,"limit":300': facts.Joined(1, limit=300),
    '"Postponed","match":3,"round":2,"entrants":[1]': facts.Postponed(3, 2, (1,)),
    '"Resumed","match":3,"round":2,"entrants":[1]': facts.Resumed(3, 2, (1,)),
    '"AwayMarked","entrant":1,"rounds":[2]': facts.AwayMarked(1, (2,)),
    '"RoundTakenBack","round":2': facts.RoundTakenBack(2),
    '"GameAgreed","entrants":[1],"mission":"A"': facts.GameAgreed((1,), "A"),
    '"GameCancelled","entrants":[1],"mission":"A"': facts.GameCancelled((1,), "A"),
    '"Removed","entrant":1': facts.Removed(1),
    '"Deleted"': facts.Deleted(),
    '"SheetImported","entrants":[1],"reports":[5]': facts.SheetImported((1,), (5,)),
    '"Restored"': facts.Restored(),
    '"Reopened"': facts.Reopened(),
    '"RoundPublished","round":2,"mission":"A","tables":1,"knockout":true': (
        facts.RoundPublished(2, "A", 1, knockout=True)
    ),
    '"DeadlineSet","round":2,"deadline":"2030-01-02T00:00:00Z"': (
        facts.DeadlineSet(2, BATTLE.played_at)
    ),
    '"TimeAgreed","match":3,"round":2,"entrants":[1],"when":"2030-01-02T00:00:00Z"': (
        facts.TimeAgreed(3, 2, (1,), BATTLE.played_at)
    ),
    '"MatchNotBegun","round":2,"table":3': facts.MatchNotBegun(2, 3),
    '"GameVoided","round":2,"table":3,"game":4': facts.GameVoided(2, 3, 4),
    '"ReportDisputed","report":5,"mission":"A","entrants":[1]': facts.ReportDisputed(5, "A", (1,)),
    '"ReportSetAside","report":5,"mission":"A","entrants":[1],"overruled":true': (
        facts.ReportSetAside(5, "A", (1,), overruled=True)
    ),
    '"PlaceAccepted","entrant":1': facts.PlaceAccepted(1),
    '"PlaceDeclined","entrant":1': facts.PlaceDeclined(1),
    '"RatedSet","rated":false': facts.RatedSet(False),
    '"SeatForfeited","entrant":1,"round":2,"table":3': facts.SeatForfeited(1, 2, 3),
    '"ReversalAsked","report":5,"mission":"A","rivals":[1]': facts.ReversalAsked(5, "A", (1,)),
    '"ReversalDropped","report":5,"mission":"A"': facts.ReversalDropped(5, "A"),
    '"TeamChosen","entrant":1,"team":"A"': facts.TeamChosen(1, "A"),
    '"BoonSet","sector":"a","limit":5,"points":1,"rule":"A"': facts.BoonSet("a", 5, 1, "A"),
    '"SectorStaked","entrants":[1],"sector":"a","mission":"A"': facts.SectorStaked((1,), "a", "A"),
    '"CounterSet","counter":"A","start":1,"win":2,"draw":3,"loss":4,"capture":5': (
        facts.CounterSet("A", 1, 2, 3, 4, 5)
    ),
    '"CounterDropped","counter":"A"': facts.CounterDropped("A"),
    '"CounterChanged","entrant":1,"counter":"A","change":-2': facts.CounterChanged(1, "A", -2),
    '"TitleGiven","title":"A","holder":1': facts.TitleGiven("A", 1),
}


def test_every_kind_of_entry_is_read_from_the_first_format():
    texts = (f'{{"format":1,"value":{{"fact":{fields}}}}}' for fields in FORMAT_1)
    assert [facts.unpack(text, facts.Fact) for text in texts] == list(FORMAT_1.values())
    assert set(map(type, FORMAT_1.values())) == set(get_args(facts.Fact))


def test_an_entry_of_a_newer_format_says_so_whatever_its_shape():
    with pytest.raises(ValueError, match="newer Theseus"):
        facts.unpack('{"format":2,"value":{"fact":"Traded"}}', facts.Fact)
