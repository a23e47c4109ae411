from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from campaigns.accounts.names import MOST_FOLDED, fold


class User(AbstractUser):
    """An account. `is_superuser` marks the site's owners."""

    wants_mail = models.BooleanField("e-mail me when something waits on me", default=False)
    folded_name = models.CharField(  # noqa: DJ001
        max_length=MOST_FOLDED, null=True, unique=True, editable=False
    )
    """The name as it is looked up. It is null if an older account's name folds to the same."""

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_username_in_any_case")]

    def save(self, *args: Any, **options: Any) -> None:
        if self._state.adding or self.folded_name is not None:
            self.folded_name = fold(self.username)
        super().save(*args, **options)


class ApiToken(models.Model):
    """Only a token's hash is kept, so a copy of the database signs no one in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class SitePolicy(models.Model):
    """The owner's choices for the whole site, in one row."""

    open_signup = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "open sign-up" if self.open_signup else "sign-up by invitation"


class SignupInvitation(models.Model):
    """A link that lets one person sign up."""

    token = models.CharField(max_length=64, unique=True)
    note = models.CharField(max_length=100, blank=True)
    makes_owner = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.note or "Invitation"
