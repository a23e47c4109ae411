from functools import partial
from itertools import chain
from random import Random

from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.shapes import Viewer
from engine.skirmish.bots.resuming import can_resume, resume
from engine.skirmish.rules.activation import Turn
from engine.skirmish.system import SKIRMISH

ANALYST = SKIRMISH.analyst()


def positions(seed, bot="tactical"):
    """The table at each question of a game with any scenario and teams."""
    rng = Random(seed)
    table = Table(SKIRMISH.setup(SKIRMISH.random_request(rng)), [], SeededDice(rng))
    player = SKIRMISH.bot(bot)(rng)
    SKIRMISH.start(table)
    while question := table.question:
        yield table
        look = partial(SKIRMISH.view, table.state, Viewer(question.seat))
        table.act(question.seat, player.decide(question, look))


def test_a_rollout_takes_up_the_steps_that_the_real_game_has_waiting():
    compared = set()
    games = (positions(seed, bot) for seed in range(6) for bot in ("tactical", "random"))
    for table in chain(*games):
        idling = any(isinstance(step, Turn) for step in table.agenda)
        if can_resume(table.question.choice) and not idling:
            resumed = resume(table.state, table.question, 0)
            assert resumed.agenda == table.agenda
            compared.add(type(table.question.choice).__name__)
    assert compared >= {"ChooseDeed", "ChooseSneaker", "ChooseFighter", "ChooseAmbush"}
