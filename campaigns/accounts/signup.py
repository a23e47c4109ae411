"""Who may make an account.

Until the site has an owner, only the one-time link that `serve` prints admits anyone.
"""

import secrets

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from campaigns.accounts.models import SignupInvitation, SitePolicy, User
from campaigns.accounts.profiles import find_user
from campaigns.base.errors import Refused

_INVITATION = "signup_invitation"
_ADMITTED = "signup_admitted"


def has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def signup_is_open() -> bool:
    return not SitePolicy.objects.filter(open_signup=False).exists()


def set_signup_open(is_open: bool) -> None:
    SitePolicy.objects.update_or_create(pk=1, defaults={"open_signup": is_open})


def first_owner_invitation() -> SignupInvitation | None:
    """The invitation that makes the site's owner, for as long as there is none."""
    if has_owner():
        return None
    defaults = {"token": secrets.token_urlsafe(18)}
    return SignupInvitation.objects.get_or_create(makes_owner=True, defaults=defaults)[0]


def invite(note: str) -> SignupInvitation:
    return SignupInvitation.objects.create(token=secrets.token_urlsafe(18), note=note)


def withdraw_invitation(invitation: SignupInvitation) -> None:
    invitation.delete()


def present_invitation(request: HttpRequest, token: str) -> bool:
    """Remember a sign-up link for this visitor, and say whether it is still good."""
    request.session[_INVITATION] = token
    return held_invitation(request) is not None


def held_invitation(request: HttpRequest) -> SignupInvitation | None:
    token = request.session.get(_INVITATION)
    invitation = SignupInvitation.objects.filter(token=token).first() if token else None
    return None if invitation and invitation.makes_owner and has_owner() else invitation


def admit(request: HttpRequest) -> None:
    """Let this visitor sign up, because they followed a member's link to a game or a campaign."""
    request.session[_ADMITTED] = True


def may_sign_up(request: HttpRequest) -> bool:
    if held_invitation(request):
        return True
    return has_owner() and (signup_is_open() or bool(request.session.get(_ADMITTED)))


@transaction.atomic
def register(request: HttpRequest, user: User) -> None:
    """Save a newcomer's account, using up the invitation that they hold."""
    invitation = held_invitation(request)
    if invitation and invitation.delete()[0]:
        user.is_superuser = invitation.makes_owner
    elif not may_sign_up(request):
        raise PermissionDenied("That invitation has been used.")
    _save_new(user)


def add_user(name: str, owner: bool = False) -> User:
    """An account with no password, for the command line."""
    user = User(username=User.normalize_username(name), is_superuser=owner)
    user.set_unusable_password()
    try:
        user.clean_fields()
    except ValidationError as fault:
        raise Refused(f"{name!r} cannot be a name. {' '.join(fault.messages)}") from fault
    _save_new(user)
    return user


def _save_new(user: User) -> None:
    taken = Refused(f"There is already an account named {user.username!r}.", "username")
    if find_user(user.username):
        raise taken
    try:
        user.save()
    except IntegrityError as fault:
        raise taken from fault
