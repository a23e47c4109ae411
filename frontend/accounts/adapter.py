import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest

from campaigns.accounts import signup

logger = logging.getLogger(__name__)

_NOT_WORTH_SAYING = {"account/messages/logged_in.txt", "account/messages/logged_out.txt"}


class Adapter(DefaultAccountAdapter):
    """Where allauth asks the site for its policy."""

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return signup.may_sign_up(request)

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        super().save_user(request, user, form, commit=False)
        signup.register(request, user)
        return user

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if message_template not in _NOT_WORTH_SAYING:
            super().add_message(request, level, message_template, *args, **kwargs)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as fault:
            logger.error("The mail server failed: %s", fault)
            messages.error(
                self.request, "The mail could not be sent. Ask the site's owner for a reset link."
            )
