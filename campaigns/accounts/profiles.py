"""Finding an account, and getting back into it."""

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from campaigns.accounts.models import User
from campaigns.accounts.names import fold
from campaigns.base.errors import Refused


def find_user(name: str) -> User | None:
    """The account with this name in any case, whether or not it is active."""
    folded = fold(name)
    if not folded.isprintable():
        return None
    candidates = User.objects.filter(Q(folded_name=folded) | Q(folded_name=None)).order_by("pk")
    # The first release let in a few pairs of names that are now one, such as Weiß and WEISS.
    return min(
        (user for user in candidates if fold(user.username) == folded),
        key=lambda user: (user.username != name, user.username.lower() != name.lower()),
        default=None,
    )


def user_named(name: str, field: str | None = None) -> User:
    user = find_user(name)
    if user is None or not user.is_active:
        raise Refused(f"There is no account named {name!r}.", field)
    return user


@transaction.atomic
def set_mail(user: User, email: str, wants_mail: bool) -> None:
    email = email.lower()
    if wants_mail and not email:
        raise Refused("Give an address to get mail.", "email")
    if email and User.objects.filter(email__iexact=email).exclude(pk=user.pk).exists():
        raise Refused("Another account has that address.", "email")
    # allauth keeps its own list, and an old address on it could still reset the password.
    EmailAddress.objects.filter(user=user).exclude(email=email).delete()
    user.email, user.wants_mail = email, wants_mail
    user.save(update_fields=["email", "wants_mail"])


def password_reset_path(user: User) -> str:
    """A link that sets the account's password. It works once, within three days."""
    parts = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=parts)


def first_password_path(user: User) -> str:
    """A reset link for a new account. It keeps the API token that was issued with the account."""
    return f"{password_reset_path(user)}?first"
