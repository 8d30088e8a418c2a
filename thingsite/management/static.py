"""Collecting the static files, which a restart skips if none has changed."""

from hashlib import sha256
from importlib.metadata import version

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.utils.module_loading import import_string

from thingsite import environment, locks


def prepare_static_files() -> None:
    stamp, sources = settings.STATIC_ROOT / ".collected", _digest_of_sources()
    with environment.using(settings.DATA_DIR), locks.setting_up(settings.DATA_DIR):
        if not stamp.exists() or stamp.read_bytes() != sources.encode():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(sources)


def _digest_of_sources() -> str:
    rewrites = import_string(settings.STORAGES["staticfiles"]["BACKEND"]).patterns
    digest = sha256(repr([rewrites, version("django"), version("servestatic")]).encode())
    for finder in get_finders():
        for path, storage in sorted(finder.list([]), key=lambda found: found[0]):
            with storage.open(path) as file:
                digest.update(path.encode() + file.read())
    return digest.hexdigest()
