import logging
import unicodedata
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from campaigns.accounts import signup
from campaigns.accounts.names import fold
from campaigns.accounts.profiles import find_user
from campaigns.notices.due import post_password_reset
from campaigns.notices.tasks import send_soon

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

    def clean_username(self, username: str, shallow: bool = False) -> str:
        username = super().clean_username(unicodedata.normalize("NFC", username), shallow=True)
        if not shallow and find_user(username):
            raise self.validation_error("username_taken")
        return username

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """allauth would leave it to the database to ignore a name's case."""
        if user := find_user(credentials.get("username", "")):
            credentials["username"] = user.username
        return super().authenticate(request, **credentials)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Count wrong passwords for each account, and not for each host name that a guesser sends.

        allauth has no public way to say this, so a test holds it to this method.
        """
        return fold(credentials.get("username") or credentials.get("email", ""))

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        """The link in `context` is not used. A worker makes another as it sends the letter."""
        post_password_reset(user)
        send_soon()

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """All mail goes through the outbox, and the settings turn off allauth's other letters."""
        logger.error(
            "allauth's letter %s has no kind of notice, and was not sent.", template_prefix
        )
