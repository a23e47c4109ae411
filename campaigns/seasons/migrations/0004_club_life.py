import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("seasons", "0003_fill_caches"),
    ]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="accepted",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="entrant",
            name="draft_text",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="entrant",
            name="removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="limit",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="deleted_at",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="edition",
            field=models.PositiveSmallIntegerField(default=2, editable=False),
        ),
        migrations.AddField(
            model_name="season",
            name="games_a_phase",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="For each player. 0 is no cap.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="games that count in a phase",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="games_an_opponent",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="0 is no cap.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="games that count against one opponent",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="held_open",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="season",
            name="limits",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="season",
            name="mixed_tables",
            field=models.BooleanField(
                default=False, verbose_name="mixed factions matter more than avoiding a rematch"
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="phases",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AddField(
            model_name="season",
            name="printed_map",
            field=models.BooleanField(
                default=False,
                help_text="Briefings then leave Theseus's map out.",
                verbose_name="use the printed map",
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="rated",
            field=models.BooleanField(default=True, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="format",
            field=models.CharField(
                choices=[("swiss", "Swiss"), ("round-robin", "Round robin"), ("open", "Open play")],
                default="swiss",
                help_text="Swiss pairs those on like points. In a round robin every pair meets. In open play nobody is paired, and players challenge each other.",
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("entrants", models.JSONField()),
                ("waiting_on", models.JSONField()),
                ("scenario", models.CharField(max_length=60)),
                ("when", models.DateTimeField(null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("agreed", "Agreed"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="seasons.match",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="seasons.season",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
