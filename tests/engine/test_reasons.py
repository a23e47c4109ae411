"""Every reason is one sentence, said by code, and the same whatever the secrets are."""

from functools import partial
from importlib import import_module
from random import Random
from typing import get_args

import pytest

from engine.cardgame.phrases import PHRASES as CARD_PHRASES
from engine.cardgame.plans.shapes import STEPS
from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.phrases import Said
from engine.core.shapes import Viewer
from engine.hunt.cards.shapes import EffectKind, Stat
from engine.hunt.phrases import PHRASES
from engine.systems import SYSTEMS

DEALERS = {
    "hunt": "engine.hunt.reasons.answers",
    "cardgame": "engine.cardgame.teaching.reasons",
    "skirmish": "engine.skirmish.reasons.answers",
}


def reasons_in_a_game(system, seed, questions, monkeypatch):
    """One answer of each kind to each question, with its reason under two deals of the secrets."""
    rng, dealer = Random(seed), import_module(DEALERS[system.id])
    table = Table(system.setup(system.random_request(rng)), [], SeededDice(rng))
    system.start(table)
    bot = system.bot("tactical")(rng)
    for _ in range(questions):
        if not (question := table.question):
            return
        look = partial(system.view, table.state, Viewer(question.seat))
        view, options = look(), rng.sample(list(question.options), len(question.options))
        for action in {type(each): each for each in options}.values():
            said = []
            for deal in 1, 2:
                monkeypatch.setattr(dealer, "Random", lambda _, deal=deal: Random(deal))
                said.append(system.reason(view, question, action))
            yield action, *said
        table.act(question.seat, bot.decide(question, look))


@pytest.mark.parametrize("system", DEALERS)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_reason_rests_on_no_guess_at_the_secrets(system, seed, monkeypatch):
    found = list(reasons_in_a_game(SYSTEMS[system], seed, 150, monkeypatch))

    assert [(action, one, other) for action, one, other in found if one != other] == []
    given = [said for _, said, _ in found if said]
    assert len(given) > len(found) / 2
    assert all(isinstance(said, Said) and said.endswith(".") for said in given)


def test_every_effect_stat_and_next_step_has_its_words():
    effects = {f"reason.effect.{kind}" for kind in get_args(EffectKind) if kind != "modify"}
    assert effects | {f"reason.stat.{stat}" for stat in get_args(Stat)} <= set(PHRASES.wording)
    assert {f"aim.{code}" for code in STEPS} <= set(CARD_PHRASES.wording)
