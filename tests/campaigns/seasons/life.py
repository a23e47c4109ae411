"""Everything that an organiser or a player can do to a season, each with random arguments."""

from collections import Counter
from datetime import timedelta

from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.games.operations.voids import void_game
from campaigns.seasons.facts import CounterSet, Mission
from campaigns.seasons.models import Report, Season
from campaigns.seasons.operations import (
    confirmations,
    counters,
    forces,
    imports,
    mistakes,
    online,
    people,
    refits,
    reversals,
    rounds,
    war,
)
from campaigns.seasons.operations.absences import mark_away, postpone
from campaigns.seasons.operations.acceptance import accept_place
from campaigns.seasons.operations.challenges import answer_challenge, challenge
from campaigns.seasons.operations.copies import copy_season
from campaigns.seasons.operations.entrants import Applicant, amend_entrant, draw_up, enter
from campaigns.seasons.operations.knockouts import pair_again
from campaigns.seasons.operations.nights import report_night
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.settings import change_settings, create_season, set_closed
from campaigns.seasons.operations.withdrawals import reinstate, withdraw
from campaigns.seasons.queries.casualties import Loss
from campaigns.seasons.queries.counters import counters_of
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.knockouts import stale_round
from campaigns.seasons.queries.past_imports import past_imports
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.queries.rulings import reversal_requests
from campaigns.seasons.queries.stakes import stakes_for
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.roles import Actor, rivals_in
from campaigns.seasons.sheets.reading import ClubSheet, PlayerRow, ResultRow
from campaigns.seasons.state import load
from engine.war.maps import Boon

THREE = ["mission-1", "mission-2", "mission-3"]


class NothingToActOn(Exception):
    """The season has nothing for this deed, such as a report to confirm."""


def there_is(thing):
    if not thing:
        raise NothingToActOn
    return thing


def holder(entrant):
    return Actor(entrant.player, frozenset([entrant.guest_token]))


