"""Making, finding and revoking passes. Each person has at most one for each purpose."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404

from campaigns.notices.models import Pass
from campaigns.seasons.models import Season
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState


def own_pass(state: SeasonState, actor: Actor, purpose: str) -> Pass | None:
    return _own(state, actor, purpose).first()


def make_pass(state: SeasonState, actor: Actor, purpose: str) -> Pass:
    """A repeat gives the first. Only an organiser puts a season on show."""
    (actor.must_organise if purpose == Pass.Purpose.TV else actor.must_belong)(state)
    tokens = (state.entrants[id].guest_token for id in actor.held(state))
    guest_token = next((token for token in tokens if token in actor.guest_tokens), "")
    with transaction.atomic():
        season = Season.with_deleted.select_for_update().get(pk=state.season.pk)
        return own_pass(state, actor, purpose) or Pass.objects.create(
            season=season, purpose=purpose, user=actor.user, guest_token=guest_token
        )


def revoke_pass(state: SeasonState, actor: Actor, purpose: str) -> None:
    actor.must_belong(state)
    _own(state, actor, purpose).delete()


def bearer_of(token: str, purpose: str) -> tuple[Actor, Season]:
    """Whom a pass reads as, and its season. The season's own roles then judge that actor."""
    found = Pass.objects.filter(token=token.lower(), purpose=purpose, season__deleted_at=None)
    shown = found.exclude(user__is_active=False).select_related("user", "season").first()
    if shown is None:
        raise Http404("This link has been revoked.")
    return Actor(shown.user, frozenset({shown.guest_token} - {""})), shown.season


def _own(state: SeasonState, actor: Actor, purpose: str) -> QuerySet[Pass]:
    if purpose not in Pass.Purpose.values:
        raise Http404(f"A pass is for one of: {', '.join(Pass.Purpose.values)}.")
    passes = Pass.objects.filter(season=state.season, purpose=purpose, user=actor.user)
    return passes if actor.user else passes.filter(guest_token__in=actor.guest_tokens)
