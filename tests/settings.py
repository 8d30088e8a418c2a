"""The site's own settings, in a data folder that lasts for one run."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

FOR_THE_TESTS = (
    "THINGSITE_CHAOS_NIGHTS",
    "THINGSITE_CHAOS_SEED",
    "THINGSITE_CHROMIUM",
    "THINGSITE_CRASHES",
    "THINGSITE_PROPERTY_TIMES",
    "THINGSITE_SIMULATED_GAMES",
    "THINGSITE_TEST_POSTGRES",
    "THINGSITE_TEST_REDIS",
)
for name in [name for name in os.environ if name.startswith("THINGSITE_")]:
    if name not in FOR_THE_TESTS:
        del os.environ[name]
for name in ("DATABASE_URL", "EMAIL_URL", "REDIS_URL"):
    os.environ.pop(name, None)
os.environ["THINGSITE_DATA_DIR"] = tempfile.mkdtemp(prefix="thingsite-tests-")
os.environ["THINGSITE_MODEL"] = "off"
atexit.register(shutil.rmtree, os.environ["THINGSITE_DATA_DIR"], ignore_errors=True)
if os.environ.get("THINGSITE_TEST_POSTGRES"):
    os.environ["DATABASE_URL"] = os.environ["THINGSITE_TEST_POSTGRES"]

from thingsite.settings import *  # noqa: E402, F403
from thingsite.settings import DATA_DIR, DATABASES, INSTALLED_APPS, MIDDLEWARE  # noqa: E402

if not os.environ.pop("DATABASE_URL", None):
    # A file, because the writer's thread has a connection of its own.
    # In memory where that is possible, since each commit waits for the disk.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    folder = tempfile.mkdtemp(prefix="thingsite-tests-", dir=memory)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    DATABASES["default"]["TEST"] = {"NAME": Path(folder, "test.sqlite3")}
# For its `flush` command.
INSTALLED_APPS = [*INSTALLED_APPS, "tests.support"]
# It would start a thread and an event loop for each request, and has no file to serve here.
MIDDLEWARE = [each for each in MIDDLEWARE if not each.startswith("servestatic")]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir()
NETWORK_ADDRESSES = {"192.168.1.20": "wlan0"}.copy
