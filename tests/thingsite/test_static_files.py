"""Static files, which never reach Django."""

import gzip

import pytest
from channels.testing import HttpCommunicator

from thingsite.static_files import StaticFiles

CSS = b"body { color: teal; }\n" * 50


async def pages(scope, receive, send):
    await send({"type": "http.response.start", "status": 404, "headers": []})
    await send({"type": "http.response.body", "body": b"From Django"})


@pytest.fixture
def ask(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    (tmp_path / "teal.css").write_bytes(CSS)
    (tmp_path / "teal.css.gz").write_bytes(gzip.compress(CSS))

    async def ask(path="/static/teal.css", method="GET", **headers):
        sent = [(key.replace("_", "-").encode(), value) for key, value in headers.items()]
        reply = await HttpCommunicator(StaticFiles(pages), method, path, b"", sent).get_response()
        return reply["status"], dict(reply["headers"]), reply["body"]

    return ask


async def test_a_file_is_compressed_only_for_a_browser_that_asks(ask):
    _, plain_headers, plain = await ask()
    _, headers, packed = await ask(accept_encoding=b"gzip, deflate")

    assert plain == gzip.decompress(packed) == CSS
    assert b"Content-Encoding" not in plain_headers
    assert headers[b"Content-Encoding"] == b"gzip"
    assert headers[b"X-Content-Type-Options"] == b"nosniff"


async def test_a_browser_gets_only_what_it_lacks(ask):
    status, headers, body = await ask(method="HEAD")
    assert (status, body) == (200, b"")

    assert (await ask(if_none_match=headers[b"ETag"]))[::2] == (304, b"")
    assert (await ask(range=b"bytes=7-11"))[::2] == (206, b"color")


async def test_a_file_cannot_be_posted_to(ask):
    assert (await ask(method="POST"))[0] == 405


@pytest.mark.parametrize("path", ["/", "/static/", "/static/none.css", "/static/../secret-key"])
async def test_any_other_address_is_left_to_django(ask, path):
    assert (await ask(path))[2] == b"From Django"


async def test_in_development_files_are_left_to_the_middleware(ask, settings):
    settings.DEBUG = True

    assert (await ask("/static/css/base.css"))[2] == b"From Django"
