"""`/healthz`, and the page that stands in for any other while the database is down."""

import asyncio

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response

from games.live.outages import DATABASE_DOWN
from games.models import Night

REDIS_SECONDS = 1
RETRY_SECONDS = 3


class HealthMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Not a route, because a load balancer's Host would be refused on the way to one.
        return health() if request.path == "/healthz" else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DATABASE_DOWN):
            return None
        retries = request.method == "GET"
        page = HttpResponse(render_to_string("503.html", {"retries": retries}), status=503)
        page["Retry-After"] = RETRY_SECONDS
        if retries:
            # A player who reloads during an outage must be back in their seat when it ends.
            page["Refresh"] = RETRY_SECONDS
        log_response("The database failed %s: %s", request.path, str(error), response=page)
        return page


def health() -> HttpResponse:
    """Games go on without Redis, so only the database decides the status."""
    answers = {"database": _database_answers()}
    if settings.USES_REDIS:
        answers["redis"] = async_to_sync(_redis_answers)()
    return HttpResponse(
        "".join(f"{name}: {'ok' if ok else 'down'}\n" for name, ok in answers.items()),
        content_type="text/plain",
        status=200 if answers["database"] else 503,
        headers={"Cache-Control": "no-store"},
    )


def _database_answers() -> bool:
    try:
        Night.objects.exists()
    except (DatabaseError, InterfaceError):
        return False
    return True


async def _redis_answers() -> bool:
    # redis is an extra.
    from redis import RedisError

    layer = get_channel_layer()
    assert layer
    try:
        async with asyncio.timeout(REDIS_SECONDS):
            await layer.group_send("nobody", {"type": "health"})
    except (RedisError, OSError):
        return False
    return True
