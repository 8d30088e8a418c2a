"""Moderation, in the Django admin."""

from games.moderation.admin import cards, clubs, decks, matches, players, reports

__all__ = ["cards", "clubs", "decks", "matches", "players", "reports"]
