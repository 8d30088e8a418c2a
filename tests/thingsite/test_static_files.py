"""Static files, through the site's whole middleware."""

import gzip

import pytest

from thingsite import settings as site_settings

CSS = b"body { color: teal; }\n" * 50


@pytest.fixture
def ask(settings, tmp_path, async_client):
    settings.MIDDLEWARE = site_settings.MIDDLEWARE
    settings.STATIC_ROOT = tmp_path / "static"
    settings.STATIC_ROOT.mkdir()
    (tmp_path / "secret-key").write_bytes(CSS)
    (tmp_path / "static/teal.css").write_bytes(CSS)
    (tmp_path / "static/teal.css.gz").write_bytes(gzip.compress(CSS))

    async def ask(path="/static/teal.css", method="GET", **headers):
        reply = await async_client.generic(method, path, headers=headers)
        chunks = [each async for each in reply] if getattr(reply, "is_async", False) else reply
        return reply.status_code, reply.headers, b"".join(chunks)

    return ask


async def test_a_file_is_compressed_only_for_a_browser_that_asks(ask):
    _, plain_headers, plain = await ask()
    _, headers, packed = await ask(accept_encoding="gzip, deflate")

    assert plain == gzip.decompress(packed) == CSS
    assert "Content-Encoding" not in plain_headers
    assert headers["Content-Encoding"] == "gzip"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'self'" in headers["Content-Security-Policy"]


async def test_a_browser_gets_only_what_it_lacks(ask):
    status, headers, body = await ask(method="HEAD")
    assert (status, body) == (200, b"")

    assert (await ask(if_none_match=headers["ETag"]))[::2] == (304, b"")
    assert (await ask(range="bytes=7-11"))[::2] == (206, b"color")


async def test_a_file_cannot_be_posted_to(ask):
    assert (await ask(method="POST"))[0] == 405


@pytest.mark.parametrize("path", ["/static/", "/static/none.css", "/static/../secret-key"])
async def test_no_other_file_is_served(ask, path):
    assert (await ask(path))[0] == 404
