"""Moderation, in the Django admin."""

from games.admin.cards import CardAdmin

__all__ = ["CardAdmin"]
