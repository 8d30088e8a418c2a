"""Telling staff, on any page, how much is waiting for them."""

from django import template

from accounts.models import User
from games.moderation.queues import count_waiting

register = template.Library()
MOST_COUNTED = 99


@register.simple_tag
def waiting_for(moderator: User) -> str:
    count = count_waiting(moderator, MOST_COUNTED + 1)
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")
