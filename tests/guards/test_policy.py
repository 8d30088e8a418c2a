"""The content security policy. Browser tests fail on any violation of it."""

import pytest
from django.test import Client

from tests.support.cast import browser_of


def policy_of(page):
    directives = (each.split() for each in page["Content-Security-Policy"].split("; "))
    return {name: " ".join(sources) for name, *sources in directives}


def test_a_page_may_load_and_open_only_what_is_the_sites_own(db, client):
    page = client.get("/", headers={"host": "localhost:8000"})

    assert policy_of(page) == {
        "default-src": "'self'",
        "connect-src": "'self' ws://localhost:8000 wss://localhost:8000",
        "form-action": "'self'",
        "base-uri": "'none'",
        "frame-ancestors": "'none'",
        "object-src": "'none'",
    }
    assert "camera=()" in page["Permissions-Policy"]
    assert (page["X-Frame-Options"], page["Referrer-Policy"]) == ("DENY", "same-origin")


@pytest.mark.parametrize("host", ["[::1]:8000", "other.test", "localhost; script-src *"])
def test_a_host_that_is_refused_or_cannot_be_named_stays_out_of_the_policy(db, client, host):
    assert policy_of(client.get("/", headers={"host": host}))["connect-src"] == "'self'"


def test_the_admin_and_every_error_have_the_policy(staff, monkeypatch):
    browser, strict = browser_of(staff), Client(enforce_csrf_checks=True)
    browser.raise_request_exception = False
    pages = [browser.get(path) for path in ("/admin/", "/healthz", "/nowhere/", "/one-device/")]
    pages += [strict.post("/"), strict.get("/", headers={"host": "other.test"})]
    monkeypatch.setattr("thingsite.health.health", lambda: 1 / 0)
    pages.append(browser.get("/healthz"))

    assert [page.status_code for page in pages] == [200, 200, 404, 405, 403, 400, 500]
    assert {policy_of(page)["default-src"] for page in pages} == {"'self'"}
