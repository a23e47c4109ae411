import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaigns.seasons.models


class Migration(migrations.Migration):
    dependencies = [
        ("seasons", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("system", models.CharField(max_length=40)),
                ("since", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="begin_for",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="played_at",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="revision",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="allow_refits",
            field=models.BooleanField(
                default=False, verbose_name="players may refit their forces between missions"
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="bye_points",
            field=models.PositiveSmallIntegerField(
                default=3,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="bye",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="closed",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="confirm_hours",
            field=models.PositiveSmallIntegerField(
                default=72,
                help_text="Then silence confirms.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(720),
                ],
                verbose_name="hours to confirm a result",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="draw_points",
            field=models.PositiveSmallIntegerField(
                default=1,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="draw or shared win",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="files_text",
            field=models.TextField(blank=True, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="format",
            field=models.CharField(
                choices=[("swiss", "Swiss"), ("round-robin", "Round robin")],
                default="swiss",
                help_text="Swiss pairs those on like points. In a round robin every pair meets.",
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="invitation",
            field=models.CharField(
                default=campaigns.seasons.models.new_token,
                editable=False,
                max_length=64,
                unique=True,
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="key",
            field=models.CharField(
                default=campaigns.seasons.models.new_token,
                editable=False,
                max_length=64,
                unique=True,
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="kind",
            field=models.CharField(
                choices=[("campaign", "Campaign"), ("league", "League")],
                editable=False,
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="knockout",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="How many go through. 0 is no knockout.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(64),
                ],
                verbose_name="knockout finish",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="limit",
            field=models.PositiveIntegerField(
                default=0,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="points limit",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="loss_points",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="loss",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="missions_text",
            field=models.TextField(editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="options",
            field=models.JSONField(default=dict, editable=False),
        ),
        migrations.AlterField(
            model_name="season",
            name="public",
            field=models.BooleanField(
                default=False,
                help_text="Anyone may read it and watch its games. Joining is by invitation.",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="round_count",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="With 0, a round robin plays out and a Swiss runs until you end it.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(60),
                ],
                verbose_name="rounds",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="round_days",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="0 is no deadline.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(365),
                ],
                verbose_name="days for a round",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="system",
            field=models.CharField(editable=False, max_length=40),
        ),
        migrations.AlterField(
            model_name="season",
            name="table_size",
            field=models.PositiveSmallIntegerField(
                choices=[(2, "Two"), (3, "Three")],
                default=2,
                validators=[
                    django.core.validators.MinValueValidator(2),
                    django.core.validators.MaxValueValidator(3),
                ],
                verbose_name="players at a table",
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="win_points",
            field=models.PositiveSmallIntegerField(
                default=3,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="win",
            ),
        ),
        migrations.CreateModel(
            name="RatingStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("system", models.CharField(max_length=40)),
                ("person", models.BigIntegerField()),
                ("since", models.DateTimeField()),
                ("until", models.DateTimeField(null=True)),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["system", "person", "until"], name="seasons_rat_system_ea0342_idx"
                    ),
                    models.Index(fields=["system", "since"], name="seasons_rat_system_66549b_idx"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField()),
                ("over", models.BooleanField()),
                ("size", models.PositiveIntegerField()),
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="summary",
                        to="seasons.season",
                    ),
                ),
            ],
        ),
    ]
