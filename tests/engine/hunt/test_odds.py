"""The odds: against worked figures, and against what play really does."""

import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.hunt.events.combat import WoundLost
from engine.hunt.rules.attacks import Attack
from tests.engine.hunt.scene import Scene


def odds(*flags):
    out = StringIO()
    call_command("odds", *flags, "--json", stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "tile", "chance"),
    [
        ("Colonial Marine", "Pulse Rifle", "Infant Warrior", "room", 0.3425),
        ("Colonial Marine", "Pulse Rifle", "Infant Warrior", "infested", 0.2525),
        ("Colonial Marine", "Smartgun", "Stalker", "normal", 0.869194),
        ("Predator Hunter", "Plasma Caster", "Queen", "room", 0.84078),
        ("Infant Warrior", "Infant Claws", "Colonial Marine", "normal", 0.4524),
        ("power loader", "FLAMETHROWER", "Stalker", "infested", 0.6),
        ("Marine Major", "Shotgun!", "Infant Warrior", "room", 0.05 + 0.8 * 0.25),
    ],
)
def test_worked_odds(attacker, weapon, target, tile, chance):
    found = odds("--attacker", attacker, "--weapon", weapon, "--target", target, "--tile", tile)
    assert found == {"p_wound": pytest.approx(chance, abs=1e-6)}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--attacker Qeen --weapon Bite --target Dutch", "Did you mean Queen"),
        ("--attacker Queen --weapon Bite --target Dutch", "A Queen has no Bite"),
        ("--attacker Hellhound --weapon Bite --target Dutch --tile lava", "no tile 'lava'"),
        ("--attacker Hellhound", "a weapon, a target"),
    ],
)
def test_a_bad_question_names_the_cause(flags, message):
    with pytest.raises(CommandError, match=message) as caught:
        odds(*flags.split())
    assert caught.value.returncode == 2


@pytest.mark.parametrize(
    ("attacker", "target", "tile", "action"),
    [
        ("marine-smartgunner", "stalker", "C1", "RapidFire"),
        ("predator-hunter", "marine-medic", "B1", "Shoot"),
        ("colonial-marine", "royal-guard", "C1", "LaunchGrenade"),
        ("infant-warrior", "lynn", "A1", "Paroxysm"),
        ("facehugger", "commando", "A1", "Fight"),
        ("marine-medic", "facehugger", "C1", "BurningInferno"),
    ],
)
def test_the_odds_on_the_page_agree_with_seeded_play(attacker, target, tile, action):
    game, trials = Scene("o-o-x"), 1500
    figure, victim = game.put(attacker, "A1"), game.put(target, tile)
    attack = next(a for a in game.options_of(figure, Attack) if type(a).__name__ == action)
    [forecast] = attack.detail(game.state)
    dice, wounded = SeededDice(Random(1)), 0
    for _ in range(trials):
        table = Table(game.state.copy(), game.table.agenda.copy(), dice)
        table.act(game.asked, attack)
        wounded += any(isinstance(e, WoundLost) and e.figure == victim for e in table.events)
    error = (forecast.chance * (1 - forecast.chance) / trials) ** 0.5
    assert wounded / trials == pytest.approx(forecast.chance, abs=3.3 * error)
