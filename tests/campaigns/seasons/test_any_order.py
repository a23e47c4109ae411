"""Organisers and players do anything, in any order, and the season stays sound."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.base.errors import REFUSALS
from campaigns.games.operations.voids import void_game
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Match, Report, Season
from campaigns.seasons.operations import confirmations, mistakes, online, rounds
from campaigns.seasons.operations.absences import mark_away, postpone
from campaigns.seasons.operations.challenges import answer_challenge, challenge
from campaigns.seasons.operations.entrants import Applicant, amend_entrant, enter
from campaigns.seasons.operations.forces import set_extra_points
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.settings import change_settings, create_season, set_closed
from campaigns.seasons.operations.withdrawals import reinstate, withdraw
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.duties import duties
from campaigns.seasons.queries.history import ledger_lines
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import load

THREE = ["mission-1", "mission-2", "mission-3"]
SEASONS = [
    ("league", {"round_count": 3}),
    ("league", {"format": "round-robin", "knockout": 2}),
    ("league", {"format": "open"}),
    ("league", {"round_count": 2, "table_size": 3, "knockout": 4}),
    ("campaign", {"limits": [200, 250, 300]}),
    ("campaign", {"format": "open", "knockout": 2}),
]
MAY_CHANGE_AN_ENDING = {"correct", "reverse", "reopen"}


class Life:
    """Each `do_` method is one thing that someone might try. Many of them will be refused."""

    def __init__(self, organiser, members, kind, settings, rng):
        self.rng, self.members, self.organiser = rng, members, Actor(organiser)
        missions = {"name": "Life", "missions": [Mission(id) for id in THREE]}
        self.season = create_season(kind, "hunt", organiser, missions | settings)
        # The key seeds the pairing.
        Season.objects.update(key=str(rng.random()))
        self.extra = Counter()
        self.state = load(self.season)
        for _ in range(rng.randint(2, 5)):
            self.do_enter()

    def one(self, things):
        things = list(things)
        if not things:
            raise Http404
        return self.rng.choice(things)

    def someone(self, ids):
        """The organiser, or the holder of one of these entrants."""
        entrant = self.state.entrants[self.one(ids)]
        own = Actor(entrant.player, frozenset([entrant.guest_token]))
        return self.rng.choice([self.organiser, own])

    def entrant(self):
        id = self.one(self.state.entrants)
        return self.season, self.someone([id]), id

    def outcome(self, ids):
        absent = tuple(id for id in ids if self.rng.random() < 0.15)
        present = [id for id in ids if id not in absent]
        return {
            "absent": absent,
            "winners": tuple(self.rng.sample(present, len(present))[: self.rng.randrange(2)]),
        }

    def do_enter(self):
        name = f"Guest {self.rng.random()}"
        holder = {"player": self.members.pop().username} if self.members else {"guest": name}
        who = Applicant(faction=self.one(self.season.rules.factions), list_to_follow=True, **holder)
        enter(self.season, self.organiser, who)

    def do_pair(self):
        online.pair_round(self.season, self.organiser, self.rng.random() < 0.1)

    def do_draft(self):
        rounds.draft_round(self.season, self.organiser)

    def do_publish(self):
        online.publish_round(self.season, self.organiser)

    def do_take_back(self):
        mistakes.take_back_round(self.season, self.organiser, self.one(self.state.rounds).number)

    def do_report(self):
        match = self.one(self.state.open_matches)
        asked = ReportRequest(match=match.pk, **self.outcome(match.entrants))
        report_result(self.season, self.someone(match.entrants), asked, str(self.rng.random()))

    def do_report_freely(self):
        ids = self.one(self.state.entrants), self.one(self.state.entrants)
        asked = ReportRequest(entrants=ids, **self.outcome(ids))
        report_result(self.season, self.someone(ids), asked, str(self.rng.random()))

    def do_play_online(self):
        online.play_match(self.season, self.organiser, self.one(self.state.open_matches).pk)

    def do_void(self):
        void_game(self.one(m.game for m in self.state.open_matches if m.game), None, "No")

    def do_confirm(self):
        report = self.one(self.state.open_reports)
        confirmations.confirm_result(self.season, self.someone(report.battle.entrants), report.pk)

    def do_dispute(self):
        report = self.one(self.state.open_reports)
        who = self.someone(report.battle.entrants)
        confirmations.dispute_result(self.season, who, report.pk, "No")

    def do_correct(self):
        played = self.one(self.state.played)
        asked = ReportRequest(replaces=played.report, **self.outcome(played.battle.entrants))
        report_result(self.season, self.organiser, asked, str(self.rng.random()))

    def do_reverse(self):
        report = self.one(self.state.played).report
        confirmations.reverse_result(self.season, self.organiser, report, "No")

    def do_postpone(self):
        match = self.one(self.state.open_matches)
        postpone(self.season, self.someone(match.entrants), match.pk, self.rng.random() < 0.8)

    def do_away(self):
        mark_away(*self.entrant(), [self.state.next_number + self.rng.randrange(2)])

    def do_withdraw(self):
        withdraw(*self.entrant())

    def do_reinstate(self):
        gone = self.one(id for id, each in self.state.entrants.items() if each.withdrawn)
        reinstate(self.season, self.organiser, gone)

    def do_remove(self):
        mistakes.remove_entrant(*self.entrant())

    def do_rename(self):
        amend_entrant(*self.entrant(), name=str(self.rng.random()))

    def do_give_points(self):
        id, points = self.one(self.state.entrants), self.rng.randint(-2, 4)
        set_extra_points(self.season, self.organiser, id, points, "Late")
        self.extra[id] = points

    def do_challenge(self):
        ids = [self.one(self.state.entrants), self.one(self.state.entrants)]
        challenge(self.season, self.someone(ids[:1]), ids)

    def do_answer(self):
        offer = self.one(self.state.challenges)
        answer_challenge(
            self.season, self.someone(offer.entrants), offer.pk, self.rng.random() < 0.8
        )

    def do_change(self):
        name, most = self.one({"win_points": 5, "round_count": 4, "limit": 300}.items())
        change_settings(self.season, self.organiser, {name: self.rng.randint(1, most)})

    def do_close(self):
        set_closed(self.season, self.organiser, True)

    def do_reopen(self):
        set_closed(self.season, self.organiser, False)

    def do_delete_and_restore(self):
        mistakes.delete_season(self.season, self.organiser)
        mistakes.restore_season(self.season.kind, self.season.pk, self.organiser)

    def plain_points(self):
        """Points added up from the reports' own rows, with none of the ledger's folds."""
        season, points = self.state.season, Counter(self.extra)
        regular = Report.objects.filter(season=season, status="confirmed")
        for battle in (report.battle for report in regular.exclude(match__round__knockout=True)):
            present = set(battle.entrants) - set(battle.absent)
            winners = present if len(present) == 1 else set(battle.winners)
            for id in present:
                won = season.win_points if id in winners else season.loss_points
                points[id] += won if winners else season.draw_points
        byes = Match.objects.filter(round__season=season, round__published=True, is_bye=True)
        for bye in byes.exclude(round__knockout=True):
            points[bye.entrants[0]] += season.bye_points
        return {id: points[id] for id in self.state.entrants}

    def ending(self):
        if schedule.is_over(self.state):
            ranks = [(row.entrant, row.rank, row.points) for row in standings_of(self.state)]
            return ranks, schedule.champions(self.state)
        return None

    def finish(self):
        """Play it out as an organiser would, closing it by hand only where nothing else is left."""
        for _ in range(200):
            state = self.state = load(self.season)
            if schedule.is_over(state):
                return
            if state.open_reports:
                report = state.open_reports[0].pk
                confirmations.settle_result(self.season, self.organiser, report, True, "Yes")
            elif state.open_matches:
                match = state.open_matches[0]
                if match.is_online:
                    void_game(match.game, None, "No")
                absent = tuple(match.entrants[1:])
                asked = ReportRequest(match=match.pk, entrants=tuple(match.entrants), absent=absent)
                report_result(self.season, self.organiser, asked, str(self.rng.random()))
            else:
                try:
                    online.pair_round(self.season, self.organiser)
                except REFUSALS:
                    self.do_close()
        pytest.fail("The season does not end.")


DEEDS = [name.removeprefix("do_") for name in vars(Life) if name.startswith("do_")]
DEEDS += (
    ["enter", "pair", "report_freely"] * 3
    + ["report"] * 8
    + ["confirm"] * 4
    + ["reopen", "answer", "challenge"]
)


def live(make_user, organiser, number, steps):
    kind, settings = SEASONS[number % len(SEASONS)]
    life = Life(organiser, [make_user(f"m{n}") for n in range(3)], kind, settings, Random(number))
    done = []
    for _ in range(steps):
        life.state = load(life.season)
        before, deed = life.ending(), life.rng.choice(DEEDS)
        with suppress(*REFUSALS, PermissionDenied, Http404):
            getattr(life, f"do_{deed}")()
            done.append(deed)
        life.state = load(life.season)
        points = {row.entrant: row.points for row in standings_of(life.state)}
        assert points == life.plain_points(), done
        if before and deed not in MAY_CHANGE_AN_ENDING:
            assert life.ending() == before, done
        assert schedule.status_of(life.state) and all(duty.text for duty in duties(life.state))
    life.finish()
    assert all(line.text for line in ledger_lines(life.state))
    assert len(set(done)) > 4


@pytest.mark.parametrize("seed", range(len(SEASONS)))
def test_a_season_stays_sound_whatever_is_done_to_it(make_user, bishop, seed):
    live(make_user, bishop, seed, 50)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(SEASONS), 4 * len(SEASONS)))
def test_longer_lives(make_user, bishop, seed):
    live(make_user, bishop, seed, 100)
