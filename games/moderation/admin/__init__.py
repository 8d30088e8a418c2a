"""Moderation, in the Django admin."""

from games.moderation.admin import cards, decks, log_entries, matches, nicknames, players, reports

__all__ = ["cards", "decks", "log_entries", "matches", "nicknames", "players", "reports"]
