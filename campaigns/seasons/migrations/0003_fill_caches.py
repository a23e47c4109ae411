import json
from datetime import UTC, datetime

from django.apps.registry import Apps
from django.db import migrations


def date_reports(apps: Apps, schema_editor: object) -> None:
    Report = apps.get_model("seasons", "Report")
    for id in list(Report.objects.values_list("pk", flat=True)):
        row = Report.objects.filter(pk=id)
        battle = json.loads(row.values_list("battle_text", flat=True).get())["value"]
        row.update(played_at=datetime.fromisoformat(battle["played_at"]))


def mark_ratings_as_unknown(apps: Apps, schema_editor: object) -> None:
    systems = {
        system
        for model in (apps.get_model("seasons", "Season"), apps.get_model("games", "Game"))
        for system in model.objects.order_by().values_list("system", flat=True).distinct()
    }
    for system in sorted(systems):
        since = datetime(1900, 1, 1, tzinfo=UTC)
        apps.get_model("seasons", "RatingChange").objects.create(system=system, since=since)


class Migration(migrations.Migration):
    dependencies = [("seasons", "0002_settings_and_caches")]

    operations = [
        migrations.RunPython(date_reports, migrations.RunPython.noop),
        migrations.RunPython(mark_ratings_as_unknown, migrations.RunPython.noop),
    ]
