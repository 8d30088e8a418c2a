"""Asking one particular process for a page."""

import asyncio
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.bench.proxy import LOOPBACK

CSRF_TOKEN = "t" * 32


async def status_of(port, path, session="", form=None):
    """GET the page, or POST the form to it. Redirects are not followed."""
    return await asyncio.to_thread(_status_of, port, path, session, form)


def _status_of(port, path, session, form):
    headers = {
        "Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}",
        "Content-Type": "application/x-www-form-urlencoded",
        "X-CSRFToken": CSRF_TOKEN,
    }
    method, body = ("GET", None) if form is None else ("POST", urlencode(form))
    with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            response.read()
            return response.status
