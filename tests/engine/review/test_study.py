"""The review of a Footrace, in which every chance and cost is simple arithmetic."""

import pytest

from engine.core.awaiting import Rollers
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Concede
from engine.review import inquiry, study, survey
from engine.review.study import Study, review
from tests.engine.review.footrace import PHRASES, Footrace, Leap, Walk

BEST = Walk(10)


class Race:
    def __init__(self, rounds=20, seats=("north", "south"), secret=b"k", typed=False):
        self.system, self.secret = Footrace(), secret
        self.book = Logbook(self.system, Rollers(seats) if typed else None)
        request = GameRequest("race", tuple(map(SeatRequest, seats)), {"rounds": rounds})
        self.texts = [self.book.begin(request, secret).text()]

    def play(self, *actions):
        for action in actions:
            self.texts.append(self.book.act(self.book.question().seat, action, self.secret).text())
        return self

    def roll(self, face):
        self.texts.append(self.book.roll(self.book.question().seat, [face], self.secret).text())
        return self

    def undo(self, to):
        self.texts.append(self.book.restore(self.at(to)).text())
        return self

    def at(self, seq):
        return Logbook.replay(self.system, self.texts[:seq])

    def review(self):
        return review(self.system, self.texts)


def costs(found):
    return [(moment.seat, moment.seq, moment.cost) for moment in found.moments]


def test_each_seat_gets_its_five_costliest_choices_in_order():
    north = [7, 0, 10, 5, 2, 6, 3]
    race = Race().play(*(walk for paces in north for walk in (Walk(paces), BEST)), BEST, Walk(4))

    found = race.review()

    assert costs(found) == [
        ("north", 4, 0.1),
        ("north", 10, 0.08),
        ("north", 14, 0.07),
        ("north", 8, 0.05),
        ("north", 12, 0.04),
        ("south", 17, 0.06),
    ]
    worst = found.moments[0]
    assert (worst.played["paces"], worst.better["paces"]) == (0, 10)
    assert worst.why == "It is a sure 10 paces."


def test_a_trifle_is_no_mistake():
    assert Race().play(Walk(9), Walk(9)).review().moments == []


def test_noise_is_hardly_ever_called_a_mistake():
    """Each of 200 leaps is as good as a walk, but on a few seeds many of them look far worse."""
    races = [Race(rounds=90).play(*[BEST] * 40 * n, *[Leap(5)] * 50) for n in range(4)]

    assert sum(len(race.review().moments) for race in races) <= 2


def test_suspects_are_measured_on_seeds_that_did_not_pick_them(monkeypatch):
    race = Race().play(Walk(4))
    screened = []
    narrowed = inquiry.Doubt.narrowed

    def note_the_seeds(doubt):
        screened.extend(seed for *_, seed in race.system.rollouts)
        race.system.rollouts.clear()
        return narrowed(doubt)

    monkeypatch.setattr(inquiry.Doubt, "narrowed", note_the_seeds)

    assert costs(race.review()) == [("north", 2, 0.06)]
    assert screened
    assert {seed for *_, seed in race.system.rollouts}.isdisjoint(screened)


def test_a_choice_is_judged_only_on_what_its_seat_knew():
    races = [Race(secret=bytes([number])).play(Walk(3), BEST) for number in range(30)]
    one = races[0]
    ours, theirs = one.book.state.starts.values()
    other = next(
        race
        for race in races
        if race.book.state.starts["north"] == ours and race.book.state.starts["south"] != theirs
    )

    assert one.review().moments == other.review().moments != []
    assert one.review().chances != other.review().chances
    assert all(list(view.starts) == [seat] for seat, view, *_ in one.system.rollouts)


def test_a_lucky_leap_is_the_doing_of_the_dice():
    race = Race(typed=True).play(Walk(7), BEST, Leap(6)).roll(6)

    found = race.review()

    walk, leap = found.turning_points
    assert (walk.seq, walk.gainer, walk.swing, walk.luck) == (3, "south", 0.1, 0)
    assert (leap.seq, leap.last_seq, leap.gainer, leap.swing) == (4, 5, "north", 0.3)
    assert leap.luck == pytest.approx(0.25, abs=0.06)
    assert [point.seq for point in found.chances] == [1, 2, 3, 5]
    assert (walk.cause, leap.cause) == ("decision", "dice")


