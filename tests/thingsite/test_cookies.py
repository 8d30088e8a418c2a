"""One browser, at real servers on several ports of one host."""

import re
import shutil
from http.cookiejar import CookieJar

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client

from tests.support.cast import browser_of
from tests.support.server import HOST_NAME, Server
from tests.support.visitors import Visitor


@pytest.fixture
def start(tmp_path):
    servers = []

    def start(name, copy_of=None):
        if copy_of:
            shutil.copytree(copy_of.folder / "data", tmp_path / name / "data")
        servers.append(Server(tmp_path / name))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


def at(server, cookies):
    visitor = Visitor(server.url)
    visitor.cookies = cookies
    return visitor


def become_a_guest(visitor):
    return visitor.submit(visitor.open("/"), "/one-device/").url.removeprefix(visitor.origin)


async def is_known(visitor, night):
    """To the night's socket, and then to a page."""
    async with await visitor.open_socket(night) as socket:
        admitted = await anext(aiter(socket), None) is not None
    return admitted and visitor.ask("/accounts/settings/").status == 200


@pytest.mark.sweep
@pytest.mark.parametrize("is_a_copy", [False, True])
@pytest.mark.thorough
async def test_a_second_site_leaves_the_cookies_of_the_first_alone(start, is_a_copy):
    first, cookies = start("first"), CookieJar()
    second = start("second", copy_of=is_a_copy and first)
    here, there = at(first, cookies), at(second, cookies)
    night = become_a_guest(here)
    sign_up = here.open("/accounts/signup/")
    before = {cookie.name: cookie.value for cookie in cookies}

    other_night = become_a_guest(there)

    assert before.items() <= {cookie.name: cookie.value for cookie in cookies}.items()
    assert await is_known(here, night)
    assert await is_known(there, other_night)
    [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', sign_up.text)
    form = {"csrfmiddlewaretoken": token, "username": "Ann", "password": "octopus bagpipes"}
    assert here.ask("/accounts/signup/", form).status == 302
    there.open("/")
    assert "have kept everything" in here.open("/").text


@pytest.mark.thorough
async def test_a_guest_of_0_1_0_stays_logged_in_when_the_site_moves_too(start):
    first, other, cookies = start("first"), start("other"), CookieJar()
    night = become_a_guest(at(first, cookies))
    for cookie in list(cookies):
        cookies.clear(cookie.domain, cookie.path, cookie.name)
        cookie.name = cookie.name.partition("-")[0]
        cookies.set_cookie(cookie)

    become_a_guest(at(other, cookies))
    assert await is_known(at(first, cookies), night)

    # As any other Django site on the host would.
    cookies.clear(HOST_NAME, "/", "sessionid")
    assert await is_known(at(first, cookies), night)

    first.kill()
    assert await is_known(at(start("moved", copy_of=first), cookies), night)


@pytest.fixture
def old_browser(guest):
    browser = Client()
    browser.cookies["sessionid"] = browser_of(guest).session.session_key
    return browser


def test_a_cookie_is_taken_up_for_a_year_and_a_log_out_ends_both(old_browser):
    cookie = old_browser.get("/").cookies[settings.SESSION_COOKIE_NAME]
    assert (cookie["max-age"], cookie["httponly"]) == (365 * 24 * 60 * 60, True)

    old_browser.post("/accounts/logout/")

    assert old_browser.get("/accounts/settings/").status_code == 302


def test_an_outage_while_a_cookie_is_looked_up_gets_the_usual_page(old_browser):
    def fail(*_):
        raise OperationalError("database is locked")

    with connection.execute_wrapper(fail):
        page = old_browser.get("/")

    assert (page.status_code, page["Refresh"], dict(page.cookies)) == (503, "3", {})


def test_a_log_out_leaves_no_cookie_that_a_restore_would_bring_back_to_life(host):
    browser = Client()
    browser.cookies["sessionid"] = browser_of(host).session.session_key
    browser.cookies["sessionid-other"] = "anothersiteskey"
    backed_up = Session.objects.get()
    browser.get("/")

    browser.post("/accounts/logout/")
    backed_up.save(force_insert=True)

    assert browser.get("/accounts/settings/").status_code == 302
    assert browser.cookies["sessionid-other"].value == "anothersiteskey"
