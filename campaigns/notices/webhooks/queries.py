"""Finding webhooks."""

from django.db.models import Count, Q, QuerySet
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.notices.models import Notice, Webhook
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState


def working_webhooks() -> QuerySet[Webhook]:
    """Those that are not stopped, and whose season, if they have one, is not deleted."""
    return Webhook.objects.filter(stopped=False, season__deleted_at=None)


def season_webhooks(state: SeasonState, actor: Actor) -> QuerySet[Webhook]:
    actor.must_organise(state)
    return _with_waiting(Webhook.objects.filter(season=state.season))


def own_webhooks(user: User) -> QuerySet[Webhook]:
    return _with_waiting(Webhook.objects.filter(user=user))


def one_of(webhooks: QuerySet[Webhook], id: int) -> Webhook:
    webhook = webhooks.filter(pk=id).first()
    if webhook is None:
        raise Http404("There is no such webhook.")
    return webhook


def _with_waiting(webhooks: QuerySet[Webhook]) -> QuerySet[Webhook]:
    unsent = Q(notices__status__in=[Notice.Status.WAITING, Notice.Status.SENDING])
    counted = webhooks.annotate(waiting=Count("notices", filter=unsent))
    return counted.select_related("added_by").order_by("id")
