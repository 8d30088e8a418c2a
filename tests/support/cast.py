"""People, their browsers, and what they read on a page."""

import re
import threading
from html import unescape

from django.contrib.auth import get_user
from django.test import Client
from django.utils.html import strip_tags

from accounts.models import User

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
