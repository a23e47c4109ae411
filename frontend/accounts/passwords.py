"""Changing a password, and resetting a forgotten one."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account import forms as allauth_forms
from allauth.account import views as allauth
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from campaigns.accounts.passwords import set_password


class ChangeForm(allauth_forms.ChangePasswordForm):
    revoke_tokens = forms.BooleanField(
        label="Also revoke my API tokens",
        help_text="A token goes on working after the password changes. "
        "Revoke yours if someone else may have used your account.",
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = kwargs["user"]
        if not self.account.api_tokens.exists():
            del self.fields["revoke_tokens"]

    def save(self) -> None:
        revoke = self.cleaned_data.get("revoke_tokens", False)
        set_password(self.account, self.cleaned_data["password1"], revoke_tokens=revoke)


class Change(allauth.PasswordChangeView):
    form_class = ChangeForm

    def get_default_success_url(self) -> str:
        return reverse("accounts:profile")


class ResetForm(allauth_forms.ResetPasswordKeyForm):
    def __init__(self, *args: Any, revokes_tokens: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account, self.revokes_tokens = kwargs["user"], revokes_tokens

    def save(self) -> None:
        password = self.cleaned_data["password1"]
        set_password(self.account, password, revoke_tokens=self.revokes_tokens)


class Reset(allauth.PasswordResetFromKeyView):
    """Where a reset link leads. An intruder may have made API tokens, so a reset revokes them.

    The link that `adduser` prints is marked `first`. It keeps the token that was printed with it.
    """

    form_class = ResetForm

    def dispatch(self, request: HttpRequest, uidb36: str, key: str, **kwargs: Any) -> Any:
        # allauth redirects to an address without the key or the query. It also ends any other
        # account's session there, so the mark must travel in the address.
        reply = super().dispatch(request, uidb36, key, **kwargs)
        if "first" in request.GET and key != self.reset_url_key and "Location" in reply:
            reply["Location"] = urlsplit(reply["Location"])._replace(query="first").geturl()
        return reply

    def get_form_kwargs(self) -> dict[str, Any]:
        kwargs = super().get_form_kwargs()
        is_first = "first" in self.request.GET and not kwargs["user"].has_usable_password()
        return kwargs | {"revokes_tokens": not is_first}


def ask_for_reset(request: HttpRequest) -> HttpResponseBase:
    if settings.MAIL_ENABLED:
        return allauth.password_reset(request)
    return render(request, "accounts/no_mail.html")
