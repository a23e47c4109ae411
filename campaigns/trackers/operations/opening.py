"""Beginning a tracker, and replacing its link."""

from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.seasons.models import new_token
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Player, Tracker
from campaigns.trackers.operations.locking import locked
from campaigns.trackers.queries.drafts import TrackerRequest, draft, draft_in, seats_of
from campaigns.trackers.queries.trackers import in_play
from campaigns.trackers.roles import Visitor
from engine.core.setup import GameRequest
from engine.systems import system_named

MOST_IN_PLAY = 300
"""For a season, or for an account outside seasons. A season's largest round has 256 tables."""
Status = Tracker.Status


def open_tracker(state: SeasonState, actor: Actor, asked: TrackerRequest, key: str = "") -> Tracker:
    """Give the tracker of a season's game, and begin one if there is none.

    All who ask for one game get one tracker. A game that has no match can be played twice at once,
    so there a new `key` begins another.
    """
    actor.must_belong(state)
    key = key and actor.request_key("tracker", state.season.pk, key)
    if repeat := Tracker.objects.filter(key=key).first():
        return repeat
    fresh = draft_in(state, actor, asked)
    fresh.created_by, fresh.key = actor.user, key or fresh.key
    if key and fresh.match is None:
        fresh.game_key, fresh.round_number = "", None
    return _earlier(fresh) or _store(fresh, Tracker.objects.filter(season=state.season))


def open_lone_tracker(
    user: User, system: str, scenario: str, players: Sequence[Player], key: str = ""
) -> Tracker:
    """Begin a tracker of a game that belongs to no season."""
    key = key and Actor(user).request_key("tracker", key)
    if repeat := Tracker.objects.filter(key=key).first():
        return repeat
    fresh = draft(system_named(system), GameRequest(scenario, seats_of(players)), players)
    fresh.created_by, fresh.key = user, key or fresh.key
    return _store(fresh, Tracker.objects.filter(created_by=user, season=None))


def _earlier(fresh: Tracker) -> Tracker | None:
    """The tracker that this game has already, if it is worth going on with."""
    if not fresh.game_key:
        return None
    with transaction.atomic():
        same = Tracker.objects.select_for_update().filter(game_key=fresh.game_key)
        found = same.filter(status=Status.OPEN).first()
        if found is None and fresh.match:
            # The match is open for play, so the report that this tracker sent was taken back.
            found = same.filter(status=Status.FINISHED, match=fresh.match).first()
        if found is None:
            return None
        outdated = found.sheet_text != fresh.sheet_text and not found.marks.exists()
        found.status = Status.DISCARDED if outdated else Status.OPEN
        found.save(update_fields=["status"])
        return None if outdated else found


def _store(fresh: Tracker, others: QuerySet[Tracker]) -> Tracker:
    if in_play(others).count() >= MOST_IN_PLAY:
        raise Refused(f"{MOST_IN_PLAY} trackers are open here. Finish or discard one first.")
    try:
        with transaction.atomic():
            fresh.save()
            fresh.entrants.set(player.entrant for player in fresh.players if player.entrant)
    except IntegrityError:
        # Another phone, or a second press, began it at the same moment.
        same_game = Q(game_key=fresh.game_key, status=Status.OPEN) & ~Q(game_key="")
        return Tracker.objects.filter(Q(key=fresh.key) | same_game).latest("pk")
    return fresh


def replace_link(tracker: Tracker, visitor: Visitor) -> Tracker:
    """Shut out whoever holds only the old link."""
    visitor.must_host(tracker)
    with locked(tracker) as row:
        row.token = new_token()
        row.save(update_fields=["token"])
    return row
