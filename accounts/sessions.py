"""Finding this site's log-in among the cookies of every site on its host."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone


def session_key_in(cookies: Mapping[str, str]) -> str | None:
    """It has another name if it was set by 0.1.0, or before the site was moved or restored."""
    own = cookies.get(settings.SESSION_COOKIE_NAME)
    keys = [key for name, key in cookies.items() if name.startswith("sessionid") and key.isalnum()]
    if set(keys) <= {own}:
        return own
    live = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    known = list(live.order_by("-expire_date").values_list("pk", flat=True))
    return known[0] if known and own not in known else own
