from typing import Any

from django.db import migrations

from campaigns.accounts.names import fold


def fold_names(apps: Any, schema_editor: Any) -> None:
    """Where two names fold to one, the older account gets it, and both can still sign in."""
    users = apps.get_model("accounts", "User").objects
    oldest = {fold(name): pk for pk, name in users.order_by("-pk").values_list("pk", "username")}
    for folded, pk in oldest.items():
        users.filter(pk=pk).update(folded_name=folded)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_user_folded_name")]

    operations = [migrations.RunPython(fold_names, migrations.RunPython.noop)]
