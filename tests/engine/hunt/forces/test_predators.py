"""§10.1.3."""

import pytest

from tests.engine.hunt.forces.lists import broken

ELDER = "warrior-elder: smart-disc"
HUNTER_ELDER = "hunter-elder: wrist-blade, plasma-caster"
BERSERKER_ELDER = "berserker-elder: plasma-cannon"
WARRIOR = "predator-warrior: combi-stick"


@pytest.mark.parametrize(
    ("rows", "rules"),
    [
        ([f"2 {WARRIOR}"], ["Elder slots"]),
        ([ELDER, HUNTER_ELDER, f"2 {WARRIOR}"], []),
        ([ELDER, BERSERKER_ELDER, f"2 {WARRIOR}"], ["Elder slots"]),
        ([f"2 {ELDER}", f"2 {WARRIOR}"], ["Unique"]),
        ([ELDER, WARRIOR, "2 vocal-mimicry-token"], ["Hunt Pack slots"]),
        ([ELDER, "predator-berserker"], []),
        ([ELDER, "3 predator-berserker"], []),
        ([ELDER, "3 predator-berserker", "youngblood-pack"], ["Hunt Pack slots"]),
    ],
)
def test_slots(rows, rules):
    assert broken(*rows) == rules


@pytest.mark.parametrize(
    ("elders", "legal"),
    [
        (["warrior-elder: relic-combi-stick, wrist-dart"], True),
        (["warrior-elder: relic-smart-disc"], True),
        (["warrior-elder: smart-disc, wrist-dart"], False),
        (["warrior-elder: combi-stick"], False),
        (["warrior-elder: combi-stick, plasma-caster"], False),
        ([ELDER, "hunter-elder: smart-disc"], False),
        (["berserker-elder"], False),
        (["berserker-elder: plasma-caster, combi-stick"], False),
        ([f"{ELDER}, self-destruct-device", HUNTER_ELDER], True),
        ([f"{ELDER}, self-destruct-device", f"{HUNTER_ELDER}, self-destruct-device"], False),
    ],
)
def test_elder_weapons(elders, legal):
    assert (broken(*elders, f"2 {WARRIOR}") == []) == legal


@pytest.mark.parametrize(
    ("pack", "legal"),
    [
        ("predator-warrior: smart-disc", True),
        ("predator-warrior", False),
        ("predator-warrior: smart-disc, combi-stick", False),
        ("youngblood-pack: extra-blade-youngblood, extra-stick-youngblood", True),
        ("youngblood-pack: 2 extra-blade-youngblood", False),
        ("hellhound-pack: 5 extra-hellhound", True),
        ("hellhound-pack: 6 extra-hellhound", False),
    ],
)
def test_pack_options(pack, legal):
    assert (broken(ELDER, HUNTER_ELDER, WARRIOR, pack) == []) == legal


@pytest.mark.parametrize(
    ("rows", "rules"),
    [
        ([HUNTER_ELDER, f"2 {WARRIOR}"], ["Hunters"]),
        ([ELDER, WARRIOR, "2 predator-hunter"], ["Hunters"]),
        ([ELDER, HUNTER_ELDER, WARRIOR, "predator-hunter", "2 hellhound-pack"], []),
        ([ELDER, WARRIOR, "predator-hunter", "2 hellhound-pack"], ["Hellhounds"]),
    ],
)
def test_hunters_need_warriors_and_hellhounds_need_hunters(rows, rules):
    assert broken(*rows) == rules


def test_each_predator_but_no_hellhound_allows_a_vocal_mimicry_token():
    five = ELDER, HUNTER_ELDER, "predator-berserker", "youngblood-pack: extra-stick-youngblood"

    assert broken(*five, "hellhound-pack", "5 vocal-mimicry-token") == []
    assert broken(*five, "hellhound-pack", "6 vocal-mimicry-token") == ["Vocal Mimicry"]
