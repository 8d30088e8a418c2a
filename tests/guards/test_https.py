"""A site whose public address is https."""

import runpy
import sys

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from accounts.services import setup_path
from games.nights.hosting_views import HOSTING
from tests.support.cast import PASSWORD, logged_in

PUBLIC = "games.party.test"


@pytest.fixture
def deploy(settings, monkeypatch):
    """Take on the security settings that the real ones work out from the environment."""

    def deploy(behind_proxy):
        monkeypatch.setenv("THINGSITE_PUBLIC_URL", f"https://{PUBLIC}")
        monkeypatch.setenv("THINGSITE_BEHIND_PROXY", str(behind_proxy))
        monkeypatch.delitem(sys.modules, "thingsite.settings")
        ours = ("SECURE_", "SESSION_", "CSRF_", "SILENCED_", "ALLOWED_", "PUBLIC_", "BEHIND_")
        for name, value in runpy.run_module("thingsite.settings").items():
            if name.startswith(ours):
                setattr(settings, name, value)

    return deploy


def through_proxy(scheme):
    return Client(headers={"host": PUBLIC, "x-forwarded-proto": scheme})


@pytest.mark.parametrize("behind_proxy", [0, 1])
def test_djangos_deployment_check_is_clean(deploy, behind_proxy, capsys):
    deploy(behind_proxy)

    call_command("check", deploy=True, fail_level="DEBUG")

    assert "no issues (3 silenced)" in capsys.readouterr().out


def test_behind_a_proxy_the_public_address_is_https_alone(db, deploy):
    deploy(behind_proxy=1)

    plain, secure = through_proxy("http").get("/cards/?a=b"), through_proxy("https").post("/host/")

    assert (plain.status_code, plain.url) == (301, f"https://{PUBLIC}/cards/?a=b")
    assert secure["Strict-Transport-Security"] == "max-age=2592000"
    assert secure.cookies[HOSTING]["secure"]
    assert through_proxy("http").get("/healthz").status_code == 200


@pytest.mark.parametrize(("behind_proxy", "scheme"), [(0, "http"), (0, "https"), (1, "")])
def test_without_a_proxys_word_nothing_is_redirected(db, deploy, behind_proxy, scheme):
    deploy(behind_proxy)

    page = through_proxy(scheme).get("/")

    assert page.status_code == 200
    assert page.cookies[settings.CSRF_COOKIE_NAME]["secure"]
    assert not page.wsgi_request.is_secure()


@pytest.mark.parametrize("behind_proxy", [0, 1])
def test_the_set_up_link_works_on_localhost_over_plain_http(db, deploy, behind_proxy):
    deploy(behind_proxy)
    browser = Client(headers={"host": "localhost:8000"})

    page = browser.post(setup_path(), {"username": "Ada", "password": PASSWORD})

    assert logged_in(browser).is_superuser
    assert not page.cookies[settings.SESSION_COOKIE_NAME]["secure"]
    assert not page.cookies[settings.CSRF_COOKIE_NAME]["secure"]
    assert "Strict-Transport-Security" not in page
