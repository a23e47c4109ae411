"""Who may do what with a tracker.

Phones ask for news every few seconds, so only the checks that are given a `SeasonState` need one.
"""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.queries.seasons import seasons_open_to
from campaigns.seasons.roles import Actor, may_correct, may_retract, may_settle
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Tracker


@dataclass(frozen=True)
class Visitor:
    """Someone who asks, with the tokens of the trackers' links that they hold."""

    actor: Actor
    tokens: frozenset[str] = frozenset()

    def hosts(self, tracker: Tracker) -> bool:
        """A season's game is hosted by its players and organisers, and any other by its maker."""
        user = self.actor.user
        if tracker.season is None:
            return user is not None and tracker.created_by_id == user.pk
        if self._held_at(tracker):
            return True
        return user is not None and tracker.season.organisers.filter(pk=user.pk).exists()

    def is_at(self, tracker: Tracker) -> bool:
        return tracker.token in self.tokens or self.hosts(tracker)

    def may_finish(self, tracker: Tracker) -> bool:
        """The link alone gives no say in a season's results."""
        return self.hosts(tracker) if tracker.season else self.is_at(tracker)

    def seats_at(self, tracker: Tracker) -> list[str]:
        held = {each.pk for each in self._held_at(tracker)}
        return [player.seat for player in tracker.players if player.entrant in held]

    def name_at(self, tracker: Tracker) -> str:
        if self.actor.user is not None:
            return self.actor.user.username
        return next((each.guest for each in self._held_at(tracker)), "")

    def _held_at(self, tracker: Tracker) -> list[Entrant]:
        return list(filter(self.actor.holds, tracker.entrants.filter(removed=False)))

    def must_see(self, tracker: Tracker) -> None:
        """Whoever may read a season may watch its trackers. A deleted season hides them."""
        season = tracker.season
        if season is None:
            seen = self.is_at(tracker)
        else:
            readable = seasons_open_to(self.actor).filter(pk=season.pk)
            seen = season.deleted_at is None and (self.is_at(tracker) or readable.exists())
        if not seen:
            raise Http404("There is no such tracker.")

    def must_be_at(self, tracker: Tracker) -> None:
        if not self.is_at(tracker):
            self.must_see(tracker)
            raise PermissionDenied("Only those at this table can mark its sheet.")

    def must_host(self, tracker: Tracker) -> None:
        if not self.hosts(tracker):
            self.must_see(tracker)
            hosts = "its players and the organisers" if tracker.season else "whoever began it"
            raise PermissionDenied(f"Only {hosts} can do that with this game.")

    def must_finish(self, tracker: Tracker) -> None:
        if not self.may_finish(tracker):
            self.must_host(tracker)


def may_amend(state: SeasonState, actor: Actor, report: Report) -> bool:
    """Whether `actor` can put another report in the place of one that is open or stands."""
    rules_on = may_correct(state, actor, report) or may_settle(state, actor, report)
    return rules_on or may_retract(actor, report)
