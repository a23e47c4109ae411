from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.library.shelves import library_of
from engine.core.library import FileKind

LONGEST_NAME = 80


class LibraryFile(models.Model):
    """A data file that its game's own reader has accepted, kept exactly as it was written."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="library_files")
    system = models.CharField(max_length=40)
    key = models.CharField(max_length=40)
    """What it replaces: its key in `GameRequest.files`."""
    text = models.TextField()
    name = models.CharField(max_length=LONGEST_NAME)
    summary = models.CharField(max_length=200)
    """This and the name are read from the text, for lists."""
    updated_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=1)
    """It goes up with each new text, so that a save can say which text it began from."""
    shared = models.BooleanField(default=False)

    class Meta:
        ordering = ["-updated_at", "-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/workshop/{self.pk}/"

    def label_for(self, user: User) -> str:
        """Its name in a list that has both this user's files and those shared with them."""
        return self.name if self.owner_id == user.pk else f"{self.name} (shared by {self.owner})"

    @property
    def kind(self) -> FileKind:
        return library_of(self.system).kinds[self.key]

    @property
    def scenario(self) -> str:
        return self.kind.scenario
