"""Moderation, in the Django admin."""

from games.moderation.admin import cards, decks, matches, players, reports

__all__ = ["cards", "decks", "matches", "players", "reports"]
