from typing import Any

from django.db import migrations, models


def spend_if_ever_used(apps: Any, schema_editor: Any) -> None:
    """Only an administrator appoints staff, and only staff and samples write in the admin's log."""
    users = apps.get_model("accounts", "User").objects.filter(is_sample=False)
    signs = models.Q(is_superuser=True) | models.Q(is_staff=True) | models.Q(logentry__isnull=False)
    if users.filter(signs).exists():
        apps.get_model("accounts", "SetupLink").objects.create(pk=1)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("admin", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="SetupLink",
            fields=[
                ("id", models.SmallIntegerField(primary_key=True, serialize=False)),
                ("token", models.CharField(blank=True, max_length=32)),
            ],
        ),
        migrations.RunPython(spend_if_ever_used, migrations.RunPython.noop),
    ]
