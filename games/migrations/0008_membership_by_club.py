from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0007_clubs_of_past_hosts")]

    operations = [
        migrations.RemoveField(model_name="attendee", name="member"),
        migrations.RemoveField(model_name="night", name="inherited"),
    ]
