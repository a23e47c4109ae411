"""The command that trains the bot of The Hunt Begins, and the measure of its chance to win."""

from multiprocessing import Pool

import numpy as np
import pytest

from benchmarks.calibration import report_calibration
from engine.hunt.bots.learnt.networks import DUEL, unpack
from engine.hunt.bots.learnt.winning import STANDING
from tools.training.hunt.__main__ import WARM_UP, Plan, train, with_a_chance
from tools.training.hunt.crediting import Course, gains
from tools.training.hunt.foretelling import fit
from tools.training.hunt.groups import Groups
from tools.training.hunt.learning import Learner
from tools.training.hunt.playing import Pause, Played
from tools.training.hunt.saving import save


def test_a_learner_finds_a_curve_and_its_network_takes_rows_as_they_are():
    rng = np.random.default_rng(0)
    rows = rng.uniform(4, 8, (200, 2)).astype(np.float32)
    truth = np.abs(rows[:, 0] - 6) + rows[:, 1] / 4
    learner = Learner(rows, 16, rng)
    for _ in range(600):
        learner.step(rows, lambda out: (truth - out) / len(rows), rate=0.02)
    assert learner.network()(rows) == pytest.approx(truth, abs=0.15)


def test_each_group_has_a_softmax_and_a_lone_row_faces_a_rival_of_zero():
    scores = np.log(np.array([1, 3, 4], np.float32))
    assert Groups.of([2, 1]).softmax(scores) == pytest.approx([0.25, 0.75, 0.8])


def test_batches_hold_every_group_once_with_its_own_rows():
    owners = np.array([0, 0, 1, 2, 2, 2, 3])
    batches = [*Groups.of([2, 1, 3, 1]).batches(2, np.random.default_rng(0))]
    assert sorted(group for chosen, _, _ in batches for group in chosen) == [0, 1, 2, 3]
    for chosen, places, batch in batches:
        assert [*owners[places]] == [*batch.spread(chosen)]


def test_a_later_change_counts_for_less():
    changes = np.array([[0.1], [0.2], [-0.4]], np.float32)
    assert gains(Course(changes, changes, changes), 0.5)[:, 0] == pytest.approx([0.1, 0, -0.4])


def test_the_brier_score_and_the_tenths_count_both_seats(capsys):
    report_calibration([([0.75, 0.95], 1.0), ([0.25], 1.0)])
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith(f"  Brier score {(0.25**2 + 0.05**2 + 0.75**2) / 3:.3f}")
    assert lines[1].startswith("  70 to 80%: said 75.0%, won 50.0%")


def test_a_fitted_chance_finds_how_often_each_position_is_won():
    def game(lead, won):
        rows = np.array([[lead], [-lead]], np.float32)
        pauses = [Pause(("a", "b"), rows, (0, 0))] * 4
        return Played(("a", "b"), {}, pauses, [], (0, 0), {"a": won, "b": 1 - won})

    games = [game(lead, won) for lead, won in [(1, 1), (1, 1), (1, 1), (1, 0), (0, 1), (0, 0)]]
    ahead, behind = fit(games * 500, seed=0)(np.array([[1], [-1]], np.float32))
    assert 1 / (1 + np.exp(behind - ahead)) == pytest.approx(0.75, abs=0.03)


@pytest.mark.slow
def test_training_gives_the_same_weights_on_one_core_as_on_two(tmp_path):
    plan = Plan(2, WARM_UP + 1, 2)
    for jobs in 1, 2:
        with Pool(jobs) as pool:
            made = with_a_chance(train(DUEL, plan, 1, pool), DUEL, plan, 1, pool)
        save(made, tmp_path / f"{jobs}.npz")
    one, two = (dict(np.load(tmp_path / f"{jobs}.npz")) for jobs in (1, 2))
    np.testing.assert_equal(one, two)
    networks = unpack(one)
    assert len(networks["chance"].linear) == STANDING
    assert any(network.linear.any() for name, network in networks.items() if "options" in name)
