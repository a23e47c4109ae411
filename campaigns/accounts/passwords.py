"""Setting a password."""

from django.db import transaction
from django.utils.crypto import salted_hmac

from campaigns.accounts.models import User


def set_password(user: User, password: str, *, revoke_tokens: bool) -> None:
    """Django ends the account's other sessions by itself, but API tokens would outlive it."""
    # Hashing is slow by design, so it comes before the transaction.
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        if revoke_tokens:
            user.api_tokens.all().delete()


def credentials_stamp(user: User) -> str:
    """A value that changes with the account's password or address, and opens nothing."""
    credentials = f"{user.password} {user.email}"
    return salted_hmac("credentials stamp", credentials, algorithm="sha256").hexdigest()
