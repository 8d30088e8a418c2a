import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_format_2")]

    operations = [
        migrations.RenameModel("Knock", "ReturnRequest"),
        migrations.RenameField("returnrequest", "knocked_at", "asked_at"),
        migrations.AlterField(
            model_name="returnrequest",
            name="night",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="return_requests",
                to="games.night",
            ),
        ),
    ]
