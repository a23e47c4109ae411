"""The site owner's page: who may sign up, and help for those who are locked out."""

from django.contrib import messages
from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.accounts import signup
from campaigns.accounts.links import link_to
from campaigns.accounts.models import SignupInvitation, User
from campaigns.accounts.profiles import password_reset_path
from campaigns.notices.queries import failed_count


def _is_owner(user: AbstractBaseUser | AnonymousUser) -> bool:
    if isinstance(user, User) and not user.is_superuser:
        raise PermissionDenied("This page is for the site's owner.")
    return user.is_authenticated


owner_required = user_passes_test(_is_owner)


@owner_required
def overview(request: HttpRequest) -> HttpResponse:
    invitations = [
        (invitation, link_to(reverse("accounts:welcome", args=[invitation.token]), request))
        for invitation in SignupInvitation.objects.filter(makes_owner=False)
    ]
    members = Paginator(User.objects.order_by("folded_name", "pk"), 50)
    context = {
        "is_open": signup.signup_is_open(),
        "invitations": invitations,
        "failed_mail": failed_count(),
        "page": members.get_page(request.GET.get("page")),
    }
    return render(request, "accounts/site.html", context)


@owner_required
@require_POST
def set_signup(request: HttpRequest) -> HttpResponse:
    is_open = request.POST.get("signup") == "open"
    signup.set_signup_open(is_open)
    messages.success(request, "Anyone can sign up." if is_open else "Sign-up needs an invitation.")
    return redirect("accounts:site")


@owner_required
@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    signup.invite(request.POST.get("note", "").replace("\0", "").strip()[:100])
    return redirect("accounts:site")


@owner_required
@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    signup.withdraw_invitation(get_object_or_404(SignupInvitation, pk=pk))
    return redirect("accounts:site")


@owner_required
@require_POST
@never_cache
def reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    member = get_object_or_404(User, pk=pk)
    link = link_to(password_reset_path(member), request)
    return render(request, "accounts/reset_link.html", {"member": member, "link": link})
