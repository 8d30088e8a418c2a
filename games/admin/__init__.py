"""Moderation, in the Django admin."""

from games.admin import cards, decks, matches, nicknames, players, record, reports

__all__ = ["cards", "decks", "matches", "nicknames", "players", "record", "reports"]
