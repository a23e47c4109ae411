"""What the site's owner may read of the outbox."""

from django.db.models import Case, QuerySet, When

from campaigns.notices.models import MAIL, Notice


def all_mail() -> QuerySet[Notice]:
    return Notice.objects.filter(channel=MAIL)


def failures_first() -> QuerySet[Notice]:
    place = Case(When(status=Notice.Status.FAILED, then=0), default=1)
    return all_mail().select_related("user").order_by(place, "-id")


def failed_count() -> int:
    return all_mail().filter(status=Notice.Status.FAILED).count()
