import os
import shutil

import pytest
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import Person, launch
from tests.server import Server

expect.set_options(timeout=15_000)


# Playwright runs an event loop on this thread, so it must stop before any other test starts.
@pytest.fixture(scope="package")
def browser():
    names = [
        os.environ.get("THINGSITE_CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium, on PATH or named by THINGSITE_CHROMIUM.")
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        # Django takes Playwright's loop for async code, though nothing else runs on it.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = launch(playwright, chromium)
        yield browser
        browser.close()
        connections.close_all()


@pytest.fixture
def server(browser, tmp_path, backing):
    server = Server(tmp_path, **backing)
    server.start()
    yield server
    server.kill()
    assert server.errors == ""


@pytest.fixture
def people(browser, server):
    people = [Person(browser, server.url, name) for name in ("Ann", "Bo", "Cy")]
    yield people
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.script_errors] == []
