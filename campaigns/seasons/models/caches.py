"""What a worker keeps so that it need not be worked out, or sent, again."""

from django.db import models

from campaigns.accounts.models import User
from campaigns.seasons.models.seasons import Season


class Summary(models.Model):
    """What lists need to know of a season before loading it. It is a cache."""

    season = models.OneToOneField(Season, models.CASCADE, related_name="summary")
    revision = models.PositiveIntegerField()
    """The summary is true only while the season is still at this revision."""
    over = models.BooleanField()
    """Whether it has ended with no report left open, so that nothing in it waits on anyone."""
    size = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"summary at revision {self.revision}"


class RatingStep(models.Model):
    """One person's skill from one rated game until their next. It is a cache."""

    system = models.CharField(max_length=40)
    person = models.BigIntegerField()
    """An account's id, or the negative of a guest's entrant id."""
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["system", "person", "until"]),
            models.Index(fields=["system", "since"]),
        ]

    def __str__(self) -> str:
        return f"rating of {self.person} after {self.games} games"


class RatingChange(models.Model):
    """A note that a rated game was added or removed, so that later steps are out of date."""

    system = models.CharField(max_length=40)
    since = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.system} since {self.since}"


class Reminder(models.Model):
    """A mail that has been sent, so that it is not sent again."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    topic = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "topic"], name="one_mail_a_topic")]

    def __str__(self) -> str:
        return self.topic
