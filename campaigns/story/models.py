from django.db import models
from django.utils import timezone

from campaigns.seasons.models import Entrant, Report, Season, new_token

LONGEST_TITLE = 100
LONGEST_CAPTION = 200


class PhotoFile(models.Model):
    """One picture as two JPEG files. A season and its copies share it.

    It is in the database so that a backup holds it, and so that several machines all see it.
    """

    size = models.PositiveIntegerField()
    """The bytes of both files. It comes first, so that SQLite can sum it without reading them."""
    small = models.BinaryField()
    large = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.size} bytes of JPEG"


class Photo(models.Model):
    """A photo of a battle, a season's banner, or an entrant's portrait."""

    class Kind(models.TextChoices):
        BATTLE = "battle"
        BANNER = "banner"
        PORTRAIT = "portrait"

    season = models.ForeignKey(Season, models.CASCADE, related_name="photos")
    kind = models.CharField(max_length=10, choices=Kind)
    report = models.ForeignKey(Report, models.CASCADE, null=True, related_name="+")
    """The first report of its battle, as for a write-up."""
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    """The entrant whose photo it is. With none, it is the organisers'."""
    caption = models.CharField(max_length=LONGEST_CAPTION, blank=True)
    file = models.ForeignKey(PhotoFile, models.PROTECT, related_name="photos")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=64, unique=True, default=new_token)
    """Its address holds this. No other photo ever gets it, so a browser may keep the file."""
    digest = models.CharField(max_length=64)
    """A digest of the upload. It detects a repeat."""
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"photo {self.pk}"

    @property
    def url(self) -> str:
        return f"/photos/{self.name}/large.jpg"

    @property
    def small_url(self) -> str:
        return f"/photos/{self.name}/small.jpg"


class Cover(models.Model):
    """How a season presents itself. Its banner is a `Photo`."""

    season = models.OneToOneField(Season, models.CASCADE, related_name="+")
    introduction = models.TextField(blank=True)
    colour = models.CharField(max_length=7, blank=True)
    """It is as it was picked, such as #d9480f. `colours` makes it readable."""

    def __str__(self) -> str:
        return f"cover of season {self.season_id}"


class RoundBriefing(models.Model):
    """The organiser's words for one round, or for one phase of open play."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()
    text = models.TextField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["season", "number"], name="one_briefing_a_round")
        ]

    def __str__(self) -> str:
        return f"briefing {self.number}"


class News(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="news")
    title = models.CharField(max_length=LONGEST_TITLE)
    text = models.TextField(blank=True)
    pinned = models.BooleanField(default=False)
    author = models.CharField(max_length=150)
    key = models.CharField(max_length=64, default=new_token)
    """It names the request that made the news, so that a retry publishes it only once."""
    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pinned", "-id"]
        constraints = [models.UniqueConstraint(fields=["season", "key"], name="one_news_a_key")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"{self.season.get_absolute_url()}news/{self.pk}/"


class WriteUp(models.Model):
    """One side's account of a battle."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="+")
    """The first report of the battle. It is shown with every later one, such as a correction."""
    entrant = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    """The entrant whose account it is. With none, it is the organisers'."""
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"write-up {self.pk}"


class Dossier(models.Model):
    """The history that a player has written for their force. Its portrait is a `Photo`."""

    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="+")
    history = models.TextField()

    def __str__(self) -> str:
        return f"dossier of entrant {self.entrant_id}"
