"""The owner's view of the site's mail: what was sent, what failed and why."""

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.base.errors import Refused
from campaigns.notices import outbox, queries
from campaigns.notices.due import post_test
from campaigns.notices.models import Notice
from campaigns.notices.tasks import send_soon
from frontend.accounts.site import owner_required


@owner_required
def overview(request: HttpRequest) -> HttpResponse:
    context = {
        "page": Paginator(queries.failures_first(), 50).get_page(request.GET.get("page")),
        "failed": queries.failed_count(),
        "mail_enabled": settings.MAIL_ENABLED,
        "days_kept": outbox.KEPT.days,
    }
    return render(request, "accounts/outbox.html", context)


@owner_required
@require_POST
def send_test(request: HttpRequest) -> HttpResponse:
    try:
        post_test(caller(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        send_soon()
        messages.success(request, "A test letter is in the outbox. Reload to see how it fares.")
    return redirect("accounts:outbox")


@owner_required
@require_POST
def retry(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    mail = queries.all_mail()
    chosen = mail.exclude(status=Notice.Status.DISMISSED) if pk is None else mail.filter(pk=pk)
    if outbox.retry(chosen):
        send_soon()
        messages.success(request, "Trying again. A letter that is no longer true is dropped.")
    return redirect("accounts:outbox")


@owner_required
@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    outbox.dismiss(queries.all_mail())
    return redirect("accounts:outbox")
