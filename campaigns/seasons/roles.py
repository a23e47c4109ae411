"""Who may do what in a season.

An operation calls a `must_` method, which raises. A page calls a `may_` function to choose its
buttons, and never works a permission out for itself.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.seasons.models import Entrant, Match, Report, Round
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import limit_boon


@dataclass(frozen=True)
class Actor:
    """Someone who asks: an account, the holder of guests' links, both or neither."""

    user: User | None = None
    guest_tokens: frozenset[str] = frozenset()

    @property
    def owns_site(self) -> bool:
        """An owner reads every season, and says which are rated. That makes them no organiser."""
        return self.user is not None and self.user.is_superuser

    def holds(self, entrant: Entrant) -> bool:
        if entrant.player_id is not None:
            return self.user is not None and entrant.player_id == self.user.pk
        return bool(entrant.guest_token) and entrant.guest_token in self.guest_tokens

    def held(self, state: SeasonState) -> list[int]:
        return [id for id, entrant in state.entrants.items() if self.holds(entrant)]

    def organises(self, state: SeasonState) -> bool:
        return self.user is not None and self.user.pk in state.organisers

    def belongs(self, state: SeasonState) -> bool:
        return self.organises(state) or bool(self.held(state))

    def speaks_for(self, state: SeasonState, entrant: Entrant) -> bool:
        return self.holds(entrant) or self.organises(state)

    def name(self, state: SeasonState) -> str:
        if self.user is not None:
            return self.user.username
        return next((state.entrants[id].guest for id in self.held(state)), "")

    def rounds(self, state: SeasonState) -> list[Round]:
        """A draft is for organisers' eyes only."""
        return [*state.rounds, *([state.draft] if state.draft and self.organises(state) else [])]

    def round(self, state: SeasonState, number: int) -> Round:
        for round in self.rounds(state):
            if round.number == number:
                return round
        raise Http404(f"Round {number} has not been published.")

    def match(self, state: SeasonState, id: int) -> Match:
        """A published match or, for an organiser, one of the draft."""
        drafted = state.draft.matches.all() if state.draft and self.organises(state) else ()
        return next((match for match in drafted if match.pk == id), None) or state.match(id)

    def request_key(self, *parts: object) -> str:
        """Name one request of this actor's. A repeat of the request gets the same name."""
        who = self.user.pk if self.user else sorted(self.guest_tokens)
        return sha256(repr((who, parts)).encode()).hexdigest()

    def must_see(self, state: SeasonState) -> None:
        if not (state.season.public or self.belongs(state) or self.owns_site):
            raise Http404(f"There is no such {state.season.kind}.")

    def must_belong(self, state: SeasonState) -> None:
        self.must_see(state)
        if not self.belongs(state):
            raise PermissionDenied(f"Only those in this {state.season.kind} can do that.")

    def must_organise(self, state: SeasonState) -> None:
        self.must_see(state)
        if not self.organises(state):
            raise PermissionDenied("Only an organiser can do that.")

    def must_own_site(self, state: SeasonState) -> None:
        self.must_see(state)
        if not self.owns_site:
            raise PermissionDenied("Only the site's owner can do that.")

    def must_hold(self, state: SeasonState, id: int) -> None:
        """Not even an organiser answers for someone else's place."""
        self.must_see(state)
        if not self.holds(entrant := state.entrant(id)):
            raise PermissionDenied(f"That is for {entrant.holder} alone.")

    def must_speak_for(self, state: SeasonState, *ids: int) -> None:
        """The actor must be an organiser, or hold one of these entrants."""
        self.must_see(state)
        if not any(self.speaks_for(state, state.entrant(id)) for id in ids):
            raise PermissionDenied(f"That is for {state.names(ids)}, or an organiser.")


def may_answer(state: SeasonState, actor: Actor, report: Report) -> bool:
    """Whether `actor` is asked to confirm or dispute."""
    return report.is_open and bool(set(report.confirmers) & set(actor.held(state)))


def may_dispute(state: SeasonState, actor: Actor, report: Report) -> bool:
    """Everyone who played may dispute. A member who sent the report takes it back instead."""
    played = not set(report.battle.entrants).isdisjoint(actor.held(state))
    others = report.is_open and played and not may_retract(actor, report)
    return others or may_answer(state, actor, report)


def rivals_in(state: SeasonState, actor: Actor, result: Report) -> list[int]:
    """The entrants of whom one must agree before `actor` takes back or corrects a result.

    They are the people who won or drew a game that the actor played and did not win. Guests are
    not asked about a result that the actor typed in and nobody had to confirm.
    """
    game, own = result.battle.result, actor.held(state)
    verdicts = {id: game.verdict(id) for id in game.entrants}
    mine = {verdicts[id] for id in own if id in verdicts}
    if game.allied or not mine or "win" in mine:
        return []
    typed_in = actor.user and result.reporter_id == actor.user.pk and not result.confirmers
    sides = (state.entrants[id] for id in verdicts if verdicts[id] in ("win", "draw"))
    return [s.pk for s in sides if s.pk not in own and (s.player_id or (s.guest and not typed_in))]


def may_forfeit_seat(state: SeasonState, actor: Actor, match: Match, id: int) -> bool:
    """An organiser who plays in an online game forfeits an opponent only once it is overdue."""
    plays = not set(match.entrants).isdisjoint(actor.held(state))
    referees = actor.organises(state) and (not plays or match.round.overdue)
    return referees or actor.holds(state.entrants[id])