class Life:
    """Each `do_` method is one thing that someone might try. Many of them will be refused.

    One that corrects a result or reopens the season says so in `corrected`.
    """

    def __init__(self, organiser, members, kind, settings, rng):
        self.rng, self.members, self.organiser = rng, members, Actor(organiser)
        missions = {"name": "Life", "missions": [Mission(id) for id in THREE]}
        self.season = create_season(kind, "hunt", organiser, missions | settings)
        # The key seeds the pairing.
        Season.objects.filter(pk=self.season.pk).update(key=str(rng.random()))
        self.extra = Counter()
        self.corrected = False
        self.state = load(self.season)
        if rng.random() < 0.6:
            self.do_enter(organiser)
        self.state = load(self.season)
        for _ in range(rng.randint(2, 6)):
            self.do_enter()

    def one(self, things):
        return self.rng.choice(there_is(list(things)))

    def someone(self, ids):
        """The organiser, or the holder of one of these entrants."""
        entrant = self.state.entrants[self.one(ids)]
        return self.rng.choice([self.organiser, holder(entrant)])

    def entrant(self):
        id = self.one(self.state.entrants)
        return self.season, self.someone([id]), id

    def outcome(self, ids):
        absent = tuple(id for id in ids if self.rng.random() < 0.15)
        present = [id for id in ids if id not in absent]
        return {
            "absent": absent,
            "sector": self.sector(ids),
            "losses": self.losses(present),
            "winners": tuple(self.rng.sample(present, len(present))[: self.rng.randrange(2)]),
        }

    def sector(self, ids=()):
        """Mostly the usual sector or one within reach, and sometimes any or none."""
        war_map = self.state.season.war_map
        if war_map is None:
            return None
        near = [sector.id for sector in stakes_for(self.state, ids)]
        return self.one([None, None, "", self.one(war_map.by_id), *near[:5]])

    def name(self):
        return f"Guest {self.rng.randrange(10**9)}"

    def track(self):
        id, force = self.one(forces_of(self.state).items())
        return id, self.one(force.tracks)

    def losses(self, ids):
        """Some dead, so that units gain frags and levels."""
        forces = [force for id, force in forces_of(self.state).items() if id in ids]
        if len(forces) < 2 or self.rng.random() < 0.3:
            return ()
        by, of = (self.one(force.roster.units).ref for force in self.rng.sample(forces, 2))
        return (Loss(1, of, by),)

    def do_enter(self, member=None):
        member = member or (self.members and self.rng.random() < 0.7 and self.members.pop())
        who = Applicant(
            faction=self.one(self.season.rules.factions),
            list_to_follow=self.rng.random() < 0.4,
            **({"player": member.username} if member else {"guest": self.name()}),
        )
        enter(self.season, self.organiser, who)

    def do_import(self):
        new = [PlayerRow("Row", self.name(), "marines") for _ in range(self.rng.randrange(3))]
        names = [each.name for each in (*new, *self.state.entrants.values())]
        tables = [(self.one(names), self.one(names)) for _ in range(self.rng.randrange(3))]
        results = [
            ResultRow("Row", pair, self.one([*pair, "Draw"]), sector=self.sector() or "")
            for pair in tables
        ]
        imports.import_sheet(self.season, self.organiser, ClubSheet(new, results))

    def do_take_back_import(self):
        past = self.one(past_imports(self.state, self.organiser))
        imports.take_back_import(self.season, self.organiser, past.id)

    def do_accept_place(self):
        entrant = self.one(each for each in self.state.entrants.values() if not each.accepted)
        accept_place(self.season, holder(entrant), entrant.pk)

    def do_decline_place(self):
        entrant = self.one(each for each in self.state.entrants.values() if not each.accepted)
        people.decline_place(self.season, holder(entrant), entrant.pk)

    def do_claim_place(self):
        guest = self.one(each for each in self.state.entrants.values() if each.guest_token)
        people.claim_guest(guest.guest_token, self.one(self.members))

    def do_renew_links(self):
        people.renew_invitation(self.season, self.organiser)
        people.renew_guest_link(self.season, self.organiser, self.one(self.state.entrants))

    def do_add_organiser(self):
        member = self.one(each.player for each in self.state.entrants.values() if each.player)
        people.add_organiser(self.season, self.organiser, member.username)

    def do_remove_organiser(self):
        other = self.one(self.season.organisers.exclude(pk=self.organiser.user.pk).order_by("pk"))
        people.remove_organiser(self.season, self.organiser, other.username)

    def do_pair(self):
        online.pair_round(self.season, self.organiser, self.rng.random() < 0.1)

    def do_draft(self):
        rounds.draft_round(self.season, self.organiser)

    def do_publish(self):
        there_is(self.state.draft)
        online.publish_round(self.season, self.organiser)

    def do_reseat(self):
        there_is(self.state.draft)
        ids = [each.pk for each in self.state.active if self.rng.random() < 0.9]
        self.rng.shuffle(ids)
        tables = [ids[at : at + 2] for at in range(0, len(ids), 2)]
        rounds.adjust_draft(self.season, self.organiser, tables)

    def do_discard_draft(self):
        there_is(self.state.draft)
        rounds.discard_draft(self.season, self.organiser)

    def do_pair_again(self):
        stale = there_is(stale_round(self.state))
        pair_again(self.season, self.organiser, stale.round)

    def do_set_deadline(self):
        when = timezone.now() + timedelta(days=self.rng.randint(-3, 9))
        rounds.set_deadline(self.season, self.organiser, self.one(self.state.rounds).number, when)

    def do_take_back(self):
        mistakes.take_back_round(
            self.season, self.organiser, self.one(self.state.rounds[-2:]).number
        )

    def do_report(self):
        match = self.one(self.state.open_matches)
        asked = ReportRequest(match=match.pk, **self.outcome(match.entrants))
        report_result(self.season, self.someone(match.entrants), asked, str(self.rng.random()))

    def do_report_night(self):
        there_is(self.state.open_matches)
        lines = {
            str(match.pk): ReportRequest(match=match.pk, **self.outcome(match.entrants))
            for match in self.state.open_matches
            if self.rng.random() < 0.9
        }
        if refusals := report_night(self.state, self.organiser, lines, self.name()).refusals:
            raise Refused(str(refusals))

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
        self.corrected = report.replaces is not None
        confirmations.confirm_result(self.season, self.someone(report.battle.entrants), report.pk)

    def do_stay_silent(self):
        report = self.one(self.state.open_reports)
        self.corrected = report.replaces is not None
        Report.objects.filter(pk=report.pk, status="pending").update(due_at=timezone.now())
        confirmations.confirm_by_silence()

    def do_uphold(self):
        report = self.one(self.state.open_reports)
        self.corrected = report.replaces is not None
        confirmations.settle_result(self.season, self.organiser, report.pk, True, "Yes")

    def do_set_aside(self):
        report = self.one(self.state.open_reports)
        confirmations.settle_result(self.season, self.organiser, report.pk, False, "No")

    def do_retract(self):
        report = self.one(self.state.open_reports)
        who = self.someone(report.battle.entrants)
        confirmations.reverse_result(self.season, who, report.pk, "My mistake")

    def do_dispute(self):
        report = self.one(self.state.open_reports)
        who = self.someone(report.battle.entrants)
        confirmations.dispute_result(self.season, who, report.pk, "No")

    def do_correct(self):
        played = self.one(self.state.played)
        asked = ReportRequest(replaces=played.report, **self.outcome(played.battle.entrants))
        self.corrected = True
        report_result(self.season, self.organiser, asked, str(self.rng.random()))

    def do_reverse(self):
        report = self.one(self.state.played).report
        self.corrected = True
        confirmations.reverse_result(self.season, self.organiser, report, "No")

    def do_ask_to_reverse(self):
        reports = (self.state.report(played.report) for played in self.state.played)
        lost = self.one(each for each in reports if rivals_in(self.state, self.organiser, each))
        reversals.ask_to_reverse(self.season, self.organiser, lost.pk, "Wrong way round")

    def do_agree_to_reverse(self):
        report = self.state.report(self.one(reversal_requests(self.state)))
        rival = self.state.entrants[self.one(rivals_in(self.state, self.organiser, report))]
        self.corrected = True
        confirmations.reverse_result(self.season, holder(rival), report.pk, "")

    def do_keep_result(self):
        report = self.state.report(self.one(reversal_requests(self.state)))
        reversals.keep_result(self.season, self.someone(report.battle.entrants), report.pk)

    def do_refit(self):
        season, actor, id = self.entrant()
        roster = draw_up(season, self.state.entrants[id].faction)
        forces.refit(season, actor, id, there_is(roster))

    def do_refit_in_place(self):
        refits.fill_force(*(whose := self.entrant()))
        refits.save_refit(*whose)

    def do_edit_force(self):
        id, force = self.one(forces_of(self.state).items())
        rows = [row for row in force.roster.units if self.rng.random() < 0.8]
        refits.set_units(self.season, self.someone([id]), id, rows)

    def do_end_edits(self):
        id = self.one(id for id, each in self.state.entrants.items() if each.draft_text)
        end = self.one([refits.save_refit, refits.discard_refit, refits.undo_force_edit])
        end(self.season, self.someone([id]), id)

    def do_keep_force(self):
        refits.keep_force(*self.entrant())

    def do_adjust_level(self):
        id, track = self.track()
        level = self.rng.randint(1, 5)
        forces.adjust_level(self.season, self.organiser, id, track.key, level, None, "Late")

    def do_choose_upgrade(self):
        tracks = ((id, t) for id, force in forces_of(self.state).items() for t in force.tracks)
        id, track = self.one((id, track) for id, track in tracks if track.choices)
        choice = {track.key: self.one(track.choices)}
        forces.choose_upgrades(self.season, self.someone([id]), id, choice)

    def do_approve_levels(self):
        forces.approve_levels(self.season, self.organiser, self.track()[0])

    def do_copy(self):
        copy = copy_season(self.state, self.organiser, self.name(), self.rng.random() < 0.5)
        assert len(standings_of(load(copy))) == len(self.state.active)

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
        forces.set_extra_points(self.season, self.organiser, id, points, "Late")
        self.extra[id] = points

    def do_choose_team(self):
        there_is(self.state.season.war_map)
        war.choose_team(*self.entrant(), self.one(["", "Red", "Blue", "Gold", "aliens"]))

    def do_set_boon(self):
        sector = self.one(there_is(self.state.season.war_map).by_id)
        boon = Boon(self.rng.randrange(20), self.rng.randrange(3))
        war.set_boon(self.season, self.organiser, sector, boon)

    def do_stake(self):
        there_is(self.state.season.war_map)
        drafted = self.state.draft.matches.all() if self.state.draft else []
        match = self.one([*self.state.open_matches, *drafted])
        sector = there_is(self.sector(match.entrants))
        war.stake_sector(self.season, self.organiser, match.pk, sector, self.rng.random() < 0.5)

    def do_set_counter(self):
        counters.set_counter(self.season, self.organiser, CounterSet("Scrap", win=2, capture=1))

    def do_change_counter(self):
        name, id = self.one(counters_of(self.state)), self.one(self.state.entrants)
        counters.set_counter_value(self.season, self.organiser, id, name, self.rng.randrange(9))

    def do_drop_counter(self):
        counters.drop_counter(self.season, self.organiser, self.one(counters_of(self.state)))

    def do_give_title(self):
        counters.give_title(
            self.season, self.organiser, "Warden", self.one([None, *self.state.entrants])
        )

    def do_challenge(self):
        ids = [self.one(self.state.entrants), self.one(self.state.entrants)]
        challenge(self.season, self.someone(ids[:1]), ids, sector=self.sector(ids) or "")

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
        there_is(self.state.season.closed)
        self.corrected = True
        set_closed(self.season, self.organiser, False)

    def do_delete_and_restore(self):
        mistakes.delete_season(self.season, self.organiser)
        mistakes.restore_season(self.season.kind, self.season.pk, self.organiser)
