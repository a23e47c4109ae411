"""Finding seasons."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.rows import select
from campaigns.games.models import Game
from campaigns.games.roles import Role
from campaigns.seasons.models import Entrant, Match, Report, Season, Summary
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, load_all

KEPT_FOR = timedelta(days=30)

_ROLES = """
    SELECT kind,
        EXISTS (SELECT 1 FROM seasons_season_organisers WHERE season_id = s.id AND user_id = %s),
        EXISTS (SELECT 1 FROM seasons_entrant
            WHERE season_id = s.id AND player_id = %s AND NOT removed)
    FROM seasons_season s WHERE id = %s AND deleted_at IS NULL
"""
"""Every move of a season's game asks this, so it is plain SQL."""


def seasons_of(actor: Actor) -> QuerySet[Season]:
    """The seasons that `actor` organises or plays in."""
    held = Q(guest_token__in=actor.guest_tokens - {""})
    organised = Season.objects.none()
    if actor.user is not None:
        held |= Q(player=actor.user)
        organised = Season.objects.filter(organisers=actor.user)
    entered = Entrant.objects.filter(held, removed=False).values("season")
    return Season.objects.filter(Q(pk__in=entered) | Q(pk__in=organised.values("pk")))


def running_seasons_of(actor: Actor) -> QuerySet[Season]:
    """Those of the actor's seasons in which something may still wait on someone."""
    ended = Summary.objects.filter(season=OuterRef("pk"), revision=OuterRef("revision"), over=True)
    return seasons_of(actor).filter(closed=False).exclude(Exists(ended))


def seasons_open_to(actor: Actor) -> QuerySet[Season]:
    if actor.owns_site:
        return Season.objects.all()
    return Season.objects.filter(Q(public=True) | Q(pk__in=seasons_of(actor).values("pk")))


def public_seasons_without(actor: Actor) -> QuerySet[Season]:
    return Season.objects.filter(public=True).exclude(pk__in=seasons_of(actor).values("pk"))


def other_seasons_open_to(actor: Actor) -> QuerySet[Season]:
    """The seasons that `actor` may read and is not in: for the site's owner, all the others."""
    others = Season.objects.exclude(pk__in=seasons_of(actor).values("pk"))
    return others if actor.owns_site else others.filter(public=True)


def restorable_by(actor: Actor) -> QuerySet[Season]:
    """The seasons that `actor` organised and that were deleted lately enough to bring back."""
    lately = Season.with_deleted.filter(deleted_at__gte=timezone.now() - KEPT_FOR)
    return lately.filter(organisers=actor.user) if actor.user else lately.none()


def seen_by(actor: Actor, kind: str, id: int) -> SeasonState:
    """A private season is as absent to an outsider as one that does not exist."""
    found = load_all(list(Season.objects.filter(kind=kind, pk=id)))
    if not found:
        raise Http404(f"There is no such {kind}.")
    actor.must_see(found[0])
    return found[0]


def invited_to(token: str) -> Season:
    season = Season.objects.filter(invitation=token).first()
    if season is None:
        raise Http404("This invitation has been replaced. Ask the organiser for the new link.")
    return season


def guest_with(token: str) -> Entrant:
    entrant = (
        Entrant.objects.select_related("season")
        .filter(guest_token=token, season__deleted_at=None)
        .first()
    )
    if entrant is None or not token:
        raise Http404("This link has been claimed or replaced. Ask the organiser for a new one.")
    return entrant


def match_of(game: Game) -> Match | None:
    if not game.managed:
        return None
    return Match.objects.select_related("round__season").filter(game=game).first()


def role_in_game(game: Game, user: User) -> Role:
    """A game stays open to its season after a void, when its match has let go of it."""
    id = game.part_of_url.rstrip("/").rpartition("/")[2]
    found = select(_ROLES, user.pk, user.pk, int(id)) if id.isdecimal() else []
    for kind, organises, entered in found:
        if Season(pk=int(id), kind=kind).get_absolute_url() == game.part_of_url:
            return Role.ORGANISER if organises else Role.SPECTATOR if entered else Role.NONE
    return Role.NONE


def correction_of(report: Report) -> Report | None:
    return Report.objects.filter(replaces=report).exclude(status=Report.Status.REJECTED).last()