def may_settle(state: SeasonState, actor: Actor, report: Report) -> bool:
    """An organiser who played rules on a report only once it is disputed, and only if there is
    no other organiser who did not play. They never rule on a correction of their own loss."""
    if not report.is_open or actor.user is None or not actor.organises(state):
        return False
    if report.replaces and rivals_in(state, actor, report.replaces):
        return False
    players = {state.entrants[id].player_id for id in report.battle.entrants}
    if actor.user.pk not in players:
        return True
    return report.status == Report.Status.DISPUTED and players.issuperset(state.organisers)


def may_retract(actor: Actor, report: Report) -> bool:
    return report.is_open and actor.user is not None and report.reporter_id == actor.user.pk


def may_change_faction(state: SeasonState, actor: Actor, entrant: Entrant) -> bool:
    if entrant.pk in state.with_roster:
        return False
    return actor.organises(state) or not (_is_paired(state, entrant) and entrant.faction)


def may_refit(state: SeasonState, actor: Actor, entrant: Entrant) -> bool:
    if actor.organises(state):
        return True
    season = state.season
    has_boon = limit_boon(state, entrant.pk)
    if season.limits or has_boon or state.fitted_at.get(entrant.pk) != season.limit:
        # The limit moves or has moved, or the list is still to follow.
        return actor.holds(entrant)
    if season.is_campaign:
        return actor.holds(entrant) and season.allow_refits
    return actor.holds(entrant) and not _is_paired(state, entrant)


def may_switch_faction_by_refit(state: SeasonState, actor: Actor, entrant: Entrant) -> bool:
    """In a league, a player's faction is locked with their first roster, once they are paired."""
    if state.season.is_campaign:
        return may_change_faction(state, actor, entrant)
    locked = entrant.pk in state.with_roster and _is_paired(state, entrant)
    return actor.organises(state) or not locked


def may_change_team(state: SeasonState, actor: Actor, entrant: Entrant) -> bool:
    """A force's results go with it, so its player chooses only before it has a game."""
    battles = [each.battle for each in state.played] + [r.battle for r in state.open_reports]
    fought = _is_paired(state, entrant) or any(entrant.pk in b.entrants for b in battles)
    return actor.organises(state) or (actor.holds(entrant) and not fought)


def may_stake(state: SeasonState, actor: Actor, match: Match) -> bool:
    """An organiser picks the sector of a match that has not begun. So does one who plays bots."""
    begun = match.game_id or match.pk in state.results or match.pk in state.open_report_of
    if begun or match.is_bye or state.season.closed or not state.season.map_text:
        return False
    people = [side for id in match.entrants if not (side := state.entrants[id]).bot]
    return actor.organises(state) or (bool(people) and all(map(actor.holds, people)))


def may_enter(state: SeasonState, actor: Actor) -> bool:
    """A member holds one place in a season, unless they organise it."""
    return actor.organises(state) or not actor.held(state)


def is_open_for_play(state: SeasonState, match: Match) -> bool:
    reported = match.pk in state.results or match.pk in state.open_report_of
    return match.round.published and not (reported or match.is_bye or state.season.closed)


def may_report(state: SeasonState, actor: Actor, match: Match) -> bool:
    sides = (state.entrants[id] for id in match.entrants)
    return is_open_for_play(state, match) and any(actor.speaks_for(state, s) for s in sides)


def may_report_extra_game(state: SeasonState, actor: Actor) -> bool:
    season = state.season
    return (
        (season.is_campaign or season.is_open_play) and not season.closed and actor.belongs(state)
    )


def may_postpone(state: SeasonState, actor: Actor, match: Match) -> bool:
    """A knockout cannot go on without the result, and open play has no round to hold up."""
    if match.round.knockout or state.season.is_open_play or state.season.closed:
        return False
    undecided = match.round.published and not match.is_bye and match.pk not in state.results
    return undecided and any(actor.speaks_for(state, state.entrants[id]) for id in match.entrants)


def may_rearrange(state: SeasonState, actor: Actor, round: Round) -> bool:
    """An organiser moves or takes back a round. In open play, so do the players of a game."""
    if state.season.is_open_play and not round.knockout:
        sides = (state.entrants[id] for match in round.matches.all() for id in match.entrants)
        return any(actor.speaks_for(state, side) for side in sides)
    return actor.organises(state)


def guests_among(state: SeasonState, ids: Iterable[int]) -> list[Entrant]:
    """The guests who would sit at this table. Playing online needs an account."""
    sides = (state.entrants[id] for id in ids)
    return [side for side in sides if side.guest and not side.withdrawn]


def may_play_online(state: SeasonState, actor: Actor, match: Match) -> bool:
    return may_report(state, actor, match) and not guests_among(state, match.entrants)


def may_confirm(state: SeasonState, actor: Actor, report: Report) -> bool:
    return may_answer(state, actor, report) or may_settle(state, actor, report)


def may_correct(state: SeasonState, actor: Actor, report: Report) -> bool:
    """An organiser may correct a result that stands, or take it back."""
    return report.status == Report.Status.CONFIRMED and actor.organises(state)


def _is_paired(state: SeasonState, entrant: Entrant) -> bool:
    return any(entrant.pk in match.entrants for match in state.matches.values())
