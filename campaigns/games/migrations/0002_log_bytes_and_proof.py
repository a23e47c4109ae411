from typing import Any

import msgspec
from django.db import migrations, models


def measure_games_in_play(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    for game in games.filter(status="active").only("pk"):
        rows = game.entries.values("text", "link").iterator(500)
        size = sum(len(msgspec.json.encode(row)) + len(",") for row in rows)
        games.filter(pk=game.pk).update(log_bytes=size)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField("game", "log_bytes", models.PositiveBigIntegerField(default=0)),
        migrations.AddField("game", "proof", models.JSONField(default=dict)),
        migrations.AddIndex(
            "game", models.Index(fields=["status", "moved_at"], name="games_by_status")
        ),
        migrations.RunPython(measure_games_in_play, migrations.RunPython.noop),
    ]
