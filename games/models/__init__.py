"""What the site remembers."""

from games.models.decks import Card, Deck, Review
from games.models.matches import Match, Move, Seat
from games.models.nights import Attendee, Knock, Night, NightDeck, Tv
from games.models.records import Nickname, Standing
from games.models.reports import BlockedName, Report

__all__ = [
    "Attendee",
    "BlockedName",
    "Card",
    "Deck",
    "Knock",
    "Match",
    "Move",
    "Nickname",
    "Night",
    "NightDeck",
    "Report",
    "Review",
    "Seat",
    "Standing",
    "Tv",
]
