"""Moderation, in the Django admin."""

from games.admin.cards import CardAdmin
from games.admin.matches import MatchAdmin

__all__ = ["CardAdmin", "MatchAdmin"]
