"""Cookies that other sites on the same host can neither replace nor delete."""

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.deprecation import MiddlewareMixin

from accounts.sessions import session_key_in
from games.live.outages import DATABASE_DOWN
from thingsite.health import outage_page

RENAMED = "SESSION_COOKIE_RENAMED"
FOUND = "SESSION_KEY_FOUND"


class FormerNamesMiddleware(MiddlewareMixin):
    """Takes up cookies that were set under another name. They stay, for a site that shares them."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        cookies = request.COOKIES
        # For a form that was opened before the name changed.
        if former := min((name for name in cookies if name.startswith("csrftoken")), default=None):
            cookies.setdefault(settings.CSRF_COOKIE_NAME, cookies[former])
        try:
            key = session_key_in(cookies)
        except DATABASE_DOWN as error:
            return outage_page(request, error)
        request.META[FOUND] = key
        if key and key != cookies.get(settings.SESSION_COOKIE_NAME):
            cookies[settings.SESSION_COOKIE_NAME] = request.META[RENAMED] = key
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, key = getattr(request, "session", None), request.META.get(FOUND)
        if key and session is not None and session.modified and session.session_key != key:
            # It was ours and has ended. Left there, it would work again after a restore.
            for name, value in request.COOKIES.items():
                if value == key and name not in response.cookies:
                    response.delete_cookie(name, samesite="Lax")
        if RENAMED in request.META and settings.SESSION_COOKIE_NAME not in response.cookies:
            response.set_cookie(
                settings.SESSION_COOKIE_NAME,
                request.META[RENAMED],
                settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
            patch_cache_control(response, private=True)
        return response


class MessageCookie(CookieStorage):
    cookie_name = f"messages-{settings.SITE_SUFFIX}"


class MessageStorage(FallbackStorage):
    storage_classes = (MessageCookie, SessionStorage)
