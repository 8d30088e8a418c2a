from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_talk_and_laughs"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="unrated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="night",
            name="earlier_options",
            field=models.JSONField(blank=True, default=dict),
        ),
    ]
