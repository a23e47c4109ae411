"""Random legal rosters, typed in many styles, are read back or asked about, and never misread."""

from random import Random

import pytest
from msgspec.structs import replace

from campaigns.rosters.files.reading import preview_roster
from campaigns.rosters.systems import rules_of
from engine.systems import SYSTEMS
from tests.campaigns.rosters.styles import ASIDES, Style, contents

STYLES_EACH = 8
LIMITS = {"hunt": (250, 400, 600), "skirmish": (20, 30, 50)}


def legal_roster(system, rng):
    rules = rules_of(system)
    if rules.catalogue.of_cards:
        starter = rng.choice(SYSTEMS[system].starters)
        blank = rules.blank(rules.built_for(starter.roster))
        roster, limit = rules.fill(blank, starter.faction, 0, rng), 0
    else:
        faction, limit = rng.choice(list(rules.catalogue.factions)), rng.choice(LIMITS[system])
        roster = rules.fill(rules.blank(""), faction, limit, rng)
        names = ["", "", "", "Żelazna", "Dutch, 2 x Queen"]
        rows = tuple(replace(row, name=rng.choice(names)) for row in roster.units)
        roster = replace(roster, units=rows)
    assert rules.problems(roster, limit) == []
    return roster


def read_back(system, rosters):
    """Give the share of lists that were read with no question."""
    unasked = 0
    for seed in range(rosters):
        rng = Random(f"{system} {seed}")
        roster = legal_roster(system, rng)
        for _ in range(STYLES_EACH):
            text = Style(rng, rules_of(system).catalogue).write(roster)
            reading = preview_roster(text.encode(), system, encoding="utf-8")
            read = contents(reading.force.roster)
            assert len(reading.lines) == sum(bool(line.strip()) for line in text.splitlines())
            if reading.unread:
                assert read <= contents(roster), text
            else:
                assert read == contents(roster), text
                assert not any("total of" in note or "says" in note for note in reading.notes), text
                unasked += 1
    return unasked / (rosters * STYLES_EACH)


@pytest.mark.parametrize("system", ["hunt", "skirmish", "cardgame"])
@pytest.mark.parametrize("aside", ASIDES)
def test_a_unit_that_is_set_aside_is_never_added(system, aside):
    rng, catalogue = Random(f"{system} {aside}"), rules_of(system).catalogue
    roster = legal_roster(system, rng)
    for _ in range(STYLES_EACH):
        line = aside.format(rng.choice(list(catalogue.entries.values())).name)
        text = f"{Style(rng, catalogue).write(roster)}\n{line}"

        reading = preview_roster(text.encode(), system, encoding="utf-8")

        assert reading.lines[-1].fault, text
        assert contents(reading.force.roster) <= contents(roster), text


@pytest.mark.parametrize(("system", "rosters"), [("hunt", 40), ("skirmish", 20), ("cardgame", 6)])
def test_a_list_in_any_style_is_read_back_or_asked_about(system, rosters):
    assert read_back(system, rosters) > 0.85
