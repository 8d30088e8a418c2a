"""Making a backup, which appears under its name only once it is whole."""

from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection

from thingsite.backups import archive, copies, postgresql, sqlite


def save_site(file: Path) -> str | None:
    """Return what the backup holds."""
    # Beside the file, so that filling another disk can't stop the site, and a rename finishes it.
    with TemporaryDirectory(prefix=".thingsite-backup-", dir=file.parent) as folder:
        copy, draft = Path(folder, archive.DATABASE), Path(folder, "draft.zip")
        with sqlite.noticing_damage():
            (sqlite if connection.vendor == "sqlite" else postgresql).copy_out(copy)
            with copies.standing_in(copy):
                sqlite.check_integrity()
                held = copies.contents()
        archive.pack(draft, copy, settings.SECRET_KEY)
        draft.replace(file)
    return held


def is_the_sites_key() -> bool:
    """A cron job may lack the server's THINGSITE_SECRET_KEY. The newest log-in shows it."""
    newest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True).first()
    try:
        return not newest or signing.loads(newest, salt=SessionStore().key_salt) is not None
    except signing.BadSignature:
        return False
