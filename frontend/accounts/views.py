"""A person's own account."""

from typing import Any

from allauth.account import views as allauth
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.accounts import signup
from campaigns.accounts.callers import caller
from campaigns.accounts.profiles import set_mail
from campaigns.accounts.tokens import issue_token, revoke_token
from campaigns.notices.queries import failed_count
from frontend.forms import refusals_shown_in


class MailForm(forms.Form):
    email = forms.EmailField(label="E-mail address", required=False)
    wants_mail = forms.BooleanField(label="E-mail me when something waits on me", required=False)


class TokenForm(forms.Form):
    name = forms.CharField(label="What is the token for?", max_length=60)


class Signup(allauth.SignupView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        invitation = signup.held_invitation(self.request)
        makes_owner = invitation is not None and invitation.makes_owner
        return {**super().get_context_data(**kwargs), "makes_owner": makes_owner}

    def form_valid(self, form: forms.Form) -> Any:
        with refusals_shown_in(form):
            return super().form_valid(form)
        return self.form_invalid(form)

    def closed(self) -> HttpResponse:
        context = {"has_owner": signup.has_owner()}
        return render(self.request, "account/signup_closed.html", context)


def welcome(request: HttpRequest, token: str) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("/")
    if signup.present_invitation(request, token):
        return redirect("account_signup")
    messages.warning(request, "That link has been used or withdrawn.")
    return redirect("account_login")


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _profile_page(request)
    form = MailForm(request.POST)
    if form.is_valid():
        with refusals_shown_in(form):
            set_mail(caller(request), **form.cleaned_data)
            messages.success(request, "Saved.")
            return redirect("accounts:profile")
    return _profile_page(request, mail_form=form)


@login_required
@require_POST
@never_cache
def new_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if form.is_valid():
        with refusals_shown_in(form):
            _, key = issue_token(caller(request), form.cleaned_data["name"])
            return _profile_page(request, new_key=key)
    return _profile_page(request, token_form=form)


@login_required
@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    revoke_token(get_object_or_404(caller(request).api_tokens, pk=pk))
    messages.success(request, "The token is revoked.")
    return redirect("accounts:profile")


def _profile_page(request: HttpRequest, **changes: object) -> HttpResponse:
    user = caller(request)
    context = {
        "mail_form": MailForm(initial={"email": user.email, "wants_mail": user.wants_mail}),
        "token_form": TokenForm(),
        "tokens": user.api_tokens.all(),
        "mail_enabled": settings.MAIL_ENABLED,
        "failed_mail": user.is_superuser and failed_count(),
    }
    return render(request, "accounts/profile.html", context | changes)
