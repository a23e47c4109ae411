from datetime import UTC, datetime

from django.apps.registry import Apps
from django.db import migrations


def keep_first_edition(apps: Apps, schema_editor: object) -> None:
    """Seasons that exist keep their rules of ranking, and their rounds keep their limits."""
    seasons = apps.get_model("seasons", "Season").objects
    seasons.update(edition=1)
    for id, limit in list(seasons.values_list("pk", "limit")):
        apps.get_model("seasons", "Round").objects.filter(season=id).update(limit=limit)


def rate_again(apps: Apps, schema_editor: object) -> None:
    """A loss no longer raises a rating, so the cached steps are out of date."""
    steps = apps.get_model("seasons", "RatingStep").objects
    for system in list(steps.values_list("system", flat=True).distinct()):
        since = datetime(1900, 1, 1, tzinfo=UTC)
        apps.get_model("seasons", "RatingChange").objects.create(system=system, since=since)


class Migration(migrations.Migration):
    dependencies = [("seasons", "0004_club_life")]

    operations = [
        migrations.RunPython(keep_first_edition, migrations.RunPython.noop),
        migrations.RunPython(rate_again, migrations.RunPython.noop),
    ]
