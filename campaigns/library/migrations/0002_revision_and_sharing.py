from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("library", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="libraryfile", name="revision", field=models.PositiveIntegerField(default=1)
        ),
        migrations.AddField(
            model_name="libraryfile", name="shared", field=models.BooleanField(default=False)
        ),
    ]
