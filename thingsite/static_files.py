"""Collecting the static files, which ServeStatic's middleware then serves."""

from hashlib import sha256
from importlib.metadata import version

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from thingsite import environment, locks

MANIFEST_ICON = (r'(?P<matched>"src": "(?P<url>[^"]+)")', '"src": "%(url)s"')


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Gives the web app manifest its icons' hashed names, as Django does for a stylesheet."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("manifest.json", [MANIFEST_ICON]))


def prepare_static_files() -> None:
    """Players wait for a restart, so it skips this if no file has changed."""
    stamp, sources = settings.STATIC_ROOT / ".collected", _digest_of_sources()
    with environment.using(settings.DATA_DIR), locks.setting_up(settings.DATA_DIR):
        if not stamp.exists() or stamp.read_bytes() != sources.encode():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(sources)


def _digest_of_sources() -> str:
    digest = sha256(repr([Storage.patterns, version("django"), version("servestatic")]).encode())
    for finder in get_finders():
        for path, storage in sorted(finder.list([]), key=lambda found: found[0]):
            with storage.open(path) as file:
                digest.update(path.encode() + file.read())
    return digest.hexdigest()
