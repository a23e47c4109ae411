from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_log_bytes_and_proof")]

    operations = [
        migrations.AddField("game", "void_reason_phrase", models.JSONField(default=dict)),
        migrations.AddField("message", "text_phrase", models.JSONField(default=dict)),
    ]
