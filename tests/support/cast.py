"""People, their browsers, and what they read on a page."""

import re
import threading
from html import unescape

from django.conf import settings
from django.contrib.auth import get_user
from django.test import Client
from django.utils.html import strip_tags

from accounts.models import User
from accounts.services import create_guest

PASSWORD = "octopus bagpipes"


def account(name):
    return User.objects.create_user(name, name=name, password=PASSWORD)


def browser_of(user=None):
    """A browser that is logged in as `user`, or a stranger's."""
    browser = Client()
    if user:
        browser.force_login(user)
    return browser


def logged_in(browser):
    user = get_user(browser)
    return user if user.is_authenticated else None


def read(response):
    """The words on a page, without its markup and decorations."""
    html = re.sub(r'<span[^>]* aria-hidden="true">[^<]*</span>', "", response.text)
    return " ".join(unescape(strip_tags(html.replace("<", " <"))).split())


def wait_for_mail():
    for thread in threading.enumerate():
        if thread.name == "mail":
            thread.join()


def change_setting(user, what, **fields):
    page = browser_of(user).post("/accounts/settings/", {"change": what, **fields}, follow=True)
    user.refresh_from_db()
    return page


class Friends:
    def __init__(self):
        self.everyone = [account("Mia"), *map(create_guest, ("Ben", "Zoe", "Omar"))]
        self.mia, self.ben, self.zoe, self.omar = self.everyone


def session_of(user):
    return browser_of(user).cookies[settings.SESSION_COOKIE_NAME].value
