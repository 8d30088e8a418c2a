"""The socket's route, and the check that only this site's own pages open it."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.middleware import BaseMiddleware
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from accounts import event_log
from games.live.consumer import NightConsumer
from games.live.hub import Hub
from games.live.tickets import person_ticket, tv_ticket


class SameOrigin(BaseMiddleware):
    """Channels' own validator ignores ports, so it lets in any other site on the same machine."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        origin, host = headers.get(b"origin", ""), headers.get(b"host", "")
        if is_own_origin(origin, host):
            return await super().__call__(scope, receive, send)
        event_log.logger.info(
            "A socket from origin %.100r was refused at host %.100r", origin, host
        )
        return await WebsocketDenier.as_asgi()(scope, receive, send)


def is_own_origin(origin: str, host: str) -> bool:
    domain, _ = split_domain_port(host)
    with suppress(ValueError):
        return urlsplit(origin).netloc == host and validate_host(domain, settings.ALLOWED_HOSTS)
    return False


def sockets(hub: Hub) -> SameOrigin:
    # Django's stubs expect a view where Channels puts a consumer.
    night: Any = NightConsumer.as_asgi(hub=hub, find_ticket=person_ticket)
    tv: Any = NightConsumer.as_asgi(hub=hub, find_ticket=tv_ticket)
    deny: Any = WebsocketDenier.as_asgi()
    routes: list[Any] = [
        path("night/<str:code>/socket/", night),
        path("night/<str:code>/tv/socket/", tv),
        re_path("", deny),
    ]
    return SameOrigin(CookieMiddleware(URLRouter(routes)))
