"""Collecting the static files, and serving them ahead of Django."""

from collections.abc import Awaitable, Callable
from typing import Any

from servestatic.middleware import ServeStaticMiddleware
from servestatic.storage import CompressedManifestStaticFilesStorage

from thingsite.headers import policy_headers

MANIFEST_ICON = (r'(?P<matched>"src": "(?P<url>[^"]+)")', '"src": "%(url)s"')


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Gives the web app manifest its icons' hashed names, as Django does for a stylesheet."""

    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("manifest.json", [MANIFEST_ICON]))


class StaticFiles:
    """Sends ServeStatic's answers from the event loop, since the files are few and small.

    Through Django, each file starts two threads, and waits behind slow pages.
    """

    def __init__(self, pages: Callable[..., Awaitable[Any]]) -> None:
        self._pages, self._policy = pages, policy_headers()
        index = ServeStaticMiddleware(pages)
        # In development, the middleware looks for each file afresh.
        self._files = {} if index.autorefresh else index.files

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not (file := self._files.get(scope["path"])):
            await self._pages(scope, receive, send)
            return
        asked = {
            f"HTTP_{name.decode('latin-1').upper().replace('-', '_')}": value.decode("latin-1")
            for name, value in scope["headers"]
        }
        response, body = file.get_response(scope["method"], asked), b""
        if response.file:
            with response.file:
                body = response.file.read()
        told = [*response.headers, *self._policy.items()]
        headers = [(name.encode(), value.encode()) for name, value in told if value is not None]
        status = int(response.status)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
