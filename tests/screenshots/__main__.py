"""Takes every picture in docs/images/ again."""

import os
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from playwright.sync_api import sync_playwright

from tests.screenshots.camera import ADDRESS, IMAGES, Camera
from tests.support.server import Server


def main():
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), THINGSITE_PUBLIC_URL=ADDRESS) as server,
    ):
        share_the_site_of(server)
        call_command("demo", stdout=StringIO())
        take_pictures(server.port)


def share_the_site_of(server):
    os.environ.clear()
    os.environ.update(server.env, DJANGO_SETTINGS_MODULE="thingsite.settings")
    django.setup()


def take_pictures(port):
    # Only now can models be imported.
    from tests.screenshots.scenes import PICTURES
    from tests.support.cast import Friends

    friends = Friends()
    # Playwright runs an event loop on this thread, where Django won't use the database.
    with sync_playwright() as playwright, ThreadPoolExecutor(1) as backstage:
        camera = Camera(playwright, port)
        for name, scenes in PICTURES.items():
            image = camera.picture(backstage.submit(each, friends).result() for each in scenes)
            (IMAGES / f"{name}.webp").write_bytes(image)
            print(f"{name}.webp, {len(image) // 1000} KB")


if __name__ == "__main__":
    main()
