"""The pages of a season's webhooks, and of a member's own."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.accounts.links import link_to
from campaigns.base.errors import Refused
from campaigns.base.turns.costs import count
from campaigns.notices.models import Subject, Webhook
from campaigns.notices.webhooks import operations
from campaigns.notices.webhooks.queries import one_of, own_webhooks, season_webhooks
from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page, posted, season_view

ADDED = "The webhook is added. Send a test to see that it works."


class AddressForm(forms.Form):
    url = forms.CharField(
        label="The webhook's address",
        help_text="Anyone who has it can post in the channel, so it is not shown again.",
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "url", "data-forget": True}),
    )


class SeasonAddressForm(AddressForm):
    subjects = forms.MultipleChoiceField(
        label="What is posted",
        choices=Subject.choices,
        initial=Subject.values,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


@season_view
def of_a_season(page: Page) -> HttpResponse:
    webhooks = season_webhooks(page.state, page.actor)
    form = SeasonAddressForm(posted(page.request))
    if form.is_valid():
        with refusals_shown_in(form):
            operations.add_season_webhook(page.state, page.actor, **form.cleaned_data)
            messages.success(page.request, ADDED)
            return page.go("webhooks/")
    context = _context(page.request, webhooks, form)
    return page.render("audience/season_webhooks.html", "follow/", **context)


@require_POST
@season_view
def change_a_seasons(page: Page, webhook_id: int) -> HttpResponse:
    _change(page.request, season_webhooks(page.state, page.actor), webhook_id)
    return page.go("webhooks/")


@login_required
def of_a_member(request: HttpRequest) -> HttpResponse:
    form = AddressForm(posted(request))
    if form.is_valid():
        with refusals_shown_in(form):
            operations.add_own_webhook(caller(request), **form.cleaned_data)
            messages.success(request, ADDED)
            return redirect("audience:own-webhooks")
    context = _context(request, own_webhooks(caller(request)), form)
    return render(request, "audience/own_webhooks.html", context)


@login_required
@require_POST
def change_a_members(request: HttpRequest, webhook_id: int) -> HttpResponse:
    _change(request, own_webhooks(caller(request)), webhook_id)
    return redirect("audience:own-webhooks")


def _context(request: HttpRequest, webhooks: QuerySet[Webhook], form: forms.Form) -> dict[str, Any]:
    site = link_to("/", request)
    return {"webhooks": webhooks, "form": form, "subjects": Subject.choices, "site": site}


def _change(request: HttpRequest, webhooks: QuerySet[Webhook], id: int) -> None:
    """A second press of Remove finds nothing left to do."""
    if "remove" in request.POST:
        for webhook in webhooks.filter(pk=id):
            operations.remove_webhook(webhook)
        messages.success(request, "The webhook is removed.")
    elif "test" in request.POST:
        count(request, operations.TESTS)
        operations.send_test(one_of(webhooks, id), caller(request))
    else:
        try:
            operations.choose_subjects(one_of(webhooks, id), request.POST.getlist("subjects"))
        except Refused as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, "Saved.")
