from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_guest_browsers"),
    ]

    operations = [
        migrations.AddField(
            model_name="season",
            name="vacant_titles",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
