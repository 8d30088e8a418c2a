"""The pages that say what went wrong."""

import pytest
from django.db import OperationalError, connection

from tests.support.cast import browser_of, read


def test_a_buttons_address_says_that_it_is_no_page(db, client):
    page = client.get("/accounts/logout/")

    assert (page.status_code, page["Allow"]) == (405, "POST, OPTIONS")
    assert "That’s a button, not a page" in read(page)
    assert int(page["Content-Length"]) == len(page.content)


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [(OperationalError, 503, "taking a short break"), (RuntimeError, 500, "dropped its cards")],
)
def test_the_last_resort_needs_no_database(host, error, status, words):
    browser = browser_of(host)
    browser.raise_request_exception = False

    def fail(*_):
        raise error

    with connection.execute_wrapper(fail):
        page = browser.get("/")

    assert page.status_code == status
    assert words in read(page)