def test_how_the_dice_fell_does_not_change_the_verdict_on_a_choice():
    lucky, unlucky = Race(typed=True), Race(typed=True)
    for _ in range(4):
        lucky.play(Leap(6)).roll(6)
        unlucky.play(Leap(6)).roll(1)

    assert costs(lucky.review()) == costs(unlucky.review()) != []


def test_the_chances_follow_the_game_to_its_result():
    race = Race(rounds=1).play(BEST, Walk(0))
    starts = race.book.state.starts
    lead = (starts["north"] - starts["south"]) / 100

    chances = race.review().chances

    assert [point.seq for point in chances] == [1, 2, 3]
    assert [point.seats["north"] for point in chances] == pytest.approx([0.5 + lead, 0.6 + lead, 1])


def test_what_was_taken_back_is_left_out_unless_it_was_brought_back():
    race = Race().play(Walk(0), Walk(1)).undo(to=1).play(Walk(5))
    assert costs(race.review()) == [("north", 5, 0.05)]
    assert [point.seq for point in race.review().chances] == [4, 5]

    race.undo(to=2).play(Walk(2))
    assert costs(race.review()) == [("north", 2, 0.1), ("south", 7, 0.08)]


def test_a_fork_is_reviewed_from_where_it_began():
    race = Race().play(Walk(0), Walk(1), Walk(2))
    earlier, race.book = race.book, Logbook(race.system)
    race.texts = [race.book.restore(earlier).text()]

    assert costs(race.play(Walk(6)).review()) == [("south", 2, 0.04)]


def test_a_concession_is_a_decision_but_none_of_the_five():
    race = Race().play(Walk(0))
    race.texts.append(race.book.interject("north", Concede(), race.secret).text())

    found = race.review()

    (point,) = found.turning_points
    assert (point.seq, point.seat, point.gainer, point.cause) == (3, "north", "south", "decision")
    assert costs(found) == [("north", 2, 0.1)]


def test_three_seats_are_each_judged():
    race = Race(seats=("north", "south", "north-2")).play(Walk(1), Walk(2), Walk(3))

    assert costs(race.review()) == [("north", 2, 0.09), ("south", 3, 0.08), ("north-2", 4, 0.07)]


def test_what_todays_rules_cannot_read_is_passed_over():
    race = Race().play(Walk(0), Walk(1), Walk(2), Walk(3), Walk(4), Walk(5))
    race.texts[1] = race.texts[1].replace('"type":"walk"', '"type":"amble"')
    race.texts[2] = race.texts[2].replace("choose-pace", "choose-gait")
    race.texts[5] = "damaged"

    found = race.review()

    assert [moment.seq for moment in found.moments] == [3, 5]
    assert found.chances[-1].seq == 5


def test_a_long_game_is_bounded(monkeypatch):
    monkeypatch.setattr(survey, "MOST_ENTRIES_JUDGED", 100)
    monkeypatch.setattr(survey, "MOST_EARLIER_SAMPLES", 10)
    race = Race(rounds=110).play(*[Leap(6)] * 220)

    found = race.review()

    assert found.judged_from == 122
    assert 100 < len(found.chances) <= 110
    assert all(moment.seq >= 122 for moment in found.moments)
    assert inquiry.ROLLOUTS < len(race.system.rollouts) <= 2 * inquiry.ROLLOUTS


def test_a_huge_position_is_charted_but_not_played_ahead(monkeypatch):
    monkeypatch.setattr(study, "LARGEST_POSITION", 100)
    race = Race().play(Walk(0))

    found = race.review()

    assert (found.too_large, len(found.chances), race.system.rollouts) == (True, 2, [])


def test_a_study_that_is_stored_after_every_step_finds_the_same():
    race = Race(rounds=2).play(Walk(2), Leap(6), BEST, Walk(5))
    text, progress = Study().text(), []

    while not (going := Study.read(text)).done:
        going.go_on(race.system, lambda: race.texts, race.at, should_pause=lambda: True)
        text = going.text()
        progress.append(going.progress)

    assert going.findings == race.review()
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] == 1


def test_a_reason_is_stored_as_a_code(monkeypatch):
    text = Study(Race().play(Walk(0)).review(), []).text()
    monkeypatch.setitem(PHRASES.wording, "surer", "{0} for certain.")

    assert "It is a sure" not in text
    assert Study.read(text).findings.moments[0].why == "10 for certain."
